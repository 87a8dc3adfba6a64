// Builds the table as a site that needs no service: `npm run site -- [FOLDER] [--plugin PATH]...`.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { bundle, root } from "./bundle.ts";

const { values, positionals } = parseArgs({
  options: { plugin: { type: "string", multiple: true, default: [] } },
  allowPositionals: true,
});
// npm runs a script in the package's folder, but a path means what it did where it was typed.
const asTyped = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);
const [target = join(root, "site"), ...strays] = positionals.map(asTyped);
const referee = join(target, "referee");

// The referee's build refuses a second folder, and says why it has failed.
const flags = [...strays, ...values.plugin.map((path) => `--plugin=${asTyped(path)}`)];
const { status, error } = spawnSync(
  "npm",
  ["run", "--silent", "offline", "--", referee, ...flags],
  {
    cwd: join(root, "../typescript"),
    stdio: "inherit",
  },
);
if (error) throw error;
if (status !== 0) process.exit(status ?? 1);

const pages = await bundle([
  { in: "src/site/table.tsx", out: "table" },
  { in: "src/styles/table.css", out: "table" },
]);
for (const [name, text] of pages) writeFileSync(join(target, name), text);
const copied = ["index.html", "icon.svg"];
for (const name of copied) copyFileSync(join(root, "public", name), join(target, name));

const files = readdirSync(referee, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(referee, name)).isFile())
  .map((name) => `referee/${name.replaceAll(sep, "/")}`)
  .concat(copied, [...pages.keys()])
  .sort();
const digest = createHash("sha256");
for (const name of files) digest.update(readFileSync(join(target, name)));
const worker = await bundle([{ in: "src/site/keeper.ts", out: "keeper" }], {
  SITE: JSON.stringify({ files, version: digest.digest("hex").slice(0, 16) }),
});
writeFileSync(join(target, "keeper.js"), worker.get("keeper.js") as string);
console.log(`The site is in ${target}. Serve that folder over HTTPS, or from localhost.`);
