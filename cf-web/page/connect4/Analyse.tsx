/** Each column's result, with side lines. */

import type { VNode } from "preact";
import { type Address, go, isOn } from "../address";
import { Button, Check, Problem, sentence } from "../controls";
import { useSearch } from "../engine";
import { type Advice, connect4, type View } from "../engine/protocol";
import { Board } from "./Board";
import { Disc, Status } from "./Disc";
import type { Place } from "./place";
import { Measures, Paste } from "./Setup";
import { Moves, Steps } from "./Steps";
import * as words from "./words";

/** The address after `count` of some moves. If they leave the game, it is kept to come back to. */
export function following({ here, line, at }: Place, moves: string, count: number): Address {
  const next = line.slice(0, at) + moves;
  const game = here.game ?? (at < line.length || moves.length > 1 ? line : undefined);
  const pos = [game, line].find((known) => known?.startsWith(next)) ?? next;
  const shown = at + count === pos.length ? undefined : String(at + count);
  return {
    ...here,
    view: "analyse",
    retry: undefined,
    pos,
    at: shown,
    game: pos === game ? undefined : game,
  };
}

function comeBack({ here, line }: Place, game: string): void {
  const fork = [...game].findIndex((column, index) => column !== line[index]);
  go({ ...here, pos: game, game: undefined, at: fork < 0 ? undefined : String(fork) });
}

function summary({ columns, best }: Advice, view: View): string {
  const found = columns[view.columns.findIndex(({ name }) => name === best?.column)];
  if (!best || !found) return "";
  if (!found.result.outcome) return `This is too hard to solve here. Try ${words.chosen(best)}.`;
  return `${words.name(view.mover)} ${words.resultInOne(found.result)} with ${words.chosen(best)}.`;
}

export function Analyse({ place }: { place: Place }): VNode {
  const { game, view, at, note } = place;
  const isHidden = isOn(place.here.hide);
  const isSolving = !view.isOver && !isHidden;
  const advice = useSearch(isSolving && connect4(game, "advice"));
  const best = useSearch(
    advice?.answer?.best?.isEstimate === false && connect4(game, "line"),
  )?.answer;
  const mainGame = place.here.game;
  return (
    <>
      <Board
        view={view}
        advice={advice?.answer}
        showsThreats={!isHidden}
        onPlay={(column) => go(following(place, column, 1))}
      />
      <div class="panel">
        <section class="card">
          <Status player={view.isOver ? view.winner : view.mover} headline={words.turn(view)}>
            {words.lastMove(view)}{" "}
            {advice?.answer ? summary(advice.answer, view) : isSolving && "Solving…"}
          </Status>
          <Problem cause={advice?.error} />
          {note && <p class="aside">{sentence(note)}</p>}
          <Steps place={place} />
          {mainGame !== undefined && (
            <Button action={() => comeBack(place, mainGame)}>Back to the game</Button>
          )}
        </section>
        <section class="card">
          <Check
            label="Show results and threats"
            isOn={!isHidden}
            onChange={() => go({ ...place.here, hide: isHidden ? undefined : "1" }, "replaceState")}
          />
          {!isHidden &&
            ([1, 2] as const).map((player) => (
              <p key={player}>
                <Disc player={player} /> {words.name(player)} threatens{" "}
                {words.threats(view, player)}
              </p>
            ))}
        </section>
        <Paste place={place} />
        <Measures place={place} />
        {best && (
          <section class="card">
            <h3>Best line</h3>
            <Moves
              label="Best line"
              moves={best}
              first={at}
              onChoose={(count) => go(following(place, best, count))}
            />
          </section>
        )}
        <p class="aside">
          “Wins in 7” counts the winner’s discs against the best defence. A star marks the best
          columns, and a small disc a cell that would complete a line. A percentage is only an
          estimate.
        </p>
      </div>
    </>
  );
}
