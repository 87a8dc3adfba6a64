// The part of a worker that is the same in a browser and in Node: Python, and the real handlers.
import type { Lockfile, loadPyodide } from "pyodide";
import type { FromWorker, Manifest, Question } from "./messages.js";

const BRIDGE = `
import sys, zipfile

with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as pack:
    pack.extractall("/", [name for name in pack.namelist() if name.startswith("plugins/")])
sys.path.append("/plugins")

from cardrules_service.api.embedded import answer

def answer_in_json(call, request, accept_language):
    code, body = answer(call, request.encode(errors="surrogatepass"), True, accept_language)
    return f"{code} {body.decode()}"

answer_in_json
`;

export type Answerer = (question: Question) => FromWorker;

/** `indexURL` is where Pyodide finds the unpacked files. Its scripts lie beside this one. */
export async function startReferee(manifest: Manifest, indexURL: string): Promise<Answerer> {
  const refused = webAssemblyRefusal();
  const beside = (name: string) => import(new URL(name, import.meta.url).href);
  const [loader, engine] = await Promise.all([beside("pyodide.js"), beside("pyodide.asm.js")]);
  const loading = (loader.loadPyodide as typeof loadPyodide)({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: manifest.lock as Lockfile,
    createPyodideModule: engine.default,
  });
  const python = await Promise.race([loading, refused]);
  const answer: (...parts: string[]) => string = python.runPython(BRIDGE);
  return ({ call, json, acceptLanguage }) => {
    const said = answer(call, json, acceptLanguage);
    const gap = said.indexOf(" ");
    return { reply: { code: Number(said.slice(0, gap)), json: said.slice(gap + 1) } };
  };
}

/** When WebAssembly cannot start, Pyodide only logs the cause and waits for ever. This throws it. */
function webAssemblyRefusal(): Promise<never> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is turned off here.");
  return new Promise((_, reject) => {
    for (const name of ["instantiate", "instantiateStreaming"] as const) {
      const usual = WebAssembly[name] as (...args: unknown[]) => Promise<unknown>;
      const watched = (...args: unknown[]) => {
        const started = usual(...args);
        started.catch((error) => reject(new Error(`WebAssembly cannot start. ${error}`)));
        return started;
      };
      Reflect.set(WebAssembly, name, watched);
    }
  });
}

export function failure(error: unknown): FromWorker {
  return { failure: error instanceof Error ? error.message : String(error) };
}
