// The socket, and what it has been told.
import type { JsonValue } from "@cardrules/client";
import type { z } from "zod";
import type { Clock, Notice, Request, Table } from "../src/protocol.ts";
import { language } from "./words.ts";

const RECONNECT_MS = 1000;

type Told<Type> = Extract<Notice, { type: Type }>;

/** What this browser keeps of a room, so that the seat outlives the tab. */
export interface Pass {
  key: string;
  game: string;
  /** By deal, as first seen. */
  commitments: Record<number, string>;
}

export function passes(): Record<string, Pass> {
  return JSON.parse(localStorage.passes ?? "{}");
}

function keep(code: string, pass: Pass | undefined): void {
  localStorage.passes = JSON.stringify({ ...passes(), [code]: pass });
}

/** An invitation is this page's address, with the room's code after the #. */
export const invited = (): string => location.hash.slice(1).toUpperCase();

export class Connection {
  room: Told<"welcome"> | undefined;
  members: Told<"members">["members"] = [];
  table: Table | undefined;
  /** The events before the table's own, since this player last moved. */
  earlier: JsonValue[] = [];
  log: string[] = [];
  records = new Map<number, JsonValue>();
  clocks: Clock[] = [];
  /** When the clocks were read, and when the request that is still unanswered was sent. */
  clocksAt = 0;
  askedAt: number | undefined;
  /** Why the latest request was refused. */
  problem = "";
  isLost = false;
  private socket: WebSocket | undefined;
  /** Whether the next table has events that the log has not. */
  private isFollowing = false;

  constructor(private readonly draw: () => void) {}

  /** Connects afresh, and goes back to the room in the address if this browser has a seat there. */
  open(): void {
    const code = invited();
    if (this.room?.code !== code) this.leave();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/?language=${language}`);
    const old = this.socket;
    this.socket = socket;
    old?.close();
    socket.onopen = () => {
      this.isLost = false;
      this.askedAt = undefined;
      const key = passes()[code]?.key;
      if (key) this.send({ type: "return", code, key });
      this.draw();
    };
    socket.onmessage = ({ data }) => {
      this.hear(JSON.parse(data));
      this.draw();
    };
    socket.onclose = () => {
      if (this.socket !== socket) return;
      this.isLost = true;
      this.draw();
      setTimeout(() => this.socket === socket && this.open(), RECONNECT_MS);
    };
    this.draw();
  }

  send(request: z.input<typeof Request>): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.problem = "";
    if (request.type !== "check") this.askedAt = Date.now();
    this.socket.send(JSON.stringify(request));
    this.draw();
  }

  private hear(notice: Notice): void {
    if (notice.type !== "clocks") this.askedAt = undefined;
    switch (notice.type) {
      case "welcome": {
        const { code, key, settings, log } = notice;
        keep(code, { commitments: {}, ...passes()[code], key, game: settings.game });
        if (invited() !== code) history.pushState(null, "", `#${code}`);
        Object.assign(this, { room: notice, log, earlier: [], isFollowing: false });
        break;
      }
      case "members":
        this.members = notice.members;
        this.isFollowing = true;
        break;
      case "table":
        this.sitAt(notice);
        break;
      case "clocks":
        this.clocks = notice.clocks;
        this.clocksAt = Date.now();
        break;
      case "record":
        this.records.set(notice.deal, notice.record);
        break;
      case "goodbye":
        keep(invited(), undefined);
        location.hash = "";
        break;
      case "refused":
        if (["NOT_A_MEMBER", "NO_SUCH_ROOM"].includes(notice.rule)) {
          keep(invited(), undefined);
          this.leave();
        }
        this.problem = notice.message;
    }
  }

  private sitAt(table: Table): void {
    const before = this.table?.deal === table.deal ? this.table : undefined;
    if (this.isFollowing) {
      const sentences = table.events.flatMap((event) => (event as { text?: string }).text || []);
      this.log = [...(before ? this.log : []), ...sentences];
      const hasMoved = before?.turn && before.turn.id !== table.turn?.id;
      this.earlier = !before || hasMoved ? [] : [...this.earlier, ...before.events];
    }
    const pass = passes()[invited()];
    if (pass && !before) {
      pass.commitments[table.deal] ??= table.commitment;
      keep(invited(), pass);
    }
    this.table = table;
    this.problem = "";
  }

  private leave(): void {
    this.room = this.table = undefined;
    this.records.clear();
    this.problem = "";
  }
}
