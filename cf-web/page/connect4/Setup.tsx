/** Choosing a board, and pasting a position. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Address, go } from "../address";
import { Choice, Entry, Form, Problem, Submit, sentence } from "../controls";
import { ask } from "../engine";
import { connect4, type Reading } from "../engine/protocol";
import { addressOf, gameOf, type Place } from "./place";

/** Goes to a game if it can be read. Otherwise it gives the cause, and what was typed stays. */
function open(
  { here }: Place,
  game: Address,
  reading?: Reading,
): { error?: string; note?: string | null } {
  const { answer, error } = ask(connect4({ ...gameOf(game), reading }, "view"));
  if (answer)
    go({ ...here, ...addressOf(answer), at: undefined, game: undefined, retry: undefined });
  return { error, note: answer?.note };
}

function paste(place: Place, pos: string, reading: Reading): ReturnType<typeof open> {
  if (pos.trim() === "") return { error: "there is nothing to open" };
  const read = open(place, { ...place.here, pos }, reading);
  // Moves are for the board that is open, but a drawing may show another. Only a drawing has a note.
  const unsized = { ...place.here, size: undefined, pos };
  return read.error && ask(connect4({ ...gameOf(unsized), reading }, "view")).answer?.note
    ? open(place, unsized, reading)
    : read;
}

export function Measures({ place }: { place: Place }): VNode {
  const { width, height, connect } = place.view;
  return (
    <details class="card">
      <summary>
        Board: {width} × {height}, connect {connect}
      </summary>
      <MeasuresForm key={`${width} ${height} ${connect}`} place={place} />
    </details>
  );
}

function MeasuresForm({ place }: { place: Place }): VNode {
  const [width, setWidth] = useState(String(place.view.width));
  const [height, setHeight] = useState(String(place.view.height));
  const [connect, setConnect] = useState(String(place.view.connect));
  const [error, setError] = useState<string>();
  const size = `${width.trim()}x${height.trim()}`;
  return (
    <Form onSubmit={() => setError(open(place, { size, connect: connect.trim() }).error)}>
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

export function Paste({ place }: { place: Place }): VNode {
  const [text, setText] = useState("");
  const [reading, setReading] = useState(BY_THE_TEXT);
  const [read, setRead] = useState<ReturnType<typeof open>>({});
  return (
    <details class="card">
      <summary>Paste a position</summary>
      <Form onSubmit={() => setRead(paste(place, text, reading))}>
        <label class="field">
          Moves such as 4453, a drawn board, or JSON
          <textarea
            rows={4}
            spellcheck={false}
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setRead({});
            }}
          />
        </label>
        <Problem cause={read.error} />
        <ReadingFields reading={reading} onChange={setReading} />
        {read.note && <p role="status">{sentence(read.note)}</p>}
        <Submit>Open</Submit>
      </Form>
    </details>
  );
}
