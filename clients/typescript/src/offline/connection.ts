// The app's side of a worker: questions go out once it is ready, and replies find their askers.
import { Code, ConnectError } from "@connectrpc/connect";
import type { FromWorker, Progress, Question, Reply } from "./messages.js";

/** A worker of either platform. */
export interface Thread {
  send(question: Question): void;
  stop(): void;
  /** Whether the program should wait for this thread before it ends. */
  setBusy?(busy: boolean): void;
}

export type StartThread = (hear: (message: FromWorker) => void) => Thread;

interface Waiter<T> {
  resolve(value: T): void;
  reject(error: ConnectError): void;
}

export class Connection {
  readonly ready: Promise<void>;
  readonly #thread: Thread;
  readonly #waiting = new Map<number, Waiter<Reply>>();
  #loading: Waiter<void> | undefined;
  #ended: ConnectError | undefined;
  #asked = 0;

  constructor(start: StartThread, onProgress?: (progress: Progress) => void) {
    this.ready = new Promise((resolve, reject) => {
      this.#loading = { resolve, reject };
    });
    // An app need not wait for `ready`: each call reports the failure too.
    this.ready.catch(() => {});
    this.#thread = start((message) => {
      this.#hear(message);
      if ("progress" in message) onProgress?.(message.progress);
    });
  }

  async ask(question: Omit<Question, "id">): Promise<Reply> {
    await this.ready;
    if (this.#ended) throw this.#ended;
    const id = this.#asked++;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#thread.setBusy?.(true);
      this.#thread.send({ id, ...question });
    });
  }

  close(): void {
    this.#end(new ConnectError("The offline referee has been closed.", Code.Canceled));
  }

  #hear(message: FromWorker): void {
    if ("failure" in message) {
      const cause = `The offline referee could not run: ${message.failure}`;
      this.#end(new ConnectError(cause, Code.Unavailable));
    } else if ("reply" in message) {
      this.#waiting.get(message.reply.id)?.resolve(message.reply);
      this.#waiting.delete(message.reply.id);
      this.#thread.setBusy?.(this.#waiting.size > 0);
    } else if (message.progress.stage === "ready") {
      this.#loading?.resolve();
      this.#thread.setBusy?.(false);
    }
  }

  #end(error: ConnectError): void {
    this.#ended ??= error;
    this.#thread.stop();
    for (const waiter of [this.#loading, ...this.#waiting.values()]) waiter?.reject(this.#ended);
    this.#waiting.clear();
  }
}
