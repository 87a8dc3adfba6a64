import type { ComponentChildren } from "preact";
import { Backs, Spread } from "../cards/piles.tsx";
import { tr } from "../language.ts";
import type { Match } from "../match/match.ts";
import { handsOf, type SeenPile } from "../referee/parts.ts";

interface Props {
  match: Match;
  player: number;
  score?: string;
  /** A few words each, such as a title. Empty ones are left out. */
  badges?: (string | undefined)[];
  /** How many of the hidden cards have a tactic's back. */
  tactics?: number | undefined;
  children?: ComponentChildren;
}

/** A player's place: name, score, badges, and the hand unless it is the one in front. */
export function Seat({ match, player, score, badges = [], tactics = 0, children }: Props) {
  const { seat, status } = match.scene.value;
  const { cards, hidden } = handOf(match, player);
  const inFront = player === seat && ["playing", "review"].includes(match.moment);
  const gone = status.resigned.includes(player) ? tr("Resigned", "投了") : undefined;
  return (
    <div class="seat" data-player={player} aria-current={status.playersToAct.includes(player)}>
      <span class="nameplate">
        <b>{match.name(player)}</b>
        {score && <span class="score">{score}</span>}
      </span>
      {!inFront && hidden > 0 && <Backs count={hidden} tactics={tactics} />}
      {!inFront && cards.length > 0 && <Spread cards={cards} />}
      <Badges texts={[...badges, gone]} />
      {children}
    </div>
  );
}

export function Badges({ texts }: { texts: (string | undefined)[] }) {
  return (
    <span class="badges">
      {texts.filter(Boolean).map((text) => (
        <span key={text} class="badge">
          {text}
        </span>
      ))}
    </span>
  );
}

/** As far as the reader sees it, in the order in which it is shown. */
export function handOf({ scene, ui }: Match, player: number): SeenPile {
  const { cards = [], hidden = 0 } = handsOf(scene.value.position)[player] ?? {};
  return { cards: ui.arrange?.(cards, scene.value) ?? cards, hidden };
}

/** The other players, clockwise from the one in front. */
export function othersInOrder(seating: number[], seat: number): number[] {
  const place = seating.indexOf(seat);
  return [...seating.slice(place + 1), ...seating.slice(0, place)];
}
