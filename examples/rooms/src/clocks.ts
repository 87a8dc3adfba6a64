// The turn timers. They are not saved, so after a restart everyone has their whole time again.
import { refusalOf } from "@cardrules/client";
import type { Clock } from "./protocol.ts";
import type { Room, Turn } from "./store.ts";

const COMPUTER_SECONDS = 1.2;

export class Timer {
  hasRung = false;
  private timeout: NodeJS.Timeout | undefined;
  private deadline = 0;
  /** The moves that the referee has yet to answer, and the time that was left at the first. */
  private readonly hold = { moves: 0, seconds: 0 };
  private isOver = false;

  constructor(
    readonly turn: Turn,
    private readonly seconds: number,
    private readonly ring: () => void,
  ) {
    this.run(seconds);
  }

  get clock(): Clock {
    const held = this.hold.moves > 0;
    const left = held ? this.hold.seconds : (this.deadline - Date.now()) / 1000;
    return { player: this.turn.player, secondsLeft: Math.max(0, left), held };
  }

  /** Stands still during a move. If the referee fails to answer, the player's time starts again. */
  async heldFor(move: () => Promise<void>): Promise<void> {
    this.hold.seconds = this.clock.secondsLeft;
    this.hold.moves++;
    this.hasRung = false;
    clearTimeout(this.timeout);
    try {
      await move();
    } catch (error) {
      if (!refusalOf(error)) this.hold.seconds = this.seconds;
      throw error;
    } finally {
      if (--this.hold.moves === 0 && !this.isOver) this.run(this.hold.seconds);
    }
  }

  stop(): void {
    this.isOver = true;
    clearTimeout(this.timeout);
  }

  private run(seconds: number): void {
    this.deadline = Date.now() + seconds * 1000;
    this.timeout = setTimeout(() => {
      this.hasRung = true;
      this.ring();
    }, seconds * 1000);
  }
}

export class Clocks {
  /** By room. */
  private readonly running = new Map<string, Timer[]>();

  constructor(private readonly ring: (code: string, turn: Turn) => void) {}

  of(code: string): Timer[] {
    return this.running.get(code) ?? [];
  }

  find(code: string, id: string): Timer | undefined {
    return this.of(code).find(({ turn }) => turn.id === id);
  }

  /** Starts a timer for each new turn of the room, and stops those of turns that are over. */
  follow({ code, deal, settings }: Room): void {
    const timers = (deal?.turns ?? []).map((turn) => {
      const isPerson = deal?.seats[turn.player]?.key;
      const pause = settings.computer?.seconds ?? COMPUTER_SECONDS;
      const seconds = isPerson ? settings.turnSeconds : pause;
      return this.find(code, turn.id) ?? new Timer(turn, seconds, () => this.ring(code, turn));
    });
    for (const timer of this.of(code)) if (!timers.includes(timer)) timer.stop();
    if (timers.length) this.running.set(code, timers);
    else this.running.delete(code);
  }
}
