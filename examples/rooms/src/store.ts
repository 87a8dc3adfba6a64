// Everything that must outlive the process, in SQLite.
import type { JsonValue, SavedMatch } from "@cardrules/client";
import Database from "libsql";
import type { Settings, Sight, Spoken } from "./protocol.ts";

const IDLE_DAYS = 30;

export interface Member {
  name: string;
  /** The secret with which they come back. */
  key: string;
}

/** A computer has no key. */
export type Seat = Member | { name: string; key?: undefined };

export interface Turn {
  player: number;
  id: string;
}

export interface Deal {
  number: number;
  /** By player. A member who quits keeps their seat until the deal is over. */
  seats: Seat[];
  commitment: string;
  /** Every option, resolved. */
  rules?: JsonValue;
  match: SavedMatch;
  /** One for each player who is to act, so none once the deal is over. */
  turns: Turn[];
  /** The referee's latest answer. Absent in a room that was saved before version 0.3.0. */
  told?: Spoken<Telling>;
}

/** A deal as it stands, in one language. */
export interface Telling {
  status: JsonValue;
  events: JsonValue[];
  /** By player. */
  sights: Sight[];
  spectator: Sight;
  /** Every sentence since the cards were dealt. */
  log: string[];
}

export interface Room {
  code: string;
  settings: Settings;
  members: Member[];
  /** Of everyone who has played here, before the latest deal: by `plainName`. */
  scores?: Record<string, number>;
  /** The latest. */
  deal?: Deal;
}

export interface DealRecord {
  deal: number;
  record: JsonValue;
}

export class Store {
  private readonly database: Database.Database;

  constructor(file: string) {
    this.database = new Database(file);
    this.database.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA foreign_keys = ON;
      CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, json TEXT, saved INTEGER);
      CREATE TABLE IF NOT EXISTS records (
        code TEXT REFERENCES rooms ON DELETE CASCADE, deal INTEGER, json TEXT,
        PRIMARY KEY (code, deal)
      );
      DELETE FROM rooms WHERE saved < unixepoch('now', '-${IDLE_DAYS} days');
    `);
  }

  room(code: string): Room | undefined {
    return this.select<Room>("SELECT json FROM rooms WHERE code = ?", code)[0];
  }

  rooms(): Room[] {
    return this.select("SELECT json FROM rooms");
  }

  records(code: string): DealRecord[] {
    return this.select("SELECT json FROM records WHERE code = ? ORDER BY deal", code);
  }

  /** A deal's last move and its record are saved together, or not at all. */
  save(room: Room, ended?: DealRecord): void {
    this.database.transaction(() => {
      this.database
        .prepare(`INSERT INTO rooms VALUES (?, ?, unixepoch())
          ON CONFLICT DO UPDATE SET json = excluded.json, saved = excluded.saved`)
        .run(room.code, JSON.stringify(room));
      if (!ended) return;
      this.database
        .prepare("INSERT INTO records VALUES (?, ?, ?)")
        .run(room.code, ended.deal, JSON.stringify(ended));
    })();
  }

  private select<Value>(query: string, ...values: string[]): Value[] {
    const rows = this.database.prepare(query).all(values) as { json: string }[];
    return rows.map((row) => JSON.parse(row.json));
  }
}
