/** The module as the views use it: rules at once on the page's thread, and searches in a worker. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import init from "../../../build/solver/solver";
import moduleUrl from "../../../build/solver/solver_bg.wasm?url";
import { book, loadBookInto } from "./book";
import { download } from "./download";
import type { Name, Question, Reply } from "./questions";
import { Searches } from "./searches";

export { book, bookPercent } from "./book";
export * from "./questions";

let searches: Searches;

export async function start(): Promise<void> {
  const file = await download(moduleUrl);
  const module = await file
    .arrayBuffer()
    .then(WebAssembly.compile)
    .catch(() => {
      throw new Error("the file is damaged, or this browser is too old for it");
    });
  await init({ module_or_path: module });
  searches = new Searches(module);
}

export const loadBook = (): Promise<void> => loadBookInto(searches);

/**
 * The reply to this very question, once it is there. It is asked again when the book arrives, and
 * the first reply stays until then, so that nothing vanishes under the user's hand.
 */
export function useSearch<K extends Name>(question: Question<K> | false): Reply<K> | undefined {
  const [hasBook, text] = [book.use() === "ready", question && JSON.stringify(question)];
  // Each visit to a question starts afresh, so nobody comes back to an estimate from before the book.
  const visit = useMemo(() => ({ text }), [text]);
  const [last, setLast] = useState<{ visit: object; reply: Reply<K> }>();
  useLayoutEffect(() => {
    if (visit.text)
      return searches.ask<K>(JSON.parse(visit.text), (reply) => setLast({ visit, reply }));
  }, [visit, hasBook]);
  return last?.visit === visit ? last.reply : undefined;
}
