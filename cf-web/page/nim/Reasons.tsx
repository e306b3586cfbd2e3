/** The best moves of a Nim position, and three ways to see why. */

import type { VNode } from "preact";
import { Problem } from "../controls";
import { useSearch } from "../engine";
import {
  type Explanation,
  type Groups,
  type NimGame,
  type NimView,
  nim,
  type Sum,
} from "../engine/protocol";
import * as words from "./words";

const MOST_IN_GROUPS = 60;

export function Reasons({ game, view }: { game: NimGame; view: NimView }): VNode {
  const reply = useSearch(nim(game, "explain"));
  const found = reply?.answer;
  const isPlainHeap = view.heaps.length === 1 && !view.splits;
  return (
    <>
      <section class="card" role="status">
        <Problem cause={reply?.error} />
        {found ? <Best found={found} /> : !reply && <p>Working it out…</p>}
      </section>
      {found?.groups && <Pairing groups={found.groups} />}
      {found?.sum && !isPlainHeap && <BinarySum heaps={view.heaps} sum={found.sum} />}
      {found && <Induction table={found.table} view={view} isMisere={game.misere} />}
    </>
  );
}

function Best({ found: { winning } }: { found: Explanation }): VNode {
  return (
    <>
      <h2>The player to move {winning.wins ? "wins" : "loses"}</h2>
      {winning.moves.length > 0 ? (
        <ul>
          {winning.moves.map((move) => (
            <li key={words.code(move)}>{words.move(move)}</li>
          ))}
          {!winning.isComplete && <li>and more splits, which are not listed</li>}
        </ul>
      ) : (
        <p>{winning.wins ? "No move is left." : "No move leaves the opponent a loss."}</p>
      )}
    </>
  );
}

function Pairing({ groups: { size, full, rest, isLastReserved } }: { groups: Groups }): VNode {
  const group = (count: string, kind: string, label: string, key: number): VNode => (
    <span key={key} class={`group ${kind}`}>
      <span class="row">
        {[...Array(Number(count)).keys()].map((index) => (
          <span key={index} class="match" />
        ))}
      </span>
      {label}
    </span>
  );
  return (
    <section class="card">
      <h3>Pairing</h3>
      {Number(size) * Number(full) + Number(rest) <= MOST_IN_GROUPS && (
        <div class="groups" aria-hidden="true">
          {isLastReserved && group("1", "", "last", -1)}
          {Array.from({ length: Number(full) }, (_, index) => group(size, "", size, index))}
          {rest !== "0" && group(rest, "rest", "take", -2)}
        </div>
      )}
      <p>
        {isLastReserved && "Whoever takes the last match loses, so set it aside. "}
        Groups of {size}: {full} complete, and {rest} left over.{" "}
        {rest === "0"
          ? `Whatever x you take from a group, the opponent takes the other ${size} − x.`
          : `Take the ${rest}. Then, whenever the opponent takes x from a group, take the other ${size} − x.`}
      </p>
    </section>
  );
}

function BinarySum({
  heaps,
  sum: { values, xor, losingXor },
}: {
  heaps: string[];
  sum: Sum;
}): VNode {
  const binary = (value: string): string => BigInt(value).toString(2);
  const width = Math.max(...values.map((value) => binary(value).length));
  const cells = (value: string): VNode => (
    <>
      <td>{value}</td>
      <td class="bits">{binary(value).padStart(width, "0")}</td>
    </>
  );
  return (
    <section class="card">
      <h3>The binary sum</h3>
      <table>
        <thead>
          <tr>
            <th>Heap of</th>
            <th>Grundy value</th>
            <th>In binary</th>
          </tr>
        </thead>
        <tbody>
          {values.map((value, index) => (
            <tr key={index}>
              <th scope="row">{heaps[index]}</th>
              {cells(value)}
            </tr>
          ))}
          <tr class="now">
            <th scope="row">XOR</th>
            {cells(xor)}
          </tr>
        </tbody>
      </table>
      <p>
        Add each place without carrying: an odd number of ones gives 1.{" "}
        {losingXor !== "0" && "No value is 2 or more, which turns misère play round. "}
        The player to move loses exactly when the sum is {losingXor}, and here it is {xor}.
      </p>
    </section>
  );
}

function Induction({
  table,
  view,
  isMisere,
}: {
  table: Explanation["table"];
  view: NimView;
  isMisere: boolean;
}): VNode {
  return (
    <section class="card">
      <h3>Backward induction</h3>
      <p>
        Work up from the empty heap. A heap without a move is a {isMisere ? "win" : "loss"} for the
        player whose turn it is. Any other is a win if some move leaves a loss. Its Grundy value is
        the smallest number that is not the value of what a move leaves
        {view.splits && ", where two heaps count as the XOR of their values"}.
      </p>
      <table>
        <thead>
          <tr>
            <th>Heap of</th>
            <th>Result</th>
            <th>Grundy value{isMisere && " (from normal play)"}</th>
            <th>Wins by leaving</th>
          </tr>
        </thead>
        <tbody>
          {[...table.entries()].map(([size, { value, winning }]) => (
            <tr key={size} class={view.heaps.includes(String(size)) ? "now" : ""}>
              <th scope="row">
                {size}
                {view.heaps.includes(String(size)) && " (now)"}
              </th>
              <td>{winning.wins ? "win" : <b class="lost">loss</b>}</td>
              <td>{value}</td>
              <td>
                {[...winning.moves.map(words.left), ...(winning.isComplete ? [] : ["…"])].join(
                  ", ",
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
