/** Boards and results in words. */

import type { Chosen, Column, ColumnAdvice, Player, Prospect, Verdict, View } from "../engine";
import { BY, moverAt, roleOf, subject } from "../opponent";
import { authorsOf, pathOf, type Study } from "./study";

export const name = (player: Player): string => (player === 1 ? "Red" : "Yellow");

/** Who made the game's move with this number, such as "Red (you)". */
export function moverOf(study: Study, number: number): string {
  const [role, colour] = [roleOf(authorsOf(study)[number - 1]), name(moverAt(number - 1))];
  return role ? `${colour} (${subject(role, "").toLowerCase()})` : colour;
}

/** The same for all of a player's moves. If they have different authors, it is only the colour. */
export function sideOf(study: Study, player: Player): string {
  const numbers = [...study.game].flatMap((_, index) =>
    index >= study.given && moverAt(index) === player ? [index + 1] : [],
  );
  const [first, ...others] = new Set(numbers.map((number) => moverOf(study, number)));
  return first && others.length === 0 ? first : name(player);
}

/** Such as "wins" and "in 7", for the two lines under a column. */
export function result({ outcome, moves, isExact }: Prospect): [string, string] {
  if (outcome === null) return ["is unsolved", ""];
  if (outcome === "draw") return ["draws", ""];
  const when =
    isExact && outcome === "win" && moves === 1 ? "now" : `in ${isExact ? "" : "≤ "}${moves}`;
  return [outcome === "win" ? "wins" : "loses", when];
}

export const resultInOne = (found: Prospect): string => result(found).join(" ").trim();

export function advice({ prospect: found, chances }: ColumnAdvice): [string, string] {
  return chances ? [`≈${chances[0]}%`, "to win"] : result(found);
}

export function adviceInFull(column: ColumnAdvice): string {
  if (!column.chances) return resultInOne(column.prospect);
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

export function lastMove(study: Study): string {
  const path = pathOf(study);
  if (study.at === study.given) return path ? "This board was set up." : "The board is empty.";
  const by = study.tree.get(path)?.by;
  const who = subject(roleOf(by), name(moverAt(study.at - 1)));
  return `${who} played ${path.at(-1)}${by === BY.estimate ? " (an estimate)" : ""}.`;
}

export const aMistake = ({ isEstimate }: Verdict): string =>
  isEstimate ? "doubtful" : "a mistake";

export function mistake({ column, before, after, better, isEstimate }: Verdict): string {
  return isEstimate
    ? `Column ${better} looks better than ${column} (an estimate).`
    : `Column ${column} ${resultInOne(after)}, but column ${better} keeps the ${before.outcome ?? "result"}.`;
}

export function discs({ cells }: Column): string {
  const all = cells.flatMap(({ disc, isInLine }) =>
    disc ? [name(disc) + (isInLine ? " (winning line)" : "")] : [],
  );
  return all.length > 0 ? `from the bottom ${all.join(", ")}` : "empty";
}
