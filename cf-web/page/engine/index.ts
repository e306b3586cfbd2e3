/** The module as the views use it: rules at once on the page's thread, and searches in a worker. */

import { useLayoutEffect, useState } from "preact/hooks";
import moduleUrl from "../../../build/solver.wasm?url";
import bookUrl from "../../../cf-core/data/opening.book?url";
import { Store } from "../store";
import { Core } from "./core";
import type { Question, Reply } from "./protocol";
import { Searches } from "./searches";

export type BookState = "loading" | "ready" | { error: string };
export const book = new Store<BookState>("loading");

let core: Core;
let searches: Searches;

async function download(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}

export async function start(): Promise<void> {
  const file = await download(moduleUrl);
  const { module, instance } = await WebAssembly.instantiate(await file.arrayBuffer());
  core = new Core(instance);
  searches = new Searches(module);
}

export async function loadBook(): Promise<void> {
  book.set("loading");
  const { error } = await download(bookUrl).then(
    (file) => searches.openBook(file),
    (cause: Error) => ({ error: cause.message }),
  );
  book.set(error === undefined ? "ready" : { error });
}

/** For questions about the rules, which take no time. */
export function ask<T>(question: Question<T>): Reply<T> {
  return core.ask(question);
}

/**
 * The reply to this very question, once it is there. It is asked again when the book arrives, and
 * the first reply stays until then, so that nothing vanishes under the user's hand.
 */
export function useSearch<T>(question: Question<T> | false): Reply<T> | undefined {
  const hasBook = book.use() === "ready";
  const [last, setLast] = useState<{ question: Question<T>; reply: Reply<T> }>();
  useLayoutEffect(() => {
    if (question) return searches.ask(question, (reply) => setLast({ question, reply }));
  }, [question, hasBook]);
  // Whoever comes back to a question with the book should not get the estimate from before it.
  useLayoutEffect(() => () => setLast(undefined), [question]);
  return last?.question === question ? last.reply : undefined;
}
