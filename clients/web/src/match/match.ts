import {
  type Event,
  type GameInfo,
  type IllegalMove,
  type Move,
  refusalOf,
  type Violation,
} from "@cardrules/client";
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { GameUi } from "../games/game-ui.ts";
import { uiOf } from "../games/index.ts";
import { mayPass } from "../referee/failures.ts";
import { ofKind } from "../referee/parts.ts";
import { PACES, STRENGTHS, settings } from "../settings.ts";
import { type Choice, choiceFor, complete, NOTHING } from "./choice.ts";
import { isNotable } from "./news.ts";
import { latestEvents, moved, recordOf, replayed, resigned, suggested } from "./progress.ts";
import { type SavedMatch, save } from "./saving.ts";
import { loadScene, nextScene, type Scene } from "./scene.ts";
import { isPerson, nameOf, nextToAct } from "./setup.ts";
import { Task } from "./task.ts";

export type Notice =
  | { kind: "refusal"; violation: Violation; typedIn: boolean }
  | { kind: "hint"; move: Move }
  | { kind: "illegal"; move: IllegalMove }
  | { kind: "advice"; text(): string };

/** "resting" is while a deal's result is on show, and "covered" while the device changes hands. */
export type Moment = "playing" | "covered" | "resting" | "over" | "review";

/** One game at the table. Whatever changes it goes through `task`, so nothing can race. */
export class Match {
  readonly ui: GameUi;
  readonly scene: Signal<Scene>;
  readonly task = new Task();
  readonly choice = signal(NOTHING);
  /** The legal moves that take just what is chosen. */
  readonly chosenMoves = computed(() => complete(this.scene.value.legal, this.choice.value));
  readonly notice = signal<Notice | undefined>(undefined);
  /** How many steps of the latest move's animation are still to come. */
  readonly beatsLeft = signal(0);
  /** False if the browser would not save the game. */
  readonly isSaved = signal(true);
  /** The number of moves up to which the deals' results have been seen. */
  private readonly seen: Signal<number>;
  /** What a person asked for last, while the table waits for it or it has failed. */
  private readonly asked = signal<"move" | "replay" | undefined>(undefined);

  constructor(
    readonly info: GameInfo,
    readonly setup: SavedMatch,
    scene: Scene,
  ) {
    this.ui = uiOf(info);
    this.scene = signal(scene);
    this.seen = signal(setup.seen);
  }

  readonly name = (player: number): string => nameOf(this.setup, player);

  get moment(): Moment {
    const { status, reader, moves } = this.scene.value;
    if (this.setup.mode === "review") return "review";
    if (this.beatsLeft.value > 0) return "playing";
    if (status.finished) return "over";
    if (this.endings.length > 0 && this.seen.value < moves.length && this.hasPeople)
      return "resting";
    return reader === undefined ? "covered" : "playing";
  }

  /** The events with which the latest move ended a deal. */
  get endings(): Event[] {
    return ofKind(latestEvents(this.scene.value), "dealEnded");
  }

  /** Whether the person at the table is to move, and has not sent a move yet. */
  get yourTurn(): boolean {
    const waiting = this.beatsLeft.value > 0 || (this.asked.value && this.task.busy.value);
    return this.moment === "playing" && this.scene.value.legal.length > 0 && !waiting;
  }

  get canUndo(): boolean {
    return this.setup.mode !== "review" && (this.asked.value === "move" || this.lastOwnStep() > 0);
  }

  get canResign(): boolean {
    const { status, seat } = this.scene.value;
    return this.moment === "playing" && !status.finished && !status.resigned.includes(seat);
  }

  get record() {
    const { mode, record } = this.setup;
    return mode === "review" ? record : recordOf(this.setup, this.scene.value.moves);
  }

  choose(choice: Choice): void {
    if (!this.yourTurn) return;
    // A hint on its way, or a move that failed, was for the earlier choice.
    this.suspend();
    this.notice.value = undefined;
    this.choice.value = choice;
  }

  advise(text: () => string): void {
    this.notice.value = { kind: "advice", text };
  }

  /** Sends any attempt, legal or not: the referee decides. */
  play(notation: string, typedIn = false): void {
    if (!this.yourTurn) return;
    const scene = this.scene.value;
    this.notice.value = undefined;
    this.asked.value = "move";
    this.task.run(
      (signal) => this.afterMove(scene.seat, notation, signal).catch(asRefusal),
      (result) => {
        if (!("rule" in result)) return this.show(result, true);
        this.notice.value = { kind: "refusal", violation: result, typedIn };
        this.proceed();
      },
    );
  }

  resign(): void {
    if (!this.canResign) return;
    const { setup } = this;
    const scene = this.scene.value;
    this.advance(async (signal) => {
      return nextScene(setup, scene, await resigned(setup, scene, scene.seat, signal), signal);
    }, true);
    this.asked.value = "move";
  }

  hint(): void {
    if (!this.yourTurn) return;
    const scene = this.scene.value;
    this.asked.value = undefined;
    this.task.run(
      (signal) => suggested(this.setup, scene, scene.seat, STRENGTHS.strong, signal),
      (move) => {
        this.choice.value = choiceFor(move);
        this.notice.value = { kind: "hint", move };
      },
    );
  }

  /** Takes back a person's latest move, even one on its way, with the computers' moves since. */
  undo(): void {
    if (!this.canUndo) return;
    if (this.asked.value === "move") this.proceed();
    else this.goTo(this.lastOwnStep() - 1);
  }

  /** Shows the game after so many of its moves. */
  goTo(moveCount: number): void {
    const { setup } = this;
    const { reader, received, moves } = this.scene.value;
    const kept = this.record.moves.slice(0, Math.max(0, moveCount));
    const marks = kept.length === moves.length ? received : [];
    this.advance(async (signal) =>
      loadScene(setup, await replayed(setup, kept, signal), reader, signal, marks),
    );
    this.asked.value = "replay";
  }

  uncover(): void {
    const scene = this.scene.value;
    this.advance((signal) => loadScene(this.setup, scene, scene.seat, signal, scene.received));
  }

  dismissResult(): void {
    this.seen.value = this.scene.value.moves.length;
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
    this.keep();
    const scene = this.scene.value;
    const player = nextToAct(scene.status, scene.reader);
    const pace = this.hasPeople ? PACES[settings.value.pace] : 0;
    if (scene.language !== settings.value.language) {
      this.goTo(scene.moves.length);
    } else if (this.beatsLeft.value > 0) {
      const beat = () => {
        this.beatsLeft.value--;
        this.proceed();
      };
      this.task.run(async () => {}, beat, pace * 0.8);
    } else if (this.moment === "playing" && player !== undefined && !isPerson(this.setup, player)) {
      const budget = STRENGTHS[this.hasPeople ? settings.value.strength : "easy"];
      const timeToRead = latestEvents(scene).some(isNotable) ? 2 * pace : pace;
      const computersMove = async (signal: AbortSignal) => {
        const { notation } = await suggested(this.setup, scene, player, budget, signal);
        return this.afterMove(player, notation, signal);
      };
      this.advance(computersMove, true, timeToRead);
    }
  }

  /** False once the only person has resigned: the computers then finish at once. */
  private get hasPeople(): boolean {
    return this.setup.mode !== "computer" || !this.scene.value.status.resigned.includes(0);
  }

  private async afterMove(player: number, notation: string, signal: AbortSignal): Promise<Scene> {
    const scene = this.scene.value;
    const progress = await moved(this.setup, scene, player, notation, signal);
    return nextScene(this.setup, scene, progress, signal);
  }

  private advance(load: (signal: AbortSignal) => Promise<Scene>, isMove = false, atLeast = 0) {
    this.task.run(load, (scene) => this.show(scene, isMove), atLeast);
  }

  private show(scene: Scene, isMove: boolean): void {
    batch(() => {
      const wentBack = scene.moves.length < this.scene.value.moves.length;
      if (wentBack || this.setup.mode === "review") this.seen.value = scene.moves.length;
      this.scene.value = scene;
      this.notice.value = undefined;
      this.choice.value = NOTHING;
      this.beatsLeft.value = isMove ? (this.ui.beats?.(latestEvents(scene)) ?? 0) : 0;
      this.proceed();
    });
  }

  private keep(): void {
    const { finished } = this.scene.value.status;
    const { record, seen } = this;
    this.isSaved.value = save({ ...this.setup, record, seen: seen.value, finished });
  }

  private lastOwnStep(): number {
    return this.scene.value.steps.findLastIndex(
      ({ player }) => player !== undefined && isPerson(this.setup, player),
    );
  }
}

function asRefusal(error: unknown): Violation {
  const refusal = refusalOf(error);
  if (refusal && !mayPass(error)) return refusal;
  throw error;
}
