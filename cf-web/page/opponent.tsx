/** The computer's side in a game of either kind. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Address, go, link } from "./address";
import { Choice } from "./controls";

/** Long enough to see one's own move land. */
const PAUSE_MS = 450;

/** The player that the computer is, or 0. */
export function computerOf({ computer }: Address): number {
  return computer === "0" || computer === "1" ? Number(computer) : 2;
}

/** Goes to the address after the computer's move, once there is one. */
export function useComputersMove(next: Address | undefined): void {
  const target = next && link(next);
  useEffect(() => {
    if (!target) return;
    const to = Object.fromEntries(new URLSearchParams(target));
    const timer = setTimeout(() => go(to, "replaceState"), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [target]);
}

interface Props {
  here: Address;
  level: string;
  levels: [string, string][];
}

export function Opponent({ here, level, levels }: Props): VNode {
  return (
    <div class="fields">
      <Choice
        label="Opponent"
        value={String(computerOf(here))}
        options={[
          ["2", "Computer, you start"],
          // In the middle, so that the arrow keys never hand a move to the computer on the way.
          ["0", "A second person"],
          ["1", "Computer, it starts"],
        ]}
        onChange={(computer) => go({ ...here, computer })}
      />
      {computerOf(here) > 0 && (
        <Choice
          label="Level"
          value={level}
          options={levels}
          onChange={(level) => go({ ...here, level })}
        />
      )}
    </div>
  );
}
