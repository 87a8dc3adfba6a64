import type { Event } from "@cardrules/client";
import { shortNames } from "../../cards/names.ts";
import { cardCount, listed, tr } from "../../language.ts";
import type { Namer } from "../game-ui.ts";
import { dealBegan, passed, started, won } from "../phrases.ts";
import { rankName } from "./actions.tsx";
import { suitSigns } from "./board.tsx";
import { part, placeName, titleName } from "./titles.ts";

const CUTS: Record<string, [string, string]> = {
  spade_three: ["The 3♠ answers the joker!", "スペ3返し！"],
  sandstorm: ["Sandstorm!", "砂嵐！"],
  eight_cut: ["Eight cut!", "8切り！"],
  ambulance: ["Ambulance!", "救急車！"],
  rokurokubi: ["Rokurokubi!", "ろくろ首！"],
};

export function describeEvent(event: Event, name: Namer): string | undefined {
  const { kind } = part(event);
  const who = kind.value && "player" in kind.value ? name(kind.value.player) : "";
  const cards = kind.value && "cards" in kind.value ? shortNames(kind.value.cards) : "";
  switch (kind.case) {
    case "dealt":
      return dealBegan(kind.value.deal);
    case "cardsGiven": {
      const [count, to] = [cardCount(kind.value.count), name(kind.value.receiver)];
      return tr(`${who} → ${to}: ${count} given.`, `${who}が${to}に${count}渡しました。`);
    }
    case "playBegan":
      return started(who);
    case "cardsPlayed":
      return tr(`${who} played ${cards}.`, `${who}が${cards}を出しました。`);
    case "passed":
      return passed(who);
    case "revolution":
      return kind.value.inForce
        ? tr("Revolution!", "革命！")
        : tr("Counter-revolution!", "革命返し！");
    case "trickCleared":
      return tr("The trick was cleared.", "場が流れました。");
    case "wentOut": {
      const place = placeName(kind.value.place);
      return tr(`${who} went out ${place}.`, `${who}が${place}で上がりました。`);
    }
    case "fell":
      return tr(`${who} fell to last place.`, `${who}が都落ちしました。`);
    case "dealEnded": {
      const { order, titles } = kind.value;
      return order.map((player) => `${titleName(titles[player])}: ${name(player)}`).join(" · ");
    }
    case "gameEnded":
      return won(kind.value, name);
    case "suitsLocked": {
      const suits = suitSigns(kind.value.suits);
      return tr(`The trick is locked to ${suits}.`, `${suits}の縛りになりました。`);
    }
    case "rankLocked":
      return tr("The trick is locked to steps of one.", "数縛りになりました。");
    case "cardsDiscarded":
      return tr(`${who} discarded ${cards}.`, `${who}が${cards}を捨てました。`);
    case "ranksNamed": {
      const ranks = listed(kind.value.ranks.map(rankName));
      return tr(`${who} named ${ranks}.`, `${who}が${ranks}を指定しました。`);
    }
    case "directionTurned":
      return tr("The direction of play turned.", "順番が逆回りになりました。");
    case "jackBack":
      return kind.value.inForce
        ? tr("Jack back!", "11バック！")
        : tr("The jack back is undone.", "11バックが解除されました。");
    case "skipped":
      return tr(`Skipped: ${who}.`, `${who}が飛ばされました。`);
    case "trickCut": {
      const words = CUTS[kind.value.option];
      return words && tr(...words);
    }
    case "leadForced":
      return tr(`All passed, so ${who} must lead.`, `全員がパスしたので、${who}が必ず出します。`);
    case "fouled":
      return tr(`${who} went out by a foul.`, `${who}は反則上がりです。`);
    case "gekokujo":
      return tr(`Gekokujō! ${who} turned the order over.`, `${who}の下剋上！`);
    case undefined:
      return undefined;
  }
}
