import type { ComponentChildren, VNode } from "preact";
import type { Player } from "../engine";

/** Red has a ring and Yellow a cross, so that colour is never needed. */
export function Disc({ player }: { player: Player }): VNode {
  return <span class={`disc player${player}`} />;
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
