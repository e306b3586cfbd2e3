/** How many puzzles in a row were solved without a wrong move or help. The browser keeps it. */

import { load, save } from "../storage";
import { Store } from "../store";

/** So many puzzles are remembered, so that going back to one does not count it again. */
const REMEMBERED = 200;

interface Streak {
  now: number;
  best: number;
  counted: string[];
}

function stored(): Streak | undefined {
  const [now, best, ...counted] = load("localStorage", "streak")?.split(" ") ?? [];
  return best ? { now: Number(now) >>> 0, best: Number(best) >>> 0, counted } : undefined;
}

export const streak = new Store(stored() ?? { now: 0, best: 0, counted: [] });

/** Only the first result of a puzzle counts. */
export function count(puzzle: string, isSolved: boolean): void {
  // Another tab may have solved puzzles too.
  const before = stored() ?? streak.get();
  if (before.counted.includes(puzzle)) return;
  const now = isSolved ? before.now + 1 : 0;
  const [best, counted] = [
    Math.max(now, before.best),
    [puzzle, ...before.counted].slice(0, REMEMBERED),
  ];
  streak.set({ now, best, counted });
  save("localStorage", "streak", [now, best, ...counted].join(" "));
}
