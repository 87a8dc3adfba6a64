import { batch, signal } from "@preact/signals";

/** Milliseconds after which a person is told that the table is still waiting. */
const PATIENCE = 2500;

/** Runs one piece of work at a time: starting another cancels it, so an old answer never lands. */
export class Task {
  readonly busy = signal(false);
  readonly slow = signal(false);
  readonly failure = signal<{ error: unknown } | undefined>(undefined);
  /** Starts the latest work again. */
  retry = (): void => {};
  private controller: AbortController | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `expected` is how many milliseconds the work may spend on purpose. */
  run<T>(fetch: (signal: AbortSignal) => Promise<T>, use: (result: T) => void, expected = 0): void {
    this.controller?.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.retry = () => this.run(fetch, use);
    this.enter(true);
    this.timer = setTimeout(() => {
      this.slow.value = true;
    }, expected + PATIENCE);
    fetch(signal).then(
      (result) => {
        if (signal.aborted) return;
        batch(() => {
          this.enter(false);
          use(result);
        });
      },
      (error) => signal.aborted || this.enter(false, { error }),
    );
  }

  cancel(): void {
    this.controller?.abort();
    this.enter(false);
  }

  private enter(busy: boolean, failure?: { error: unknown }): void {
    clearTimeout(this.timer);
    batch(() => {
      this.busy.value = busy;
      this.slow.value = false;
      this.failure.value = failure;
    });
  }
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
