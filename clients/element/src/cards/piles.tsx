import type { ScenePile } from "@cardrules/client";
import { cardCount } from "../words.ts";
import { Back, Card } from "./card.tsx";

/** Cards face up, overlapping from left to right. */
export function Spread({ cards }: { cards: readonly string[] }) {
  return (
    <span class="spread">
      {cards.map((card, place) => (
        <Card key={`${card}${cards.indexOf(card) === place ? "" : place}`} card={card} />
      ))}
    </span>
  );
}

const MOST_BACKS = 9;

/** A hand that the reader cannot see. */
export function Backs({ count, tactics = 0 }: { count: number; tactics?: number }) {
  const drawn = Math.min(count, MOST_BACKS);
  return (
    <span class="backs">
      <span class="spread">
        {Array.from({ length: drawn }, (_, place) => (
          <Back key={place} tactic={place >= drawn - tactics} />
        ))}
      </span>
      <span class="count">{cardCount(count)}</span>
    </span>
  );
}

export const sizeOf = ({ cards, hidden }: ScenePile): number => cards.length + hidden;

/** A pile of which only the top shows. */
export function Stack({ pile, tactic = false }: { pile: ScenePile; tactic?: boolean }) {
  const top = pile.faceDown ? undefined : pile.cards.at(-1);
  return (
    <span class="stack" data-pile={pile.id}>
      {sizeOf(pile) === 0 && <span class="card vacant" />}
      {sizeOf(pile) > 0 && (top ? <Card card={top} /> : <Back tactic={tactic} />)}
      <span class="caption">
        {pile.label} <b>{sizeOf(pile)}</b>
      </span>
    </span>
  );
}
