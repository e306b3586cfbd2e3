/** The frame around the views. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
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
import { Theme } from "./Theme";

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
  const tabTo = useTabs(here);
  // A control that goes away with a change must not take the keyboard's place with it.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (!focused?.isConnected)
      document
        .querySelector<HTMLElement>("main [tabindex='-1'].status")
        ?.focus({ preventScroll: true });
  });
  return (
    <>
      <header>
        <h1>
          <img src={icon} alt="" /> <span>Connect Four and Nim</span>
        </h1>
        <nav aria-label="Views">
          {[...TITLES].map(([name, words]) => (
            <Link key={name} to={tabTo(name)} isCurrent={name === view}>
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

/** Where each tab leads. A game is kept while another view is open. */
function useTabs(here: Address): (view: string) => Address {
  const last = useRef(new Map<string, Address>()).current;
  const family = (view = ""): string => (ON_A_BOARD.has(view) ? "board" : view);
  last.set(family(here.view), here);
  return (view) => {
    const to: Address = { ...last.get(family(view)), view, retry: undefined };
    // Play goes on from the position that was shown.
    return view === "play" && to.at
      ? { ...to, pos: to.pos?.slice(0, Number(to.at)), at: undefined, game: undefined }
      : to;
  };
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
  const [closedFor, setClosedFor] = useState<typeof state>();
  if (state === "ready") return <p>The opening book is loaded. Everything runs on this device.</p>;
  if (state === "loading")
    return (
      <p class="notice">The opening book is loading. Until then, early positions get estimates.</p>
    );
  return (
    <p class={state === closedFor ? "" : "notice"}>
      The opening book did not load: {state.error}. Early positions get estimates.{" "}
      <Button action={loadBook}>Try again</Button>{" "}
      {state !== closedFor && <Button action={() => setClosedFor(state)}>Go on without</Button>}
    </p>
  );
}
