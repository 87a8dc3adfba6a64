// The page over HTTP, and the players' requests over WebSockets.
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { fileURLToPath } from "node:url";
import { type GameInfo, GameInfoSchema, refusalOf, toJson } from "@cardrules/client";
import { build } from "esbuild";
import { type WebSocket, WebSocketServer } from "ws";
import type { Device } from "./audience.ts";
import { type Language, languageOf, type Notice, Request } from "./protocol.ts";
import { Refusal, unreadable } from "./refusals.ts";
import type { Rooms } from "./rooms.ts";

const LARGEST_REQUEST = 16 * 1024;
const MOST_UNREAD_BYTES = 16 * 1024 * 1024;
const PING_MS = 30_000;

export async function createRoomServer(rooms: Rooms, games: GameInfo[]): Promise<Server> {
  const path = (name: string) => fileURLToPath(new URL(`../page/${name}`, import.meta.url));
  const read = (name: string) => readFileSync(path(name), "utf8");
  const entryPoints = [path("page.tsx")];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
  const listing = JSON.stringify(games.map((game) => toJson(GameInfoSchema, game)));
  const files = new Map([
    ["/", { type: "text/html", body: read("index.html") }],
    ["/page.js", { type: "text/javascript", body: outputFiles[0]?.text }],
    ["/page.css", { type: "text/css", body: read("page.css") }],
    ["/games", { type: "application/json", body: listing }],
  ]);
  const server = createServer((request, response) => {
    const file = files.get(request.url?.split("?")[0] ?? "");
    if (!file) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": `${file.type}; charset=utf-8` }).end(file.body);
  });
  const sockets = new WebSocketServer({ server, maxPayload: LARGEST_REQUEST });
  sockets.on("connection", (socket, { url }) => {
    const wanted = new URLSearchParams(url?.split("?")[1]).get("language");
    serve(socket, rooms, wanted ? languageOf(wanted) : undefined);
    dropWhenSilent(socket);
  });
  return server;
}

function serve(socket: WebSocket, rooms: Rooms, language: Language | undefined): void {
  const device: Device = {
    language,
    send(notice) {
      if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
      else socket.send(JSON.stringify(notice));
    },
  };
  // A device's requests are answered in order, and no more is read while any waits.
  let latest = Promise.resolve();
  socket.on("message", (data) => {
    socket.pause();
    const answered = latest
      .then(() => rooms.handle(device, readRequest(String(data))))
      .catch((error) => device.send(refused(error, device.language ?? "en")))
      .then(() => {
        if (latest === answered) socket.resume();
      });
    latest = answered;
  });
  socket.on("close", () => latest.then(() => rooms.disconnect(device)));
  socket.on("error", (error) => console.error(`A connection failed: ${error.message}`));
}

/** A phone that loses its signal never says goodbye. */
function dropWhenSilent(socket: WebSocket): void {
  let answered = true;
  const timer = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, PING_MS);
  socket.on("pong", () => {
    answered = true;
  });
  socket.on("close", () => clearInterval(timer));
}

function readRequest(text: string): Request {
  try {
    return Request.parse(JSON.parse(text));
  } catch (error) {
    throw unreadable(error);
  }
}

function refused(error: unknown, language: Language): Notice {
  const referees = refusalOf(error);
  if (referees) return { type: "refused", rule: referees.rule, message: referees.message };
  if (!(error instanceof Refusal)) console.error(error);
  const { rule, words } = error instanceof Refusal ? error : new Refusal("UNAVAILABLE");
  return { type: "refused", rule, message: words[language] };
}
