// Builds dist/: index.js, which shares the app's client, and standalone.js, which has its own.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { notices } from "./notices.ts";

const options = {
  entryPoints: ["src/index.ts"],
  bundle: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
  charset: "utf8",
  legalComments: "none",
  banner: { js: "/*! cardrules, MIT licence. Bundled libraries: licenses.txt */" },
  metafile: true,
} satisfies BuildOptions;

await build({ ...options, outfile: "dist/index.js", external: ["@cardrules/client"] });
const { metafile } = await build({ ...options, outfile: "dist/standalone.js", minify: true });
const inputs = Object.keys(metafile.inputs).map((path) => resolve(path));
writeFileSync("dist/licenses.txt", notices(inputs));
