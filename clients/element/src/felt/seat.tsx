import type { ScenePile } from "@cardrules/client";
import type { ComponentChildren } from "preact";
import { Backs, Spread } from "../cards/piles.tsx";
import type { Table, TableProps } from "../table.ts";
import { points } from "../words.ts";
import { Badges } from "./remark.tsx";

interface Props extends TableProps {
  player: number;
  /** How many of the hidden cards have a tactic's back. */
  tactics?: number | undefined;
  children?: ComponentChildren;
}

/** A player's place: name, score, badges, and the hand unless it is the one in front. */
export function Seat({ table, player, tactics = 0, children }: Props) {
  const { seat, status, scene } = table.sight;
  const { id, cards, hidden } = handOf(table, player);
  const inFront = player === seat && table.moment === "playing" && cards.length > 0;
  const badges = scene.badges.filter((badge) => badge.player === player && !badge.pile);
  const score = badges.find(({ id }) => id === "score");
  return (
    <div class="seat" data-player={player} aria-current={status.playersToAct.includes(player)}>
      <span class="nameplate">
        <b>{table.name(player)}</b>
        <span class="score">{score?.label ?? points(status.scores[player])}</span>
      </span>
      <slot name={`seat-${player}`} />
      {!inFront && (
        <span class="held" data-pile={id}>
          {hidden > 0 && <Backs count={hidden} tactics={tactics} />}
          {cards.length > 0 && <Spread cards={cards} />}
        </span>
      )}
      <Badges table={table} badges={badges.filter((badge) => badge !== score)} />
      {children}
    </div>
  );
}

export function handOf(table: Table, player: number): ScenePile {
  return table.pile(`hands.${player}`);
}

/** The other players, clockwise from the one in front. */
export function othersOf({ sight: { view, status, seat } }: Table): number[] {
  const { seating: given } = view.game.value as { seating?: number[] };
  const seating = given?.length === status.scores.length ? given : [...status.scores.keys()];
  const place = seating.indexOf(seat);
  return [...seating.slice(place + 1), ...seating.slice(0, place)];
}
