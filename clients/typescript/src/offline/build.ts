// `npm run offline -- FOLDER [--plugin PATH]...`: writes all that the offline client loads.
/// <reference types="node" />
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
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
const LOCK = JSON.parse(text(PYODIDE, "pyodide-lock.json"));

function runPython(...args: string[]): void {
  const env = { ...process.env, PIP_ROOT_USER_ACTION: "ignore" };
  const python = process.env.PYTHON ?? "python3";
  const { status, error } = spawnSync(python, args, { stdio: "inherit", env });
  if (status !== 0) throw error ?? new Error("The offline referee was not built.");
}

/** Their pure Python wheels, at the versions and hashes of the service's image. */
function installLibraries(folder: string): void {
  const pins = text(CHECKOUT, "requirements/runtime.txt").split(/\n(?=\S)/);
  const wanted = pins.filter((pin) => LIBRARIES.some((name) => pin.startsWith(`${name}==`)));
  const requirements = join(folder, "requirements.txt");
  fs.writeFileSync(requirements, wanted.join("\n"));
  const flags = "--quiet --no-deps --no-compile --platform any --only-binary :all:".split(" ");
  runPython("-m", "pip", "install", ...flags, "--target", folder, "-r", requirements);
}

/** `scratch` has the folders `libraries` and `plugins`. */
async function packPython(scratch: string): Promise<Uint8Array> {
  const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  python.mountNodeFS("/checkout", CHECKOUT);
  for (const name of fs.readdirSync(scratch)) python.mountNodeFS(`/${name}`, join(scratch, name));
  const fault = python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/libraries", "/checkout/engine", "/checkout/service", "/checkout/scripts", "/plugins"]
import pack_offline
pack_offline.pack("/python.zip")
`);
  if (fault) throw new Error(fault);
  return python.FS.readFile("/python.zip");
}

function licences(scratch: string): string {
  const files = fs.readdirSync(scratch, { recursive: true, encoding: "utf8" }).sort();
  const theirs = files.flatMap((path) => {
    const owner = /([^/\\]+)\.dist-info.*(LICEN[CS]E|COPYING)[^/\\]*$/.exec(path)?.[1];
    return owner ? `${owner}\n\n${text(scratch, path)}` : [];
  });
  return [`cardrules\n\n${text(CHECKOUT, "LICENSE")}`, PYODIDE_NOTICE, ...theirs].join("\n\n---\n");
}

async function build(folder: string, pluginPaths: string[], scratch: string): Promise<void> {
  const [libraries, plugins] = [join(scratch, "libraries"), join(scratch, "plugins")];
  for (const each of [libraries, plugins]) fs.mkdirSync(each);
  if (pluginPaths.length > 0) {
    const script = join(CHECKOUT, "scripts/install_offline_plugins.py");
    runPython(script, plugins, LOCK.info.python, ...pluginPaths);
  }
  installLibraries(libraries);
  const large = {
    "python_stdlib.zip": await packPython(scratch),
    "pyodide.asm.wasm": fs.readFileSync(join(PYODIDE, "pyodide.asm.wasm")),
  };
  fs.mkdirSync(folder, { recursive: true });
  const write = (name: string, data: string | Uint8Array) =>
    fs.writeFileSync(join(folder, name), data);
  const manifest: Manifest = { packed: {}, lock: { ...LOCK, packages: {} } };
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
  write("licenses.txt", licences(scratch));
}

// npm runs a script in its package, and says in INIT_CWD where the user was.
const asTyped = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);
const scratch = fs.mkdtempSync(join(tmpdir(), "cardrules-"));
try {
  const { values, positionals } = parseArgs({
    options: { plugin: { type: "string", multiple: true, default: [] } },
    allowPositionals: true,
  });
  const [folder, ...rest] = positionals.map(asTyped);
  if (folder && rest.length === 0) {
    await build(folder, values.plugin.map(asTyped), scratch);
    console.log(`Wrote the offline referee to ${folder}`);
  } else {
    console.error("Name the folder to write: npm run offline -- FOLDER [--plugin PATH]...");
    process.exitCode = 2;
  }
} catch (error) {
  // Left uncaught, an error from Python prints all of Pyodide's one line of source.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  fs.rmSync(scratch, { recursive: true });
}
