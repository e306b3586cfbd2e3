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
    return this.call("ask", new TextEncoder().encode(question));
  }

  openBook(file: ArrayBuffer): Reply<null> {
    return this.call("book", new Uint8Array(file));
  }

  private call<T>(name: "ask" | "book", input: Uint8Array): Reply<T> {
    this.buffer(input.length).set(input);
    return JSON.parse(new TextDecoder().decode(this.buffer(this.exports[name]())));
  }

  private buffer(length: number): Uint8Array {
    // This call comes first, since it may move the memory.
    const start = this.exports.buffer(length);
    return new Uint8Array(this.exports.memory.buffer, start, length);
  }
}
