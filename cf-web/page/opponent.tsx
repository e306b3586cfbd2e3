/** Who plays, in a game of either kind. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Address, freshSeed, go, link, parse } from "./address";
import { Choice } from "./controls";
import type { Player } from "./engine";

/** Long enough to see one's own move land. */
const PAUSE_MS = 450;

/** Who made a move, by the letter that stands for that in the address. */
export const BY = { you: "Y", computer: "C", estimate: "E", person: "P", analysis: "A" } as const;
export type Author = (typeof BY)[keyof typeof BY];
export type Role = "you" | "computer" | undefined;

export const isAuthor = (letter: string): letter is Author =>
  Object.values<string>(BY).includes(letter);
export const other = (player: Player): Player => (player === 1 ? 2 : 1);
export const moverAt = (index: number): Player => (index % 2 === 0 ? 1 : 2);

/** The player that the computer is, or 0. */
export function computerOf({ computer }: Address): Player | 0 {
  return computer === "0" ? 0 : computer === "1" ? 1 : 2;
}

/** Who makes this player's moves under the settings. */
export function authorOf(here: Address, player: Player): Author {
  const computer = computerOf(here);
  return computer === 0 ? BY.person : computer === player ? BY.computer : BY.you;
}

const ROLES = { Y: "you", C: "computer", E: "computer", P: undefined, A: undefined } as const;

export const roleOf = (author: Author | undefined): Role => author && ROLES[author];

/** What a player was at the end of a game with these authors. No later setting changes that. */
export function roleIn(authors: readonly Author[], player: Player): Role {
  const latest = (side: Player): Author | undefined =>
    authors.findLast((author, index) => moverAt(index) === side && author !== BY.analysis);
  const [own, opposite] = [latest(player), ROLES[latest(other(player)) ?? BY.person]];
  if (own) return ROLES[own];
  return opposite && (opposite === "you" ? "computer" : "you");
}

/** What a player is from now on. */
export const roleNow = (here: Address, player: Player): Role => ROLES[authorOf(here, player)];

/** Such as "You" or "The computer". Two people go by `name`. */
export function subject(role: Role, name: string): string {
  return role === "you" ? "You" : role === "computer" ? "The computer" : name;
}

export const wins = (role: Role, name: string): string =>
  role === "you" ? "You win" : `${subject(role, name)} wins`;

export const turn = (role: Role, name: string): string =>
  role === "you" ? "Your turn" : role ? "The computer’s turn" : `${name} to move`;

/** How many moves are left after taking back a person's last one, unless there is none after `first`. */
export function afterUndo(here: Address, moves: number, first: number): number | undefined {
  const kept = moves - (moverAt(moves - 1) === computerOf(here) ? 2 : 1);
  return kept >= first ? kept : undefined;
}

/** The settings for the next game. */
export function afresh(here: Address): Address {
  const computer = computerOf(here) === 0 ? "0" : (here.next ?? here.computer);
  return { ...here, computer, next: computerOf(here) ? undefined : here.next, seed: freshSeed() };
}

/** Goes to the address after the computer's move, once there is one. */
export function useComputersMove(next: Address | undefined): void {
  const target = next && link(next);
  useEffect(() => {
    if (!target) return;
    const timer = setTimeout(() => go(parse(target), "replaceState"), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [target]);
}

interface Props {
  here: Address;
  authors: readonly Author[];
  level: string;
  levels: [string, string][];
  onChange(settings: Address): void;
  newGame(settings: Address): void;
}

/** None of these choices gives the computer a side that the user has been playing against it. */
export function Opponent({ here, authors, level, levels, onChange, newGame }: Props): VNode {
  const computer = computerOf(here);
  const next = here.next ?? String(computer || 2);
  const hasBegun = authors.some((author) => ROLES[author] !== "computer");
  const side = (): string => {
    const by = (role: Role): number => authors.findLastIndex((author) => ROLES[author] === role);
    if (by("computer") >= 0) return String(moverAt(by("computer")));
    if (by("you") >= 0) return String(other(moverAt(by("you"))));
    return hasBegun ? String(other(moverAt(authors.length))) : next;
  };
  return (
    <>
      <div class="fields">
        <Choice
          label="Opponent"
          value={computer ? "computer" : "person"}
          options={[
            ["computer", "The computer"],
            ["person", "A second person"],
          ]}
          onChange={(kind) =>
            onChange({ ...here, next, computer: kind === "person" ? "0" : side() })
          }
        />
        {computer > 0 && (
          <>
            <Choice
              label="Level"
              value={level}
              options={levels}
              onChange={(level) => onChange({ ...here, level })}
            />
            <Choice
              label="Who starts"
              value={next}
              options={[
                ["2", "You"],
                ["1", "The computer"],
              ]}
              onChange={(next) => (hasBegun ? onChange : newGame)({ ...here, next })}
            />
          </>
        )}
      </div>
      {computer > 0 && next !== String(computer) && (
        <p class="aside">This game keeps its sides. Who starts counts from the next one.</p>
      )}
    </>
  );
}
