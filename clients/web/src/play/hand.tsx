import { Card } from "../cards/card.tsx";
import { spokenName } from "../cards/names.ts";
import type { MatchProps } from "../games/game-ui.ts";
import { tr } from "../language.ts";
import { choiceFor, copies, reachable } from "../match/choice.ts";
import { Roving } from "../widgets/roving.tsx";
import { handOf } from "./seat.tsx";
import { meaningOf } from "./special-cards.ts";

const NARROW_ROW = 11;

export function Hand({ match }: MatchProps) {
  const { ui, yourTurn } = match;
  const { legal, seat, received } = match.scene.value;
  const hand = handOf(match, seat).cards;
  const chosen = match.choice.value.cards;
  // Where no move takes several cards, and no button would say why, a tap changes the card.
  const asksWhy = ui.standingButtons?.(match.scene.value).length;
  const many = ui.manyCards && (asksWhy || legal.some((move) => choiceFor(move).cards.length > 1));
  const usable = (many ? reachable(legal, match.choice.value) : legal).map(choiceFor);
  const narrowRows = Math.ceil(hand.length / NARROW_ROW) || 1;

  function tap(card: string, pressed: boolean) {
    const added = many ? [...chosen, card] : [card];
    const cards = pressed ? chosen.toSpliced(chosen.indexOf(card), 1) : added;
    if (yourTurn) match.choose({ cards, others: [] });
    else if (meaningOf(match, [card])) match.advise(() => meaningOf(match, [card]));
  }

  return (
    <Roving
      class="hand"
      label={tr("Your hand", "手札")}
      style={{
        "--cards": hand.length,
        "--cards-in-narrow-row": Math.ceil(hand.length / narrowRows),
      }}
    >
      {hand.map((card, place) => {
        const earlier = copies(hand.slice(0, place), card);
        const pressed = earlier < copies(chosen, card);
        const playable = yourTurn && usable.some(({ cards }) => earlier < copies(cards, card));
        const idle = yourTurn && !playable && !pressed;
        const fresh = received[seat]?.includes(card);
        const notes = [fresh && tr("new", "新しいカード"), idle && tr("no move", "使えません")];
        return (
          <button
            key={`${card}${earlier}`}
            type="button"
            aria-label={[spokenName(card), ...notes].filter(Boolean).join(", ")}
            aria-pressed={pressed}
            aria-disabled={!yourTurn}
            data-playable={playable ? "" : undefined}
            data-idle={idle ? "" : undefined}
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
