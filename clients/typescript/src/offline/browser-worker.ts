// The Web Worker, which runs from the built folder.
import { type FromWorker, type Manifest, PACKED_SUFFIX, type Question } from "./messages.js";
import { failure, startReferee } from "./runtime.js";

const folder = new URL(".", import.meta.url).href;
const send = (message: FromWorker) => postMessage(message);

async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(folder + name);
  if (!response.ok) throw new Error(`${folder}${name} answered with HTTP ${response.status}.`);
  return response;
}

async function unpacked(name: string, onBytes: (count: number) => void): Promise<Blob> {
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const { body } = await fetchFile(name + PACKED_SUFFIX);
  const stream = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "" };
  return new Response(stream, { headers }).blob();
}

async function serve(): Promise<void> {
  const manifest: Manifest = await (await fetchFile("manifest.json")).json();
  const total = Object.values(manifest.packed).reduce((sum, size) => sum + size);
  let loaded = 0;
  const count = (bytes: number) => {
    loaded += bytes;
    send({ progress: { stage: "downloading", loaded, total } });
  };
  count(0);
  const downloads = Object.keys(manifest.packed).map(
    async (name) => [folder + name, await unpacked(name, count)] as const,
  );
  const files = new Map(await Promise.all(downloads));
  // Pyodide fetches its files itself. It gets those above, and can reach nothing else.
  globalThis.fetch = async (url) => {
    const file = files.get(String(url));
    files.delete(String(url));
    return file ? new Response(file) : Response.error();
  };
  send({ progress: { stage: "starting", loaded, total } });
  const answer = await startReferee(manifest, folder);
  addEventListener("message", ({ data }: MessageEvent<Question>) => send(answer(data)));
  send({ progress: { stage: "ready", loaded, total } });
}

serve().catch((error) => send(failure(error)));
