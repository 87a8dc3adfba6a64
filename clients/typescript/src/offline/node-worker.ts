// The worker thread in Node, which runs from the built folder.
/// <reference types="node" />
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { type FromWorker, type Manifest, PACKED_SUFFIX, type Question } from "./messages.js";
import { failure, startReferee } from "./runtime.js";

const send = (message: FromWorker) => parentPort?.postMessage(message);
const read = (name: string) => readFile(new URL(name, import.meta.url));

async function serve(): Promise<void> {
  const manifest: Manifest = JSON.parse(String(await read("manifest.json")));
  const total = Object.values(manifest.packed).reduce((sum, size) => sum + size);
  send({ progress: { stage: "starting", loaded: total, total } });
  // In Node, Pyodide reads its files from a folder.
  const unpacked = await mkdtemp(join(tmpdir(), "cardrules-"));
  try {
    for (const name of Object.keys(manifest.packed)) {
      await writeFile(join(unpacked, name), gunzipSync(await read(name + PACKED_SUFFIX)));
    }
    const answer = await startReferee(manifest, unpacked);
    parentPort?.on("message", (question: Question) => send(answer(question)));
  } finally {
    await rm(unpacked, { recursive: true });
  }
  send({ progress: { stage: "ready", loaded: total, total } });
}

serve().catch((error) => send(failure(error)));
