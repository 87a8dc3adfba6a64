import { bare, shortNames, sorted } from "../../cards/names.ts";
import { cardCount, listed, tr } from "../../language.ts";
import type { GameUi } from "../game-ui.ts";
import { pass } from "../phrases.ts";
import { Actions, rankName, THREE_TO_TWO, verbDue } from "./actions.tsx";
import { Board } from "./board.tsx";
import { describeEvent } from "./events.ts";
import { lastDealEnded, part, titleName } from "./titles.ts";

export const daifugo: GameUi = {
  cover: ["2S", "KH", "JK"],
  usualPlayers: 4,
  manyCards: true,
  Board,
  Actions,
  arrange: (hand) => sorted(hand, THREE_TO_TWO),
  describeEvent,

  prompt(match) {
    const scene = match.scene.value;
    const { trick, effectsDue } = part(scene.position);
    const due = effectsDue[0]?.count ?? (scene.legal[0] ? this.cardsOf(scene.legal[0]).length : 0);
    switch (verbDue(scene)) {
      case "give":
        return tr(`Choose ${cardCount(due)} to give.`, `渡すカードを${due}枚選んでください。`);
      case "discard":
        return tr(`Choose ${cardCount(due)} to discard.`, `捨てるカードを${due}枚選んでください。`);
      case "name":
        return tr(
          `Name ${due === 1 ? "a rank" : `${due} ranks`} for everyone to discard.`,
          `全員が捨てる数字を${due}つ指定してください。`,
        );
      case "play":
        if (!trick)
          return tr("Your lead: choose cards to play.", "親です。出すカードを選んでください。");
        return scene.legal.length > 1
          ? tr(
              `Beat ${shortNames(trick.cards)}, or pass.`,
              `${shortNames(trick.cards)}より強いカードを出すか、パスしてください。`,
            )
          : tr(
              "You have no answer to this play: pass.",
              "出せるカードがありません。パスしてください。",
            );
    }
  },

  cardsOf(move) {
    const { value } = part(move).kind;
    return value && "cards" in value ? value.cards.map(bare) : [];
  },

  othersOf(move) {
    const { kind } = part(move);
    return kind.case === "name" ? kind.value.ranks : [];
  },

  describeMove(move) {
    const { kind } = part(move);
    const cards = kind.value && "cards" in kind.value ? shortNames(kind.value.cards) : "";
    switch (kind.case) {
      case "play":
        return tr(`Play ${cards}`, `${cards}を出す`);
      case "give":
        return tr(`Give ${cards}`, `${cards}を渡す`);
      case "discard":
        return tr(`Discard ${cards}`, `${cards}を捨てる`);
      case "name": {
        const ranks = listed(kind.value.ranks.map(rankName));
        return tr(`Name ${ranks}`, `${ranks}を指定する`);
      }
      default:
        return pass();
    }
  },

  dealResult(events) {
    const ended = lastDealEnded(events);
    return ended?.order.map((player) => ({
      player,
      note: titleName(ended.titles[player]),
      cards: sorted(ended.hands[player]?.cards ?? [], THREE_TO_TWO),
      points: ended.points[player] ?? 0,
      total: ended.scores[player] ?? 0,
    }));
  },
};
