// Who is connected, and what each of them is sent.
import {
  EventSchema,
  MoveSchema,
  type Position,
  PositionSchema,
  type Status,
  StatusSchema,
  toJson,
} from "@cardrules/client";
import type { Clocks } from "./clocks.ts";
import { playerOf, type Scene } from "./dealer.ts";
import type { Notice } from "./protocol.ts";
import type { Deal, Member, Room } from "./store.ts";

// Zeros and empty lists are sent too, as the service's own JSON has them.
const WHOLE = { alwaysEmitImplicit: true };

export interface Device {
  /** Set once it has entered a room. */
  pass?: { code: string; key: string };
  send(notice: Notice): void;
}

export class Audience {
  /** By member's key. A member may have several, such as two tabs. */
  private readonly devices = new Map<string, Set<Device>>();

  constructor(private readonly clocks: Clocks) {}

  add(device: Device, key: string): void {
    this.devices.set(key, (this.devices.get(key) ?? new Set<Device>()).add(device));
  }

  remove(device: Device, key: string): void {
    this.devices.get(key)?.delete(device);
    if (!this.devices.get(key)?.size) this.devices.delete(key);
  }

  dismiss({ key }: Member): void {
    for (const device of this.devices.get(key) ?? []) {
      device.pass = undefined;
      device.send({ type: "goodbye" });
    }
    this.devices.delete(key);
  }

  tell(room: Room, noticeFor: (member: Member) => Notice): void {
    for (const member of room.members) {
      for (const device of this.devices.get(member.key) ?? []) device.send(noticeFor(member));
    }
  }

  tellMembers(room: Room): void {
    const members = room.members.map(({ name, key }) => ({
      name,
      connected: this.devices.has(key),
    }));
    this.tell(room, () => ({ type: "members", members }));
  }

  /** The only place where a view leaves the back end: a player's own, or else the spectator's. */
  table(code: string, deal: Deal, scene: Scene, member: Member): Notice {
    const player = playerOf(deal, member);
    const own = scene.views.find((view) => view.player === player);
    const turn = deal.turns.find((each) => each.player === player);
    return {
      type: "table",
      deal: deal.number,
      commitment: deal.commitment,
      seats: deal.seats.map((seat) => seat.name),
      player,
      turn: turn && { id: turn.id, secondsLeft: this.clocks.secondsLeft(code, turn) },
      status: toJson(StatusSchema, scene.status as Status, WHOLE),
      position: toJson(PositionSchema, (own?.position ?? scene.spectatorView) as Position, WHOLE),
      legalMoves: (own?.legalMoves ?? []).map((move) => toJson(MoveSchema, move, WHOLE)),
      events: (scene.events ?? []).map((event) => toJson(EventSchema, event, WHOLE)),
    };
  }
}
