import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// For packages that ship no licence file of their own.
const APACHE = new URL("apache-2.0.txt", import.meta.url);

/** The licences of the libraries that these bundled files belong to. */
export function notices(inputs: string[]): string {
  const packages = byPackage(inputs);
  const sections = [...packages].map(([folder, files]) => notice(folder, files)).sort();
  const apache = `Apache-2.0\n\n${readFileSync(APACHE, "utf8").trim()}`;
  return `${["The libraries bundled in these pages", ...sections, apache].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

function byPackage(inputs: string[]): Map<string, string[]> {
  const packages = new Map<string, string[]>();
  for (const input of inputs) {
    const folder = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(input)?.[0];
    if (folder) packages.set(folder, [...(packages.get(folder) ?? []), input]);
  }
  return packages;
}

function notice(folder: string, files: string[]): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const own = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  const texts = own
    ? [readFileSync(join(folder, own), "utf8").trim()]
    : [...new Set(files.flatMap(header))].sort();
  if (texts.length === 0) throw new Error(`${name} has no licence notice`);
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

function header(file: string): string[] {
  const comment = /^\/\/ Copyright.*\n(\/\/.*\n)*/m.exec(readFileSync(file, "utf8"))?.[0];
  return comment ? [comment.replace(/^\/\/ ?/gm, "").trim()] : [];
}
