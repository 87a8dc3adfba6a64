// `@cardrules/client/offline` in a browser.
import { clientOf, type OfflineClient, type OfflineOptions } from "./client.js";

export type { Progress } from "./messages.js";
export type { OfflineClient, OfflineOptions };

/**
 * A client that needs no service. `folder` is where the app serves what `npm run offline` built.
 * It is read as a link is, so one that starts with `/` works from every route.
 */
export function createOfflineClient(
  folder: string | URL,
  options: OfflineOptions = {},
): OfflineClient {
  const path = `${String(folder).replace(/\/$/, "")}/browser-worker.js`;
  // Now, since the app may be on another route by the time that a worker starts.
  const script = new URL(path, globalThis.document?.baseURI ?? location.href);
  return clientOf((hear) => {
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ failure: message || `${script} did not load.` });
    return { send: (question) => worker.postMessage(question), stop: () => worker.terminate() };
  }, options);
}
