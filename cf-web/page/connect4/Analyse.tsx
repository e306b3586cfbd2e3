/** Each column's result, the reason for it, and the tree of variations. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isOn } from "../address";
import { Button, Check, Problem, showBoard } from "../controls";
import { type Advice, useSearch, type View, type Why } from "../engine";
import { Board } from "./Board";
import { Disc, Status } from "./Disc";
import { Editor } from "./Editor";
import { Line, Tree } from "./Moves";
import { drawn, Reason } from "./Reason";
import { Measures, Paste } from "./Setup";
import { Steps } from "./Steps";
import * as studies from "./study";
import * as words from "./words";

/** The column that a reason starts with, if it starts with a move. */
const firstMove = (why: Why | null | undefined): number =>
  why?.marks[0]?.kind === "move" ? why.marks[0].cell[0] : -1;

function summary({ columns, best }: Advice, board: View, why: Why | null | undefined): string {
  // Of equally good columns it names the reason's.
  const own = columns[firstMove(why)]?.isBest ? board.columns[firstMove(why)]?.name : undefined;
  const found = columns[board.columns.findIndex(({ name }) => name === best?.column)];
  if (!best || !found) return "";
  if (!found.prospect.outcome) return `Too hard to solve. Try ${words.chosen(best)}.`;
  const chosen = words.chosen({ ...best, column: own ?? best.column });
  return `${words.name(board.mover)} ${words.resultInOne(found.prospect)} with ${chosen}.`;
}

export function Analyse({ place }: { place: studies.Place }): VNode {
  // The editor closes when the back button leads to another position.
  const [edited, setEdited] = useState<studies.Place>();
  const edit = (): void => {
    setEdited(place);
    showBoard();
  };
  return edited === place ? (
    <Editor place={place} onEnd={() => setEdited(undefined)} />
  ) : (
    <Analysis place={place} onEdit={edit} />
  );
}

function Analysis({ place, onEdit }: { place: studies.Place; onEdit(): void }): VNode {
  const { study, shown, board } = place;
  const isHidden = isOn(study.settings.hide);
  const isSolving = !board.isOver && !isHidden;
  const advice = useSearch(isSolving && ["advice", shown]);
  const { why, bestLine: best } = useSearch(isSolving && ["explain", shown])?.answer ?? {};
  const path = studies.pathOf(study);
  const isInGame = study.game.startsWith(path);
  const explore = (moves: string, count = moves.length): void => {
    studies.show(studies.explored(study, moves, count));
    showBoard();
  };
  const takeAsGame = (): void => {
    studies.show(studies.toView(studies.withGame(study, path), board.isOver ? "review" : "play"));
    showBoard();
  };
  const started = advice?.answer?.columns[firstMove(why)];
  const isSlower =
    started?.prospect.isExact && !started.isBest && started.prospect.outcome === "win";
  const hide = isHidden ? undefined : "1";
  return (
    <>
      <Board
        view={board}
        advice={advice?.answer ?? null}
        why={drawn(why)}
        showsThreats={!isHidden}
        onPlay={(column) => studies.show(studies.analysed(study, column))}
      />
      <div class="panel">
        <section class="card">
          <Status player={board.isOver ? board.winner : board.mover} headline={words.turn(board)}>
            {words.lastMove(study)}{" "}
            {advice?.answer ? summary(advice.answer, board, why) : isSolving && "Solving…"}
          </Status>
          <Problem cause={advice?.error} />
          <Steps study={study} />
          <Tree study={study} />
          <div class="buttons even">
            {!isInGame && (
              <>
                <Button action={() => studies.show(studies.backInGame(study))}>
                  Back to the game
                </Button>
                <Button action={() => studies.show(studies.withoutVariation(study))}>
                  Delete variation
                </Button>
              </>
            )}
            <Button action={takeAsGame}>
              {board.isOver ? "Review this line" : "Play from here"}
            </Button>
            <Button action={onEdit}>Edit the board</Button>
          </div>
        </section>
        {why && (
          <Reason title="Why" why={why}>
            {isSlower && <p class="aside">Another column wins sooner, but less simply.</p>}
            {why.after && <Button action={() => explore(why.after)}>Go to the reason</Button>}
          </Reason>
        )}
        <section class="card">
          <Check
            label="Show results, reasons and threats"
            isOn={!isHidden}
            onChange={() => studies.step(studies.withSettings(study, { hide }))}
          />
          {isSolving &&
            ([1, 2] as const).map((player) => (
              <p key={player}>
                <Disc player={player} /> {board.threats[player - 1]}
              </p>
            ))}
        </section>
        {best && (
          <section class="card">
            <h3>Best line</h3>
            <Line label="Best line" from={path} moves={best} onChoose={(n) => explore(best, n)} />
          </section>
        )}
        <Paste study={study} />
        <Measures study={study} board={board} />
        <p class="aside">
          “Wins in 7” counts the winner’s discs against the best defence. A star marks the best
          columns. A threat is an empty cell that would complete a line, and is drawn as a small
          disc. Rows count from 1 at the bottom. A percentage is only an estimate.
        </p>
      </div>
    </>
  );
}
