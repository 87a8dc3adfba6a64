// Who is connected, and what each of them is sent.
import type { Clocks } from "./clocks.ts";
import type { Language, Notice } from "./protocol.ts";
import { playerOf } from "./seating.ts";
import type { Member, Room } from "./store.ts";

export interface Device {
  /** Its own, or once it has entered a room, the room's. */
  language?: Language;
  /** Set once it has entered a room. */
  pass?: { code: string; key: string };
  send(notice: Notice): void;
}

export class Audience {
  /** By member's key. A member may have several, such as two tabs. */
  private readonly devices = new Map<string, Set<Device>>();

  constructor(private readonly clocks: Clocks) {}

  has({ key }: Member): boolean {
    return this.devices.has(key);
  }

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

  tell(room: Room, notice: Notice): void {
    for (const { key } of room.members) {
      for (const device of this.devices.get(key) ?? []) device.send(notice);
    }
  }

  tellMembers(room: Room): void {
    const members = room.members.map((each) => ({ name: each.name, connected: this.has(each) }));
    this.tell(room, { type: "members", members });
  }

  tellClocks(room: Room): void {
    const people = this.clocks
      .of(room.code)
      .filter(({ turn }) => room.deal?.seats[turn.player]?.key);
    this.tell(room, { type: "clocks", clocks: people.map(({ clock }) => clock) });
  }

  tellTables(room: Room): void {
    for (const member of room.members) {
      for (const device of this.devices.get(member.key) ?? []) this.show(room, member, device);
    }
    this.tellClocks(room);
  }

  /** The only place where a view leaves the back end: a player's own, or else the spectator's. */
  show({ code, deal }: Room, member: Member, device: Device): void {
    if (!deal?.told) return;
    const { status, events, sights, spectator } = deal.told[device.language ?? "en"];
    const player = playerOf(deal, member);
    const own = player === undefined ? spectator : sights[player];
    const timer = this.clocks.of(code).find(({ turn }) => turn.player === player);
    device.send({
      ...(own ?? spectator),
      type: "table",
      deal: deal.number,
      commitment: deal.commitment,
      rules: deal.rules,
      seats: deal.seats.map((seat) => seat.name),
      player,
      turn: timer && { id: timer.turn.id, secondsLeft: timer.clock.secondsLeft },
      status,
      events,
    });
  }
}
