// Writes src/gen from the protos. It runs as an npm script, which puts buf and its plug-in on PATH.
import { execSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";

execSync("buf generate", { stdio: "inherit" });
const lines = readdirSync("src/gen/cardrules/v1")
  .sort()
  .map((name) => `export * from "./cardrules/v1/${name.replace(/\.ts$/, ".js")}";\n`);
writeFileSync("src/gen/index.ts", lines.join(""));
