/** What the page can ask the WebAssembly module, and the shapes of its answers. */

export type Player = 1 | 2;
export type Outcome = "win" | "draw" | "loss";

/** A position as the address or a paste gives it. The module checks all three. */
export interface Game {
  size: string | null;
  connect: string;
  moves: string;
  reading?: Reading;
}

/** How a pasted text is read. An empty field leaves it to the text. */
export interface Reading {
  numbering: string;
  layout: string;
  empty: string;
  first: string;
}

export interface Cell {
  disc: Player | null;
  isLast: boolean;
  isInLine: boolean;
  threats: Player[];
}

export interface Column {
  name: string;
  isOpen: boolean;
  /** From the bottom. */
  cells: Cell[];
}

export interface View {
  width: number;
  height: number;
  connect: number;
  /** One character for each move. */
  moves: string;
  columns: Column[];
  mover: Player;
  winner: Player | null;
  isOver: boolean;
  note: string | null;
}

/** `moves` counts the winner's discs, and is an upper limit unless the result is exact. */
export interface Result {
  outcome: Outcome | null;
  moves: number | null;
  isExact: boolean;
}

export interface Chosen {
  column: string;
  isEstimate: boolean;
}

export interface ColumnAdvice {
  result: Result;
  /** The estimated percentages of a win, a draw and a loss, where the result is not proved. */
  chances: [number, number, number] | null;
  isBest: boolean;
}

export interface Advice {
  columns: (ColumnAdvice | null)[];
  best: Chosen | null;
}

export interface Verdict {
  number: number;
  player: Player;
  column: string;
  before: Result;
  after: Result;
  /** Only a mistake has one. */
  better: string | null;
  isEstimate: boolean;
}

export interface Review {
  verdicts: Verdict[];
  /** For the first player, at the start and after each move. */
  values: { score: number; isKnown: boolean }[];
  accuracy: { kept: number; moves: number; percent: number | null }[];
}

export interface Puzzle {
  moves: string;
  solution: string;
  movesToWin: number;
  difficulty: string;
}

export interface NimGame {
  rules: string;
  value: string;
  misere: boolean;
  heaps: string;
  played: string;
}

/** Sizes are text, since they can exceed what a number holds. Heaps count from 1. */
export interface NimMove {
  heap: string;
  take: string;
  split: string;
  leaves: string;
}

export interface NimView {
  rules: string;
  splits: boolean;
  heaps: string[];
  played: NimMove[];
  mover: Player;
  winner: Player | null;
}

export interface Winning {
  wins: boolean;
  moves: NimMove[];
  isComplete: boolean;
}

export interface Groups {
  size: string;
  full: string;
  rest: string;
  isLastReserved: boolean;
}

export interface Sum {
  values: string[];
  xor: string;
  losingXor: string;
}

export interface Explanation {
  winning: Winning;
  /** One heap of each size from 0. */
  table: { value: string; winning: Winning }[];
  groups: Groups | null;
  sum: Sum | null;
}

/** For each question: its details, and its answer. */
interface Connect4Questions {
  view: [object, View];
  undo: [{ computer: number }, string | null];
  choose: [{ level: string; seed: number }, Chosen | null];
  hint: [object, Chosen | null];
  advice: [object, Advice];
  line: [object, string | null];
  review: [object, Review];
  judge: [object, Verdict | null];
  newPuzzle: [{ difficulty: string; seed: number }, Puzzle];
  puzzle: [object, Puzzle];
}

interface NimQuestions {
  view: [object, NimView];
  at: [{ heap: number; before: number }, NimMove[]];
  choose: [{ level: string; seed: number }, NimMove | null];
  explain: [object, Explanation];
}

/** JSON text that knows the type of its answer. */
export type Question<T> = string & { answer?: T };
export type Reply<T> = { answer: T; error?: undefined } | { answer?: undefined; error: string };

export function connect4<K extends keyof Connect4Questions>(
  game: Game,
  kind: K,
  details: Connect4Questions[K][0] = {},
): Question<Connect4Questions[K][1]> {
  return JSON.stringify({ connect4: { ...game, ask: { [kind]: details } } });
}

export function nim<K extends keyof NimQuestions>(
  game: NimGame,
  kind: K,
  details: NimQuestions[K][0] = {},
): Question<NimQuestions[K][1]> {
  return JSON.stringify({ nim: { ...game, ask: { [kind]: details } } });
}
