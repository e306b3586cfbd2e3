/** Lists and trees of moves. */

import type { VNode } from "preact";
import { memo } from "preact/compat";
import { BY, moverAt } from "../opponent";
import { Disc } from "./Disc";
import { at, pathOf, type Study, step } from "./study";
import { children } from "./tree";
import { name } from "./words";

interface MoveProps {
  path: string;
  who?: string;
  isCurrent?: boolean;
  isMistake?: boolean;
  onChoose(): void;
}

function Move({ path, who = "", isCurrent, isMistake, onChoose }: MoveProps): VNode {
  const [player, column] = [moverAt(path.length - 1), path.at(-1)];
  const label = `Move ${path.length}: ${name(player)}${who} plays ${column}${isMistake ? ", a mistake" : ""}`;
  return (
    <li>
      <button
        type="button"
        aria-label={label}
        title={label}
        aria-current={isCurrent ? "step" : undefined}
        onClick={onChoose}
      >
        <Disc player={player} />
        {column}
        {isMistake && <b class="lost">!</b>}
      </button>
    </li>
  );
}

interface LineProps {
  label: string;
  /** The path that these moves follow. */
  from: string;
  moves: string;
  isMistake?(number: number): boolean;
  current?: number;
  /** Hears how many of these moves to show. */
  onChoose(count: number): void;
}

export function Line({ label, from, moves, isMistake, current, onChoose }: LineProps): VNode {
  const paths = [...moves].map((_, index) => from + moves.slice(0, index + 1));
  return (
    <ol class="moves" aria-label={label}>
      {paths.map((path) => (
        <Move
          key={path.length}
          path={path}
          isCurrent={path.length === current}
          isMistake={isMistake?.(path.length)}
          onChoose={() => onChoose(path.length - from.length)}
        />
      ))}
    </ol>
  );
}

const WHO = new Map<string | undefined, string>([
  [BY.you, " (you)"],
  [BY.computer, " (the computer)"],
  [BY.estimate, " (the computer)"],
]);

/** The game, with each variation indented after the move that it replaces. */
export const Tree = memo(({ study }: { study: Study }): VNode => {
  const { tree, game, given } = study;
  const move = (path: string): VNode => (
    <Move
      key={path.length}
      path={path}
      who={WHO.get(tree.get(path)?.by)}
      isCurrent={path === pathOf(study)}
      onChoose={() => step(at(game.startsWith(path) ? { ...study, line: game } : study, path))}
    />
  );
  const variation = (path: string): VNode => (
    <li key={`${path} variation`} class="variation">
      <ol class="moves" aria-label={`Variation from move ${path.length}`}>
        {[move(path), ...onwards(path)]}
      </ol>
    </li>
  );
  const onwards = (path: string): VNode[] => {
    const all = children(tree, path);
    const main = game.startsWith(path) ? all.find((child) => game.startsWith(child)) : all[0];
    const others = all.filter((child) => child !== main).map(variation);
    return main ? [move(main), ...others, ...onwards(main)] : others;
  };
  return (
    <ol class="moves" aria-label="Moves">
      {onwards(game.slice(0, given))}
    </ol>
  );
});
