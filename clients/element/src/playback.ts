import type { Motion, ScenePile } from "@cardrules/client";
import { type Beat, takesUp } from "./beats.ts";

export interface Stage {
  draw(): void;
  glide(motions: Motion[], duration: number, draw: () => void): void;
  /** The milliseconds that a card takes to glide. At 0, a change is shown at once. */
  pace(): number;
}

/** Shows a change one beat at a time. With reduced motion the beats stay, and the gliding goes. */
export class Playback {
  /** The piles as they lie in the middle of a change. Undefined at rest. */
  piles: ScenePile[] | undefined;
  /** The event that is being shown, as an index. */
  event: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly onRest: () => void,
  ) {}

  play(before: ScenePile[], beats: Beat[]): void {
    this.stop();
    const pace = this.stage.pace();
    if (pace > 0 && beats.length > 0) {
      this.piles = before;
      this.stage.draw();
      this.showNext(beats, pace);
    } else {
      this.onRest();
    }
  }

  /** Goes straight to the end. */
  finish(): void {
    if (!this.piles) return;
    this.stop();
    this.onRest();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.piles = this.event = undefined;
  }

  private showNext([beat, ...rest]: Beat[], pace: number): void {
    if (!beat) {
      this.finish();
      return;
    }
    this.stage.glide(beat.motions, pace, () => {
      this.piles = beat.piles;
      this.event = beat.motions[0]?.event;
      this.stage.draw();
    });
    // A trick's last card, or a flip that another follows, needs time to be seen.
    const lingers = rest[0]?.motions.some(
      (next) => next.from === next.to || takesUp(beat.motions, next),
    );
    this.timer = setTimeout(() => this.showNext(rest, pace), pace * (lingers ? 2.5 : 1));
  }
}
