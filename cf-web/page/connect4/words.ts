/** Boards and results in words. */

import type {
  Chosen,
  Column,
  ColumnAdvice,
  Player,
  Result,
  Verdict,
  View,
} from "../engine/protocol";

export const name = (player: Player): string => (player === 1 ? "Red" : "Yellow");
export const other = (player: Player): Player => (player === 1 ? 2 : 1);
export const moverAt = (index: number): Player => (index % 2 === 0 ? 1 : 2);

/** Such as "wins" and "in 7", for the two lines under a column. */
export function result({ outcome, moves, isExact }: Result): [string, string] {
  if (outcome === null) return ["is unsolved", ""];
  if (outcome === "draw") return ["draws", ""];
  const when =
    isExact && outcome === "win" && moves === 1 ? "now" : `in ${isExact ? "" : "≤ "}${moves}`;
  return [outcome === "win" ? "wins" : "loses", when];
}

export const resultInOne = (found: Result): string => result(found).join(" ").trim();

export function advice({ result: found, chances }: ColumnAdvice): [string, string] {
  return chances ? [`≈${chances[0]}%`, "to win"] : result(found);
}

export function adviceInFull(column: ColumnAdvice): string {
  if (!column.chances) return resultInOne(column.result);
  const [win, draw, loss] = column.chances;
  return `an estimate: ${win}% win, ${draw}% draw, ${loss}% loss`;
}

export function chosen({ column, isEstimate }: Chosen): string {
  return `column ${column}${isEstimate ? " (an estimate)" : ""}`;
}

export function turn({ winner, isOver, mover }: View): string {
  if (winner) return `${name(winner)} wins`;
  return isOver ? "Draw" : `${name(mover)} to move`;
}

export function lastMove({ moves, mover }: View): string {
  return moves ? `${name(other(mover))} played ${moves.at(-1)}.` : "The board is empty.";
}

export function mistake({ column, before, after, better, isEstimate }: Verdict): string {
  return isEstimate
    ? `Column ${better} looks better than ${column} (an estimate).`
    : `Column ${column} ${resultInOne(after)}, but column ${better} keeps the ${before.outcome}.`;
}

export function discs({ cells }: Column): string {
  const all = cells.flatMap(({ disc, isInLine }) =>
    disc ? [name(disc) + (isInLine ? " (winning line)" : "")] : [],
  );
  return all.length > 0 ? `from the bottom ${all.join(", ")}` : "empty";
}

export function threats({ columns }: View, player: Player): string {
  const cells = columns.flatMap((column) =>
    column.cells.flatMap((cell, row) =>
      cell.threats.includes(player) ? [`column ${column.name}, row ${row + 1}`] : [],
    ),
  );
  return cells.join("; ") || "nothing";
}
