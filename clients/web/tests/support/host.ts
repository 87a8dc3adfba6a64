import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Server } from "./server.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Host extends Server {
  /** The files that it answers with 404 for now. */
  withheld?: RegExp | undefined;
  /** The content security policy that it sends. */
  policy?: string;
}

/** A plain server of static files. */
export async function host(folder: string): Promise<Host> {
  const server = createServer(async (request, response) => {
    const path = new URL(`${request.url}`, hosted.url).pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => undefined);
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    if (hosted.policy) response.setHeader("content-security-policy", hosted.policy);
    if (body && !hosted.withheld?.test(path)) response.end(body);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const hosted: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return hosted;
}
