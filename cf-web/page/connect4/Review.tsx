/** Looking back at a game, from one mistake to the next. */

import type { VNode } from "preact";
import { Button, Link, Problem, Working } from "../controls";
import { type Review as Answer, useSearch, type Verdict } from "../engine";
import { roleOf } from "../opponent";
import { Board } from "./Board";
import { Chart } from "./Chart";
import { Status } from "./Disc";
import { Line } from "./Moves";
import { Overview } from "./Overview";
import { drawn, Reason } from "./Reason";
import { Retry, retry } from "./Retry";
import { Paste } from "./Setup";
import { Steps } from "./Steps";
import * as studies from "./study";
import * as words from "./words";

/** Choosing one of them opens the whole line in the analysis. */
const REFUTATION_SHOWN = 8;

export function Review({ place }: { place: studies.Place }): VNode {
  const { study, shown, board } = place;
  const { game, given, at } = study;
  const reply = useSearch(game.length > given && ["review", { ...shown, moves: game }, given]);
  const review = reply?.answer;
  const mistakes = review?.verdicts.filter(({ better }) => better) ?? [];
  // Whoever played against the computer wants to learn from their own mistakes.
  const authors = studies.authorsOf(study);
  const own = mistakes.filter(({ number }) => roleOf(authors[number - 1]) !== "computer");
  const isRetrying = study.settings.retry !== undefined && at < game.length;
  const mistake = isRetrying ? undefined : mistakes.find(({ number }) => number === at);
  const allowed = useSearch(mistake !== undefined && ["judge", shown])?.answer?.allowed;
  const refutation = useSearch(mistake !== undefined && ["explain", shown])?.answer?.bestLine;
  if (isRetrying) {
    const better = mistakes.find(({ number }) => number === at + 1)?.better;
    const next = own.find(({ number }) => number > at + 1);
    return <Retry key={at} place={place} better={better} next={next} />;
  }

  const stepTo = (count: number): void => studies.step(studies.at(study, game.slice(0, count)));
  const to = (verdict: Verdict | undefined): (() => void) | undefined =>
    verdict && (() => stepTo(verdict.number));
  const headline = mistake
    ? `Move ${at}: ${words.aMistake(mistake)}`
    : `Move ${at} of ${game.length}`;
  return (
    <>
      <Board
        view={board}
        why={drawn(allowed)}
        notes={mistake?.better ? { [mistake.better]: "better", [mistake.column]: "played" } : {}}
      />
      <div class="panel">
        {game.length === given ? (
          <Nothing study={study} />
        ) : (
          <section class="card">
            <Status player={mistake?.player ?? null} headline={headline}>
              {review ? comment(place, review) : !reply && <Working>Reviewing…</Working>}
            </Status>
            <Problem cause={reply?.error} />
            <Steps study={study}>
              <Button action={to(mistakes.find(({ number }) => number > at) ?? mistakes[0])} isMain>
                Next mistake
              </Button>
            </Steps>
            <div class="buttons even">
              <Button action={mistake && (() => retry(study, mistake))}>Try again</Button>
              <Button action={own[0] && (() => own[0] && retry(study, own[0]))}>
                Practise the mistakes
              </Button>
            </div>
            {/* All above the chart keeps its height, so that the chart stays under the pointer. */}
            {review && (
              <Chart review={review} at={at - given} onChoose={(count) => stepTo(given + count)} />
            )}
          </section>
        )}
        {allowed && (
          <Reason title="What it allowed" why={allowed}>
            {refutation && <h3>The best line</h3>}
            {refutation && (
              <Line
                label="Refutation"
                from={shown.moves}
                moves={refutation.slice(0, REFUTATION_SHOWN)}
                onChoose={(count) => studies.show(studies.explored(study, refutation, count))}
              />
            )}
          </Reason>
        )}
        {review && <Overview study={study} review={review} onChoose={stepTo} />}
        {game.length > given && (
          <section class="card">
            <Line
              label="Moves"
              from={game.slice(0, given)}
              moves={game.slice(given)}
              current={at}
              isMistake={(number) => mistakes.some((one) => one.number === number)}
              onChoose={(count) => stepTo(given + count)}
            />
          </section>
        )}
        <Paste study={study} />
      </div>
    </>
  );
}

function Nothing({ study }: { study: studies.Study }): VNode {
  return (
    <section class="card">
      <Status player={null} headline="No game to review">
        {study.given > 0
          ? "A board does not show the order of its moves, so they cannot be judged."
          : "Play a game or paste its moves, and its review appears here."}
      </Status>
      <div class="buttons even">
        <Link to={studies.addressOf(studies.toView(study, "play"))} button="Play from here">
          Play from here
        </Link>
      </div>
    </section>
  );
}

function comment({ study, board }: studies.Place, review: Answer): string {
  const [verdict, last] = [review.verdicts[study.at - study.given - 1], words.lastMove(study)];
  if (!verdict) return last;
  if (verdict.better) return words.mistake(verdict);
  return `${last} ${board.isOver ? words.turn(board) : `That ${words.resultInOne(verdict.after)}`}.`;
}
