/** The short answers about a Nim position. */

import type { VNode } from "preact";
import type { NimWhy } from "../engine";
import type { Role } from "../opponent";
import * as words from "./words";

const MOST_LISTED = 6;

export function Best({ found: { winning }, role }: { found: NimWhy; role: Role }): VNode {
  const who = role === "you" ? "You" : "The player to move";
  return (
    <>
      <h3>
        {who} {winning.wins ? "can win" : "cannot force a win"}
      </h3>
      {winning.moves.length > 0 ? (
        <ul>
          {winning.moves.slice(0, MOST_LISTED).map((move) => (
            <li key={words.code(move)}>{words.move(move)}</li>
          ))}
          {(!winning.isComplete || winning.moves.length > MOST_LISTED) && <li>and more</li>}
        </ul>
      ) : (
        <p>No move leaves the opponent a loss.</p>
      )}
    </>
  );
}

export function LastMove({ before, now }: { before: NimWhy; now: NimWhy }): VNode {
  const reason = (): string => {
    if (!before.winning.wins) return "It had no move that leaves you a loss.";
    if (now.winning.wins) return "It had a winning move, but missed it.";
    if (before.groups)
      return `It took the ${before.groups.rest} left over from groups of ${before.groups.size}, which leaves you a loss.`;
    return before.sum && now.sum
      ? `It turned the XOR from ${before.sum.xor} into ${now.sum.xor}, which leaves you a loss.`
      : "It left you a heap that is a loss.";
  };
  return (
    <>
      <h3>The computer’s last move</h3>
      <p>{reason()}</p>
    </>
  );
}
