import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./scratch.ts";

/** A program of the checkout's own environment, or else the one on the PATH. */
export function program(name: string): string {
  const inCheckout = fileURLToPath(new URL(`../../../../.venv/bin/${name}`, import.meta.url));
  return existsSync(inCheckout) ? inCheckout : name;
}

export const CARDRULES = program("cardrules");

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** A real `cardrules serve`, on free ports. */
export function startServer(variables: Record<string, string> = {}): Promise<Server> {
  const child = spawn(CARDRULES, ["serve", "--grpc-port", "0", "--http-port", "0"], {
    env: { ...process.env, ...variables },
  });
  const stop = async () => {
    if (child.kill()) await once(child, "exit");
  };
  return new Promise((resolve, reject) => {
    let log = "";
    const read = (chunk: Buffer) => {
      log += chunk;
      const url = /HTTP on (http:\/\/[\d.:]+)/.exec(log)?.[1];
      if (url) resolve({ url, stop });
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject);
    child.on("exit", () => reject(new Error(`The server stopped:\n${log}`)));
  });
}

/** The same, with examples installed as plug-ins. */
export function startServerWith(...examples: string[]): Promise<Server> {
  const installed = scratchFolder();
  // Copies, since pip builds inside the folder that it is given.
  const sources = examples.map((name) => {
    const source = scratchFolder();
    cpSync(new URL(`../../../../examples/${name}`, import.meta.url), source, { recursive: true });
    return source;
  });
  execFileSync(program("pip"), ["install", "--no-deps", "--target", installed, ...sources]);
  const path = [installed, process.env.PYTHONPATH].filter(Boolean).join(":");
  return startServer({ PYTHONPATH: path });
}
