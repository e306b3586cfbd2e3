/** The board. Each column is a button. */

import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useRef } from "preact/hooks";
import { useKeys } from "../controls";
import type { Advice, Column, Mark, Player, View, Why } from "../engine";
import { Disc } from "./Disc";
import * as words from "./words";

const DOUBLE_TAP_MS = 400;

interface Props {
  view: View;
  /** Without it no disc can be played. `row` is that of the cell under the pointer. */
  onPlay?: ((column: string, row?: number) => void) | false;
  /** Whether two people share the board, so that a double tap would play for both. */
  isShared?: boolean;
  /** `null` keeps the room for it free. */
  advice?: Advice | null;
  /** A word under some columns, by their names. */
  notes?: Record<string, string>;
  why?: Why;
  showsThreats?: boolean;
}

export function Board({ view, onPlay, isShared, advice, notes, why, showsThreats }: Props): VNode {
  const canPlay = (column: Column): boolean => Boolean(onPlay) && column.isOpen;
  const drop = (column: Column, row?: number): void => {
    if (onPlay && column.isOpen) onPlay(column.name, row);
  };
  // A column's key is taken even when it plays nothing, so that it never reaches a list of settings.
  useKeys(
    (key, isHeld) => {
      const column = view.columns.find(({ name }) => name === key.toLowerCase());
      return column && (() => isHeld || drop(column));
    },
    { alsoInLists: true },
  );
  // Not every browser counts the taps of a finger in `detail`.
  const touch = useRef({ name: "", time: 0, isSecond: false });
  const noteTouch = (name: string, { pointerType, timeStamp: time }: PointerEvent): void => {
    const isQuick = touch.current.name === name && time - touch.current.time < DOUBLE_TAP_MS;
    touch.current = { name, time, isSecond: pointerType === "touch" && isQuick };
  };
  const click = (column: Column, { detail, target }: MouseEvent): void => {
    if (isShared && detail > 0 && (detail > 1 || touch.current.isSecond)) return;
    const row = (target as Element).closest<HTMLElement>(".hole")?.dataset.row;
    drop(column, row === undefined ? undefined : Number(row));
  };
  const place = (column: number, row: number): number => column * view.height + row;
  const marks = new Map(why?.marks.map((mark) => [place(...mark.cell), mark]));
  const promised = new Set(why?.line.map((cell) => place(...cell)));
  const kinds = ["board", view.width > 9 && "wide", advice !== undefined && "results"];
  return (
    <fieldset
      class={kinds.filter(Boolean).join(" ")}
      aria-label="Board"
      style={{ "--columns": view.width, "--rows": view.height }}
    >
      {view.columns.map((column, index) => {
        const found = advice?.columns[index];
        const [first, second] = found ? words.advice(found) : [notes?.[column.name] ?? "", ""];
        const kind = found ? (found.prospect.outcome ?? "guess") : first && "note";
        const inFull = found ? words.adviceInFull(found) : undefined;
        const said = [words.discs(column), inFull ?? first, found?.isBest && "best"];
        return (
          <button
            key={column.name}
            type="button"
            class="column"
            title={found?.chances ? inFull : undefined}
            aria-label={`Column ${column.name}: ${said.filter(Boolean).join("; ")}`}
            aria-disabled={!canPlay(column)}
            onPointerDown={(event) => noteTouch(column.name, event)}
            onClick={(event) => click(column, event)}
            onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
          >
            <span class="top">
              {column.name}
              <Disc player={view.mover} />
            </span>
            <span class="shaft">
              {column.cells.map(({ disc, isLast, isInLine, threats }, row) => (
                <Hole
                  key={row}
                  row={row}
                  disc={disc}
                  ring={
                    isInLine
                      ? "line"
                      : promised.has(place(index, row))
                        ? "promised"
                        : isLast && !view.isBoard
                          ? "last"
                          : ""
                  }
                  mark={marks.get(place(index, row))}
                  threats={showsThreats ? threats.join("") : ""}
                />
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

interface HoleProps {
  row: number;
  disc: Player | null;
  /** A promised cell is in the line that a reason completes. */
  ring: "line" | "promised" | "last" | "";
  mark: Mark | undefined;
  /** The numbers of the players who threaten here. */
  threats: string;
}

// Drawing every cell again with each answer leaves so much garbage that the page's memory doubles.
const Hole = memo(
  ({ row, disc, ring, mark, threats }: HoleProps): VNode => (
    <span class={`hole ${ring}`} data-row={row} style={{ "--row": row }}>
      {disc && <Disc key={disc} player={disc} />}
      {mark && <span class={`mark ${mark.kind} player${mark.player}`}>{mark.label}</span>}
      {!mark && threats && (
        <span class="threats">
          {threats.includes("1") && <Disc player={1} />}
          {threats.includes("2") && <Disc player={2} />}
        </span>
      )}
    </span>
  ),
);
