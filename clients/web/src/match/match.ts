import {
  Code,
  ConnectError,
  type GameInfo,
  type Move,
  refusalOf,
  type Violation,
} from "@cardrules/client";
import { batch, type Signal, signal } from "@preact/signals";
import type { GameUi } from "../games/game-ui.ts";
import { tr } from "../language.ts";
import { referee } from "../referee/client.ts";
import { PACES, STRENGTHS, settings } from "../settings.ts";
import { Choice } from "./choice.ts";
import { recordOf, save } from "./saving.ts";
import { latestEvents, loadScene, type Scene, type Setup } from "./scene.ts";
import { pause, Task } from "./task.ts";

export type Notice =
  | { kind: "refusal"; violation: Violation }
  | { kind: "hint"; move: Move }
  | { kind: "advice"; text: string };

/** One game in progress. Whatever changes it goes through `task`, so nothing can race. */
export class Match {
  readonly scene: Signal<Scene>;
  readonly task = new Task();
  readonly choice = new Choice();
  readonly notice = signal<Notice | undefined>(undefined);
  /** How many steps of the latest move's animation are still to come. */
  readonly beatsLeft = signal(0);
  /** True while a deal's result is on show. */
  readonly resting = signal(false);

  constructor(
    readonly info: GameInfo,
    readonly ui: GameUi,
    readonly setup: Setup,
    scene: Scene,
  ) {
    this.scene = signal(scene);
    this.show(scene);
  }

  readonly name = (player: number): string => {
    if (this.setup.passAndPlay) return tr(`Player ${player}`, `プレイヤー${player}`);
    return player === 0 ? tr("You", "あなた") : tr(`Computer ${player}`, `CPU ${player}`);
  };

  get toAct(): number | undefined {
    return this.scene.value.status.playersToAct[0];
  }

  /** Whether the person at the table is to move. */
  get yourTurn(): boolean {
    const { seat, covered } = this.scene.value;
    return this.toAct === seat && !covered && !this.resting.value && this.beatsLeft.value === 0;
  }

  get canUndo(): boolean {
    return this.lastOwnStep() > 0;
  }

  /** Sends any attempt, legal or not: the referee decides. */
  play(notation: string): void {
    if (!this.yourTurn || this.task.busy.value) return;
    this.notice.value = undefined;
    this.task.run(
      (signal) => this.apply(notation, signal).catch(asRefusal),
      (result) => {
        if ("rule" in result) this.notice.value = { kind: "refusal", violation: result };
        else this.show(result, true);
      },
    );
  }

  choose(cards: string[], others: string[] = []): void {
    if (!this.yourTurn) return;
    this.notice.value = undefined;
    this.choice.choose(this.scene.value, cards, others);
  }

  advise(text: string): void {
    this.notice.value = { kind: "advice", text };
  }

  hint(): void {
    if (!this.yourTurn || this.task.busy.value) return;
    this.task.run(
      (signal) => this.suggest(STRENGTHS.strong, signal),
      (move) => {
        this.choose(this.ui.cardsOf(move), this.ui.othersOf?.(move));
        this.notice.value = { kind: "hint", move };
      },
    );
  }

  /** Takes back a person's latest move, with the computers' moves since. */
  undo(): void {
    if (!this.canUndo) return;
    const { steps } = this.scene.value;
    const kept = steps.slice(0, this.lastOwnStep());
    const request = { record: recordOf(this.setup, steps), moveCount: kept.length - 1 };
    this.advance(async (signal) => {
      const { state, status } = await referee.replay(request, { signal });
      return loadScene(this.setup, { state, status, steps: kept }, this.holder(), signal);
    });
  }

  uncover(): void {
    const scene = this.scene.value;
    this.advance((signal) => loadScene(this.setup, scene, scene.seat, signal));
  }

  /** Goes on after a deal's result, or after `suspend`. */
  resume(): void {
    this.resting.value = false;
    this.proceed();
  }

  suspend(): void {
    this.task.cancel();
    this.choice.choose(this.scene.value, []);
  }

  private advance(load: (signal: AbortSignal) => Promise<Scene>, moved = false): void {
    this.task.run(load, (scene) => this.show(scene, moved));
  }

  private show(scene: Scene, moved = false): void {
    const events = moved ? latestEvents(scene) : [];
    batch(() => {
      this.scene.value = scene;
      this.notice.value = undefined;
      this.choice.choose(scene, []);
      this.beatsLeft.value = this.ui.beats?.(events) ?? 0;
      this.resting.value = !scene.status.finished && !!this.ui.dealResult?.(events);
      this.proceed();
    });
    save(this.setup, scene.steps);
  }

  private proceed(): void {
    const pace = PACES[settings.value.pace];
    if (this.beatsLeft.value > 0) {
      this.task.run(
        () => pause(pace * 0.8),
        () => {
          this.beatsLeft.value--;
          this.proceed();
        },
      );
    } else if (!this.resting.value && this.toAct !== undefined && !this.isPerson(this.toAct)) {
      this.advance(async (signal) => {
        const budget = STRENGTHS[settings.value.strength];
        const [move] = await Promise.all([this.suggest(budget, signal), pause(pace)]);
        return this.apply(move.notation, signal);
      }, true);
    }
  }

  private async apply(notation: string, signal: AbortSignal): Promise<Scene> {
    const {
      state: before,
      steps,
      status: {
        playersToAct: [player = 0],
      },
    } = this.scene.value;
    const request = {
      state: before,
      player,
      move: { notation },
      language: settings.value.language,
    };
    const { state, status, events } = await referee.applyMove(request, { signal });
    const step = { move: { player, notation }, events };
    return loadScene(this.setup, { state, status, steps: [...steps, step] }, this.holder(), signal);
  }

  private async suggest(budget: number, signal: AbortSignal): Promise<Move> {
    const { state, status } = this.scene.value;
    // Not the game's own seed, which would tell the search something of the deal.
    const seed = BigInt(status.revision);
    const { language } = settings.value;
    const { move } = await referee.suggestMove({ state, seed, budget, language }, { signal });
    return move as Move;
  }

  private holder(): number | undefined {
    const { covered, seat } = this.scene.value;
    return covered ? undefined : seat;
  }

  private isPerson(player: number): boolean {
    return this.setup.passAndPlay || player === 0;
  }

  private lastOwnStep(): number {
    return this.scene.value.steps.findLastIndex(({ move }) => move && this.isPerson(move.player));
  }
}

function asRefusal(error: unknown): Violation {
  const refusal = refusalOf(error);
  const { code } = ConnectError.from(error);
  if (refusal && (code === Code.FailedPrecondition || code === Code.InvalidArgument))
    return refusal;
  throw error;
}
