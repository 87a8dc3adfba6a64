import { type Event, DaifugoPosition_Phase as Phase } from "@cardrules/client";
import { Spread } from "../cards/piles.tsx";
import { dealName, points, tr } from "../language.ts";
import type { Scene } from "../match/scene.ts";
import { Remark } from "../play/remark.tsx";
import { othersInOrder, Seat } from "../play/seat.tsx";
import { partFor } from "../referee/parts.ts";
import type { GameUi, MatchProps } from "./game-ui.ts";

const part = partFor("daifugo");

const PLAYS_SHOWN = 3;
// More than any trick takes to make its last plays, and few enough for a long match.
const STEPS_SEARCHED = 40;

/** The latest plays of this trick; on a lead, those of the trick that has just cleared. */
function latestPlays(events: Event[]): string[][] {
  let plays: string[][] = [];
  let cleared = false;
  for (const { kind } of events.map(part)) {
    if (kind.case === "dealt") plays = [];
    if (kind.case === "trickCleared") cleared = true;
    if (kind.case === "cardsPlayed")
      [plays, cleared] = [[...(cleared ? [] : plays), kind.value.cards], false];
  }
  return plays.slice(-PLAYS_SHOWN);
}

function Board({ match }: MatchProps) {
  const scene = match.scene.value;
  const { seat, status, steps } = scene;
  const { seating, trick, deal } = part(scene.position);
  const { players, restrictions, lowerIsStronger } = part(scene.facts);
  const told = latestPlays(steps.slice(-STEPS_SEARCHED).flatMap((step) => step.events));
  // A record that starts at a position has a trick that no event told of.
  const plays = told.length === 0 && trick ? [trick.cards] : told;
  const place = (player: number) => (
    <Seat
      key={player}
      match={match}
      player={player}
      score={points(status.scores[player])}
      badges={[players[player]?.titleName, players[player]?.standing]}
    />
  );
  return (
    <>
      <div class="opponents">{othersInOrder(seating, seat).map(place)}</div>
      <div class="ring" data-upturned={lowerIsStronger}>
        <span class="badges">
          <span class="badge">{dealName(deal, part(scene.rules).deals)}</span>
          {restrictions.map(({ label, text }) => (
            <Remark key={label} match={match} text={text}>
              {label}
            </Remark>
          ))}
        </span>
        <div class={trick ? "trick" : "trick cleared"}>
          {plays.map((cards) => (
            <Spread key={cards.join()} cards={cards} />
          ))}
        </div>
        <span class="caption">
          {trick ? match.name(trick.player) : tr("The table is clear", "場にカードはありません")}
        </span>
      </div>
      {place(seat)}
    </>
  );
}

export const daifugo: GameUi = {
  cover: ["2S", "KH", "JK"],
  usualPlayers: 4,
  manyCards: true,
  Board,

  arrange(hand, { facts }: Scene) {
    const byStrength = part(facts).hand;
    return hand.toSorted((a, b) => byStrength.indexOf(a) - byStrength.indexOf(b));
  },

  standingButtons: ({ position }) => (part(position).phase === Phase.PLAY ? ["play"] : []),

  dealResult(ending) {
    const { kind } = part(ending);
    if (kind.case !== "dealEnded") return [];
    const { order, explanation, hands, points, scores } = kind.value;
    return order.map((player) => ({
      player,
      title: explanation?.titleNames[player],
      reason: explanation?.reasons[player],
      cards: hands[player]?.cards ?? [],
      points: points[player],
      total: scores[player] ?? 0,
    }));
  },
};
