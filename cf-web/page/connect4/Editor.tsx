/** Setting up a board disc by disc. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, sentence } from "../controls";
import { ask, type Player, type View } from "../engine";
import { moverAt } from "../opponent";
import { Board } from "./Board";
import { Status } from "./Disc";
import { opened, type Place, show } from "./study";
import * as words from "./words";

type Tool = Player | "in turn" | "remove";

const TOOLS: [Tool, string][] = [
  ["in turn", "In turn"],
  [1, "Red"],
  [2, "Yellow"],
  ["remove", "Remove"],
];

const discsOn = ({ columns }: View): Player[][] =>
  columns.map(({ cells }) => cells.flatMap(({ disc }) => (disc ? [disc] : [])));

/** A column after a click on one of its rows. Above its discs, the click is for the top. */
function changed(discs: Player[], disc: Player | undefined, row: number, height: number): Player[] {
  if (!disc) return discs.toSpliced(Math.min(row, discs.length - 1), 1);
  return row < discs.length ? discs.with(row, disc) : [...discs, disc].slice(0, height);
}

/** The board with these discs, whether or not a game can reach it. */
function drawing(board: View, discs: Player[][], mover: Player): View {
  const cell = (disc: Player | undefined): View["columns"][0]["cells"][0] => ({
    disc: disc ?? null,
    isLast: false,
    isInLine: false,
    threats: [],
  });
  const columns = board.columns.map(({ name, cells }, index) => ({
    name,
    isOpen: true,
    cells: cells.map((_, row) => cell(discs[index]?.[row])),
  }));
  return { ...board, columns, mover };
}

export function Editor({ place, onEnd }: { place: Place; onEnd(): void }): VNode {
  const { study, shown, board } = place;
  const [discs, setDiscs] = useState(discsOn(board));
  const [tool, setTool] = useState<Tool>("in turn");
  const disc = tool === "in turn" ? moverAt(discs.flat().length) : tool;
  const edit = (name: string, row = board.height): void => {
    const index = board.columns.findIndex((column) => column.name === name);
    const [own, target] = [discs[index] ?? [], tool === "in turn" ? board.height : row];
    setDiscs(
      discs.with(index, changed(own, disc === "remove" ? undefined : disc, target, board.height)),
    );
  };
  const { answer, error } = ask("edited", shown, discs);
  const finish = (view: View): void => {
    // A board that is unchanged keeps its game.
    if (JSON.stringify(discs) !== JSON.stringify(discsOn(board)))
      show(opened(study.settings, view));
    onEnd();
  };
  return (
    <>
      <Board view={drawing(board, discs, disc === "remove" ? 1 : disc)} onPlay={edit} />
      <div class="panel">
        <section class="card">
          <Status player={null} headline="Edit the board">
            {answer ? `${words.turn(answer)}. Red has moved first.` : sentence(error ?? "")}
          </Status>
          <div class="buttons even">
            {TOOLS.map(([one, label]) => (
              <Button key={label} action={() => setTool(one)} isPressed={one === tool}>
                {label}
              </Button>
            ))}
          </div>
          <div class="buttons even">
            <Button action={() => setDiscs(discs.map(() => []))}>Clear</Button>
            <Button action={onEnd}>Cancel</Button>
            <Button action={answer && (() => finish(answer))} isMain>
              Analyse it
            </Button>
          </div>
          <p class="aside">
            Choose a column to drop a disc. With a colour or “Remove”, you can also point at any
            disc. A changed board replaces the game, and the browser’s back button brings that back.
          </p>
        </section>
      </div>
    </>
  );
}
