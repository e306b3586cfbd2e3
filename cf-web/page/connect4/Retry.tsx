/** A second try at a mistake. Nothing on the screen gives the answer away, and leaving forgets the try. */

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

export function Retry({ place, next }: { place: Place; next: Verdict | undefined }): VNode {
  const { study, shown, board } = place;
  const [column, setColumn] = useState("");
  const tried = { ...shown, moves: shown.moves + column };
  const reply = useSearch(column !== "" && ["judge", tried]);
  const [verdict, allowed] = [reply?.answer?.verdict, reply?.answer?.allowed];
  const isRight = verdict?.better === null;
  const back = (): void => step(at(study, study.game.slice(0, study.at + 1)));
  const comment = verdict
    ? `${isRight ? "Right" : "Not that one"}${verdict.isEstimate ? " (an estimate)" : ""}: column ${column} ${words.resultInOne(verdict.after)}.`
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
          <Status player={board.mover} headline="Find a better move">
            {comment}
          </Status>
          <Problem cause={reply?.error} />
          <div class="buttons even">
            {isRight ? (
              <Button action={next && (() => retry(study, next))} isMain>
                Next mistake
              </Button>
            ) : (
              <Button action={column !== "" && (() => setColumn(""))}>Try another</Button>
            )}
            <Button action={back} isMain={isRight && !next}>
              {isRight ? "Back to the review" : "Show the answer"}
            </Button>
          </div>
        </section>
        {allowed && <Reason title="What it allows" why={allowed} />}
      </div>
    </>
  );
}
