/** Positions with one winning move. */

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Address, freshSeed, go } from "../address";
import { BadLink, Button, Choice, Link } from "../controls";
import { ask, useSearch } from "../engine";
import { connect4 } from "../engine/protocol";
import { useAttempt } from "./attempt";
import { Board } from "./Board";
import { Status } from "./Disc";
import { gameOf } from "./place";
import * as words from "./words";

const DIFFICULTIES: [string, string][] = [
  ["easy", "Easy: a win in 2"],
  ["medium", "Medium: a win in 3 or 4"],
  ["hard", "Hard: a win in 5 to 7"],
  ["expert", "Expert: a win in 8 or more"],
];

export function Puzzles({ here }: { here: Address }): VNode {
  const { pos, difficulty = "easy" } = here;
  const game = gameOf({ pos });
  const seed = useMemo(() => (pos === undefined ? Number(freshSeed()) : 0), [pos]);
  const reply = useSearch(
    pos === undefined
      ? connect4(game, "newPuzzle", { difficulty, seed })
      : connect4(game, "puzzle"),
  );
  const made = pos === undefined ? reply?.answer?.moves : undefined;
  useEffect(() => {
    if (made) go({ view: "puzzles", difficulty, pos: made }, "replaceState");
  }, [made, difficulty]);

  const puzzle = pos === undefined ? undefined : reply?.answer;
  const attempt = useAttempt({ ...game, moves: puzzle?.moves ?? "" });
  const [shownFor, setShownFor] = useState<string>();
  const start = ask(connect4(game, "view"));
  const cause = start.error ?? reply?.error;
  if (cause !== undefined || !start.answer) return <BadLink cause={cause ?? ""} view="puzzles" />;

  const { mover } = start.answer;
  const solution = puzzle?.moves === shownFor ? puzzle?.solution : undefined;
  const next = (difficulty: string): void => go({ view: "puzzles", difficulty });
  const show = (): void => {
    if (attempt.takeBack) attempt.takeBack();
    setShownFor(puzzle?.moves);
  };
  const grade = puzzle?.difficulty ?? difficulty;
  return (
    <>
      <Board
        view={(puzzle && attempt.view) ?? start.answer}
        onPlay={puzzle && attempt.play}
        notes={solution ? { [solution]: "wins" } : undefined}
      />
      <div class="panel">
        <section class="card">
          <Status
            player={puzzle ? mover : null}
            headline={
              puzzle ? `${words.name(mover)} wins in ${puzzle.movesToWin}` : "Making a puzzle…"
            }
          >
            {attempt.comment ??
              (solution ? `Column ${solution} wins.` : "Only one column wins. Which?")}
          </Status>
          <div class="buttons even">
            <Button action={attempt.takeBack}>Try again</Button>
            <Button action={puzzle && show}>Show me</Button>
            <Button action={() => next(grade)} isMain={attempt.isRight}>
              Next puzzle
            </Button>
          </div>
          {puzzle && (
            <div class="buttons">
              <Link
                to={{
                  view: "play",
                  pos: attempt.view?.moves,
                  level: "perfect",
                  computer: String(words.other(mover)),
                }}
              >
                Play it out
              </Link>
              <Link to={{ view: "analyse", pos: puzzle.moves }}>Analyse it</Link>
            </div>
          )}
        </section>
        <section class="card">
          <Choice label="Difficulty" value={grade} options={DIFFICULTIES} onChange={next} />
        </section>
      </div>
    </>
  );
}
