// The part of a worker that is the same in a browser and in Node: Python, and the real handlers.
import type { Lockfile, loadPyodide } from "pyodide";
import type { FromWorker, Manifest, Question } from "./messages.js";

const BRIDGE = `
from cardrules_service.api.embedded import answer

def answer_in_json(call, request, accept_language):
    code, body = answer(call, request.encode(errors="surrogatepass"), True, accept_language)
    return f"{code} {body.decode()}"

answer_in_json
`;

export type Answerer = (question: Question) => FromWorker;

/** `indexURL` is where Pyodide finds the unpacked files. Its scripts lie beside this one. */
export async function startReferee(manifest: Manifest, indexURL: string): Promise<Answerer> {
  const beside = (name: string) => import(new URL(name, import.meta.url).href);
  const [loader, engine] = await Promise.all([beside("pyodide.js"), beside("pyodide.asm.js")]);
  const python = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: manifest.lock as Lockfile,
    createPyodideModule: engine.default,
  });
  const answer: (...parts: string[]) => string = python.runPython(BRIDGE);
  return ({ id, call, json, acceptLanguage }) => {
    const said = answer(call, json, acceptLanguage);
    const gap = said.indexOf(" ");
    return { reply: { id, code: Number(said.slice(0, gap)), json: said.slice(gap + 1) } };
  };
}

export function failure(error: unknown): FromWorker {
  return { failure: error instanceof Error ? error.message : String(error) };
}
