/** A whole game's accuracy and mistakes. */

import type { VNode } from "preact";
import { showBoard } from "../controls";
import type { Player, Review, Verdict } from "../engine";
import { Disc } from "./Disc";
import type { Study } from "./study";
import * as words from "./words";

interface Props {
  study: Study;
  review: Review;
  onChoose(number: number): void;
}

export function Overview({ study, review, onChoose }: Props): VNode {
  const mistakes = review.verdicts.filter(({ better }) => better);
  const accuracy = (player: Player): VNode => {
    const { kept, moves, percent } = review.accuracy[player === 1 ? 0 : 1];
    const guessed = review.verdicts.filter((one) => one.isEstimate && one.player === player).length;
    // A share of only the solved moves would flatter a player whose mistakes were too hard to solve.
    return (
      <p>
        <b>{percent === null || guessed > 0 ? "–" : `${Math.round(percent)}%`}</b>{" "}
        <Disc player={player} /> {words.sideOf(study, player)}, {kept} of {moves}
        {guessed > 0 && ` solved, and ${guessed} too hard to solve`}
      </p>
    );
  };
  const none = review.verdicts.some(({ isEstimate }) => isEstimate)
    ? "None found, but a move that is too hard to solve may be one."
    : "None found.";
  // The list leaves out the better moves, so that a player can still try to find them.
  const item = (verdict: Verdict): VNode => (
    <li key={verdict.number}>
      <button
        type="button"
        aria-current={verdict.number === study.at ? "step" : undefined}
        onClick={() => {
          onChoose(verdict.number);
          showBoard();
        }}
      >
        <b>
          <Disc player={verdict.player} /> Move {verdict.number},{" "}
          {words.moverOf(study, verdict.number)}.
        </b>{" "}
        Column {verdict.column}{" "}
        {verdict.isEstimate
          ? "looks like a mistake (an estimate)."
          : `gives away the ${verdict.before.outcome ?? "result"}.`}
      </button>
    </li>
  );
  return (
    <section class="card">
      <h3>Accuracy: the moves that kept the result</h3>
      <div class="accuracy">
        {accuracy(1)}
        {accuracy(2)}
      </div>
      <h3>Mistakes</h3>
      {mistakes.length > 0 ? <ol class="mistakes">{mistakes.map(item)}</ol> : <p>{none}</p>}
    </section>
  );
}
