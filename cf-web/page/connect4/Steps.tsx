/** Stepping through a study. */

import type { ComponentChildren, VNode } from "preact";
import { Button, useKeys } from "../controls";
import { at, pathOf, type Study, step } from "./study";
import { children as after } from "./tree";

export function Steps({ study, children }: { study: Study; children?: ComponentChildren }): VNode {
  const [{ line, given }, path] = [study, pathOf(study)];
  const to = (next: string | undefined): (() => void) | false =>
    next !== undefined && next !== path && next.length >= given && (() => step(at(study, next)));
  const beyond = study.settings.view === "analyse" ? after(study.tree, path)[0] : undefined;
  const steps: [key: string, label: string, shape: string, action: (() => void) | false][] = [
    ["Home", "First position", "M5 4v12M15 4l-6 6 6 6", to(line.slice(0, given))],
    ["ArrowLeft", "Previous move", "M13 4l-6 6 6 6", to(path.slice(0, -1))],
    [
      "ArrowRight",
      "Next move",
      "M7 4l6 6-6 6",
      to(path === line ? beyond : line.slice(0, study.at + 1)),
    ],
    ["End", "Last position", "M15 4v12M5 4l6 6-6 6", to(line)],
  ];
  useKeys((pressed) => steps.find(([key]) => key === pressed)?.[3]);
  return (
    <div class="buttons even">
      {steps.map(([key, label, shape, action]) => (
        <Button key={key} label={label} action={action}>
          <svg viewBox="0 0 20 20" class="icon line" aria-hidden="true">
            <path d={shape} />
          </svg>
        </Button>
      ))}
      {children}
    </div>
  );
}
