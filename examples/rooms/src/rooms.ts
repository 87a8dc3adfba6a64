// What each request does to a room. A step loads the room, asks the referee, saves, and only then
// tells the players, so a step that fails or is cut short changes nothing.
import { randomInt, randomUUID } from "node:crypto";
import { Audience, type Device } from "./audience.ts";
import { Clocks } from "./clocks.ts";
import { type Dealer, type Outcome, playerOf } from "./dealer.ts";
import { Refusal, type Request, type Settings } from "./protocol.ts";
import type { Member, Room, Store, Turn } from "./store.ts";

const MOST_MEMBERS = 16;
// No vowels, so that a code spells no word.
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 6;
const RETRY_MS = 2000;

export class Rooms {
  private readonly clocks = new Clocks((code, turn) => this.timeOut(code, turn));
  private readonly audience = new Audience(this.clocks);
  /** By room, its latest step. */
  private readonly steps = new Map<string, Promise<void>>();

  constructor(
    private readonly store: Store,
    private readonly dealer: Dealer,
  ) {
    for (const room of store.rooms()) this.clocks.follow(room);
  }

  handle(device: Device, request: Request): Promise<void> {
    switch (request.type) {
      case "create":
        return this.create(device, request.name, request.settings);
      case "join":
        return this.step(request.code, (room) => this.join(device, room, request.name));
      case "return":
        return this.step(request.code, (room) => this.enter(device, room, find(room, request.key)));
      case "deal":
        return this.stepOf(device, (room) => this.deal(room));
      case "move":
        return this.stepOf(device, (room, member) => this.move(room, member, request));
      case "quit":
        return this.stepOf(device, (room, member) => this.quit(room, member));
    }
  }

  /** The member keeps their seat, and their clock runs on. */
  disconnect(device: Device): void {
    if (!device.pass) return;
    this.audience.remove(device, device.pass.key);
    const room = this.store.room(device.pass.code);
    device.pass = undefined;
    if (room) this.audience.tellMembers(room);
  }

  private async create(device: Device, name: string, settings: Settings): Promise<void> {
    await this.dealer.check(settings);
    let code = newCode();
    while (this.store.room(code)) code = newCode();
    await this.join(device, { code, settings, members: [] }, name);
  }

  private async join(device: Device, room: Room, name: string): Promise<void> {
    if (device.pass) throw new Refusal("ALREADY_IN_A_ROOM", "Quit your room first.");
    if (room.members.length >= MOST_MEMBERS) throw new Refusal("ROOM_FULL", "The room is full.");
    if (room.members.some((member) => member.name === name)) {
      throw new Refusal("NAME_TAKEN", "Someone in the room has that name.");
    }
    const member = { name, key: randomUUID() };
    room.members.push(member);
    await this.enter(device, room, member);
  }

  private async enter(device: Device, room: Room, member: Member): Promise<void> {
    const { code, deal } = room;
    const scene = deal && (await this.dealer.look(deal));
    this.store.save(room);
    this.disconnect(device);
    device.pass = { code, key: member.key };
    this.audience.add(device, member.key);
    device.send({ type: "welcome", ...device.pass });
    for (const ended of this.store.records(code)) device.send({ type: "record", ...ended });
    if (deal && scene) device.send(this.audience.table(code, deal, scene, member));
    this.audience.tellMembers(room);
  }

  private async deal(room: Room): Promise<void> {
    if (room.deal?.turns.length) throw new Refusal("DEAL_NOT_OVER", "A deal is being played.");
    this.commit(room, await this.dealer.deal(room));
  }

  private async move(room: Room, member: Member, move: { turn: string; notation: string }) {
    const player = playerOf(room.deal, member);
    const turn = room.deal?.turns.find((each) => each.player === player);
    // A double tap, or a move that lost a race with the clock, quotes a turn that is over.
    if (!room.deal || turn?.id !== move.turn) throw new Refusal("TURN_OVER", "That turn is over.");
    this.commit(room, await this.dealer.move(room.deal, turn.player, move.notation));
  }

  private async quit(room: Room, member: Member): Promise<void> {
    const player = playerOf(room.deal, member);
    room.members = room.members.filter((other) => other !== member);
    if (room.deal?.turns.length && player !== undefined) {
      this.commit(room, await this.dealer.resign(room.deal, player));
    } else {
      this.store.save(room);
    }
    this.audience.dismiss(member);
    this.audience.tellMembers(room);
  }

  private timeOut(code: string, turn: Turn): void {
    this.step(code, async (room) => {
      if (!room.deal?.turns.some((each) => each.id === turn.id)) return;
      this.commit(room, await this.dealer.timeOut(room.deal, turn.player));
    }).catch((error) => {
      console.error(`A time-out in room ${code} failed, and will be tried again: ${error}`);
      setTimeout(() => this.timeOut(code, turn), RETRY_MS);
    });
  }

  private commit(room: Room, { deal, scene, ended }: Outcome): void {
    room.deal = deal;
    this.store.save(room, ended);
    this.clocks.follow(room);
    this.audience.tell(room, (member) => this.audience.table(room.code, deal, scene, member));
    if (ended) this.audience.tell(room, () => ({ type: "record", ...ended }));
  }

  private async stepOf(device: Device, work: (room: Room, member: Member) => Promise<void>) {
    if (!device.pass) throw new Refusal("NOT_IN_A_ROOM", "Create or join a room first.");
    const { code, key } = device.pass;
    await this.step(code, (room) => work(room, find(room, key)));
  }

  /** One step at a time in each room, so that no state is moved on in two ways. */
  private step(code: string, work: (room: Room) => Promise<void>): Promise<void> {
    const done = (this.steps.get(code) ?? Promise.resolve()).then(() => {
      const room = this.store.room(code);
      if (!room) throw new Refusal("NO_SUCH_ROOM", "No room has that code.");
      return work(room);
    });
    const forget = () => {
      if (this.steps.get(code) === settled) this.steps.delete(code);
    };
    const settled: Promise<void> = done.then(forget, forget);
    this.steps.set(code, settled);
    return done;
  }
}

function find(room: Room, key: string): Member {
  const member = room.members.find((each) => each.key === key);
  if (!member) throw new Refusal("NOT_A_MEMBER", "You are not in that room.");
  return member;
}

function newCode(): string {
  const letter = () => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  return Array.from({ length: CODE_LENGTH }, letter).join("");
}
