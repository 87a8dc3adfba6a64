// Builds the pages into the service's package. With --check, only compares them with what is there.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { notices } from "./notices.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const target = join(root, "../../service/cardrules_service/web");

function filesIn(folder: string): Map<string, string> {
  return new Map(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: [
    { in: "src/table.tsx", out: "table" },
    { in: "src/styles/table.css", out: "table" },
    { in: "src/api/page.tsx", out: "docs" },
    { in: "src/styles/docs.css", out: "docs" },
  ],
  outdir: target,
  bundle: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
  minify: true,
  charset: "utf8",
  legalComments: "none",
  banner: { js: "/*! cardrules, MIT licence. Bundled libraries: licenses.txt */" },
  metafile: true,
  write: false,
});

const built = filesIn(join(root, "public"));
for (const file of outputFiles) built.set(basename(file.path), file.text);
built.set("licenses.txt", notices(Object.keys(metafile.inputs).map((path) => join(root, path))));

mkdirSync(target, { recursive: true });
const present = filesIn(target);
const stale = [...new Set([...built.keys(), ...present.keys()])].filter(
  (name) => built.get(name) !== present.get(name),
);

if (!process.argv.includes("--check")) {
  for (const name of stale) {
    const text = built.get(name);
    if (text === undefined) rmSync(join(target, name));
    else writeFileSync(join(target, name), text);
  }
} else if (stale.length > 0) {
  console.error(`Out of date: ${stale.join(", ")}. Run \`npm run build\` in clients/web.`);
  process.exitCode = 1;
}
