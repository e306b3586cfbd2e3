/** A game against a level or a second person. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Address, freshSeed, go, seedOf } from "../address";
import { Button, Link, Problem, Working } from "../controls";
import { book, bookPercent, type Player, useSearch } from "../engine";
import * as who from "../opponent";
import { Board } from "./Board";
import { Status } from "./Disc";
import { Measures } from "./Setup";
import * as studies from "./study";
import * as words from "./words";

const LEVELS: [string, string][] = [
  ["1", "Careless (1)"],
  ["2", "Easy (2)"],
  ["3", "Fair (3)"],
  ["4", "Strong (4)"],
  ["5", "Very strong (5)"],
  ["perfect", "Perfect"],
];

const newGame = (settings: Address): void => go(who.afresh(settings));

function BookWait(): VNode {
  return <Working>It waits for the opening book: {bookPercent.use()}%.</Working>;
}

export function Play({ place: { study: opened, shown, board } }: { place: studies.Place }): VNode {
  const [firstSeed] = useState(freshSeed);
  const [{ seed = firstSeed, level = "3" }, computer] = [
    opened.settings,
    who.computerOf(opened.settings),
  ];
  const study = studies.withSettings(opened, { seed, computer: String(computer) });
  const [{ settings, game }, authors] = [study, studies.authorsOf(study)];
  const isMine = !board.isOver && board.mover !== computer;
  const isComputers = !board.isOver && !isMine;

  // These levels play exactly, which without the book would take longer than its download.
  const needsBook = ["5", "perfect"].includes(level) && !settings.size && !settings.connect;
  const waits = book.use() === "loading" && needsBook;
  const reply = useSearch(isComputers && !waits && ["choose", shown, level, seedOf(settings)]);
  const chosen = reply?.answer;
  const by = chosen?.isEstimate ? who.BY.estimate : who.BY.computer;
  who.useComputersMove(chosen && studies.addressOf(studies.played(study, chosen.column, by)));

  const [askedFor, setAskedFor] = useState<string>();
  const wantsHint = isMine && askedFor === `${seed} ${game}`;
  const hint = useSearch(wantsHint && ["hint", shown]);
  const kept = who.afterUndo(settings, game.length, study.given);
  const play = (column: string): void =>
    studies.show(studies.played(study, column, who.authorOf(settings, board.mover)));

  const role = (player: Player): who.Role =>
    board.isOver ? who.roleIn(authors, player) : who.roleNow(settings, player);
  const you = ([1, 2] as const).find((player) => role(player) === "you");
  const headline = board.winner
    ? who.wins(who.roleOf(authors.at(-1)), words.name(board.winner))
    : board.isOver
      ? "Draw"
      : who.turn(role(board.mover), words.name(board.mover));
  return (
    <>
      <Board
        view={board}
        onPlay={isMine && play}
        isShared={computer === 0}
        notes={hint?.answer && { [hint.answer.column]: "hint" }}
      />
      <div class="panel">
        <section class="card">
          <Status player={board.isOver ? board.winner : board.mover} headline={headline}>
            {you && !isComputers && `You are ${words.name(you)}. `}
            {words.lastMove(study)}{" "}
            {isComputers && !reply?.error && (waits ? <BookWait /> : <Working>Thinking…</Working>)}
            {wantsHint &&
              (hint?.answer ? `Hint: ${words.chosen(hint.answer)}.` : "Looking for a hint…")}
          </Status>
          <Problem cause={reply?.error ?? hint?.error} />
          <div class="buttons even">
            <Button
              action={
                kept !== undefined &&
                (() => studies.show(studies.withGame(study, game.slice(0, kept))))
              }
            >
              Undo
            </Button>
            {board.isOver ? (
              <Link
                to={studies.addressOf(studies.toView(study, "review"))}
                button="Review this game"
              >
                Review
              </Link>
            ) : (
              <Button action={isMine && (() => setAskedFor(`${seed} ${game}`))}>Hint</Button>
            )}
            <Button action={() => newGame(settings)} isMain={board.isOver}>
              New game
            </Button>
          </div>
        </section>
        <section class="card">
          <who.Opponent
            here={settings}
            authors={authors}
            level={level}
            levels={LEVELS}
            onChange={(settings) => studies.show({ ...study, settings })}
            newGame={newGame}
          />
        </section>
        <Measures study={study} board={board} />
        <p class="aside">
          Choose a column, or press its key. The first to have {board.connect} in a line wins.
        </p>
      </div>
    </>
  );
}
