/** The heaps on the table. */

import type { VNode } from "preact";
import type { NimView, TypedMove } from "../engine";

const MOST_DRAWN = 60;

/** The move that is being chosen. */
export interface Draft extends TypedMove {
  /** Whether it takes from the left end of its heap. */
  isFromLeft?: boolean;
}

interface Props {
  view: NimView;
  draft: Draft;
  /** Hears the heap's index, and how many matches lie before the one that was pointed at. */
  onPoint(heap: number, before: number): void;
}

export function Matches({ view, draft, onPoint }: Props): VNode {
  const heap = (size: string, index: number): VNode => {
    const isChosen = Number(draft.heap) === index + 1;
    const [take, split] = isChosen ? [Number(draft.take), Number(draft.split)] : [0, 0];
    const takenFrom = draft.isFromLeft ? 0 : Number(size) - split - take;
    const match = (_: unknown, before: number): VNode => (
      <button
        key={before}
        type="button"
        tabIndex={-1}
        aria-hidden="true"
        class={`match ${before >= takenFrom && before < takenFrom + take ? "taken" : ""} ${before === Number(size) - split ? "split" : ""}`}
        onClick={() => onPoint(index, before)}
      />
    );
    return (
      <li key={index}>
        <span class="count">
          Heap {index + 1}: <b>{size}</b>
        </span>
        <span class="row">
          {Number(size) > MOST_DRAWN
            ? "Too many to draw"
            : Array.from({ length: Number(size) }, match)}
        </span>
      </li>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: many heaps scroll, also by keyboard
    <ol class="table" aria-label="Heaps" tabIndex={0} style={{ "--heaps": view.heaps.length }}>
      {view.heaps.map(heap)}
    </ol>
  );
}
