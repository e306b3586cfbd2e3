/** Choosing Nim's rules and heaps. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Address, go, isOn } from "../address";
import { Check, Choice, Entry, Form, Link, Problem, Submit, showBoard } from "../controls";
import { ask, type NimGame } from "../engine";
import { afresh } from "../opponent";

const KINDS: [string, string][] = [
  ["max", "Take 1 to a maximum"],
  ["any", "Take any amount"],
  ["moves", "Take one of some amounts"],
  ["kayles", "Kayles"],
  ["dawson", "Dawson's Kayles"],
  ["grundy", "Grundy's game"],
  ["lasker", "Lasker's Nim"],
  ["octal", "An octal game"],
];

/** For the kinds that need a value: its label, and one to start with. */
const VALUES = new Map([
  ["max", { label: "Maximum", first: "3" }],
  ["moves", { label: "Amounts", first: "1 3 4" }],
  ["octal", { label: "Code", first: "0.137" }],
]);

export function gameOf({
  rules = "max",
  value,
  misere,
  heaps = "13",
  played = "",
}: Address): NimGame {
  return {
    rules,
    value: value ?? VALUES.get(rules)?.first ?? "",
    misere: isOn(misere),
    heaps,
    played,
  };
}

export function Rules({ here }: { here: Address }): VNode {
  const [draft, setDraft] = useState<Address>({ ...here, played: undefined });
  const [error, setError] = useState<string>();
  const game = gameOf(draft);
  const { rules, value, misere, heaps } = draft;
  const start = (): void => {
    const { error } = ask("nimView", game);
    setError(error);
    if (error !== undefined) return;
    go({ ...afresh(here), rules, value, misere, heaps, played: undefined, by: undefined });
    showBoard();
  };
  const label = VALUES.get(game.rules)?.label;
  return (
    <section class="card">
      <Form onSubmit={start}>
        <Choice
          label="Rules"
          value={game.rules}
          options={KINDS}
          onChange={(rules) => setDraft({ ...draft, rules, value: undefined })}
        />
        <div class="fields">
          {label && (
            <Entry
              label={label}
              value={game.value}
              onInput={(value) => setDraft({ ...draft, value })}
            />
          )}
          <Entry
            label="Heaps"
            value={game.heaps}
            onInput={(heaps) => setDraft({ ...draft, heaps })}
          />
        </div>
        <Check
          label="Misère: who moves last loses"
          isOn={game.misere}
          onChange={() => setDraft({ ...draft, misere: game.misere ? undefined : "1" })}
        />
        <Problem cause={error} />
        <Submit>Start with these rules</Submit>
      </Form>
      <p class="aside">
        Try <Link to={{ view: "nim", heaps: "15", why: "1" }}>15 matches, explained</Link>,{" "}
        <Link to={{ view: "nim", rules: "any", misere: "1", heaps: "1 3 5 7" }}>Marienbad</Link> or{" "}
        <Link to={{ view: "nim", rules: "kayles", heaps: "12" }}>Kayles</Link>.
      </p>
    </section>
  );
}
