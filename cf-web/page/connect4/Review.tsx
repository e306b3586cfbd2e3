/** Looking back at a game. */

import type { VNode } from "preact";
import { go } from "../address";
import { Button, Problem } from "../controls";
import { useSearch } from "../engine";
import { type Review as Answer, connect4, type Verdict } from "../engine/protocol";
import { following } from "./Analyse";
import { useAttempt } from "./attempt";
import { Board } from "./Board";
import { Chart } from "./Chart";
import { Disc, Status } from "./Disc";
import { type Place, stepTo } from "./place";
import { Paste } from "./Setup";
import { Moves, Steps } from "./Steps";
import * as words from "./words";

/** Choosing one of them opens the whole line in the analysis. */
const REFUTATION_SHOWN = 8;

export function Review({ place }: { place: Place }): VNode {
  const { here, line, at, game, view } = place;
  const reply = useSearch(line !== "" && connect4({ ...game, moves: line }, "review"));
  const review = reply?.answer;
  const verdict = review?.verdicts[at - 1];
  const refutation = useSearch(Boolean(verdict?.better) && connect4(game, "line"))?.answer;
  const attempt = useAttempt(game);
  const isRetrying = here.retry !== undefined;
  const retry = (): void => {
    if (attempt.takeBack) attempt.takeBack();
    go({ ...here, at: String(at - 1), retry: "1" });
  };
  return (
    <>
      {isRetrying ? (
        <Board view={attempt.view ?? view} onPlay={attempt.play} />
      ) : (
        <Board
          view={view}
          notes={
            verdict?.better ? { [verdict.better]: "better", [verdict.column]: "played" } : undefined
          }
        />
      )}
      <div class="panel">
        <section class="card">
          {isRetrying ? (
            <Status player={view.mover} headline="Find a better move">
              {attempt.comment ?? `${words.turn(view)}.`}
            </Status>
          ) : (
            <Status
              player={verdict?.player ?? null}
              headline={verdict?.better ? `Move ${at}: a mistake` : `Move ${at} of ${line.length}`}
            >
              {line === ""
                ? "Play a game or paste one, and its review appears here."
                : comment(place, review)}
            </Status>
          )}
          <Problem cause={reply?.error} />
          <Steps
            place={place}
            isMistake={(number) => Boolean(review?.verdicts[number - 1]?.better)}
          />
          {isRetrying && (
            <div class="buttons even">
              <Button action={attempt.takeBack}>Try another</Button>
              <Button action={() => stepTo(place, Math.min(at + 1, line.length))}>
                Back to the review
              </Button>
            </div>
          )}
          {!isRetrying && verdict?.better && (
            <>
              {refutation && <h3>How {words.name(view.mover)} answers it</h3>}
              {refutation && (
                <Moves
                  label="Refutation"
                  moves={refutation.slice(0, REFUTATION_SHOWN)}
                  first={at}
                  onChoose={(count) => go(following(place, refutation, count))}
                />
              )}
              <Button action={retry} isMain>
                Try again
              </Button>
            </>
          )}
        </section>
        {review && <Overview place={place} review={review} />}
        <Paste place={place} />
      </div>
    </>
  );
}

function comment({ view, at }: Place, review: Answer | undefined): string {
  const verdict = review?.verdicts[at - 1];
  if (!verdict) return review ? words.lastMove(view) : "Reviewing…";
  if (verdict.better) return words.mistake(verdict);
  if (view.isOver) return `${words.lastMove(view)} ${words.turn(view)}.`;
  return `${words.lastMove(view)} That ${words.resultInOne(verdict.after)}.`;
}

function Overview({ place, review }: { place: Place; review: Answer }): VNode {
  const mistakes = review.verdicts.filter(({ better }) => better);
  const guesses = review.verdicts.filter(({ isEstimate }) => isEstimate).length;
  const item = (verdict: Verdict): VNode => (
    <li key={verdict.number}>
      <button
        type="button"
        aria-current={verdict.number === place.at ? "step" : undefined}
        onClick={() => {
          stepTo(place, verdict.number);
          scrollTo({ top: 0 });
        }}
      >
        <b>
          <Disc player={verdict.player} /> Move {verdict.number}, {words.name(verdict.player)}.
        </b>{" "}
        {words.mistake(verdict)}
      </button>
    </li>
  );
  return (
    <section class="card">
      <Chart review={review} at={place.at} onChoose={(at) => stepTo(place, at)} />
      <h3>Accuracy: the moves that kept the result</h3>
      <div class="accuracy">
        {review.accuracy.map(({ kept, moves, percent }, index) => (
          <p key={words.moverAt(index)}>
            <b>{percent === null ? "–" : `${Math.round(percent)}%`}</b>{" "}
            <Disc player={words.moverAt(index)} /> {words.name(words.moverAt(index))}, {kept} of{" "}
            {moves}
          </p>
        ))}
      </div>
      {guesses > 0 && (
        <p class="aside">Not counted, as too hard to solve here: {guesses} of the moves.</p>
      )}
      <h3>Mistakes</h3>
      {mistakes.length > 0 ? <ol class="mistakes">{mistakes.map(item)}</ol> : <p>None.</p>}
    </section>
  );
}
