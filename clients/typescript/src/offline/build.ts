// `npm run offline -- FOLDER`: writes all that the offline client loads into the folder.
/// <reference types="node" />
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { type Manifest, PACKED_SUFFIX } from "./messages.js";

const HERE = dirname(fileURLToPath(import.meta.url));
const CHECKOUT = join(HERE, "../../../..");
const PYODIDE = dirname(fileURLToPath(import.meta.resolve("pyodide")));
const LIBRARIES = ["charset-normalizer", "protobuf", "googleapis-common-protos", "mypy-extensions"];
const SCRIPTS = ["browser-worker.js", "node-worker.js", "runtime.js", "messages.js"];
const PYODIDE_NOTICE = `Pyodide is under the Mozilla Public License 2.0. Its source, unchanged, is at
https://github.com/pyodide/pyodide. It holds CPython, under the PSF License:
https://docs.python.org/3/license.html.`;

const text = (...path: string[]) => fs.readFileSync(join(...path), "utf8");

/** Their pure Python wheels, at the versions and hashes of the service's image. */
function installLibraries(folder: string): void {
  const pins = text(CHECKOUT, "requirements/runtime.txt").split(/\n(?=\S)/);
  const wanted = pins.filter((pin) => LIBRARIES.some((name) => pin.startsWith(`${name}==`)));
  const requirements = join(folder, "requirements.txt");
  fs.writeFileSync(requirements, wanted.join("\n"));
  const flags = "--quiet --no-deps --no-compile --platform any --only-binary :all:".split(" ");
  const install = ["-m", "pip", "install", ...flags, "--target", folder, "-r", requirements];
  const env = { ...process.env, PIP_ROOT_USER_ACTION: "ignore" };
  execFileSync(process.env.PYTHON ?? "python3", install, { stdio: "inherit", env });
}

async function packPython(libraries: string): Promise<Uint8Array> {
  const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  python.mountNodeFS("/checkout", CHECKOUT);
  python.mountNodeFS("/libraries", libraries);
  python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/libraries", "/checkout/engine", "/checkout/service", "/checkout/scripts"]
import pack_offline
pack_offline.pack("/python.zip")
`);
  return python.FS.readFile("/python.zip");
}

function licences(libraries: string): string {
  const files = fs.readdirSync(libraries, { recursive: true, encoding: "utf8" }).sort();
  const theirs = files
    .filter((path) => /\.dist-info.*LICENSE$/.test(path))
    .map((path) => `${path.replace(/\.dist-info.*/, "")}\n\n${text(libraries, path)}`);
  return [`cardrules\n\n${text(CHECKOUT, "LICENSE")}`, PYODIDE_NOTICE, ...theirs].join("\n\n---\n");
}

async function build(folder: string, libraries: string): Promise<void> {
  installLibraries(libraries);
  const large = {
    "python_stdlib.zip": await packPython(libraries),
    "pyodide.asm.wasm": fs.readFileSync(join(PYODIDE, "pyodide.asm.wasm")),
  };
  fs.mkdirSync(folder, { recursive: true });
  const write = (name: string, data: string | Uint8Array) =>
    fs.writeFileSync(join(folder, name), data);
  const lock = { ...JSON.parse(text(PYODIDE, "pyodide-lock.json")), packages: {} };
  const manifest: Manifest = { packed: {}, lock };
  for (const [name, data] of Object.entries(large)) {
    const packed = gzipSync(data, { level: 9 });
    manifest.packed[name] = packed.length;
    write(name + PACKED_SUFFIX, packed);
  }
  for (const name of SCRIPTS) write(name, text(HERE, name));
  // As .js, since some servers do not know that .mjs is a script.
  for (const name of ["pyodide", "pyodide.asm"]) write(`${name}.js`, text(PYODIDE, `${name}.mjs`));
  write("package.json", '{ "type": "module" }\n');
  write("manifest.json", JSON.stringify(manifest));
  write("licenses.txt", licences(libraries));
}

const [target, ...rest] = process.argv.slice(2);
if (!target || rest.length > 0) {
  console.error("Name the folder to write: npm run offline -- FOLDER");
  process.exit(2);
}
// npm runs a script in its package, and says in INIT_CWD where the user was.
const folder = resolve(process.env.INIT_CWD ?? ".", target);
const libraries = fs.mkdtempSync(join(tmpdir(), "cardrules-"));
try {
  await build(folder, libraries);
  console.log(`Wrote the offline referee to ${folder}`);
} catch (error) {
  // Left uncaught, an error from Python prints all of Pyodide's one line of source.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  fs.rmSync(libraries, { recursive: true });
}
