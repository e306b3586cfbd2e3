/** What the browser keeps for the page. One that is set to store nothing throws, and then nothing is kept. */

type Kind = "localStorage" | "sessionStorage";

export function load(kind: Kind, key: string): string | undefined {
  try {
    return window[kind].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(kind: Kind, key: string, value: string): void {
  try {
    window[kind].setItem(key, value);
  } catch {
    // The page works all the same, but forgets this when it is closed.
  }
}
