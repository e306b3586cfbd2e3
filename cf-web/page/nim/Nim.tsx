/** A game of Nim, and the reasons for its best move. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Address, freshSeed, go, isOn, seedOf } from "../address";
import { BadLink, Button, Problem, sentence } from "../controls";
import { ask, useSearch } from "../engine";
import { type NimGame, type NimView, nim, type Player } from "../engine/protocol";
import { computerOf, Opponent, useComputersMove } from "../opponent";
import { Matches } from "./Matches";
import { Reasons } from "./Reasons";
import { gameOf, Rules } from "./Rules";
import * as words from "./words";

const LEVELS: [string, string][] = [
  ["1", "At random (1)"],
  ["2", "Sees a win in one (2)"],
  ["3", "Sees a win in two (3)"],
  ["4", "Perfect (4)"],
];

export function Nim({ here }: { here: Address }): VNode {
  const [firstSeed] = useState(freshSeed);
  const game = gameOf(here);
  const { answer, error } = ask(nim(game, "view"));
  if (error !== undefined) return <BadLink cause={error} view="nim" />;
  return <Table here={{ seed: firstSeed, ...here }} game={game} view={answer} />;
}

function Table({ here, game, view }: { here: Address; game: NimGame; view: NimView }): VNode {
  const computer = computerOf(here);
  const level = here.level ?? "4";
  const isMine = !view.winner && view.mover !== computer;
  const after = (code: string): string => [...view.played.map(words.code), code].join("-");
  const reply = useSearch(
    !view.winner && !isMine && nim(game, "choose", { level, seed: seedOf(here) }),
  );
  useComputersMove(
    reply?.answer ? { ...here, played: after(words.code(reply.answer)) } : undefined,
  );

  const play = (code: string): string | undefined => {
    const played = after(code);
    const { error } = ask(nim({ ...game, played }, "view"));
    if (error === undefined) go({ ...here, played });
    return error;
  };
  // Back to a person's last turn.
  const kept = view.played.length - (computer > 0 && view.mover !== computer ? 2 : 1);
  const undo = (): void =>
    go({ ...here, played: view.played.slice(0, kept).map(words.code).join("-") });
  const name = (player: Player): string =>
    player === computer ? "The computer" : `Player ${player}`;
  const last = view.played.at(-1);
  const explains = isOn(here.why);
  return (
    <>
      <div class="stage">
        <Matches game={game} view={view} onPlay={isMine && play}>
          <div class="status" role="status" tabIndex={-1}>
            <h2>{view.winner ? `${name(view.winner)} wins` : `${name(view.mover)} to move`}</h2>
            <p>{last && `${name(view.mover === 1 ? 2 : 1)} chose to ${words.move(last)}.`}</p>
          </div>
        </Matches>
        {explains && <Reasons game={game} view={view} />}
      </div>
      <div class="panel">
        <section class="card">
          <Problem cause={reply?.error} />
          <div class="buttons even">
            <Button action={kept >= 0 && undo}>Undo</Button>
            <Button action={() => go({ ...here, why: explains ? undefined : "1" })}>
              {explains ? "Hide why" : "Hint, and why"}
            </Button>
            <Button
              action={() => go({ ...here, played: undefined, seed: freshSeed() })}
              isMain={view.winner !== null}
            >
              New game
            </Button>
          </div>
          <p class="aside">{sentence(view.rules)}</p>
        </section>
        <section class="card">
          <Opponent here={here} level={level} levels={LEVELS} />
        </section>
        <Rules key={JSON.stringify({ ...game, played: "" })} here={here} />
      </div>
    </>
  );
}
