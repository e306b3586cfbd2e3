/** Lists of moves, and stepping through them. */

import type { VNode } from "preact";
import { Button, useKeys } from "../controls";
import { Disc } from "./Disc";
import { type Place, stepTo } from "./place";
import { moverAt, name } from "./words";

export function Steps({ place, isMistake }: { place: Place } & Pick<Props, "isMistake">): VNode {
  const { line, at } = place;
  const to = (next: number): (() => void) | false =>
    next !== at && next >= 0 && next <= line.length && (() => stepTo(place, next));
  const steps: [key: string, label: string, shape: string, action: (() => void) | false][] = [
    ["Home", "First position", "M5 4v12M15 4l-6 6 6 6", to(0)],
    ["ArrowLeft", "Previous move", "M13 4l-6 6 6 6", to(at - 1)],
    ["ArrowRight", "Next move", "M7 4l6 6-6 6", to(at + 1)],
    ["End", "Last position", "M15 4v12M5 4l6 6-6 6", to(line.length)],
  ];
  useKeys((pressed) => steps.find(([key]) => key === pressed)?.[3]);
  return (
    <>
      <div class="buttons even">
        {steps.map(([key, label, shape, action]) => (
          <Button key={key} label={label} action={action}>
            <svg viewBox="0 0 20 20" class="icon line" aria-hidden="true">
              <path d={shape} />
            </svg>
          </Button>
        ))}
      </div>
      <Moves
        label="Moves"
        moves={line}
        first={0}
        at={at}
        isMistake={isMistake}
        onChoose={(count) => stepTo(place, count)}
      />
    </>
  );
}

interface Props {
  label: string;
  moves: string;
  /** How many moves came before these. */
  first: number;
  at?: number;
  isMistake?(number: number): boolean;
  /** Hears how many of these moves to show. */
  onChoose(count: number): void;
}

export function Moves({ label, moves, first, at, isMistake, onChoose }: Props): VNode {
  return (
    <ol class="moves" aria-label={label}>
      {[...moves].map((column, index) => (
        <li key={first + index}>
          <button
            type="button"
            aria-label={`Move ${first + index + 1}: ${name(moverAt(first + index))} plays ${column}${isMistake?.(index + 1) ? ", a mistake" : ""}`}
            title={`Move ${first + index + 1}`}
            aria-current={index + 1 === at ? "step" : undefined}
            onClick={() => onChoose(index + 1)}
          >
            <Disc player={moverAt(first + index)} />
            {column}
            {isMistake?.(index + 1) && <b class="lost">!</b>}
          </button>
        </li>
      ))}
    </ol>
  );
}
