import { signal } from "@preact/signals";

/** Runs one piece of work at a time: starting another cancels it, so an old answer never lands. */
export class Task {
  readonly busy = signal(false);
  readonly failure = signal<{ error: unknown; retry(): void } | undefined>(undefined);
  private controller: AbortController | undefined;

  run<T>(fetch: (signal: AbortSignal) => Promise<T>, use: (result: T) => void): void {
    this.controller?.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.failure.value = undefined;
    this.busy.value = true;
    fetch(signal).then(
      (result) => {
        if (signal.aborted) return;
        this.busy.value = false;
        use(result);
      },
      (error) => {
        if (signal.aborted) return;
        this.busy.value = false;
        this.failure.value = { error, retry: () => this.run(fetch, use) };
      },
    );
  }

  cancel(): void {
    this.controller?.abort();
    this.failure.value = undefined;
    this.busy.value = false;
  }
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
