import { Card } from "../cards/card.tsx";
import { spokenName } from "../cards/names.ts";
import type { MatchProps } from "../games/game-ui.ts";
import { tr } from "../language.ts";
import { Roving } from "../widgets/roving.tsx";

const NARROW_ROW = 11;

const copies = (cards: string[], card: string) => cards.filter((each) => each === card).length;

export function Hand({ match }: MatchProps) {
  const { ui, choice } = match;
  const scene = match.scene.value;
  const { hands = [], received = [] } = scene.position.game.value ?? {};
  const hand = ui.arrange(hands[scene.seat]?.cards ?? []);
  const chosen = choice.cards.value;
  const narrowed = ui.manyCards && !choice.task.busy.value;
  const usable = (narrowed ? choice.moves.value : scene.legal).map(ui.cardsOf);

  function toggle(card: string, pressed: boolean) {
    if (pressed) match.choose(chosen.toSpliced(chosen.indexOf(card), 1));
    else match.choose(ui.manyCards ? [...chosen, card] : [card]);
  }

  return (
    <Roving
      class="hand"
      label={tr("Your hand", "手札")}
      style={{
        "--cards": hand.length,
        "--cards-in-narrow-row": Math.ceil(
          hand.length / (Math.ceil(hand.length / NARROW_ROW) || 1),
        ),
      }}
    >
      {hand.map((card, place) => {
        const earlier = copies(hand.slice(0, place), card);
        const pressed = earlier < copies(chosen, card);
        const playable = match.yourTurn && usable.some((cards) => earlier < copies(cards, card));
        const idle = match.yourTurn && !playable && !pressed && scene.legal.length > 0;
        const fresh = received.includes(card);
        const notes = [fresh && tr("new", "新しいカード"), idle && tr("no move", "使えません")];
        return (
          <button
            key={`${card}${earlier}`}
            type="button"
            aria-label={[spokenName(card), ...notes].filter(Boolean).join(", ")}
            aria-pressed={pressed}
            aria-disabled={!match.yourTurn}
            data-playable={playable ? "" : undefined}
            data-idle={idle ? "" : undefined}
            data-fresh={fresh ? "" : undefined}
            onClick={() => toggle(card, pressed)}
          >
            <Card card={card} />
          </button>
        );
      })}
    </Roving>
  );
}
