/** Trying to find a good move, in a puzzle or after a mistake. */

import { useState } from "preact/hooks";
import { ask, useSearch } from "../engine";
import { connect4, type Game, type View } from "../engine/protocol";
import * as words from "./words";

export interface Attempt {
  /** The board with the move that was tried. */
  view: View | undefined;
  /** Only while no move has been tried. */
  play: ((column: string) => void) | false;
  takeBack: (() => void) | false;
  isRight: boolean;
  comment: string | undefined;
}

export function useAttempt(game: Game): Attempt {
  const [tried, setTried] = useState<{ after: string; column: string }>();
  const column = tried?.after === game.moves ? tried.column : "";
  const shown = { ...game, moves: game.moves + column };
  const reply = useSearch(column !== "" && connect4(shown, "judge"));
  const verdict = reply?.answer;
  const guess = verdict?.isEstimate ? " (an estimate)" : "";
  return {
    view: ask(connect4(shown, "view")).answer,
    play: !column && ((column) => setTried({ after: game.moves, column })),
    takeBack: column !== "" && (() => setTried(undefined)),
    isRight: verdict?.better === null,
    comment: verdict
      ? `${verdict.better ? "Not that one" : "Right"}${guess}: column ${column} ${words.resultInOne(verdict.after)}.`
      : (reply?.error ?? (column ? "Solving…" : undefined)),
  };
}
