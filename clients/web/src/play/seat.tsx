import type { ComponentChildren } from "preact";
import { Backs, Spread } from "../cards/piles.tsx";
import type { Match } from "../match/match.ts";

interface Props {
  match: Match;
  player: number;
  score?: string;
  /** How many of the hidden cards have a tactic's back. */
  tactics?: number | undefined;
  children?: ComponentChildren;
}

/** A player's place: name, score, badges, and the hand unless it is the one in front. */
export function Seat({ match, player, score, tactics, children }: Props) {
  const scene = match.scene.value;
  const { cards = [], hidden = 0 } = scene.position.game.value?.hands[player] ?? {};
  const inFront = player === scene.seat && !scene.covered && !scene.status.finished;
  return (
    <div class="seat" data-player={player} aria-current={match.toAct === player}>
      <span class="nameplate">
        <b>{match.name(player)}</b>
        {score && <span class="score">{score}</span>}
      </span>
      {!inFront && hidden > 0 && <Backs count={hidden} tactics={tactics ?? 0} />}
      {!inFront && cards.length > 0 && <Spread cards={match.ui.arrange(cards)} />}
      {children}
    </div>
  );
}

/** The other players, clockwise from the one in front. */
export function othersInOrder(seating: number[], seat: number): number[] {
  const place = seating.indexOf(seat);
  return [...seating.slice(place + 1), ...seating.slice(0, place)];
}
