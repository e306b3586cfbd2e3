/** Choosing a move, by pointing or by typing. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Entry, Form, Problem, Submit } from "../controls";
import { ask, type NimGame, type NimMove, type NimView } from "../engine";
import type { Draft } from "./Matches";
import * as words from "./words";

interface Drafting {
  draft: Draft;
  point(heap: number, before: number): void;
  form: VNode;
}

/** Without `onPlay` no move can be made. */
export function useDraft(
  game: NimGame,
  view: NimView,
  onPlay: ((move: NimMove) => void) | false,
): Drafting {
  const firstHeap = String(
    Math.max(
      0,
      view.heaps.findIndex((size) => size !== "0"),
    ) + 1,
  );
  const [draft, setDraft] = useState<Draft>({ heap: firstHeap, take: "", split: "" });
  const [error, setError] = useState<string>();
  // The fields are emptied and not replaced, so that the keyboard keeps its place.
  const position = JSON.stringify(game);
  useLayoutEffect(() => {
    if (position) setDraft({ heap: firstHeap, take: "", split: "" });
    setError(undefined);
  }, [position, firstHeap]);
  const fields = useRef<HTMLDivElement>(null);
  const typed = {
    heap: draft.heap,
    take: draft.take.trim() || "0",
    split: draft.split.trim() || "0",
  };

  /** Pointing at the same match again chooses the next move that begins there. */
  const point = (heap: number, before: number): void => {
    if (!onPlay) return;
    const [moves, isFromLeft] = [ask("nimMovesAt", game, heap, before).answer ?? [], before === 0];
    const last =
      draft.isFromLeft === isFromLeft ? moves.map(words.code).indexOf(words.code(typed)) : -1;
    const next = moves[(last + 1) % moves.length];
    setError(next ? undefined : `no move begins at this match. The rules: ${view.rules}`);
    setDraft(next ? { ...next, isFromLeft } : { ...draft, take: "", split: "" });
    // So that Enter makes the move.
    fields.current?.querySelector("button")?.focus({ preventScroll: true });
  };
  const submit = (): void => {
    const { answer, error } = ask("nimMove", game, typed);
    if (!onPlay) setError(view.winner ? "the game is over" : "it is the computer’s turn");
    else if (answer) onPlay(answer);
    else setError(draft.take + draft.split ? error : "point at a match, or type how many to take");
  };
  const entry = (label: string, name: "heap" | "take" | "split"): VNode => (
    <Entry
      label={label}
      value={draft[name]}
      isNumber
      onInput={(value) => setDraft({ ...draft, [name]: value, isFromLeft: undefined })}
    />
  );
  const form = (
    <Form onSubmit={submit}>
      <div class="fields move" ref={fields}>
        {view.heaps.length > 1 && entry("Heap", "heap")}
        {entry("Take", "take")}
        {view.splits && entry("Split off", "split")}
        <Submit>Move</Submit>
      </div>
      <Problem cause={error} />
    </Form>
  );
  return { draft, point, form };
}
