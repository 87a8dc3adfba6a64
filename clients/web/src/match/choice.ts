import type { Move } from "@cardrules/client";
import { signal } from "@preact/signals";
import { referee } from "../referee/client.ts";
import { settings } from "../settings.ts";
import type { Scene } from "./scene.ts";
import { Task } from "./task.ts";

/** What the player has tapped so far, and the moves that the referee says it can make. */
export class Choice {
  /** Cards of the hand. A card that is held twice may be here twice. */
  readonly cards = signal<string[]>([]);
  /** Anything else that was tapped: a card on the table, a rank. */
  readonly others = signal<string[]>([]);
  readonly moves = signal<Move[]>([]);
  readonly task = new Task();

  choose(scene: Scene, cards: string[], others: string[] = []): void {
    this.task.cancel();
    this.cards.value = cards;
    this.others.value = others;
    this.moves.value = cards.length > 0 ? [] : scene.legal;
    if (cards.length === 0) return;
    const request = { state: scene.state, player: scene.seat, cards };
    this.task.run(
      (signal) => referee.legalMoves({ ...request, language: settings.value.language }, { signal }),
      ({ moves }) => {
        this.moves.value = moves;
      },
    );
  }
}
