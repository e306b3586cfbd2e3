/** The frame around the views. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Address, address, link, parse } from "./address";
import { BookNotice } from "./BookNotice";
import { Analyse } from "./connect4/Analyse";
import { Play } from "./connect4/Play";
import { Puzzles } from "./connect4/Puzzles";
import { Review } from "./connect4/Review";
import { addressOf, type Place, placeOf, toView } from "./connect4/study";
import { BadLink, focusStatus, Link } from "./controls";
import icon from "./icon.svg";
import { Nim } from "./nim/Nim";
import { load, save } from "./storage";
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
  const { place, tabTo } = useTabs(here);
  // A control that goes away with a change must not take the keyboard's place with it.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (!focused?.isConnected) focusStatus();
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
      <main class={view}>
        <Content here={here} place={place} />
      </main>
      <footer aria-live="polite">{view !== "nim" && <BookNotice />}</footer>
    </>
  );
}

/** The Connect Four game, and where each tab leads. A game is kept while another view is open. */
function useTabs(here: Address): { place: Place | string; tabTo(view: string): Address } {
  const kept = useRef(new Map<string, string>()).current;
  const family = (view = ""): string => (ON_A_BOARD.has(view) ? "board" : view);
  const last = (view: string): string =>
    kept.get(family(view)) ?? load("sessionStorage", family(view)) ?? "";
  if (TITLES.has(here.view ?? "")) {
    kept.set(family(here.view), link(here));
    save("sessionStorage", family(here.view), link(here));
  }
  const game = last("play");
  const place = useMemo(() => placeOf({ view: "play", ...parse(game) }), [game]);
  const tabTo = (view: string): Address => {
    if (!ON_A_BOARD.has(view)) return { ...parse(last(view)), view };
    return typeof place === "string" ? { view } : addressOf(toView(place.study, view));
  };
  return { place, tabTo };
}

function Content({ here, place }: { here: Address; place: Place | string }): VNode {
  if (here.view === "nim") return <Nim here={here} />;
  if (here.view === "puzzles") return <Puzzles here={here} />;
  const View = ON_A_BOARD.get(here.view ?? "");
  if (!View)
    return <BadLink cause={`a view is one of ${[...TITLES.keys()].join(", ")}`} view="play" />;
  return typeof place === "string" ? (
    <BadLink cause={place} view={here.view} />
  ) : (
    <View place={place} />
  );
}
