/** The game's value after each move. */

import type { VNode } from "preact";
import type { Review } from "../engine";
import { Disc } from "./Disc";

const [WIDTH, HEIGHT, MARGIN] = [360, 120, 10];

interface Props {
  review: Review;
  at: number;
  onChoose(at: number): void;
}

export function Chart({ review: { values, verdicts }, at, onChoose }: Props): VNode {
  const step = (WIDTH - 2 * MARGIN) / Math.max(1, values.length - 1);
  const most = Math.max(4, ...values.map(({ score }) => Math.abs(score)));
  // The square root keeps the slowest win well clear of a draw.
  const height = (score: number): number => Math.sign(score) * Math.sqrt(Math.abs(score) / most);
  const points = values.map(({ score, isKnown }, index) => ({
    x: MARGIN + index * step,
    y: HEIGHT / 2 - height(score) * (HEIGHT / 2 - MARGIN),
    kind: verdicts[index - 1]?.better ? "mistake" : isKnown ? "known" : "unknown",
  }));
  const path = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const choose = ({ currentTarget, clientX }: MouseEvent): void => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const index = Math.round((((clientX - box.left) / box.width) * WIDTH - MARGIN) / step);
    onChoose(Math.max(0, Math.min(values.length - 1, index)));
  };
  return (
    <figure class="chart">
      <span>
        <Disc player={1} /> Red is winning
      </span>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys step through the same moves */}
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="The game's value after each move. It changes sides only at the mistakes, which are listed below."
        onClick={choose}
      >
        <rect class="red" width={WIDTH} height={HEIGHT / 2} />
        <rect class="yellow" y={HEIGHT / 2} width={WIDTH} height={HEIGHT / 2} />
        <path class="draw" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        <path class="now" d={`M${MARGIN + at * step} 0V${HEIGHT}`} />
        <polyline points={path} />
        {points.map(({ x, y, kind }) =>
          kind === "mistake" ? (
            <path key={x} class={kind} d={`M${x} ${y - 6}l6 6-6 6-6-6z`} />
          ) : (
            <circle key={x} class={kind} cx={x} cy={y} r="2.5" />
          ),
        )}
      </svg>
      <span>
        <Disc player={2} /> Yellow is winning
      </span>
      <figcaption>◆ a mistake{values.some(({ isKnown }) => !isKnown) && ", ○ unsolved"}</figcaption>
    </figure>
  );
}
