// `@cardrules/client/offline` in a browser.
import { clientOf, type OfflineClient, type OfflineOptions } from "./client.js";

export type { Progress } from "./messages.js";
export type { OfflineClient, OfflineOptions };

/** A client that needs no service. `folder` is where the app has what `npm run offline` built. */
export function createOfflineClient(
  folder: string | URL,
  options: OfflineOptions = {},
): OfflineClient {
  const script = `${String(folder).replace(/\/$/, "")}/browser-worker.js`;
  return clientOf((hear) => {
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ failure: message || `${script} did not load.` });
    return { send: (question) => worker.postMessage(question), stop: () => worker.terminate() };
  }, options);
}
