import { RANKS, shortName, shortNames, sorted } from "../../cards/names.ts";
import { tr } from "../../language.ts";
import type { GameUi } from "../game-ui.ts";
import { chooseCard, started, won } from "../phrases.ts";
import { Board, flipsOf, part } from "./board.tsx";

const LETTERS_LAST = [...RANKS.slice(1), "A"];

export const yubokumin: GameUi = {
  cover: ["QS", "5D", "KS"],
  usualPlayers: 2,
  manyCards: false,
  Board,
  arrange: (hand) => sorted(hand, LETTERS_LAST, true),
  beats: (events) => flipsOf(events).length,

  prompt: (match) =>
    match.choice.cards.value.length > 0
      ? tr("Choose a cell for it.", "置く場所を選んでください。")
      : chooseCard(),

  cardsOf(move) {
    const { value } = part(move).kind;
    return value ? [value.card] : [];
  },

  describeMove(move) {
    const { card = "", x, y } = part(move).kind.value ?? {};
    return tr(`${shortName(card)} at ${x},${y}`, `${shortName(card)}を${x},${y}へ`);
  },

  describeEvent(event, name) {
    const { kind } = part(event);
    switch (kind.case) {
      case "dealt":
        return started(name(kind.value.player));
      case "cardPlaced": {
        const { player, x, y } = kind.value;
        const [who, card] = [name(player), shortName(kind.value.card)];
        return tr(
          `${who} placed ${card} at ${x},${y}.`,
          `${who}が${card}を${x},${y}に置きました。`,
        );
      }
      case "cardsFlipped": {
        const { source, anchor, cells, chained } = kind.value;
        if (cells.length === 0) return undefined;
        const ends = [source, anchor].flatMap((end) => (end ? [shortName(end.card)] : []));
        const [by, cards] = [
          ends.join(tr(" and ", "と")),
          shortNames(cells.map(({ card }) => card)),
        ];
        return (
          (chained ? tr("Chain: ", "連鎖：") : "") +
          tr(`${by} flipped ${cards}.`, `${by}で${cards}が反転しました。`)
        );
      }
      case "gameEnded":
        return won(kind.value, name);
      default:
        return undefined;
    }
  },
};
