/** The address holds all that is shown, so links, reloading and the back button need no more code. */

import { load, save } from "./storage";
import { Store } from "./store";

export type Address = Readonly<Record<string, string | undefined>>;
type How = "pushState" | "replaceState";

/** Safari allows 100 changes of the history in ten seconds. After a burst, the page makes two a second. */
const [BURST, INTERVAL_MS] = [30, 500];

export const parse = (search: string): Address => Object.fromEntries(new URLSearchParams(search));

export function link(to: Address): string {
  const pairs = Object.entries(to).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  return `?${new URLSearchParams(pairs)}`;
}

export const address = new Store(parse(location.search));

/** The change that the browser's own address has yet to follow. */
let waiting: How | undefined;
let allowance = BURST;

function write(): void {
  try {
    if (waiting && allowance > 0) {
      allowance--;
      history[waiting](null, "", link(address.get()));
      waiting = undefined;
    }
  } catch {
    // The browser has refused, so the timer tries again.
  }
  // A reload in the meantime must not lose the latest moves.
  save("sessionStorage", "unwritten", waiting ? `${location.search} ${link(address.get())}` : "");
}

/** What the page does by itself replaces the address, so that going back does not stop there. */
export function go(to: Address, how: How = "pushState"): void {
  address.set(parse(link(to)));
  if (waiting !== "pushState") waiting = how;
  write();
}

setInterval(() => {
  allowance = Math.min(BURST, allowance + 1);
  if (waiting) write();
}, INTERVAL_MS);

addEventListener("popstate", () => {
  waiting = undefined;
  address.set(parse(location.search));
  write();
});

const [written, unwritten] = load("sessionStorage", "unwritten")?.split(" ") ?? [];
if (unwritten && written === location.search) go(parse(unwritten), "replaceState");

export function isOn(flag: string | undefined): boolean {
  return flag !== undefined && flag !== "0" && flag !== "false";
}

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

export function seedOf({ seed }: Address): number {
  return Number(seed) >>> 0;
}
