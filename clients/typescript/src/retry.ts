import { Code, ConnectError, type Interceptor } from "@connectrpc/connect";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;
// A replica that is stopping cancels the calls that reach it too late.
const LOST = [Code.Unavailable, Code.Canceled];

/** Any call is safe to send again: even under a ledger, the latest gets the same answer. */
export function retrying(attempts: number): Interceptor {
  return (next) => async (request) => {
    for (let attempt = 1; ; attempt++) {
      try {
        return await next(request);
      } catch (cause) {
        // fetch reports a lost connection as a TypeError, which Connect would call Unknown.
        const error =
          cause instanceof TypeError ? ConnectError.from(cause, Code.Unavailable) : cause;
        const lost = error instanceof ConnectError && LOST.includes(error.code);
        if (!(lost && attempt < attempts) || request.signal.aborted) throw error;
        await pause(attempt, request.signal);
      }
    }
  };
}

/** Ends early on an abort, which the next attempt then reports. */
function pause(attempt: number, signal: AbortSignal): Promise<void> {
  const jitter = 0.8 + 0.4 * Math.random();
  const delay = Math.min(FIRST_PAUSE_MS * 2 ** (attempt - 1), LONGEST_PAUSE_MS) * jitter;
  return new Promise((resolve) => {
    const timer = setTimeout(wake, delay);
    signal.addEventListener("abort", wake);
    function wake() {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    }
  });
}
