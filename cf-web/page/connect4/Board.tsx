/** The board. Each column is a button. */

import type { VNode } from "preact";
import { useKeys } from "../controls";
import type { Advice, Cell, Column, View } from "../engine/protocol";
import { Disc } from "./Disc";
import * as words from "./words";

interface Props {
  view: View;
  /** Without it no disc can be played. */
  onPlay?: ((column: string) => void) | false;
  advice?: Advice;
  /** A word under some columns, by their names. */
  notes?: Record<string, string>;
  showsThreats?: boolean;
}

export function Board({ view, onPlay, advice, notes, showsThreats }: Props): VNode {
  const drop = (column: Column | undefined): (() => void) | undefined =>
    onPlay && column?.isOpen ? () => onPlay(column.name) : undefined;
  useKeys((key) => drop(view.columns.find(({ name }) => name === key.toLowerCase())));
  return (
    <fieldset
      class={view.width > 9 ? "board wide" : "board"}
      aria-label="Board"
      style={{ "--columns": view.width, "--rows": view.height }}
    >
      {view.columns.map((column, index) => {
        const found = advice?.columns[index];
        const [first, second] = found ? words.advice(found) : [notes?.[column.name] ?? "", ""];
        const kind = found ? (found.result.outcome ?? "guess") : first && "note";
        const inFull = found ? words.adviceInFull(found) : undefined;
        const said = [words.discs(column), inFull ?? first, found?.isBest && "best"];
        return (
          <button
            key={column.name}
            type="button"
            class="column"
            title={found?.chances ? inFull : undefined}
            aria-label={`Column ${column.name}: ${said.filter(Boolean).join("; ")}`}
            aria-disabled={!drop(column)}
            onClick={drop(column)}
          >
            <span class="top">
              {column.name}
              <Disc player={view.mover} />
            </span>
            <span class="shaft">
              {column.cells.map((cell, row) => (
                <Hole key={row} cell={cell} fall={view.height - row} showsThreats={showsThreats} />
              ))}
            </span>
            <span class={`label ${kind} ${found?.isBest ? "best" : ""}`}>
              <b>{first}</b> {second}
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}

function Hole({
  cell,
  fall,
  showsThreats,
}: {
  cell: Cell;
  fall: number;
  showsThreats?: boolean;
}): VNode {
  return (
    <span
      class={`hole ${cell.isLast ? "last" : ""} ${cell.isInLine ? "line" : ""}`}
      style={{ "--fall": fall }}
    >
      {cell.disc && <Disc key={cell.disc} player={cell.disc} />}
      {showsThreats && cell.threats.length > 0 && (
        <span class="threats">
          {cell.threats.map((player) => (
            <Disc key={player} player={player} />
          ))}
        </span>
      )}
    </span>
  );
}
