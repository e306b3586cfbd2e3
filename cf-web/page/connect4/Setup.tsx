/** Choosing a board, and pasting a position. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Address } from "../address";
import { Choice, Entry, Folded, Form, Problem, Submit } from "../controls";
import { ask, type Reading, type Reply, type View } from "../engine";
import { gameOf, opened, type Study, show, toView } from "./study";

/** Goes to a game if it could be read. Otherwise it gives the cause, and what was typed stays. */
function open({ settings }: Study, { answer, error }: Reply<"view">): string | undefined {
  if (answer) show(toView(opened(settings, answer), settings.view ?? "analyse"));
  return error;
}

function read(settings: Address, text: string, reading: Reading): Reply<"view"> {
  if (text.trim() === "") return { error: "there is nothing to open" };
  const sized = ask("view", { ...gameOf(settings, text), reading });
  if (sized.answer) return sized;
  // Moves are for the board that is open, but a drawing may show another.
  const unsized = ask("view", { ...gameOf(settings, text), size: undefined, reading });
  return unsized.answer?.isBoard ? unsized : sized;
}

interface Props {
  study: Study;
  board: View;
}

export function Measures({ study, board }: Props): VNode {
  const { width, height, connect } = board;
  return (
    <Folded title={`Board: ${width} × ${height}, connect ${connect}`}>
      <MeasuresForm key={`${width} ${height} ${connect}`} study={study} board={board} />
    </Folded>
  );
}

function MeasuresForm({ study, board }: Props): VNode {
  const [width, setWidth] = useState(String(board.width));
  const [height, setHeight] = useState(String(board.height));
  const [connect, setConnect] = useState(String(board.connect));
  const [error, setError] = useState<string>();
  const size = `${width.trim()}x${height.trim()}`;
  return (
    <Form
      onSubmit={() =>
        setError(open(study, ask("view", { size, connect: connect.trim(), moves: "" })))
      }
    >
      <div class="fields">
        <Entry label="Columns" value={width} isNumber onInput={setWidth} />
        <Entry label="Rows" value={height} isNumber onInput={setHeight} />
        <Entry label="In a line" value={connect} isNumber onInput={setConnect} />
      </div>
      <Problem cause={error} />
      <Submit>Start on this board</Submit>
    </Form>
  );
}

const BY_THE_TEXT: Reading = { numbering: "", layout: "", empty: "", first: "" };
const LAYOUTS = ["rows-down", "rows-up", "columns-down", "columns-up"];

interface ReadingProps {
  reading: Reading;
  onChange(reading: Reading): void;
}

/** An error names the field that decides a text with two readings. */
function ReadingFields({ reading, onChange }: ReadingProps): VNode {
  const set = (name: keyof Reading) => (value: string) => onChange({ ...reading, [name]: value });
  return (
    <div class="fields">
      <Choice
        label="Columns count"
        value={reading.numbering}
        options={[
          ["", "as usual"],
          ["1", "from 1"],
          ["0", "from 0"],
        ]}
        onChange={set("numbering")}
      />
      <Choice
        label="Order of cells"
        value={reading.layout}
        options={[["", "as usual"], ...LAYOUTS.map((name): [string, string] => [name, name])]}
        onChange={set("layout")}
      />
      <Entry label="Empty cell" value={reading.empty} onInput={set("empty")} />
      <Entry label="Moved first" value={reading.first} onInput={set("first")} />
    </div>
  );
}

export function Paste({ study }: { study: Study }): VNode {
  return (
    <Folded title="Paste a position">
      <PasteForm study={study} />
    </Folded>
  );
}

function PasteForm({ study }: { study: Study }): VNode {
  const [text, setText] = useState("");
  const [reading, setReading] = useState(BY_THE_TEXT);
  const [error, setError] = useState<string>();
  return (
    <Form onSubmit={() => setError(open(study, read(study.settings, text, reading)))}>
      <label class="field">
        Moves such as 4453, a drawn board, or JSON
        <textarea
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setError(undefined);
          }}
        />
      </label>
      <Problem cause={error} />
      <ReadingFields reading={reading} onChange={setReading} />
      <Submit>Open</Submit>
      <p class="aside">It replaces the game, and the browser’s back button brings that back.</p>
    </Form>
  );
}
