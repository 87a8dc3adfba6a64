import {
  type Event,
  type GameInfo,
  type IllegalMove,
  type Move,
  refusalOf,
  type Violation,
} from "@cardrules/client";
import { isNotable } from "@cardrules/table/news.ts";
import { batch, computed, type Signal, signal } from "@preact/signals";
import { referee } from "../referee/client.ts";
import { mayPass } from "../referee/failures.ts";
import { PACES, STRENGTHS, settings } from "../settings.ts";
import { type Marks, marked, marksAfter } from "./marks.ts";
import { latestEvents, moved, recordOf, replayed, suggested } from "./progress.ts";
import { Keeper, type SavedMatch } from "./saving.ts";
import { isPerson, nameOf, nextToAct, wording } from "./setup.ts";
import { amended, type Snapshot, sceneOf, seenBy, snapshotOf } from "./snapshot.ts";
import { pause, Task } from "./task.ts";

/**
 * "resting" is while a deal's result is on show, "covered" while the device changes hands, and
 * "overtaken" once the game has gone on in another tab.
 */
export type Moment = "playing" | "covered" | "resting" | "over" | "review" | "overtaken";

export interface MatchProps {
  match: Match;
}

/** The strip is told of so many moves at most. */
const MOST_EARLIER = 12;

/** One game at the table. Whatever changes it goes through `task`, so nothing can race. */
export class Match {
  readonly snapshot: Signal<Snapshot>;
  readonly task = new Task();
  readonly keeper: Keeper;
  /** The reader's moves. A new list unlocks the element's hand. */
  readonly offered: Signal<Move[]>;
  readonly refusal = signal<string | undefined>(undefined);
  readonly hinted = signal<Move | undefined>(undefined);
  /** Where a record that was opened breaks off. */
  readonly illegal = signal<IllegalMove | undefined>(undefined);
  /** The moves before each undo, the latest last. */
  private readonly undone = signal<string[][]>([]);
  private readonly marks: Signal<Marks>;
  /** The number of moves up to which the deals' results have been seen. */
  private readonly seen: Signal<number>;
  /** What a person asked for last, while the table waits for it or it has failed. */
  private readonly asked = signal<"move" | "replay" | undefined>(undefined);
  private cardsAtRest: Promise<void> = Promise.resolve();
  /** Called when the cards of the latest move have come to rest. */
  onSettled = (): void => {};

  constructor(
    readonly info: GameInfo,
    readonly setup: SavedMatch,
    snapshot: Snapshot,
  ) {
    this.keeper = new Keeper(setup);
    this.snapshot = signal(snapshot);
    this.offered = signal(snapshot.legal);
    this.marks = signal(setup.marks);
    this.seen = signal(setup.seen);
  }

  readonly name = (player: number): string => nameOf(this.setup, player);

  /** With the marks on received cards, and without a result that needs no showing. */
  readonly view = computed(() => {
    const { view, reader } = this.snapshot.value;
    const shown = marked(view, reader, this.marks.value);
    const hasResult = ["resting", "over", "review"].includes(this.moment);
    return hasResult ? shown : amended(shown, { dealResult: undefined });
  });

  /** What happened before the latest move, since the near player's own. */
  readonly earlier = computed((): Event[] => {
    const { steps, seat } = this.snapshot.value;
    const recent = steps.slice(-MOST_EARLIER);
    const latestOwn = recent.findLastIndex(({ player }) => player === seat);
    return recent.slice(Math.max(0, latestOwn), -1).flatMap(({ events }) => events);
  });

  get moment(): Moment {
    const { status, reader, moves, view } = this.snapshot.value;
    if (this.setup.mode === "review") return "review";
    if (this.keeper.isOvertaken.value) return "overtaken";
    if (status.finished) return "over";
    if (sceneOf(view).dealResult && this.seen.value < moves.length && this.hasPeople)
      return "resting";
    return reader === undefined ? "covered" : "playing";
  }

  /** Whether the person at the table is to move, and has not sent a move yet. */
  get yourTurn(): boolean {
    const waiting = this.asked.value && this.task.busy.value;
    return this.moment === "playing" && this.snapshot.value.legal.length > 0 && !waiting;
  }

  get canUndo(): boolean {
    const isOpen = !["review", "overtaken"].includes(this.moment);
    return isOpen && (this.asked.value === "move" || this.lastOwnStep() > 0);
  }

  get canRedo(): boolean {
    return this.moment !== "overtaken" && !this.asked.value && this.undone.value.length > 0;
  }

  get canResign(): boolean {
    const { status, seat } = this.snapshot.value;
    return this.moment === "playing" && !status.resigned.includes(seat);
  }

  get record() {
    const { mode, record, names } = this.setup;
    if (mode === "review") return record;
    const playerNames = names.map((_, player) => this.name(player));
    return { ...recordOf(this.setup, this.snapshot.value.moves), playerNames };
  }

  /** A tap on the table drops a move or a hint that failed. */
  touch(): void {
    if (this.yourTurn && this.task.failure.value) this.suspend();
  }

  /** Sends a move, listed or typed: the referee decides. */
  play(notation: string): void {
    if (this.yourTurn) this.send(notation);
  }

  resign(): void {
    if (this.canResign) this.send("resign");
  }

  /** Asks why taps that make no legal move are refused. */
  explain(notation: string): void {
    if (!this.yourTurn) return;
    const { state, seat } = this.snapshot.value;
    const request = { state, player: seat, move: { notation }, ...wording(this.setup) };
    this.clearNotes();
    this.task.run(
      (signal) => referee.validateMove(request, { signal }),
      ({ violation }) => {
        // A parser's answer means nothing to someone who tapped.
        if (violation?.rule !== "UNREADABLE_MOVE") this.refusal.value = violation?.message;
      },
    );
  }

  hint(): void {
    if (!this.yourTurn) return;
    const snapshot = this.snapshot.value;
    const budget = Math.max(STRENGTHS.normal, STRENGTHS[settings.value.strength]);
    this.clearNotes();
    this.task.run(
      (signal) => suggested(this.setup, snapshot, snapshot.seat, budget, signal),
      (move) => {
        this.hinted.value = move;
      },
    );
  }

  /** Takes back a person's latest move, even one on its way, with the computers' moves since. */
  undo(): void {
    if (!this.canUndo) return;
    const { moves } = this.snapshot.value;
    if (this.asked.value === "move") {
      this.unlock();
      this.proceed();
    } else {
      this.replay(moves.slice(0, this.lastOwnStep() - 1), [...this.undone.value, moves]);
    }
  }

  redo(): void {
    const undone = this.undone.value;
    if (this.canRedo) this.replay(undone.at(-1) as string[], undone.slice(0, -1));
  }

  /** Shows a record after so many of its moves. */
  goTo(moveCount: number): void {
    this.replay(this.record.moves.slice(0, moveCount));
  }

  uncover(): void {
    const snapshot = this.snapshot.value;
    this.show(seenBy(snapshot, snapshot.seat, snapshot.seat));
  }

  dismissResult(): void {
    this.seen.value = this.snapshot.value.moves.length;
    this.proceed();
  }

  suspend(): void {
    this.task.cancel();
    this.asked.value = undefined;
  }

  /** Puts the game's sentences in the page's language, once what is on its way has landed. */
  retell(): void {
    if (!(this.asked.value && this.task.busy.value)) this.proceed();
  }

  /** Saves the game, and does whatever comes next without a person. */
  proceed(): void {
    this.suspend();
    const snapshot = this.snapshot.value;
    const { status, reader, language, moves } = snapshot;
    const progress = { seen: this.seen.value, marks: this.marks.value, finished: status.finished };
    this.keeper.keep({ ...this.setup, record: this.record, ...progress });
    const player = nextToAct(status, reader);
    if (language !== settings.value.language) {
      this.replay(moves);
    } else if (this.moment === "playing" && player !== undefined && !isPerson(this.setup, player)) {
      const pace = this.hasPeople ? PACES[settings.value.pace] : 0;
      const budget = STRENGTHS[this.hasPeople ? settings.value.strength : "easy"];
      const timeToRead = latestEvents(snapshot).some(isNotable) ? 2 * pace : pace;
      const computersMove = async (signal: AbortSignal) => {
        const read = pace > 0 && this.cardsAtRest.then(() => pause(timeToRead));
        const { notation } = await suggested(this.setup, snapshot, player, budget, signal);
        return (await Promise.all([this.afterMove(player, notation, signal), read]))[0];
      };
      // Time enough for a chain of flips, so that nobody is told of a slow referee meanwhile.
      this.task.run(computersMove, (next) => this.showMove(next), 8 * pace);
    }
  }

  /** False once the only person has resigned: the computers then finish at once. */
  private get hasPeople(): boolean {
    return this.setup.mode !== "computer" || !this.snapshot.value.status.resigned.includes(0);
  }

  private send(notation: string): void {
    const { seat } = this.snapshot.value;
    this.clearNotes();
    this.asked.value = "move";
    this.task.run(
      (signal) =>
        this.afterMove(seat, notation, signal).catch((error): Violation => {
          const refusal = refusalOf(error);
          if (refusal && !mayPass(error)) return refusal;
          if (!signal.aborted) this.unlock();
          throw error;
        }),
      (result) => {
        if ("rule" in result) {
          this.refusal.value = result.message;
          this.proceed();
        } else {
          this.undone.value = [];
          this.showMove(result);
        }
      },
    );
  }

  private async afterMove(player: number, notation: string, signal: AbortSignal) {
    const before = this.snapshot.value;
    const after = await moved(this.setup, before, player, notation, signal);
    // Everyone looks at a deal's result, so nobody's next hand may be there.
    const isNewDeal = sceneOf(after.spectatorView).dealResult && !after.status.finished;
    return snapshotOf(this.setup, after, isNewDeal ? undefined : before.reader, signal);
  }

  private replay(moves: string[], undone = this.undone.value): void {
    const { setup } = this;
    const before = this.snapshot.value;
    this.task.run(
      async (signal) =>
        snapshotOf(setup, await replayed(setup, moves, signal), before.reader, signal),
      (snapshot) => {
        if (moves.length !== before.moves.length) {
          this.marks.value = [];
          this.seen.value = moves.length;
          this.illegal.value = undefined;
        }
        this.undone.value = undone;
        this.show(snapshot);
      },
    );
    this.asked.value = "replay";
  }

  private showMove(snapshot: Snapshot): void {
    this.marks.value = marksAfter(this.marks.value, snapshot);
    this.cardsAtRest = new Promise((resolve) => {
      this.onSettled = resolve;
    });
    this.show(snapshot);
  }

  private show(snapshot: Snapshot): void {
    batch(() => {
      this.snapshot.value = snapshot;
      this.unlock();
      this.clearNotes();
      this.proceed();
    });
  }

  private unlock(): void {
    this.offered.value = [...this.snapshot.value.legal];
  }

  private clearNotes(): void {
    this.asked.value = this.refusal.value = this.hinted.value = undefined;
  }

  private lastOwnStep(): number {
    return this.snapshot.value.steps.findLastIndex(
      ({ player }) => player !== undefined && isPerson(this.setup, player),
    );
  }
}
