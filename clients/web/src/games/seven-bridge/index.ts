import {
  SevenBridgeEvent_Claimed_Call as Call,
  SevenBridgePosition_Phase as Phase,
} from "@cardrules/client";
import { RANKS, shortName, shortNames, sorted } from "../../cards/names.ts";
import { cardCount, tr } from "../../language.ts";
import type { GameUi } from "../game-ui.ts";
import { dealBegan, pass, passed, started, won } from "../phrases.ts";
import { Actions, Board, part } from "./board.tsx";

export const sevenBridge: GameUi = {
  cover: ["7C", "7D", "7S"],
  usualPlayers: 3,
  manyCards: true,
  Board,
  Actions,
  arrange: (hand) => sorted(hand, RANKS),

  prompt(match) {
    const { position, legal } = match.scene.value;
    const { phase, discards } = part(position);
    if (phase === Phase.PLAY) {
      return tr(
        "Choose cards to meld, or one to lay off on a meld. Then discard.",
        "カードを選んで場に出すか付け札をし、最後に1枚捨ててください。",
      );
    }
    if (legal.length === 1 && phase === Phase.TAKE)
      return tr("Draw a card.", "カードを1枚引いてください。");
    const card = shortName(discards?.cards.at(-1) ?? "");
    return phase === Phase.CLAIM
      ? tr(
          `Pon ${card} with two of your cards, or pass.`,
          `手札を2枚選んで${card}をポンするか、パスしてください。`,
        )
      : tr(
          `Draw, or claim ${card} with two of your cards.`,
          `1枚引くか、手札を2枚選んで${card}を鳴いてください。`,
        );
  },

  cardsOf(move) {
    const { value } = part(move).kind;
    if (value && "cards" in value) return value.cards;
    return value && "card" in value ? [value.card] : [];
  },

  describeMove(move) {
    const { kind } = part(move);
    const cards = shortNames(this.cardsOf(move));
    switch (kind.case) {
      case "draw":
        return tr("Draw", "山札から引く");
      case "pon":
        return tr(`Pon with ${cards}`, `${cards}でポン`);
      case "chi":
        return tr(`Chi with ${cards}`, `${cards}でチー`);
      case "meld":
        return tr(`Meld ${cards}`, `${cards}を場に出す`);
      case "layoff":
        return tr(
          `Lay off ${cards} on meld ${kind.value.meld}`,
          `${cards}をメルド${kind.value.meld}に付ける`,
        );
      case "discard":
        return tr(`Discard ${cards}`, `${cards}を捨てる`);
      case "nikoniko":
        return tr("Niko-niko", "ニコニコ");
      default:
        return pass();
    }
  },

  describeEvent(event, name) {
    const { kind } = part(event);
    const who = kind.value && "player" in kind.value ? name(kind.value.player) : "";
    const card = kind.value && "card" in kind.value ? shortName(kind.value.card) : "";
    const cards = kind.value && "cards" in kind.value ? shortNames(kind.value.cards) : "";
    switch (kind.case) {
      case "dealt":
        return `${dealBegan(kind.value.deal)} ${started(who)}`;
      case "cardDrawn":
        return tr(`${who} drew a card.`, `${who}が1枚引きました。`);
      case "reshuffled": {
        const size = cardCount(kind.value.stockSize);
        return tr(`The discards became a stock of ${size}.`, `捨て札${size}を山札に戻しました。`);
      }
      case "asked":
        return tr(`${who} may pon ${card}.`, `${who}に${card}をポンするか確認します。`);
      case "passed":
        return passed(who);
      case "claimed": {
        const call = kind.value.call === Call.PON ? tr("pon", "ポン") : tr("chi", "チー");
        return tr(
          `${who} called ${call} on ${card}: ${cards}.`,
          `${who}が${card}を${call}しました：${cards}`,
        );
      }
      case "melded":
        return tr(`${who} melded ${cards}.`, `${who}が${cards}を場に出しました。`);
      case "laidOff": {
        const { meld } = kind.value;
        return tr(
          `${who} laid off ${card} on meld ${meld}.`,
          `${who}が${card}をメルド${meld}に付けました。`,
        );
      }
      case "discarded":
        return tr(`${who} discarded ${card}.`, `${who}が${card}を捨てました。`);
      case "nikoNiko":
        return tr(`${who} showed four pairs: ${cards}.`, `${who}がニコニコ：${cards}`);
      case "dealEnded": {
        const { winner } = kind.value;
        return winner === undefined
          ? tr("The stock ran out.", "山札がなくなり流局です。")
          : tr(`${name(winner)} went out.`, `${name(winner)}が上がりました。`);
      }
      case "gameEnded":
        return won(kind.value, name);
      default:
        return undefined;
    }
  },

  dealResult(events) {
    const ended = events.map((event) => part(event).kind).find((kind) => kind.case === "dealEnded");
    if (!ended) return undefined;
    const { hands, charges, scores, winner } = ended.value;
    return hands
      .map(({ cards }, player) => ({
        player,
        note: player === winner ? tr("Went out", "上がり") : "",
        cards: sorted(cards),
        points: 0 - (charges[player] ?? 0),
        total: scores[player] ?? 0,
      }))
      .sort((a, b) => b.points - a.points);
  },
};
