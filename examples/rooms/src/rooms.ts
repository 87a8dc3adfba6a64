// What each request does to a room. A step loads the room, asks the referee, saves, and only then
// tells the players, so a step that fails or is cut short changes nothing.
import { randomInt, randomUUID } from "node:crypto";
import { Audience, type Device } from "./audience.ts";
import { Clocks } from "./clocks.ts";
import type { Dealer, Outcome } from "./dealer.ts";
import { type Language, languageOf, plainName, type Request, type Settings } from "./protocol.ts";
import { Refusal } from "./refusals.ts";
import { playerOf } from "./seating.ts";
import type { Member, Room, Store, Turn } from "./store.ts";

const MOST_MEMBERS = 16;
// No vowels, so that a code spells no word.
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 6;
const RETRY_MS = 2000;

export class Rooms {
  private readonly clocks = new Clocks((code, turn) => this.ring(code, turn));
  private readonly audience = new Audience(this.clocks);
  /** By room, its latest step. */
  private readonly steps = new Map<string, Promise<void>>();

  constructor(
    private readonly store: Store,
    private readonly dealer: Dealer,
  ) {
    for (const room of store.rooms()) this.clocks.follow(room);
  }

  async handle(device: Device, request: Request): Promise<void> {
    switch (request.type) {
      case "create":
        return this.create(device, request.name, request.settings);
      case "join":
        await this.step(request.code, async (room) => this.join(device, room, request.name));
        return this.upgrade(request.code);
      case "return": {
        // This changes nothing, so it need not wait for a step that the referee is holding up.
        const room = this.load(request.code);
        this.enter(device, room, find(room, request.key));
        return this.upgrade(request.code);
      }
      case "deal":
        return this.stepOf(device, (room) => this.deal(room, device.language ?? "en"));
      case "move":
        return this.move(device, request.turn, request.notation);
      case "check":
        return this.check(device, request.notation);
      case "remove":
        return this.stepOf(device, (room) => this.remove(room, request));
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
    await this.dealer.checkSettings(settings, device.language ?? languageOf(settings.language));
    let code = newCode();
    while (this.store.room(code)) code = newCode();
    this.join(device, { code, settings, members: [] }, name);
  }

  private join(device: Device, room: Room, name: string): void {
    if (device.pass) throw new Refusal("ALREADY_IN_A_ROOM");
    if (room.members.length >= MOST_MEMBERS) throw new Refusal("ROOM_FULL");
    const member = { name, key: randomUUID() };
    if (room.members.map(plainName).includes(plainName(member))) throw new Refusal("NAME_TAKEN");
    room.members.push(member);
    this.store.save(room);
    this.enter(device, room, member);
  }

  private enter(device: Device, room: Room, member: Member): void {
    const { code, settings, deal } = room;
    this.disconnect(device);
    device.pass = { code, key: member.key };
    device.language ??= languageOf(settings.language);
    this.audience.add(device, member.key);
    const log = deal?.told?.[device.language].log ?? [];
    device.send({ type: "welcome", code, ...member, settings, log });
    for (const ended of this.store.records(code)) device.send({ type: "record", ...ended });
    this.audience.show(room, member, device);
    this.audience.tellClocks(room);
    this.audience.tellMembers(room);
  }

  /** A deal that was saved before version 0.3.0 has yet to be told. */
  private upgrade(code: string): Promise<void> | undefined {
    const isOld = ({ deal }: Room) => deal && !deal.told;
    if (!isOld(this.load(code))) return;
    return this.step(code, async (room) => {
      if (room.deal && isOld(room)) this.commit(room, await this.dealer.look(room.deal));
    });
  }

  private async deal(room: Room, language: Language): Promise<void> {
    if (room.deal?.turns.length) throw new Refusal("DEAL_NOT_OVER");
    const present = room.members.filter((member) => this.audience.has(member));
    const { deal, scores } = await this.dealer.deal(room, present, language);
    this.commit({ ...room, scores }, { deal });
  }

  private async move(device: Device, id: string, notation: string): Promise<void> {
    // A double tap, or a move that lost a race with the clock, quotes a turn that is over.
    const turnIn = (room: Room, member: Member) => {
      const timer = this.clocks.find(room.code, id);
      const player = playerOf(room.deal, member);
      if (!room.deal || !timer || timer.turn.player !== player) throw new Refusal("TURN_OVER");
      return { deal: room.deal, timer, player };
    };
    const { room, member } = this.whose(device);
    const { timer } = turnIn(room, member);
    const made = timer.heldFor(() =>
      this.stepOf(device, async (room, member) => {
        const { deal, player } = turnIn(room, member);
        this.commit(room, await this.dealer.move(deal, player, notation, device.language));
      }),
    );
    this.audience.tellClocks(room);
    await made.catch((error) => {
      this.audience.tellClocks(this.load(room.code));
      throw error;
    });
  }

  private async check(device: Device, notation: string): Promise<void> {
    const { room, member } = this.whose(device);
    const player = playerOf(room.deal, member);
    if (!room.deal || player === undefined) throw new Refusal("TURN_OVER");
    const why = await this.dealer.whyNot(room.deal, player, notation, device.language);
    if (why) device.send({ type: "refused", rule: why.rule, message: why.message });
  }

  private remove(room: Room, named: { name: string }): Promise<void> {
    const member = room.members.find(({ name }) => name === named.name);
    if (!member || this.audience.has(member)) throw new Refusal("NOT_AWAY");
    return this.quit(room, member);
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

  /** A person's time is up, or a computer's pause. */
  private ring(code: string, { id, player }: Turn): void {
    this.step(code, async (room) => {
      const { deal, settings } = room;
      if (!deal || !this.clocks.find(code, id)?.hasRung) return;
      const outcome = deal.seats[player]?.key
        ? this.dealer.timeOut(deal, player)
        : this.dealer.computerMove(deal, player, settings.computer?.budget);
      this.commit(room, await outcome);
    }).catch((error) => {
      console.error(`A turn in room ${code} could not be ended, and will be tried again: ${error}`);
      setTimeout(() => this.ring(code, { id, player }), RETRY_MS);
    });
  }

  private commit(room: Room, { deal, ended }: Outcome): void {
    room.deal = deal;
    this.store.save(room, ended);
    this.clocks.follow(room);
    this.audience.tellTables(room);
    if (ended) this.audience.tell(room, { type: "record", ...ended });
  }

  private load(code: string): Room {
    const room = this.store.room(code);
    if (!room) throw new Refusal("NO_SUCH_ROOM");
    return room;
  }

  private whose({ pass }: Device): { room: Room; member: Member } {
    if (!pass) throw new Refusal("NOT_IN_A_ROOM");
    const room = this.load(pass.code);
    return { room, member: find(room, pass.key) };
  }

  private stepOf({ pass }: Device, work: (room: Room, member: Member) => Promise<void>) {
    if (!pass) throw new Refusal("NOT_IN_A_ROOM");
    return this.step(pass.code, (room) => work(room, find(room, pass.key)));
  }

  /** One step at a time in each room, so that no state is moved on in two ways. */
  private step(code: string, work: (room: Room) => Promise<void>): Promise<void> {
    const done = (this.steps.get(code) ?? Promise.resolve()).then(() => work(this.load(code)));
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
  if (!member) throw new Refusal("NOT_A_MEMBER");
  return member;
}

function newCode(): string {
  const letter = () => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  return Array.from({ length: CODE_LENGTH }, letter).join("");
}
