// The turn timers. They are not saved, so after a restart everyone has their whole time again.
import type { Room, Turn } from "./store.ts";

interface Clock {
  timer: NodeJS.Timeout;
  deadline: number;
}

export class Clocks {
  /** By room, and then by turn. */
  private readonly running = new Map<string, Map<string, Clock>>();

  constructor(private readonly ring: (code: string, turn: Turn) => void) {}

  /** Starts a clock for each new turn of the room, and stops those of turns that are over. */
  follow({ code, deal, settings }: Room): void {
    const before = this.running.get(code) ?? new Map<string, Clock>();
    const now = new Map<string, Clock>();
    const time = settings.turnSeconds * 1000;
    for (const turn of deal?.turns ?? []) {
      now.set(
        turn.id,
        before.get(turn.id) ?? {
          timer: setTimeout(() => this.ring(code, turn), time),
          deadline: Date.now() + time,
        },
      );
    }
    for (const [id, clock] of before) if (!now.has(id)) clearTimeout(clock.timer);
    if (now.size) this.running.set(code, now);
    else this.running.delete(code);
  }

  secondsLeft(code: string, turn: Turn): number {
    const deadline = this.running.get(code)?.get(turn.id)?.deadline ?? 0;
    return Math.max(0, (deadline - Date.now()) / 1000);
  }
}
