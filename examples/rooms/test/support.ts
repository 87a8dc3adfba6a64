// A real back end in a process of its own, and players with a socket each.
// tests/system/test_rooms.py sets REFEREE_URL, a running service with the examples' plug-ins, its
// CARDRULES_API_KEY, and CARDRULES, its command.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WebSocket } from "ws";

export class BackEnd {
  folder = mkdtempSync(join(tmpdir(), "rooms-"));
  players = [];

  async start(variables = {}) {
    this.process = spawn(process.execPath, ["--import", "tsx", "src/main.ts"], {
      env: {
        ...process.env,
        ROOMS_DATA: this.folder,
        ROOMS_PORT: "0",
        REFEREE_SECONDS: "60",
        ...variables,
      },
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface({ input: this.process.stdout })) {
      this.url = new URL(line.split(" ").at(-1));
      return this;
    }
    assert.fail("the back end did not start");
  }

  async crash() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async stop() {
    for (const player of this.players) player.socket.terminate();
    await this.crash();
    rmSync(this.folder, { recursive: true });
  }

  async connect(name, language = "") {
    const player = new Player(this, name, language);
    this.players.push(player);
    await player.connect();
    return player;
  }

  /** A new room, and its members. */
  async gather(settings, ...names) {
    const players = [];
    for (const name of names) {
      const player = await this.connect(name);
      const code = players[0]?.pass.code;
      await player.enter(code ? { type: "join", code, name } : { type: "create", name, settings });
      players.push(player);
    }
    return players;
  }
}

export class Player extends EventEmitter {
  notices = [];
  /** Whether they answer each turn as soon as it comes. */
  plays = false;

  constructor(backEnd, name, language) {
    super();
    Object.assign(this, { backEnd, name, language, luck: name.charCodeAt(0) });
  }

  async connect() {
    this.socket = new WebSocket(`ws://${this.backEnd.url.host}/?language=${this.language}`);
    this.socket.on("error", () => {}); // The back end is killed on purpose.
    this.socket.on("message", (data) => {
      this.notices.push(JSON.parse(data));
      if (this.plays) this.play();
      this.emit("notice");
    });
    await once(this.socket, "open");
  }

  async enter(request) {
    const { type, code, key, message } = await this.ask(request, "welcome");
    assert.equal(type, "welcome", message);
    this.pass = { code, key };
  }

  async reconnect() {
    this.socket.terminate();
    await this.connect();
    this.answered = undefined;
    const seen = this.notices.length;
    await this.enter({ type: "return", ...this.pass });
    await this.until(() => this.notices.slice(seen).some(({ type }) => type === "members"));
  }

  send(request) {
    this.socket.send(typeof request === "string" ? request : JSON.stringify(request));
  }

  /** The next notice that is of this type, or a refusal. */
  ask(request, wanted) {
    const seen = this.notices.length;
    this.send(request);
    const answers = ({ type }) => type === wanted || type === "refused";
    return this.until(() => this.notices.slice(seen).find(answers));
  }

  async until(find) {
    while (!find()) await once(this, "notice", { signal: AbortSignal.timeout(120_000) });
    return find();
  }

  all(wanted) {
    return this.notices.filter(({ type }) => type === wanted);
  }

  get table() {
    return this.notices.findLast(({ type }) => type === "table");
  }

  record(deal) {
    return this.until(() => this.all("record").find((each) => each.deal === deal)?.record);
  }

  play() {
    this.plays = true;
    const { turn, legalMoves } = this.table ?? {};
    if (!turn || turn.id === this.answered) return;
    this.answered = turn.id;
    this.luck = (this.luck * 16807) % 2147483647;
    const { notation } = legalMoves[this.luck % legalMoves.length];
    this.send({ type: "move", turn: turn.id, notation });
  }
}

/** The way to the referee. While it `hangs`, calls get no answer. */
export async function unreliableReferee() {
  const server = createServer((call, answer) => {
    if (way.hangs) return;
    const { method, headers } = call;
    const onward = request(process.env.REFEREE_URL + call.url, { method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    call.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  const way = { hangs: false, url: `http://127.0.0.1:${server.address().port}`, close };
  return way;
}

/** What `cardrules verify` makes of a record. */
export function verify(record) {
  const { status, stdout, stderr } = spawnSync(process.env.CARDRULES, ["verify", "-"], {
    input: JSON.stringify(record),
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}
