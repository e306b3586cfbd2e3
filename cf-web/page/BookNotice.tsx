import type { VNode } from "preact";
import { Button } from "./controls";
import { book, bookPercent, loadBook } from "./engine";

/** It lies at the foot of the page, where it covers nothing. Only its thin bar is always in view. */
export function BookNotice(): VNode {
  const [state, percent] = [book.use(), bookPercent.use()];
  if (state === "ready") return <p>The opening book is loaded. Everything runs on this device.</p>;
  if (state === "loading")
    return (
      <p>
        <progress class="book" aria-label="Opening book" value={percent} max={100} />
        The opening book is loading. Until then, the analysis of early positions is an estimate.
      </p>
    );
  return (
    <p>
      The opening book did not load: {state.error}. In early positions the analysis is an estimate,
      and perfect play is slow. <Button action={loadBook}>Load it again</Button>
    </p>
  );
}
