/** One running copy of the WebAssembly module. */

import type { Question, Reply } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  ask(): number;
  book(): number;
}

export class Core {
  private readonly exports: Exports;

  constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as unknown as Exports;
  }

  ask<T>(question: Question<T>): Reply<T> {
    const bytes = new TextEncoder().encode(question);
    this.buffer(bytes.length).set(bytes);
    return this.call("ask");
  }

  /** The book is most of the page's memory, so it goes in piece by piece and not as one more copy. */
  async openBook(file: Blob): Promise<Reply<null>> {
    const buffer = this.buffer(file.size);
    let filled = 0;
    const write = (piece: Uint8Array): void => {
      buffer.set(piece, filled);
      filled += piece.length;
    };
    await file.stream().pipeTo(new WritableStream({ write }));
    return this.call("book");
  }

  private call<T>(name: "ask" | "book"): Reply<T> {
    return JSON.parse(new TextDecoder().decode(this.buffer(this.exports[name]())));
  }

  private buffer(length: number): Uint8Array {
    // This call comes first, since it may move the memory.
    const start = this.exports.buffer(length);
    return new Uint8Array(this.exports.memory.buffer, start, length);
  }
}
