import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inCheckout = fileURLToPath(new URL("../../../../.venv/bin/cardrules", import.meta.url));

/** The command under test: the checkout's own, or else the one on the PATH. */
export const CARDRULES = existsSync(inCheckout) ? inCheckout : "cardrules";

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** A real `cardrules serve`, on free ports. */
export function startServer(): Promise<Server> {
  const child = spawn(CARDRULES, ["serve", "--grpc-port", "0", "--http-port", "0"]);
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
