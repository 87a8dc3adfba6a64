// Builds the pages into the service's package. With --check, only compares them with what is there.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, root } from "./bundle.ts";

const target = join(root, "../../service/cardrules_service/web");

function filesIn(folder: string): Map<string, string> {
  return new Map(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}

const built = await bundle([
  { in: "src/table.ts", out: "table" },
  { in: "src/styles/table.css", out: "table" },
  { in: "src/api/page.tsx", out: "docs" },
  { in: "src/styles/docs.css", out: "docs" },
]);
for (const [name, text] of filesIn(join(root, "public"))) built.set(name, text);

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
