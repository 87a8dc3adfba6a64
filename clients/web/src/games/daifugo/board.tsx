import type { DaifugoPosition, Event } from "@cardrules/client";
import { SUIT_SIGNS } from "../../cards/names.ts";
import { Spread } from "../../cards/piles.tsx";
import { tr } from "../../language.ts";
import { othersInOrder, Seat } from "../../play/seat.tsx";
import type { MatchProps } from "../game-ui.ts";
import { dealOf, pass, points } from "../phrases.ts";
import { lastDealEnded, part, placeName, titleName } from "./titles.ts";

const PLAYS_SHOWN = 3;
// More than any trick takes to make its last plays, and few enough for a long match.
const STEPS_SEARCHED = 40;

export const suitSigns = (suits: string) => [...suits].map((suit) => SUIT_SIGNS[suit]).join("");

/** The latest plays of this trick; on a lead, those of the trick that has just cleared. */
function latestPlays(events: Event[]) {
  let plays: { player: number; cards: string[] }[] = [];
  let cleared = false;
  for (const { kind } of events.map(part)) {
    if (kind.case === "dealt") plays = [];
    if (kind.case === "trickCleared") cleared = true;
    if (kind.case === "cardsPlayed")
      [plays, cleared] = [[...(cleared ? [] : plays), kind.value], false];
  }
  return plays.slice(-PLAYS_SHOWN);
}

function conditions(position: DaifugoPosition): string[] {
  const suits = suitSigns(position.lockedSuits);
  return [
    position.revolution && tr("Revolution", "革命"),
    position.jackBack && tr("Jack back", "11バック"),
    suits && tr(`Locked to ${suits}`, `縛り ${suits}`),
    position.rankLocked && tr("Rank lock", "数縛り"),
    position.reversed && tr("← Reversed", "← 逆回り"),
  ].filter((text): text is string => Boolean(text));
}

function standing(position: DaifugoPosition, player: number): string | undefined {
  if (position.fouled.includes(player)) return tr("Foul", "反則上がり");
  if (position.fallen.includes(player)) return tr("Fallen", "都落ち");
  if (position.finished.includes(player)) return placeName(position.finished.indexOf(player));
  if (position.skipped.includes(player)) return tr("Skipped", "スキップ");
  return position.passed.includes(player) ? pass() : undefined;
}

export function Board({ match }: MatchProps) {
  const { position: whole, rules, seat, status, steps } = match.scene.value;
  const position = part(whole);
  const ending = steps.findLast((step) => lastDealEnded(step.events));
  const titles = lastDealEnded(ending?.events ?? [])?.titles;
  const plays = latestPlays(steps.slice(-STEPS_SEARCHED).flatMap((step) => step.events));
  const place = (player: number) => (
    <Seat key={player} match={match} player={player} score={points(status.scores[player])}>
      <span class="badges">
        {titles && (
          <span class={`badge title title-${titles[player]}`}>{titleName(titles[player])}</span>
        )}
        {standing(position, player) && <span class="badge">{standing(position, player)}</span>}
      </span>
    </Seat>
  );
  return (
    <>
      <div class="opponents">{othersInOrder(position.seating, seat).map(place)}</div>
      <div class="ring" data-upturned={position.revolution !== position.jackBack}>
        <span class="badges">
          <span class="badge">{dealOf(position.deal, part(rules).deals)}</span>
          {conditions(position).map((text) => (
            <span key={text} class="badge condition">
              {text}
            </span>
          ))}
        </span>
        <div class={position.trick ? "trick" : "trick cleared"}>
          {plays.map(({ cards }) => (
            <Spread key={cards.join()} cards={cards} />
          ))}
        </div>
        <span class="caption">
          {position.trick
            ? tr(
                `${match.name(position.trick.player)} played this`,
                `出した人：${match.name(position.trick.player)}`,
              )
            : tr("The table is clear", "場にカードはありません")}
        </span>
      </div>
      {place(seat)}
    </>
  );
}
