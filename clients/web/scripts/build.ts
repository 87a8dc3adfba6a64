// Builds the pages into a folder: `npm run build [-- FOLDER]`. By default it is the service's own.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, root } from "./bundle.ts";

const [, , target = join(root, "../../service/cardrules_service/web")] = process.argv;

const built = await bundle([
  { in: "src/table.ts", out: "table" },
  { in: "src/styles/table.css", out: "table" },
  { in: "src/api/page.tsx", out: "docs" },
  { in: "src/styles/docs.css", out: "docs" },
]);
cpSync(join(root, "public"), target, { recursive: true });
for (const [name, text] of built) writeFileSync(join(target, name), text);
