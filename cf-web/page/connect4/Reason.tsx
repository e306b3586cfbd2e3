/** A reason in words, and how much of it the board shows. */

import type { ComponentChildren, VNode } from "preact";
import type { Mark, Why } from "../engine";

/** A longer way to a reason would fill the board, so then only its first move is drawn. */
const LONGEST_DRAWN = 4;

const MEANINGS: Record<Mark["kind"], string> = {
  move: "Numbers are the next moves.",
  threat: "“!” is a threat.",
  claimed: "“+” is a cell that answering gets.",
  pair: "Letters are the pairs.",
};

export function drawn(why: Why | null | undefined): Why | undefined {
  if (!why || why.after.length <= LONGEST_DRAWN) return why ?? undefined;
  return { ...why, marks: why.marks.slice(0, 1), line: [] };
}

interface Props {
  title: string;
  why: Why;
  isDrawn?: boolean;
  children?: ComponentChildren;
}

export function Reason({ title, why, isDrawn = true, children }: Props): VNode {
  const meanings = new Set(drawn(why)?.marks.map(({ kind }) => MEANINGS[kind]));
  if (drawn(why)?.line.length) meanings.add("Green rings are the line.");
  return (
    <section class="card reason">
      <h3>{title}</h3>
      <p>{why.text}</p>
      {isDrawn && meanings.size > 0 && <p class="aside">On the board: {[...meanings].join(" ")}</p>}
      {children}
    </section>
  );
}
