/** One game with its variations. Play, Analyse and Review are three views of it. */

import { type Address, go } from "../address";
import { ask, type Game, type View } from "../engine";
import { type Author, authorOf, BY, computerOf, moverAt, other } from "../opponent";
import * as trees from "./tree";

/** Servers refuse an address of more than 8,000 characters. */
const LONGEST_TREE = 6000;

export interface Study {
  /** The rest of the address, such as the view, the board's size and the opponent. */
  settings: Address;
  tree: trees.Tree;
  /** So many moves only build a board. Their order is made up, so they are neither shown nor judged. */
  given: number;
  /** The path of the game itself. All other moves are variations. */
  game: string;
  /** The path that is being stepped through, and how many of its moves are on the board. */
  line: string;
  at: number;
}

export interface Place {
  study: Study;
  /** The moves that are on the board, as a question names them. */
  shown: Game;
  board: View;
}

export const gameOf = ({ size, connect }: Address, moves: string): Game => ({
  size,
  connect,
  moves,
});
export const pathOf = ({ line, at }: Study): string => line.slice(0, at);
export const authorsOf = ({ tree, game }: Study): Author[] => trees.authors(tree, game);
const isUnplayed = (study: Study): boolean => authorsOf(study).every((by) => by === BY.analysis);

function shared(one: string, another: string): number {
  const fork = [...one].findIndex((column, index) => column !== another[index]);
  return fork < 0 ? one.length : fork;
}

/** A study of a game or a board that was just opened. */
export function opened(settings: Address, { width, height, connect, moves, isBoard }: View): Study {
  const size = width === 7 && height === 6 ? undefined : `${width}x${height}`;
  return {
    settings: { ...settings, size, connect: connect === 4 ? undefined : String(connect) },
    tree: trees.withLine(trees.EMPTY, moves),
    given: isBoard ? moves.length : 0,
    game: moves,
    line: moves,
    at: moves.length,
  };
}

/** The tree that an address stands for if it has none. That keeps the usual links short. */
function plainTree({ settings, given, game, line }: Study): trees.Tree {
  const isPlayed = settings.view === "play" || settings.computer !== undefined;
  const by = (index: number): Author =>
    isPlayed && index >= given ? authorOf(settings, moverAt(index)) : BY.analysis;
  return trees.withLine(trees.withLine(trees.EMPTY, game, by), line);
}

/** The study in an address, or why it has none. */
export function studyOf({ pos = "", at, game, given, tree, ...settings }: Address): Study | string {
  const whole = ask("view", gameOf(settings, pos));
  if (whole.error !== undefined) return whole.error;
  const read = opened(settings, whole.answer);
  const [line, isPlay] = [read.line, settings.view === "play"];
  const study = {
    ...read,
    game: isPlay ? line : (game ?? line),
    given: Number(given ?? read.given),
    at: Number(isPlay ? line.length : (at ?? line.length)),
  };
  const isCount = (count: number, most: number): boolean =>
    Number.isInteger(count) && count >= 0 && count <= most;
  if (!isCount(study.at, line.length))
    return `“at” counts the moves to show, from 0 to ${line.length}`;
  if (!isCount(study.given, shared(study.game, line)))
    return "“given” counts the first moves of the game";
  const isMoves = (path: string): boolean =>
    path === line || ask("moves", gameOf(read.settings, path)).answer === path;
  if (!isMoves(study.game)) return "“game” has moves that cannot be played";
  if (tree && tree.length > 2 * LONGEST_TREE) return "“tree” is too long";
  const stated = tree === undefined ? plainTree(study) : trees.decode(tree);
  if (!stated || !trees.leaves(stated).every(isMoves))
    return "“tree” is damaged, perhaps because the link was cut short";
  const all = trees.withLine(trees.withLine(stated, study.game), line);
  return inView({ ...study, tree: all, at: Math.max(study.at, study.given) }, settings.view);
}

export function placeOf(here: Address): Place | string {
  const study = studyOf(here);
  if (typeof study === "string") return study;
  const shown = gameOf(study.settings, pathOf(study));
  const { answer: board, error } = ask("view", shown);
  return error ?? { study, shown, board: { ...board, isBoard: study.at === study.given } };
}

/** Where the address would get too long, the oldest variations lose their last moves. */
function fitting({ tree, game, line }: Study): string {
  for (;;) {
    const text = trees.encode(tree);
    const isSpare = (leaf: string): boolean => !game.startsWith(leaf) && !line.startsWith(leaf);
    const spare = text.length > LONGEST_TREE && trees.leaves(tree).find(isSpare);
    if (!spare) return text;
    tree = trees.without(tree, spare);
  }
}

export function addressOf(study: Study): Address {
  const [{ settings, given, game, line, at }, tree] = [study, fitting(study)];
  return {
    ...settings,
    pos: line,
    at: at === line.length ? undefined : String(at),
    game: game === line ? undefined : game,
    given: given > 0 ? String(given) : undefined,
    tree: tree === trees.encode(plainTree(study)) ? undefined : tree,
  };
}

export const show = (study: Study): void => go(addressOf(study));
/** A step is no entry in the history, which the back button would have to go through one by one. */
export const step = (study: Study): void => go(addressOf(study), "replaceState");

export const withSettings = (study: Study, changes: Address): Study => ({
  ...study,
  settings: { ...study.settings, ...changes },
});

/** Play shows the end of the game. Review shows the game too, and never a variation. */
function inView(study: Study, view: string | undefined): Study {
  const { game } = study;
  if (view === "play") return { ...study, line: game, at: game.length };
  return view === "review" ? { ...study, line: game, at: shared(pathOf(study), game) } : study;
}

/** Of a game that was only entered so far, the user takes the side that is to move. */
function sidesForPlay(study: Study): Address {
  const [before, side] = [computerOf(study.settings), other(moverAt(study.game.length))];
  if (study.game === "" || !isUnplayed(study) || before === 0 || before === side) return {};
  // That is for this game only, so the next one starts as the user chose.
  return { computer: String(side), next: study.settings.next ?? String(before) };
}

export function toView(study: Study, view: string): Study {
  const sides = view === "play" ? sidesForPlay(study) : {};
  return inView(withSettings(study, { view, ...sides, retry: undefined }), view);
}

/** The study at one of its moves. */
export function at(study: Study, path: string): Study {
  // Stepping back through a variation must not lose the way forward again.
  const known = [study.line, study.game].find((line) => line.startsWith(path));
  const line = known ?? trees.endOf(study.tree, path);
  return withSettings({ ...study, line, at: path.length }, { retry: undefined });
}

/** The study whose game is this path. What the game was before stays as a variation. */
export const withGame = (study: Study, game: string): Study => ({
  ...study,
  game,
  line: game,
  at: game.length,
});

export function played(study: Study, column: string, by: Author): Study {
  const game = study.game + column;
  const author = (index: number): Author => (index === study.game.length ? by : BY.analysis);
  return withGame({ ...study, tree: trees.withLine(study.tree, game, author) }, game);
}

/** The analysis after `count` of some moves, which are added as a variation. */
export function explored(study: Study, moves: string, count: number): Study {
  const line = pathOf(study) + moves;
  const grown = at({ ...toView(study, "analyse"), tree: trees.withLine(study.tree, line) }, line);
  return { ...grown, at: study.at + count };
}

/** A move in the analysis is a variation, unless it continues a game that is being entered there. */
export function analysed(study: Study, column: string): Study {
  const next = explored(study, column, 1);
  return isUnplayed(study) && pathOf(study) === study.game ? { ...next, game: pathOf(next) } : next;
}

/** The last position that the path on the board has in common with the game. */
export const backInGame = (study: Study): Study => inView(study, "review");

/** The study without the variation that is on the board, from its latest fork on. */
export function withoutVariation(study: Study): Study {
  let path = pathOf(study);
  const isFork = (before: string): boolean =>
    study.game.startsWith(before) || trees.children(study.tree, before).length > 1;
  while (!isFork(path.slice(0, -1))) path = path.slice(0, -1);
  return at(
    { ...study, tree: trees.without(study.tree, path), line: study.game },
    path.slice(0, -1),
  );
}
