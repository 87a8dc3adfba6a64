// `@cardrules/client/offline` in Node.
/// <reference types="node" />
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { clientOf, type OfflineClient, type OfflineOptions } from "./client.js";

export type { Progress } from "./messages.js";
export type { OfflineClient, OfflineOptions };

/** A client that needs no service. `folder` is where the app has what `npm run offline` built. */
export function createOfflineClient(
  folder: string | URL,
  options: OfflineOptions = {},
): OfflineClient {
  const script = resolve(folder instanceof URL ? fileURLToPath(folder) : folder, "node-worker.js");
  return clientOf((hear) => {
    // The app's own flags, such as --input-type, are not for this script.
    const worker = new Worker(script, { execArgv: [] });
    worker.on("message", hear);
    worker.on("error", ({ message }) => hear({ failure: message }));
    return {
      send: (question) => worker.postMessage(question),
      stop: () => void worker.terminate(),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  }, options);
}
