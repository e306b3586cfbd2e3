import type { ComponentChildren, VNode } from "preact";
import type { Player } from "../engine/protocol";

/** Red has a ring and Yellow a cross, so that colour is never needed. */
export function Disc({ player }: { player: Player }): VNode {
  return (
    <svg class={`disc player${player}`} viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="10" />
      <path d={player === 1 ? "M10 5.8a4.2 4.2 0 1 0 .01 0z" : "M6.6 6.6l6.8 6.8m0-6.8l-6.8 6.8"} />
    </svg>
  );
}

interface Props {
  player: Player | null;
  headline: string;
  children: ComponentChildren;
}

/** What a screen reader says after each change. */
export function Status({ player, headline, children }: Props): VNode {
  return (
    <div class="status" role="status" tabIndex={-1}>
      <h2>
        {player && <Disc player={player} />} {headline}
      </h2>
      <p>{children}</p>
    </div>
  );
}
