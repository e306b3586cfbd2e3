/** A tree of moves. A move's path is the columns from the empty board up to it, such as "4453". */

import { type Author, BY, isAuthor } from "../opponent";

interface Node {
  by: Author;
  /** The columns that have been played from here, the oldest first. */
  next: string;
}

export type Tree = ReadonlyMap<string, Node>;

export const EMPTY: Tree = new Map([["", { by: BY.analysis, next: "" }]]);

export const children = (tree: Tree, path: string): string[] =>
  [...(tree.get(path)?.next ?? "")].map((column) => path + column);

export const authors = (tree: Tree, path: string): Author[] =>
  [...path].map((_, index) => tree.get(path.slice(0, index + 1))?.by ?? BY.analysis);

export const leaves = (tree: Tree): string[] =>
  [...tree].flatMap(([path, { next }]) => (next ? [] : [path]));

/** Where the first moves from a path lead. */
export function endOf(tree: Tree, path: string): string {
  const [first] = children(tree, path);
  return first ? endOf(tree, first) : path;
}

/** Looking at a move in the analysis does not change who played it. */
function put(tree: Map<string, Node>, path: string, by: Author): void {
  const [known, parent] = [tree.get(path), tree.get(path.slice(0, -1))];
  if (!known && parent) tree.set(path.slice(0, -1), { ...parent, next: parent.next + path.at(-1) });
  if (!known || by !== BY.analysis) tree.set(path, { by, next: known?.next ?? "" });
}

/** The tree with all moves of a path. `by` hears each move's index. */
export function withLine(tree: Tree, path: string, by?: (index: number) => Author): Tree {
  if (!by && tree.has(path)) return tree;
  const grown = new Map(tree);
  for (let index = 0; index < path.length; index++)
    put(grown, path.slice(0, index + 1), by?.(index) ?? BY.analysis);
  return grown;
}

/** The tree without a move and all that follow it. */
export function without(tree: Tree, path: string): Tree {
  const pruned = [...tree].filter(([other]) => !other.startsWith(path));
  const cut = ([other, node]: [string, Node]): [string, Node] =>
    other === path.slice(0, -1)
      ? [other, { ...node, next: node.next.replace(path.slice(-1), "") }]
      : [other, node];
  return new Map(pruned.map(cut));
}

/**
 * Each move is its column and its author's letter. Another branch starts with the number of moves
 * that it shares with the one before it, as in `4Y4C5Y_2.3A1A`.
 */
export function encode(tree: Tree, path = ""): string {
  let text = "";
  for (const column of tree.get(path)?.next ?? "") {
    const child = path + column;
    text += `${text && `_${path.length}.`}${column}${tree.get(child)?.by}${encode(tree, child)}`;
  }
  return text;
}

export function decode(text: string): Tree | undefined {
  const tree = new Map(EMPTY);
  let path = "";
  for (const branch of `0.${text}`.split("_")) {
    const [, shared, moves] = branch.match(/^(\d+)\.((?:[1-9a-p][A-Z]){0,127})$/) ?? [];
    if (moves === undefined || Number(shared) > path.length) return undefined;
    path = path.slice(0, Number(shared));
    for (const [column, by = ""] of moves.match(/../g) ?? []) {
      if (!isAuthor(by) || path.length === 127) return undefined;
      path += column;
      put(tree, path, by);
    }
  }
  return tree;
}
