// Builds the table as a static site that needs no service: `npm run site [-- FOLDER]`.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve, sep } from "node:path";
import { bundle, root } from "./bundle.ts";

const [, , wanted] = process.argv;
// npm runs a script in the package's folder, but a path means what it did where it was typed.
const target = wanted ? resolve(process.env.INIT_CWD ?? ".", wanted) : join(root, "site");
const referee = join(target, "referee");
mkdirSync(referee, { recursive: true });

execFileSync("npm", ["run", "--silent", "offline", "--", referee], {
  cwd: join(root, "../typescript"),
  stdio: "inherit",
});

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
