/** The queue of work for the worker. */

import type { Name, Question, Reply } from "./questions";
import SearchWorker from "./worker?worker&inline";

/** Most searches end sooner than a new worker would have opened the book, and the table stays. */
const PATIENCE_MS = 250;

interface Job {
  message: unknown;
  done(reply: Reply<never>): void;
}

export class Searches {
  private worker: Worker | undefined;
  private running: Job | undefined;
  private waiting: Job[] = [];
  private book: Blob | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Calls `done` with the reply, unless the returned function has dropped the question. */
  ask<K extends Name>(question: Question<K>, done: (reply: Reply<K>) => void): () => void {
    const job: Job = { message: question, done };
    this.waiting.push(job);
    this.advance();
    return () => {
      this.waiting = this.waiting.filter((other) => other !== job);
      job.done = () => {};
      if (this.running === job)
        setTimeout(() => this.running === job && this.restart(), PATIENCE_MS);
    };
  }

  openBook(file: Blob): Promise<Reply<"openBook">> {
    return new Promise((resolve) => {
      const done = (reply: Reply<"openBook">): void => {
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
    this.advance();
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
