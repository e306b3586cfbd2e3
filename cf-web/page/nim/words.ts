/** Nim's moves as text. */

import type { NimMove } from "../engine";

/** As the address has it. */
export const code = ({ heap, take, split }: Omit<NimMove, "leaves">): string =>
  [heap, take, split].join(".");

export const left = ({ leaves, split }: NimMove): string =>
  split === "0" ? leaves : `${leaves} + ${split}`;

export function move(chosen: NimMove): string {
  return chosen.take === "0"
    ? `split heap ${chosen.heap} into ${left(chosen)}`
    : `take ${chosen.take} from heap ${chosen.heap}, leaving ${left(chosen)}`;
}
