import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./controls";
import { load, save } from "./storage";

/** The switch between light and dark. Until it is used, the system decides. */
export function Theme(): VNode {
  const [chosen, setChosen] = useState(load("localStorage", "theme"));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? "";
  }, [chosen]);
  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const other = isDark ? "light" : "dark";
  const change = (): void => {
    save("localStorage", "theme", other);
    setChosen(other);
  };
  return (
    <Button action={change} label={`Use ${other} colours`}>
      <svg viewBox="0 0 20 20" class="icon" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </Button>
  );
}
