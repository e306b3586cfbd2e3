/** Downloading the opening book. */

import bookUrl from "../../../cf-core/data/opening.book?url";
import { Store } from "../store";
import { download } from "./download";
import type { Searches } from "./searches";

/** Vite fills this in. A server that compresses the file may not say how large it is. */
declare const BOOK_BYTES: number;

export const book = new Store<"loading" | "ready" | { error: string }>("loading");
export const bookPercent = new Store(0);

export async function loadBookInto(searches: Searches): Promise<void> {
  book.set("loading");
  bookPercent.set(0);
  const tell = (bytes: number, total = BOOK_BYTES): void =>
    bookPercent.set(Math.min(100, Math.floor((100 * bytes) / total)));
  const { error } = await download(bookUrl, tell).then(
    (file) => searches.openBook(file),
    (cause: Error) => ({ error: cause.message }),
  );
  book.set(error === undefined ? "ready" : { error });
  // By now the browser has the book, so the copy for offline use needs no second download.
  if (error === undefined) navigator.serviceWorker?.register("sw.js").catch(console.warn);
}
