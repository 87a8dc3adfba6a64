// The page over HTTP, and the players' requests over WebSockets.
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { type GameInfo, GameInfoSchema, refusalOf, toJson } from "@cardrules/client";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import type { Device } from "./audience.ts";
import { type Notice, Refusal, Request } from "./protocol.ts";
import type { Rooms } from "./rooms.ts";

const LARGEST_REQUEST = 16 * 1024;
const MOST_UNREAD_BYTES = 16 * 1024 * 1024;
const PING_MS = 30_000;

export function createRoomServer(rooms: Rooms, games: GameInfo[]): Server {
  const read = (name: string) => readFileSync(new URL(`../public/${name}`, import.meta.url));
  const listing = JSON.stringify(games.map((game) => toJson(GameInfoSchema, game)));
  const files = new Map([
    ["/", { type: "text/html", body: read("index.html") }],
    ["/page.js", { type: "text/javascript", body: read("page.js") }],
    ["/games", { type: "application/json", body: Buffer.from(listing) }],
  ]);
  const server = createServer((request, response) => {
    const file = files.get(request.url?.split("?")[0] ?? "");
    if (!file) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": `${file.type}; charset=utf-8` }).end(file.body);
  });
  new WebSocketServer({ server, maxPayload: LARGEST_REQUEST }).on("connection", (socket) => {
    serve(socket, rooms);
    dropWhenSilent(socket);
  });
  return server;
}

function serve(socket: WebSocket, rooms: Rooms): void {
  const device: Device = {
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
      .catch((error) => device.send(refused(error)))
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
    const why = error instanceof z.ZodError ? z.prettifyError(error) : "A request must be JSON.";
    throw new Refusal("UNREADABLE_REQUEST", why);
  }
}

function refused(error: unknown): Notice {
  const refusal = error instanceof Refusal ? error : refusalOf(error);
  if (refusal) return { type: "refused", rule: refusal.rule, message: refusal.message };
  console.error(error);
  return { type: "refused", rule: "UNAVAILABLE", message: "That did not work. Try again." };
}
