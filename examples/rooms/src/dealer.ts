// Every call to the referee. Nothing here knows one game from another.
import {
  type Event,
  EventSchema,
  fromJson,
  type GameInfo,
  GameRecordSchema,
  Match,
  type Move,
  MoveSchema,
  type PlayerView,
  type Position,
  PositionSchema,
  type Rules,
  type RulesClient,
  RulesSchema,
  type Status,
  StatusSchema,
  toJson,
} from "@cardrules/client";
import { type Language, plainName, type Settings, type Spoken } from "./protocol.ts";
import { Refusal } from "./refusals.ts";
import { seatsFor } from "./seating.ts";
import type { Deal, DealRecord, Member, Room, Seat, Telling } from "./store.ts";

const ASKED = { withViews: true, explain: true, withScene: true };
const COMPUTER_BUDGET = 2000;
// Zeros and empty lists are sent too, as the service's own JSON has them.
const WHOLE = { alwaysEmitImplicit: true };

/** What every answer has under `withViews`. */
interface Answer {
  status?: Status;
  views: PlayerView[];
  spectatorView?: Position;
  events?: Event[];
}

export interface Outcome {
  deal: Deal;
  ended?: DealRecord;
}

export class Dealer {
  constructor(
    private readonly referee: RulesClient,
    private readonly games: GameInfo[],
  ) {}

  /** Lets the referee refuse a wrong option now, and not once everyone has gathered. */
  async checkSettings(settings: Settings, language: Language): Promise<void> {
    const { request, most } = this.plan(settings);
    await this.referee.newGame({ ...request, players: most, explain: true, language });
  }

  /** The new deal, and the scores with which it starts. */
  async deal(room: Room, present: Member[], language: Language) {
    const { request, most } = this.plan(room.settings);
    const seats = seatsFor(room, present, most);
    const number = (room.deal?.number ?? 0) + 1;
    const { scores, carryOver } = await this.carry(room, seats);
    const match = await Match.start(this.referee, {
      ...request,
      explain: true,
      language,
      matchId: `${room.code}/${number}`,
      players: seats.length,
      playerNames: seats.map((seat) => seat.name),
      carryOver,
    });
    const { commitment } = match;
    const deal = { number, seats, commitment, match: match.save(), turns: [] };
    // Cards cannot be dealt twice, so the deal's own events have sentences in one language only.
    const events = match.opening?.events ?? [];
    const wordless = events.map((event) => ({ ...event, text: undefined }));
    return {
      ...(await this.look(deal, { en: wordless, ja: wordless, [language]: events })),
      scores,
    };
  }

  /** The deal as it stands. */
  async look(deal: Deal, events?: Spoken<Event[]>): Promise<Outcome> {
    const { rules } = await this.matchOf(deal).view();
    const ruled = { ...deal, rules: toJson(RulesSchema, rules as Rules) };
    const views = async (match: Match) => ({
      ...(await match.views()),
      events: events?.[match.setup.language as Language],
    });
    return { deal: (await this.ask(ruled, undefined, views)).deal };
  }

  move(deal: Deal, player: number, notation: string, language?: Language): Promise<Outcome> {
    return this.ask(deal, player, (match) => match.apply({ notation }, player), language);
  }

  timeOut(deal: Deal, player: number): Promise<Outcome> {
    return this.ask(deal, player, (match) => match.timeOut(player));
  }

  resign(deal: Deal, player: number): Promise<Outcome> {
    return this.ask(deal, player, (match) => match.resign(player));
  }

  /** The search sees only what that player may, although the host asks. */
  async computerMove(deal: Deal, player: number, budget = COMPUTER_BUDGET): Promise<Outcome> {
    const { state, hostToken, status } = this.matchOf(deal);
    const seed = BigInt(status.revision);
    const { move } = await this.referee.suggestMove({ state, hostToken, player, budget, seed });
    return this.move(deal, player, (move as Move).notation);
  }

  async whyNot(deal: Deal, player: number, notation: string, language?: Language) {
    const { state, hostToken, setup } = this.matchOf(deal);
    const asked = { state, hostToken, player, language, playerNames: setup.playerNames };
    const answer = await this.referee.validateMove({ ...asked, move: { notation }, explain: true });
    return answer.violation;
  }

  /**
   * Makes a call once in each language. The referee keeps nothing, so the same state and move lead
   * to the same game each time. The mover's language is first, as that is the refusal that they get.
   */
  private async ask(
    deal: Deal,
    mover: number | undefined,
    call: (match: Match) => Promise<Answer>,
    first: Language = "en",
  ): Promise<Outcome> {
    const second = first === "en" ? "ja" : "en";
    const match = this.matchOf(deal, first);
    const one = tellingOf(await call(match), deal.told?.[first]);
    const other = tellingOf(await call(this.matchOf(deal, second)), deal.told?.[second]);
    const told = first === "en" ? { en: one, ja: other } : { en: other, ja: one };
    const { playersToAct, revision, finished } = match.status;
    // When several are to act, one's answer must not restart the others' clocks.
    const turns = playersToAct.map(
      (player) =>
        deal.turns.find((turn) => turn.player === player && player !== mover) ?? {
          player,
          id: `${deal.number}.${revision}.${player}`,
        },
    );
    const ended = finished
      ? { deal: deal.number, record: toJson(GameRecordSchema, await match.record()) }
      : undefined;
    return { deal: { ...deal, turns, told, match: match.save() }, ended };
  }

  /** A score belongs to a name, so it waits for one who sits out, or quits and comes back. */
  private async carry({ deal: before, scores: earlier, settings }: Room, seats: Seat[]) {
    const scores = { ...earlier };
    // A match of several deals is whole in itself, and may have ended at a target score.
    if (!before || Number(settings.options.deals) > 1) return { scores };
    const match = this.matchOf(before);
    const names = before.seats.map(plainName);
    for (const [player, name] of names.entries()) scores[name] = match.status.scores[player] ?? 0;
    const carryOver = await match.carryOver(seats.map((seat) => names.indexOf(plainName(seat))));
    if (carryOver) carryOver.scores = seats.map((seat) => scores[plainName(seat)] ?? 0);
    return { scores, carryOver };
  }

  private matchOf(deal: Deal, language: Language = "en"): Match {
    const match = Match.restore(this.referee, deal.match);
    Object.assign(match.setup, ASKED, { language });
    return match;
  }

  private plan({ game: id, preset, options, extra, players }: Settings) {
    const game = this.games.find((each) => each.id === id);
    if (!game) throw Refusal.of("game", this.games.map((each) => each.id).join(" | "));
    // Unless the room says otherwise each deal is a match of its own, so the table can change.
    const hasDeals = game.options.some((option) => option.name === "deals");
    const rules = readRules(game, hasDeals ? { deals: 1, ...options } : options, extra);
    const fixed = game.presets.find((each) => each.id === preset)?.players;
    return {
      request: { game: id, preset, rules, sealed: true },
      most: players ?? fixed ?? game.maxPlayers,
    };
  }
}

function readRules(game: GameInfo, options: Settings["options"], extra: Settings["extra"]) {
  try {
    return fromJson(RulesSchema, { [game.jsonName]: options, ...(extra && { extra }) });
  } catch (error) {
    throw Refusal.of("options", (error as Error).message);
  }
}

function tellingOf(
  { status, views, spectatorView, events = [] }: Answer,
  before?: Telling,
): Telling {
  const sight = (position: Position | undefined, moves: Move[]) => ({
    position: toJson(PositionSchema, position as Position, WHOLE),
    legalMoves: moves.map((move) => toJson(MoveSchema, move, WHOLE)),
  });
  return {
    status: toJson(StatusSchema, status as Status, WHOLE),
    events: events.map((event) => toJson(EventSchema, event, WHOLE)),
    sights: views.map((view) => sight(view.position, view.legalMoves)),
    spectator: sight(spectatorView, []),
    log: [...(before?.log ?? []), ...events.flatMap(({ text }) => text || [])],
  };
}
