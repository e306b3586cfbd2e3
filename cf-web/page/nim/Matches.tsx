/** The heaps on the table, and making a move by pointing or by typing. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Entry, Form, Problem, Submit } from "../controls";
import { ask } from "../engine";
import { type NimGame, type NimView, nim } from "../engine/protocol";
import * as words from "./words";

const MOST_DRAWN = 60;

interface Props {
  game: NimGame;
  view: NimView;
  children: ComponentChildren;
  /** Gives the cause if the move is refused. Without it no move can be made. */
  onPlay: ((code: string) => string | undefined) | false;
}

export function Matches({ game, view, onPlay, children }: Props): VNode {
  const firstHeap = String(
    Math.max(
      0,
      view.heaps.findIndex((size) => size !== "0"),
    ) + 1,
  );
  const [move, setMove] = useState({ heap: firstHeap, take: "", split: "" });
  const [error, setError] = useState<string>();
  // The fields are emptied and not replaced, so that the keyboard keeps its place.
  const position = JSON.stringify(game);
  useLayoutEffect(() => {
    if (position) setMove({ heap: firstHeap, take: "", split: "" });
    setError(undefined);
  }, [position, firstHeap]);
  const card = useRef<HTMLElement>(null);
  const [take, split] = [move.take.trim() || "0", move.split.trim() || "0"];
  const code = words.code({ heap: move.heap.trim(), take, split });

  /** Pointing at the same match again chooses the next move that begins there. */
  const point = (heap: number, before: number): void => {
    const moves = ask(nim(game, "at", { heap, before })).answer ?? [];
    const next = moves[(moves.map(words.code).indexOf(code) + 1) % moves.length];
    setError(next ? undefined : "the rules allow no move that begins at this match");
    setMove(next ?? { ...move, take: "", split: "" });
    // So that Enter makes the move.
    card.current?.querySelector("button")?.focus({ preventScroll: true });
  };
  const heap = (size: string, index: number): VNode => {
    const isChosen = Number(move.heap) === index + 1;
    const splitAt = Number(size) - (isChosen ? Number(split) : 0);
    const takenFrom = splitAt - (isChosen ? Number(take) : 0);
    const match = (_: unknown, before: number): VNode => (
      <button
        key={before}
        type="button"
        tabIndex={-1}
        aria-hidden="true"
        class={`match ${before >= takenFrom && before < splitAt ? "taken" : ""} ${before === splitAt ? "split" : ""}`}
        onClick={() => onPlay && point(index, before)}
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
  const submit = (): void => {
    if (!onPlay) setError(view.winner ? "the game is over" : "it is the computer's turn");
    else
      setError(
        take === "0" && split === "0"
          ? "take at least one: point at a match, or type how many"
          : onPlay(code),
      );
  };
  return (
    <>
      <ol class="table" aria-label="Heaps">
        {view.heaps.map(heap)}
      </ol>
      <section class="card" ref={card}>
        {children}
        <Form onSubmit={submit}>
          <div class="fields">
            {view.heaps.length > 1 && (
              <Entry
                label="Heap"
                value={move.heap}
                isNumber
                onInput={(heap) => setMove({ ...move, heap })}
              />
            )}
            <Entry
              label="Take"
              value={move.take}
              isNumber
              onInput={(take) => setMove({ ...move, take })}
            />
            {view.splits && (
              <Entry
                label="Split off"
                value={move.split}
                isNumber
                onInput={(split) => setMove({ ...move, split })}
              />
            )}
            <Submit>Move</Submit>
          </div>
          <Problem cause={error} />
        </Form>
        <p class="aside">
          {view.splits
            ? "Type a move, or point at the match where it begins, and again for another. Then press Move."
            : "Type an amount, or point at a match to lift it and those to its right. Then press Move."}
        </p>
      </section>
    </>
  );
}
