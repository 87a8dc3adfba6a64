// The app's side of the workers: each question waits here until one of them is free.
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

interface Job extends Waiter<Reply> {
  question: Question;
}

/** What a worker is doing. */
type Doing = "loading" | "idle" | Job;

export class Connection {
  ready: Promise<void>;
  readonly #threads = new Map<Thread, Doing>();
  /** In the order of asking. */
  readonly #waiting = new Set<Job>();
  #loading: Waiter<void> | undefined;
  #closed: ConnectError | undefined;

  constructor(
    private readonly start: StartThread,
    private readonly workers: number,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.ready = this.#load();
  }

  /** A question that is given up is not sent. One that has been is finished, as a server might. */
  ask(question: Question, signal?: AbortSignal | null): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw this.#closed;
      signal?.throwIfAborted();
      const job = { question, resolve, reject };
      signal?.addEventListener("abort", () => {
        this.#waiting.delete(job);
        reject(signal.reason);
      });
      this.#waiting.add(job);
      if (this.#threads.size === 0) this.ready = this.#load();
      this.#handOut();
    });
  }

  close(): void {
    this.#closed = new ConnectError("The offline referee has been closed.", Code.Canceled);
    for (const thread of this.#threads.keys()) this.#end(thread, this.#closed);
  }

  #load(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => {
      this.#loading = { resolve, reject };
    });
    // An app need not wait for `ready`: each call reports the failure too.
    ready.catch(() => {});
    this.#addThread();
    return ready;
  }

  #addThread(): void {
    try {
      const thread = this.start((message) => this.#hear(thread, message));
      this.#threads.set(thread, "loading");
    } catch (error) {
      this.#failIfNoneIsLeft(unavailable(String(error)));
    }
  }

  #hear(thread: Thread, message: FromWorker): void {
    const doing = this.#threads.get(thread);
    if (doing === undefined) return;
    if ("failure" in message) {
      this.#end(thread, unavailable(message.failure));
    } else if ("reply" in message) {
      (doing as Job).resolve(message.reply);
      this.#threads.set(thread, "idle");
    } else {
      this.#advance(thread, message.progress);
    }
    this.#handOut();
  }

  /** The app hears only of the first worker. The others start after it, so as not to slow it. */
  #advance(thread: Thread, progress: Progress): void {
    const loading = this.#loading;
    if (progress.stage === "ready") this.#threads.set(thread, "idle");
    if (!loading) return;
    if (progress.stage === "ready") {
      this.#loading = undefined;
      loading.resolve();
      for (let count = 1; count < this.workers; count++) this.#addThread();
    }
    this.onProgress?.(progress);
  }

  #handOut(): void {
    for (const [thread, doing] of this.#threads) {
      const [job] = this.#waiting;
      if (doing === "idle" && job) {
        this.#waiting.delete(job);
        this.#threads.set(thread, job);
        thread.send(job.question);
      }
      thread.setBusy?.(Boolean(this.#loading || job) || typeof doing === "object");
    }
  }

  #end(thread: Thread, error: ConnectError): void {
    const doing = this.#threads.get(thread);
    this.#threads.delete(thread);
    thread.stop();
    if (typeof doing === "object") doing.reject(error);
    this.#failIfNoneIsLeft(error);
  }

  #failIfNoneIsLeft(error: ConnectError): void {
    if (this.#threads.size > 0) return;
    for (const waiter of [this.#loading, ...this.#waiting]) waiter?.reject(error);
    this.#waiting.clear();
  }
}

function unavailable(cause: string): ConnectError {
  return new ConnectError(`The offline referee could not run: ${cause}`, Code.Unavailable);
}
