import { receivedBy } from "../beats.ts";
import { Card } from "../cards/card.tsx";
import { spokenName } from "../cards/names.ts";
import { copies } from "../choice.ts";
import type { TableProps } from "../table.ts";
import { Roving } from "../widgets/roving.tsx";
import { tr } from "../words.ts";
import { handOf } from "./seat.tsx";

const NARROW_ROW = 11;

export function Hand({ table }: TableProps) {
  const { yourTurn, sight, offers } = table;
  const pile = handOf(table, sight.seat);
  const { id, cards: hand } = pile;
  const received = receivedBy(pile, sight.scene);
  const chosen = table.choice.cards;
  // Where no move takes several cards, a tap changes the card.
  const many = table.board.verbOfSeveral?.(sight) || sight.moves.some(({ cards }) => cards[1]);
  const usable = many ? offers.reachable : sight.moves;
  const narrowRows = Math.ceil(hand.length / NARROW_ROW) || 1;
  const refusalOf = (card: string) =>
    sight.scene.hand.find((held) => yourTurn && held.card === card && !held.playable)?.reason;

  function tap(card: string, pressed: boolean) {
    const added = many ? [...chosen, card] : [card];
    const cards = pressed ? chosen.toSpliced(chosen.indexOf(card), 1) : added;
    const refusal = refusalOf(card);
    if (refusal || !yourTurn) table.say(() => refusal ?? "", "refusal", card);
    else table.choose({ cards, others: [] }, pressed ? undefined : card);
  }

  return (
    <Roving
      class="hand"
      label={tr("Your hand", "手札")}
      data-pile={hand.length > 0 ? id : undefined}
      style={{
        "--cards": hand.length,
        "--cards-in-narrow-row": Math.ceil(hand.length / narrowRows),
      }}
    >
      {hand.map((card, place) => {
        const earlier = copies(hand.slice(0, place), card);
        const pressed = earlier < copies(chosen, card);
        const playable = yourTurn && usable.some(({ cards }) => earlier < copies(cards, card));
        const fresh = earlier < copies(received, card);
        const notes = [fresh && tr("new", "新しいカード"), refusalOf(card)];
        return (
          <button
            key={`${card}${earlier}`}
            type="button"
            aria-label={[spokenName(card), ...notes].filter(Boolean).join(", ")}
            aria-pressed={pressed}
            aria-disabled={!yourTurn}
            data-playable={playable ? "" : undefined}
            data-idle={yourTurn && !playable && !pressed ? "" : undefined}
            data-fresh={fresh ? "" : undefined}
            onClick={() => tap(card, pressed)}
          >
            <Card card={card} />
          </button>
        );
      })}
    </Roving>
  );
}
