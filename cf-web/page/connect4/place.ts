/** The game in the address, and the move at which it is shown. */

import { type Address, go } from "../address";
import { ask } from "../engine";
import { connect4, type Game, type View } from "../engine/protocol";

export interface Place {
  here: Address;
  /** All moves, of which the first `at` are shown. */
  line: string;
  at: number;
  /** The moves that are shown, and their board. */
  game: Game;
  view: View;
  note: string | null;
}

/** The part of an address that names a game. */
export function addressOf({ width, height, connect, moves }: View): Address {
  return {
    size: width === 7 && height === 6 ? undefined : `${width}x${height}`,
    connect: connect === 4 ? undefined : String(connect),
    pos: moves,
  };
}

export function gameOf({ size, connect, pos }: Address): Game {
  return { size: size ?? null, connect: connect ?? "4", moves: pos ?? "" };
}

/** The place, or why the address has none. */
export function placeOf(given: Address): Place | string {
  const whole = ask(connect4(gameOf(given), "view"));
  if (whole.error !== undefined) return whole.error;
  const here = { ...given, ...addressOf(whole.answer) };
  const { moves: line, note } = whole.answer;
  const at = given.at === undefined || given.view === "play" ? line.length : Number(given.at);
  if (!(Number.isInteger(at) && at >= 0 && at <= line.length)) {
    return `“at” counts the moves to show, from 0 to ${line.length}`;
  }
  const game = gameOf({ ...here, pos: line.slice(0, at) });
  const { answer: view, error } = ask(connect4(game, "view"));
  return error ?? { here, line, at, game, view, note };
}

/** A step is no entry in the history, which the back button would have to go through one by one. */
export function stepTo({ here, line }: Place, at: number): void {
  go(
    { ...here, retry: undefined, at: at === line.length ? undefined : String(at) },
    "replaceState",
  );
}
