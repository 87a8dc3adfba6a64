import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { notices } from "../../element/scripts/notices.ts";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** The bundled files by name, with the licences of the libraries in them. */
export async function bundle(
  entryPoints: { in: string; out: string }[],
  define: Record<string, string> = {},
): Promise<Map<string, string>> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    define,
    // The element is bundled from its source, and shares this package's libraries.
    alias: {
      "@cardrules/table": "../element/src",
      "@cardrules/client": "@cardrules/client",
      preact: "preact",
    },
    outdir: "unwritten",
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
  const built = new Map(outputFiles.map((file) => [basename(file.path), file.text]));
  const inputs = Object.keys(metafile.inputs).map((path) => join(root, path));
  return built.set("licenses.txt", notices(inputs));
}
