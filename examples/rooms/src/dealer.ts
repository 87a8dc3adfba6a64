// Every call to the referee. Nothing here knows one game from another.
import {
  type Event,
  fromJson,
  type GameInfo,
  GameRecordSchema,
  Match,
  type PlayerView,
  type Position,
  type RulesClient,
  RulesSchema,
  type Status,
  toJson,
} from "@cardrules/client";
import { Refusal, type Settings } from "./protocol.ts";
import type { Deal, DealRecord, Member, Room } from "./store.ts";

/** What every answer has under `withViews`. */
export interface Scene {
  status?: Status;
  views: PlayerView[];
  spectatorView?: Position;
  events?: Event[];
}

export interface Outcome {
  deal: Deal;
  scene: Scene;
  ended?: DealRecord;
}

export class Dealer {
  constructor(
    private readonly referee: RulesClient,
    private readonly games: GameInfo[],
  ) {}

  /** Lets the referee refuse a wrong option now, and not once everyone has gathered. */
  async check(settings: Settings): Promise<void> {
    const { request, most } = this.plan(settings);
    await this.referee.newGame({ ...request, players: most });
  }

  /** Seats those who came first. Their scores and places go on from the deal before. */
  async deal({ code, settings, members, deal: before }: Room): Promise<Outcome> {
    const { request, most } = this.plan(settings);
    const seats = members.slice(0, most);
    const number = (before?.number ?? 0) + 1;
    const oldSeats = seats.map((member) => playerOf(before, member) ?? -1);
    const match = await Match.start(this.referee, {
      ...request,
      matchId: `${code}/${number}`,
      players: seats.length,
      playerNames: seats.map((member) => member.name),
      carryOver: before && (await this.matchOf(before).carryOver(oldSeats)),
    });
    return outcome(
      { number, seats, commitment: match.commitment, turns: [] },
      match,
      match.opening as Scene,
    );
  }

  move(deal: Deal, player: number, notation: string): Promise<Outcome> {
    return this.change(deal, player, (match) => match.apply({ notation }, player));
  }

  timeOut(deal: Deal, player: number): Promise<Outcome> {
    return this.change(deal, player, (match) => match.timeOut(player));
  }

  resign(deal: Deal, player: number): Promise<Outcome> {
    return this.change(deal, player, (match) => match.resign(player));
  }

  look(deal: Deal): Promise<Scene> {
    return this.matchOf(deal).views();
  }

  private async change(deal: Deal, player: number, call: (match: Match) => Promise<Scene>) {
    const match = this.matchOf(deal);
    const turns = deal.turns.filter((turn) => turn.player !== player);
    return outcome({ ...deal, turns }, match, await call(match));
  }

  private matchOf(deal: Deal): Match {
    return Match.restore(this.referee, deal.match);
  }

  private plan({ game: id, preset, options, language }: Settings) {
    const game = this.games.find((each) => each.id === id);
    if (!game) {
      const known = this.games.map((each) => each.id).join(", ");
      throw new Refusal("INVALID_FIELD", `There is no such game. Choose from ${known}.`);
    }
    // Each deal is a match of its own, so that the table can change before the next.
    const hasDeals = game.options.some((option) => option.name === "deals");
    const rules = readRules(game, hasDeals ? { ...options, deals: 1 } : options);
    return {
      request: { game: id, preset, rules, language, sealed: true, withViews: true, explain: true },
      most: game.presets.find((each) => each.id === preset)?.players ?? game.maxPlayers,
    };
  }
}

export function playerOf(deal: Deal | undefined, member: Member): number | undefined {
  const player = deal?.seats.findIndex((seat) => seat.key === member.key) ?? -1;
  return player < 0 ? undefined : player;
}

function readRules(game: GameInfo, options: Settings["options"]) {
  try {
    return fromJson(RulesSchema, { [game.jsonName]: options });
  } catch (error) {
    throw new Refusal("INVALID_FIELD", (error as Error).message);
  }
}

async function outcome(deal: Omit<Deal, "match">, match: Match, scene: Scene): Promise<Outcome> {
  const { playersToAct, revision, finished } = match.status;
  // When several are to act, one's answer must not restart the others' clocks.
  const turns = playersToAct.map(
    (player) =>
      deal.turns.find((turn) => turn.player === player) ?? {
        player,
        id: `${deal.number}.${revision}.${player}`,
      },
  );
  const ended = finished
    ? { deal: deal.number, record: toJson(GameRecordSchema, await match.record()) }
    : undefined;
  return { deal: { ...deal, turns, match: match.save() }, scene, ended };
}
