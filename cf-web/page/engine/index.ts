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

/** The reply to this very question, once it is there. It is asked again when the book arrives. */
export function useSearch<T>(question: Question<T> | false): Reply<T> | undefined {
  const subject = `${book.use() === "ready"} ${question}`;
  const [last, setLast] = useState<{ subject: string; reply: Reply<T> }>();
  useLayoutEffect(() => {
    if (question) return searches.ask(question, (reply) => setLast({ subject, reply }));
  }, [question, subject]);
  return last?.subject === subject ? last.reply : undefined;
}
