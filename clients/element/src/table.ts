import type { CardFace, Move, ScenePile } from "@cardrules/client";
import { beatsOf, blankPile, concealed, sweptBy } from "./beats.ts";
import type { Board } from "./boards/board.ts";
import { boardOf } from "./boards/index.ts";
import { type Choice, choiceFor, NOTHING, needsNoChoice, sizeOfChoice } from "./choice.ts";
import { type Offers, offersOf } from "./offers.ts";
import { endsDeal } from "./parts.ts";
import { Playback, type Stage } from "./playback.ts";
import type { Property, Sight, TableEvents } from "./properties.ts";
import { SETTLING } from "./widgets/guarded.tsx";
import { tr } from "./words.ts";

interface Host extends Stage {
  emit<Type extends keyof TableEvents>(type: Type, detail?: TableEvents[Type]["detail"]): void;
}

export type Notice = { kind: "refusal" | "advice"; text(): string } | { kind: "hint"; move: Move };

export interface TableProps {
  table: Table;
}

/** What one element is showing: the view that it was given, and how far the reader's taps have come. */
export class Table {
  choice = NOTHING;
  offers: Offers;
  notice: Notice | undefined;
  /** The card of the hand that was tapped last, which the strip explains. */
  touched: string | undefined;
  /** The view in which a deal ended, until the reader has closed its result. */
  ending: Sight | undefined;
  /** Rows as they last lay, to be shown faintly while they are empty. */
  swept: ScenePile[] = [];
  /** Of every view so far, since a change starts from the cards of the one before. */
  readonly faces = new Map<string, CardFace>();
  readonly playback: Playback;
  private isNew = true;
  private hasSent = false;
  private isDismissed = false;
  /** Which moves take no tap just now, because their buttons have only just come or moved. */
  private dozing: "all" | "choiceless" | undefined;
  private alarm: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public sight: Sight,
    private readonly host: Host,
  ) {
    this.offers = offersOf(sight.moves, NOTHING, this.board);
    this.playback = new Playback(host, () => {
      host.draw();
      host.emit("settled");
    });
  }

  get board(): Board {
    return boardOf(this.sight.view.game.case);
  }

  get piles(): ScenePile[] {
    return this.playback.piles ?? this.sight.scene.piles;
  }

  /** "resting" is while a deal's result is on show. */
  get moment(): "playing" | "resting" | "over" {
    if (this.playback.piles) return "playing";
    return this.sight.status.finished ? "over" : this.ending ? "resting" : "playing";
  }

  get yourTurn(): boolean {
    return this.sight.moves.length > 0 && !this.hasSent && !this.ending;
  }

  /** It changes whenever the reader has something new to do. */
  get step(): string {
    return [
      this.moment,
      this.yourTurn,
      this.sight.player,
      this.choice.cards.length > 0 && this.choice.others,
    ].join();
  }

  pile(id: string): ScenePile {
    return this.piles.find((pile) => pile.id === id) ?? blankPile(id);
  }

  readonly name = (player: number): string =>
    this.sight.names[player] || tr(`Player ${player}`, `プレイヤー${player}`);

  isAwake(move: Move): boolean {
    const isChosen = !needsNoChoice(move);
    return isChosen ? this.dozing !== "all" : !this.dozing && !this.playback.piles;
  }

  show(sight: Sight, changed: ReadonlySet<Property>): void {
    const before = this.sight;
    const isSameMatch = !this.isNew && sight.status.matchId === before.status.matchId;
    const progress = isSameMatch ? sight.status.revision - before.status.revision : Number.NaN;
    const isSameReader = sight.player === before.player;
    const hasSameMoves = progress >= 0 && isSameReader && keyOf(sight) === keyOf(before);
    const isAnswered = (["view", "moves", "notice"] as const).some(
      (name) => changed.has(name) && sight[name],
    );
    this.sight = sight;
    this.isNew = false;
    for (const face of sight.scene.faces) this.faces.set(face.card, face);

    if (progress !== 0) this.isDismissed = false;
    // Others may play on while the reader looks at a result.
    if (!([0, 1].includes(progress) && sight.player !== undefined) || sight.status.finished) {
      this.ending = undefined;
    }
    // A game that is a single deal ends on its board.
    const isOfSeveral = !sight.status.finished || sight.events.some(endsDeal);
    if (sight.scene.dealResult && isOfSeveral && !this.isDismissed) this.ending = sight;

    // Another player's move leaves the choice alone, as when all pass cards at once.
    const startsAfresh = !hasSameMoves || (this.hasSent && progress !== 0);
    if (startsAfresh) this.reset();
    else if (changed.has("view")) this.notice = undefined;
    if (this.hasSent && isAnswered && !startsAfresh) this.doze("all");
    if (startsAfresh || isAnswered) this.hasSent = false;
    this.offers = offersOf(sight.moves, this.choice, this.board);
    this.tell(changed);

    if (progress === 0) {
      if (!isSameReader) this.playback.finish();
      this.host.draw();
      return;
    }
    const { piles } = before.scene;
    const start = progress !== 1 ? [] : isSameReader ? piles : concealed(piles, sight.scene);
    // What follows a deal's end is the next deal, which waits behind the result.
    const end = this.ending === sight ? sight.events.findIndex(endsDeal) : -1;
    const isShown = progress === 1 && (!this.ending || this.ending === sight);
    const beats = isShown ? beatsOf(start, sight.scene, end < 0 ? undefined : end - 1) : [];
    this.swept = this.ending ? [] : sweptBy(start, beats);
    this.playback.play(start, beats);
  }

  choose(choice: Choice, touched?: string): void {
    if (!this.yourTurn) return;
    this.playback.finish();
    this.notice = undefined;
    this.touched = touched;
    this.setChoice(choice);
    this.host.draw();
  }

  say(text: () => string, kind: "refusal" | "advice" = "advice", touched?: string): void {
    this.notice = { kind, text };
    this.touched = touched;
    this.host.draw();
  }

  play(move: Move): void {
    if (!this.yourTurn) return;
    if (!this.isAwake(move)) {
      // It may be one of a run of taps, so the wait starts again.
      this.doze(this.dozing ?? "choiceless");
      return;
    }
    this.hasSent = true;
    this.notice = undefined;
    this.host.draw();
    this.host.emit("move", { notation: move.notation, move });
  }

  /** The page may answer with the referee's reason. Until then, `why` stands in. */
  attempt(notation: string, why: () => string): void {
    this.say(why, "refusal");
    this.host.emit("attempt", { notation });
  }

  dismiss(): void {
    this.ending = undefined;
    this.isDismissed = true;
    this.doze("choiceless");
    this.host.draw();
    this.host.emit("dismiss");
  }

  stop(): void {
    this.playback.stop();
    clearTimeout(this.alarm);
  }

  private reset(): void {
    this.choice = NOTHING;
    this.notice = this.touched = undefined;
    this.doze("choiceless");
  }

  /** Takes up a notice or a hint that the page has just set. */
  private tell(changed: ReadonlySet<Property>): void {
    const { notice, hint, moves } = this.sight;
    const move = moves.find(({ notation }) => notation === hint?.notation);
    if (changed.has("notice") && notice) {
      this.notice = { kind: "refusal", text: () => notice };
    } else if (changed.has("hint") && move) {
      this.setChoice(choiceFor(move));
      this.notice = { kind: "hint", move };
      this.doze("all");
    }
  }

  private setChoice(choice: Choice): void {
    const { shape } = this.offers;
    this.choice = choice;
    this.offers = offersOf(this.sight.moves, choice, this.board);
    if (this.offers.shape !== shape) this.doze(sizeOfChoice(choice) > 0 ? "all" : "choiceless");
  }

  private doze(which: "all" | "choiceless"): void {
    this.dozing = which;
    clearTimeout(this.alarm);
    this.alarm = setTimeout(() => {
      this.dozing = undefined;
      if (this.yourTurn) this.host.draw();
    }, SETTLING);
  }
}

function keyOf({ moves }: Sight): string {
  return moves.map(({ notation }) => notation).join();
}
