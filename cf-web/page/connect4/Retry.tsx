/** A second try at a mistake. The answer is shown only on request, and leaving forgets the try. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Problem } from "../controls";
import { ask, useSearch, type Verdict } from "../engine";
import { Board } from "./Board";
import { Status } from "./Disc";
import { drawn, Reason } from "./Reason";
import { at, type Place, type Study, show, step, withSettings } from "./study";
import * as words from "./words";

export function retry(study: Study, { number }: Verdict): void {
  show(withSettings(at(study, study.game.slice(0, number - 1)), { retry: "1" }));
}

interface Props {
  place: Place;
  /** The answer, once the review has come. */
  better: string | null | undefined;
  next: Verdict | undefined;
}

export function Retry({ place, better, next }: Props): VNode {
  const { study, shown, board } = place;
  const [column, setColumn] = useState("");
  const [isShown, setShown] = useState(false);
  const tried = { ...shown, moves: shown.moves + column };
  const reply = useSearch(column !== "" && ["judge", tried]);
  const [verdict, allowed] = [reply?.answer?.verdict, reply?.answer?.allowed];
  const isDone = isShown || verdict?.better === null;
  const back = (): void => step(at(study, study.game.slice(0, study.at + 1)));
  const reveal = (answer: string): void => {
    setColumn(answer);
    setShown(true);
  };
  const judged = isDone ? "Right" : "Not that one";
  const headline = isShown ? "The answer" : verdict ? judged : "Find a better move";
  const comment = verdict
    ? `Column ${column} ${words.resultInOne(verdict.after)}${verdict.isEstimate ? " (an estimate)" : ""}.`
    : column
      ? "Solving…"
      : `${words.moverOf(study, study.at + 1)} played ${study.game[study.at]} here. Which column is better?`;
  return (
    <>
      <Board
        view={ask("view", tried).answer ?? board}
        onPlay={!column && setColumn}
        why={drawn(allowed)}
      />
      <div class="panel">
        <section class="card">
          <Status player={board.mover} headline={headline}>
            {comment} {isDone && better && !next && "There is no later mistake to practise."}
          </Status>
          <Problem cause={reply?.error} />
          {isDone ? (
            <div class="buttons even">
              <Button action={next && (() => retry(study, next))} isMain={next !== undefined}>
                Next mistake
              </Button>
              <Button action={back} isMain={!next}>
                Back to the review
              </Button>
            </div>
          ) : (
            <div class="buttons even">
              <Button action={column !== "" && (() => setColumn(""))} isMain={column !== ""}>
                Try another
              </Button>
              <Button action={better ? () => reveal(better) : undefined}>Show the answer</Button>
            </div>
          )}
        </section>
        {allowed && <Reason title="What it allows" why={allowed} />}
      </div>
    </>
  );
}
