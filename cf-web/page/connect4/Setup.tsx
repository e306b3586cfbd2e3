/** Choosing a board, and pasting a position. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Address, go } from "../address";
import { Entry, Form, Problem, Submit, sentence } from "../controls";
import { ask } from "../engine";
import { connect4 } from "../engine/protocol";
import { addressOf, gameOf, type Place } from "./place";

/** Goes to a game if it can be read. Otherwise it gives the cause, and what was typed stays. */
function open({ here }: Place, game: Address): { error?: string; note?: string | null } {
  const { answer, error } = ask(connect4(gameOf(game), "view"));
  if (answer)
    go({ ...here, ...addressOf(answer), at: undefined, game: undefined, retry: undefined });
  return { error, note: answer?.note };
}

function paste(place: Place, pos: string): ReturnType<typeof open> {
  if (pos.trim() === "") return { error: "there is nothing to open" };
  const read = open(place, { ...place.here, pos });
  // Moves are for the board that is open, but a drawing may show another. Only a drawing has a note.
  const unsized = { ...place.here, size: undefined, pos };
  return read.error && ask(connect4(gameOf(unsized), "view")).answer?.note
    ? open(place, unsized)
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

export function Paste({ place }: { place: Place }): VNode {
  const [text, setText] = useState("");
  const [read, setRead] = useState<ReturnType<typeof open>>({});
  return (
    <details class="card">
      <summary>Paste a position</summary>
      <Form onSubmit={() => setRead(paste(place, text))}>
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
        {read.note && <p role="status">{sentence(read.note)}</p>}
        <Submit>Open</Submit>
      </Form>
    </details>
  );
}
