/** The frame around the views. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Address, address } from "./address";
import { Analyse } from "./connect4/Analyse";
import { Play } from "./connect4/Play";
import { Puzzles } from "./connect4/Puzzles";
import { type Place, placeOf } from "./connect4/place";
import { Review } from "./connect4/Review";
import { BadLink, Button, Link } from "./controls";
import { book, loadBook } from "./engine";
import icon from "./icon.svg";
import { Nim } from "./nim/Nim";

const TITLES = new Map([
  ["play", "Play"],
  ["analyse", "Analyse"],
  ["review", "Review"],
  ["puzzles", "Puzzles"],
  ["nim", "Nim"],
]);
const ON_A_BOARD = new Map<string, (props: { place: Place }) => VNode>([
  ["play", Play],
  ["analyse", Analyse],
  ["review", Review],
]);

export function App(): VNode {
  const given = address.use();
  const view = given.view ?? (given.pos === undefined ? "play" : "analyse");
  const here: Address = { view, ...given };
  const title = `${TITLES.get(view) ?? "Not found"} · Connect Four and Nim`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  const { pos, size, connect } = here;
  return (
    <>
      <header>
        <h1>
          <img src={icon} alt="" /> <span>Connect Four and Nim</span>
        </h1>
        <nav aria-label="Views">
          {[...TITLES].map(([name, words]) => (
            <Link
              key={name}
              to={{ view: name, ...(ON_A_BOARD.has(name) && { pos, size, connect }) }}
              isCurrent={name === view}
            >
              {words}
            </Link>
          ))}
        </nav>
        <Theme />
      </header>
      <main>
        <Content here={here} />
      </main>
      <footer aria-live="polite">{view !== "nim" && <BookNotice />}</footer>
    </>
  );
}

function Content({ here }: { here: Address }): VNode {
  if (here.view === "nim") return <Nim here={here} />;
  if (here.view === "puzzles") return <Puzzles here={here} />;
  const View = ON_A_BOARD.get(here.view ?? "");
  if (!View)
    return <BadLink cause={`a view is one of ${[...TITLES.keys()].join(", ")}`} view="play" />;
  const place = placeOf(here);
  return typeof place === "string" ? (
    <BadLink cause={place} view={here.view} />
  ) : (
    <View place={place} />
  );
}

function BookNotice(): VNode {
  const state = book.use();
  if (state === "ready") return <p>The opening book is loaded. Everything runs on this device.</p>;
  if (state === "loading")
    return (
      <p class="notice">The opening book is loading. Until then, early positions get estimates.</p>
    );
  return (
    <p class="notice">
      The opening book did not load: {state.error}. Early positions get estimates.{" "}
      <Button action={loadBook}>Try again</Button>
    </p>
  );
}

function Theme(): VNode {
  const [isDark, setDark] = useState(matchMedia("(prefers-color-scheme: dark)").matches);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);
  return (
    <Button
      action={() => setDark(!isDark)}
      label={isDark ? "Use light colours" : "Use dark colours"}
    >
      <svg viewBox="0 0 20 20" class="icon" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </Button>
  );
}
