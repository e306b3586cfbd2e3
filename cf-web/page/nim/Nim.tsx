/** A game of Nim, and the reasons for its best move. */

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Address, freshSeed, go, isOn, seedOf } from "../address";
import { BadLink, Button, Problem, sentence, Working } from "../controls";
import { ask, type NimGame, type NimMove, type NimView, type Player, useSearch } from "../engine";
import * as who from "../opponent";
import { Best, LastMove } from "./Advice";
import { useDraft } from "./draft";
import { Matches } from "./Matches";
import { Reasons } from "./Reasons";
import { gameOf, Rules } from "./Rules";
import * as words from "./words";

const LEVELS: [string, string][] = [
  ["1", "At random (1)"],
  ["2", "Sees a win in one (2)"],
  ["3", "Sees a win in two (3)"],
  ["4", "Perfect (4)"],
];

const name = (player: Player): string => `Player ${player}`;
const newGame = (settings: Address): void =>
  go({ ...who.afresh(settings), played: undefined, by: undefined });

export function Nim({ here }: { here: Address }): VNode {
  const [firstSeed] = useState(freshSeed);
  const game = gameOf(here);
  const { answer: view, error } = ask("nimView", game);
  if (error !== undefined) return <BadLink cause={error} view="nim" />;
  // Where the address does not say who made a move, the settings do.
  const authors = view.played.map((_, index) => {
    const stated = here.by?.[index] ?? "";
    return who.isAuthor(stated) ? stated : who.authorOf(here, who.moverAt(index));
  });
  const full = { seed: firstSeed, ...here, by: authors.join("") || undefined };
  return <Table here={full} game={game} view={view} authors={authors} />;
}

interface Props {
  here: Address;
  game: NimGame;
  view: NimView;
  authors: who.Author[];
}

function Table({ here, game, view, authors }: Props): VNode {
  const level = here.level ?? "4";
  const isMine = !view.winner && view.mover !== who.computerOf(here);
  const isComputers = !view.winner && !isMine;
  const codes = view.played.map(words.code);
  const after = (move: NimMove): Address => ({
    ...here,
    played: [...codes, words.code(move)].join("-"),
    by: authors.join("") + who.authorOf(here, view.mover),
  });
  const reply = useSearch(isComputers && ["nimChoose", game, level, seedOf(here)]);
  who.useComputersMove(reply?.answer && after(reply.answer));
  const { draft, point, form } = useDraft(game, view, isMine && ((move) => go(after(move))));

  const kept = who.afterUndo(here, codes.length, 0);
  const undo = (): void => go({ ...here, played: codes.slice(0, kept).join("-") });
  const [last, lastMover] = [view.played.at(-1), who.other(view.mover)];
  const lastRole = who.roleOf(authors.at(-1));
  const explains = isOn(here.why);
  // The computer's turn is over too soon to read about, so its move is explained afterwards.
  const why = useSearch(explains && isMine && ["nimExplain", game]);
  const earlier = { ...game, played: codes.slice(0, -1).join("-") };
  const before = useSearch(
    explains && isMine && last !== undefined && lastRole === "computer" && ["nimExplain", earlier],
  );
  // On a phone the hint lies under the edge of the screen, so the answer to a click on its button is shown.
  const [hint, isAsked] = [useRef<HTMLElement>(null), useRef(false)];
  useEffect(() => {
    if (why && isAsked.current) hint.current?.scrollIntoView({ block: "nearest" });
    if (why) isAsked.current = false;
  }, [why]);
  const toggle = (): void => {
    isAsked.current = !explains;
    go({ ...here, why: explains ? undefined : "1" });
  };
  const headline = view.winner
    ? who.wins(who.roleIn(authors, view.winner), name(view.winner))
    : who.turn(who.roleNow(here, view.mover), name(view.mover));
  return (
    <>
      <Matches view={view} draft={draft} onPoint={point} />
      <div class="panel beside">
        <section class="card">
          <div class="status" role="status" tabIndex={-1}>
            <h2>{headline}</h2>
            <p>
              {last
                ? `${who.subject(lastRole, name(lastMover))} chose to ${words.move(last)}. `
                : isMine && "Point at a match or type a move, and press Move. "}
              {isComputers && !reply?.error && <Working>Thinking…</Working>}
            </p>
          </div>
          <Problem cause={reply?.error} />
          {form}
          <div class="buttons even">
            <Button action={kept !== undefined && undo}>Undo</Button>
            <Button action={toggle}>{explains ? "Hide why" : "Hint, and why"}</Button>
            <Button action={() => newGame(here)} isMain={view.winner !== null}>
              New game
            </Button>
          </div>
          <p class="aside">
            {sentence(view.rules)}{" "}
            {view.splits
              ? "Point at the match where a move begins, and again for another move."
              : "Pointing at a match lifts it and those to its right."}
          </p>
        </section>
        {explains && isMine && (
          <section class="card" role="status" ref={hint}>
            <Problem cause={why?.error} />
            {!why && <Working>Working it out…</Working>}
            {why?.answer && <Best found={why.answer} role={who.roleNow(here, view.mover)} />}
            {why?.answer && before?.answer && <LastMove before={before.answer} now={why.answer} />}
          </section>
        )}
        <section class="card">
          <who.Opponent
            here={here}
            authors={authors}
            level={level}
            levels={LEVELS}
            onChange={go}
            newGame={newGame}
          />
        </section>
        <Rules key={JSON.stringify({ ...game, played: "" })} here={here} />
      </div>
      {why?.answer && <Reasons found={why.answer} view={view} isMisere={game.misere} />}
    </>
  );
}
