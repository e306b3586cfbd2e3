/** The address holds all that is shown, so links, reloading and the back button need no more code. */

import { Store } from "./store";

export type Address = Readonly<Record<string, string | undefined>>;

const read = (): Address => Object.fromEntries(new URLSearchParams(location.search));

export const address = new Store(read());
addEventListener("popstate", () => address.set(read()));

export function link(to: Address): string {
  const pairs = Object.entries(to).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  return `?${new URLSearchParams(pairs)}`;
}

/** What the page does by itself replaces the address, so that going back does not stop there. */
export function go(to: Address, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", link(to));
  address.set(read());
}

export function isOn(flag: string | undefined): boolean {
  return flag !== undefined && flag !== "0" && flag !== "false";
}

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

export function seedOf({ seed }: Address): number {
  return Number(seed) >>> 0;
}
