import { cardCount } from "../language.ts";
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

interface StackProps {
  label: string;
  count: number;
  /** The top card, if it lies face up. */
  top?: string | undefined;
  tactic?: boolean;
}

export function Stack({ label, count, top, tactic = false }: StackProps) {
  return (
    <span class="stack">
      {count === 0 && <span class="card vacant" />}
      {count > 0 && (top ? <Card key={top} card={top} /> : <Back tactic={tactic} />)}
      <span class="caption">
        {label} <b>{count}</b>
      </span>
    </span>
  );
}
