/** The queue of work for the worker. */

import type { Question, Reply } from "./protocol";
import SearchWorker from "./worker?worker&inline";

interface Job {
  message: string | Blob;
  done(reply: Reply<never>): void;
}

export class Searches {
  private worker: Worker | undefined;
  private running: Job | undefined;
  private waiting: Job[] = [];
  private book: Blob | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Calls `done` with the reply, unless the returned function has dropped the question. */
  ask<T>(question: Question<T>, done: (reply: Reply<T>) => void): () => void {
    const job = { message: question, done };
    this.waiting.push(job);
    this.advance();
    return () => {
      this.waiting = this.waiting.filter((other) => other !== job);
      if (this.running === job) this.restart();
    };
  }

  openBook(file: Blob): Promise<Reply<null>> {
    return new Promise((resolve) => {
      const done = (reply: Reply<null>): void => {
        if (reply.error === undefined) this.book = file;
        resolve(reply);
      };
      this.waiting.unshift({ message: file, done });
      this.advance();
    });
  }

  /**
   * Ending a worker is the only way to stop its search. Shared memory would be another, but needs
   * headers that a plain file server does not send.
   */
  private restart(): void {
    this.worker?.terminate();
    this.worker = this.running = undefined;
    // Later, so that the other questions about a position that was left are dropped first.
    queueMicrotask(() => this.advance());
  }

  private advance(): void {
    if (this.running || this.waiting.length === 0) return;
    this.worker ??= this.start();
    this.running = this.waiting.shift();
    this.worker.postMessage(this.running?.message);
  }

  private start(): Worker {
    const worker = new SearchWorker();
    const finish = (reply: Reply<never>, then: () => void): void => {
      if (this.worker !== worker) return;
      const job = this.running;
      this.running = undefined;
      job?.done(reply);
      then();
    };
    worker.onmessage = ({ data }) => finish(data, () => this.advance());
    worker.onerror = ({ message }) =>
      finish({ error: `the solver stopped: ${message}` }, () => this.restart());
    worker.postMessage(this.module);
    if (this.book) this.waiting.unshift({ message: this.book, done: () => {} });
    return worker;
  }
}
