// Installs what the example needs, then starts the referee and the back end.
import { execFileSync, execSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const runPy = join(here, "../../run.py");
const python = process.platform === "win32" ? "python" : "python3";

/**
 * Starts a referee on free ports. Its key is kept, or a restart could not open the saved games.
 * @param {string} folder
 * @returns {Promise<string>} its URL
 */
function startReferee(folder) {
  const keys = join(folder, "keys");
  if (!existsSync(keys)) {
    const key = execFileSync(python, [runPy, "keygen"], { stdio: ["ignore", "pipe", "inherit"] });
    writeFileSync(keys, key, { mode: 0o600 });
  }
  const referee = spawn(python, [runPy, "serve", "--grpc-port", "0", "--http-port", "0"], {
    env: { ...process.env, CARDRULES_KEYS: readFileSync(keys, "utf8").trim() },
  });
  process.on("exit", () => referee.kill());
  referee.on("exit", (code) => process.exit(code ?? 1));
  return new Promise((resolve) => {
    for (const input of [referee.stdout, referee.stderr]) {
      createInterface({ input }).on("line", (line) => {
        console.error(line);
        const url = /HTTP on (http:\/\/[^\s"]+)/.exec(line)?.[1];
        if (url) resolve(url);
      });
    }
  });
}

const install = "npm install --include=dev --no-audit --no-fund --ignore-scripts";
for (const client of ["typescript", "element"]) {
  const cwd = join(here, "../../clients", client);
  execSync(`${install} && npm run --silent build`, { cwd, stdio: "inherit" });
}
execSync(install, { cwd: here, stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));

process.env.ROOMS_DATA ??= join(here, "data");
mkdirSync(process.env.ROOMS_DATA, { recursive: true });
process.env.REFEREE_URL ??= await startReferee(process.env.ROOMS_DATA);

const { register } = await import("tsx/esm/api");
register();
await import("./src/main.ts");
