/** A game against a level or a second person. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { freshSeed, go, link, seedOf } from "../address";
import { Button, Link, Problem } from "../controls";
import { ask, useSearch } from "../engine";
import { connect4 } from "../engine/protocol";
import { computerOf, Opponent, useComputersMove } from "../opponent";
import { Board } from "./Board";
import { Status } from "./Disc";
import { addressOf, type Place } from "./place";
import { Measures } from "./Setup";
import * as words from "./words";

const LEVELS: [string, string][] = [
  ["1", "Careless (1)"],
  ["2", "Easy (2)"],
  ["3", "Fair (3)"],
  ["4", "Strong (4)"],
  ["5", "Very strong (5)"],
  ["perfect", "Perfect"],
];

export function Play({ place }: { place: Place }): VNode {
  const { game, view } = place;
  const [firstSeed] = useState(freshSeed);
  const here = { ...place.here, seed: place.here.seed ?? firstSeed };
  const computer = computerOf(here);
  const level = place.here.level ?? "3";
  const isMine = !view.isOver && view.mover !== computer;
  const isThinking = !view.isOver && !isMine;

  const reply = useSearch(isThinking && connect4(game, "choose", { level, seed: seedOf(here) }));
  const chosen = reply?.answer;
  useComputersMove(
    chosen
      ? { ...here, pos: view.moves + chosen.column, guessed: chosen.isEstimate ? "1" : undefined }
      : undefined,
  );

  const [asked, setAsked] = useState<string>();
  const wantsHint = isMine && asked === link(here);
  const hint = useSearch(wantsHint && connect4(game, "hint"));
  const earlier = ask(connect4(game, "undo", { computer })).answer;
  const to = (pos: string, seed = here.seed): void =>
    go({ ...here, pos, seed, guessed: undefined });

  return (
    <>
      <Board
        view={view}
        onPlay={isMine && ((column) => to(view.moves + column))}
        notes={hint?.answer ? { [hint.answer.column]: "hint" } : undefined}
      />
      <div class="panel">
        <section class="card">
          <Status player={view.isOver ? view.winner : view.mover} headline={words.turn(view)}>
            {words.lastMove(view)} {place.here.guessed && "That was an estimate. "}
            {isThinking && !reply?.error && "The computer is thinking…"}
            {wantsHint &&
              (hint?.answer ? `Hint: ${words.chosen(hint.answer)}.` : "Looking for a hint…")}
          </Status>
          <Problem cause={reply?.error ?? hint?.error} />
          <div class="buttons even">
            <Button action={typeof earlier === "string" && (() => to(earlier))}>Undo</Button>
            <Button action={isMine && (() => setAsked(link(here)))}>Hint</Button>
            <Button action={() => to("", freshSeed())} isMain={view.isOver}>
              New game
            </Button>
          </div>
          {view.isOver && <Link to={{ view: "review", ...addressOf(view) }}>Review this game</Link>}
        </section>
        <section class="card">
          <Opponent here={here} level={level} levels={LEVELS} />
        </section>
        <Measures place={place} />
        <p class="aside">
          Choose a column, or press its key. The first to have {view.connect} in a line wins.
        </p>
      </div>
    </>
  );
}
