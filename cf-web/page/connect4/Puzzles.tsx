/** Positions with one winning move, played to the end against the best defence. */

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Address, freshSeed, go, link } from "../address";
import { BadLink, Button, Check, Choice, Problem, showBoard, Working } from "../controls";
import { ask, type Puzzle, useSearch, type View } from "../engine";
import { useComputersMove } from "../opponent";
import { Board } from "./Board";
import { Status } from "./Disc";
import { drawn, Reason } from "./Reason";
import { count, streak } from "./streak";
import * as words from "./words";

const DIFFICULTIES: [string, string][] = [
  ["easy", "Easy: a win in 2"],
  ["medium", "Medium: a win in 3 or 4"],
  ["hard", "Hard: a win in 5 to 7"],
  ["expert", "Expert: a win in 8 or more"],
];

const next = (difficulty: string): void => go({ view: "puzzles", difficulty });

export function Puzzles({ here }: { here: Address }): VNode {
  const { pos, difficulty = "easy", played = "" } = here;
  const seed = useMemo(() => (pos === undefined ? Number(freshSeed()) : 0), [pos]);
  const made = useSearch(pos === undefined && ["newPuzzle", difficulty, seed]);
  const moves = made?.answer?.moves;
  useEffect(() => {
    if (moves) go({ view: "puzzles", difficulty, pos: moves }, "replaceState");
  }, [moves, difficulty]);

  const found = useSearch(pos !== undefined && ["puzzle", { moves: pos }]);
  const start = ask("view", { moves: pos ?? "" });
  const now = ask("view", { moves: (start.answer?.moves ?? "") + played });
  const cause = start.error ?? now.error ?? made?.error ?? found?.error;
  if (cause !== undefined || !start.answer || !now.answer)
    return <BadLink cause={cause ?? ""} view="puzzles" />;
  if (found?.answer)
    return <Solving key={pos} puzzle={found.answer} start={start.answer} board={now.answer} />;
  return (
    <>
      <Board view={start.answer} />
      <section class="card">
        <Status player={null} headline="Puzzles">
          <Working>Making a puzzle…</Working>
        </Status>
      </section>
    </>
  );
}

function Solving({ puzzle, start, board }: { puzzle: Puzzle; start: View; board: View }): VNode {
  const { moves: pos, difficulty } = puzzle;
  const [played, shown] = [board.moves.slice(pos.length), { moves: board.moves }];
  const after = (played: string): Address => ({ view: "puzzles", difficulty, pos, played });
  const [isSolved, isMine] = [board.winner === start.mover, board.mover === start.mover];

  const judged = useSearch(!isMine && !isSolved && ["judge", shown]);
  const [verdict, allowed] = [judged?.answer?.verdict, judged?.answer?.allowed];
  const isWrong = verdict !== undefined && verdict.after.outcome !== "win";
  const defence = useSearch(verdict !== undefined && !isWrong && ["choose", shown, "perfect", 0]);
  useComputersMove(defence?.answer && after(played + defence.answer.column));
  useEffect(() => {
    if (isWrong || isSolved) count(pos, isSolved);
  }, [isWrong, isSolved, pos]);

  const [helpFor, setHelpFor] = useState<string>();
  const hint = useSearch(helpFor === played && ["hint", shown])?.answer;
  const takeBack = (): void => go(after(played.slice(0, -1)));
  const help = (): void => {
    count(pos, false);
    setHelpFor(isWrong ? played.slice(0, -1) : played);
    if (isWrong) takeBack();
  };
  const why = useSearch(isSolved && ["explain", { moves: pos }])?.answer?.why;
  const [wantsWhy, setWantsWhy] = useState(false);
  const drawsWhy = wantsWhy && isSolved;

  const comment = (): string => {
    if (isSolved) return "You win.";
    if (verdict) {
      const said = `column ${verdict.column} ${words.resultInOne(verdict.after)}.`;
      return isWrong ? `Not that one: ${said}` : `Right: ${said}`;
    }
    if (!isMine) return "Solving…";
    if (hint) return `Column ${hint.column} wins.`;
    return played
      ? `The computer played ${played.at(-1)}. Find the next winning move.`
      : `You are ${words.name(start.mover)}. Only one column wins. Which?`;
  };
  const goal = played ? "to win" : `wins in ${puzzle.movesToWin}`;
  const headline = isSolved ? "Solved" : `${words.name(start.mover)} ${goal}`;
  const { now, best } = streak.use();
  return (
    <>
      <Board
        view={drawsWhy ? start : board}
        onPlay={isMine && ((column) => go(after(played + column)))}
        notes={hint && { [hint.column]: "wins" }}
        why={drawn(drawsWhy ? why : allowed)}
      />
      <div class="panel">
        <section class="card">
          <Status player={start.mover} headline={headline}>
            {comment()} <span class="streak">{`Streak: ${now}, best: ${best}.`}</span>
          </Status>
          <Problem cause={judged?.error ?? defence?.error} />
          <div class="buttons even">
            <Button action={isWrong && takeBack} isMain={isWrong}>
              Try again
            </Button>
            <Button action={(isWrong || (isMine && !board.isOver)) && help}>Show me</Button>
            <Button action={() => next(difficulty)} isMain={isSolved}>
              Next puzzle
            </Button>
          </div>
        </section>
        {allowed && <Reason title="Why not" why={allowed} />}
        {why && (
          <Reason title="Why it wins" why={why} isDrawn={drawsWhy}>
            <Check
              label="Show it on the board"
              isOn={wantsWhy}
              onChange={() => {
                setWantsWhy(!wantsWhy);
                showBoard();
              }}
            />
          </Reason>
        )}
        <section class="card">
          <Choice label="Difficulty" value={difficulty} options={DIFFICULTIES} onChange={next} />
          {(isSolved || isWrong) && (
            // In this tab it would replace the user's own game.
            <a
              href={link({ pos: board.moves, at: String(pos.length), given: String(pos.length) })}
              target="_blank"
              rel="noopener"
            >
              Analyse it in a new tab
            </a>
          )}
        </section>
      </div>
    </>
  );
}
