/** Three ways to see who wins a Nim position. */

import type { VNode } from "preact";
import type { Groups, NimView, NimWhy, Sum } from "../engine";
import * as words from "./words";

const MOST_IN_GROUPS = 60;

interface Props {
  found: NimWhy;
  view: NimView;
  isMisere: boolean;
}

export function Reasons({ found: { groups, sum, table }, view, isMisere }: Props): VNode {
  const isPlainHeap = view.heaps.length === 1 && !view.splits;
  return (
    <div class="panel reasons">
      {groups && <Pairing groups={groups} />}
      {sum && !isPlainHeap && <BinarySum heaps={view.heaps} sum={sum} />}
      <Induction table={table} view={view} isMisere={isMisere} />
    </div>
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

function BinarySum({ heaps, sum: { values, xor, text } }: { heaps: string[]; sum: Sum }): VNode {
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
      <p>For the XOR, add each place without carrying: an odd number of ones gives 1. {text}</p>
    </section>
  );
}

function Induction({
  table,
  view,
  isMisere,
}: {
  table: NimWhy["table"];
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
