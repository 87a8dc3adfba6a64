import {
  TacticsDraw_Deck as Deck,
  BattleLineTacticsPosition_Phase as Phase,
  type TacticsPlay,
} from "@cardrules/client";
import { shortName, sorted } from "../../cards/names.ts";
import { TACTICS } from "../../cards/tactics.ts";
import { tr } from "../../language.ts";
import type { Match } from "../../match/match.ts";
import type { GameUi } from "../game-ui.ts";
import { chooseCard, pass } from "../phrases.ts";
import { chooseFlag, claim, describeLineEvent, endTurn, mayClaim, toFlag } from "./common.tsx";
import { Actions, Board, part, targetOf, wantsTarget } from "./tactics-board.tsx";

const fromDeck = (deck: Deck) =>
  deck === Deck.TACTIC ? tr("a tactic", "戦術カード") : tr("a troop", "部隊カード");

function describePlay({ card, flag, target }: TacticsPlay): string {
  if (target === undefined) return flag === undefined ? shortName(card) : toFlag(card, flag);
  const discard = tr(`discard ${shortName(target)}`, `${shortName(target)}を捨てる`);
  return `${shortName(card)}: ${flag === undefined ? discard : toFlag(target, flag)}`;
}

function nextStep(match: Match): string {
  const { phase, scoutDraws } = part(match.scene.value.position);
  switch (phase) {
    case Phase.DRAW:
      return tr("Draw a card.", "カードを1枚引いてください。");
    case Phase.SCOUT:
      return tr(`Scout: draw ${scoutDraws} more.`, `偵察：あと${scoutDraws}枚引いてください。`);
    case Phase.RETURN:
      return tr("Scout: choose a card to put back.", "偵察：山札に戻すカードを選んでください。");
    case Phase.END:
      return tr("End your turn.", "手番を終えてください。");
  }
  const [card] = match.choice.cards.value;
  if (!card) return chooseCard();
  const effect = TACTICS[card] ? `${TACTICS[card].effect()} ` : "";
  if (card === "SCOUT") return effect;
  const pick = tr("Choose a card on the table.", "場のカードを選んでください。");
  return effect + (wantsTarget(match) ? pick : chooseFlag());
}

export const battleLineTactics: GameUi = {
  cover: ["R8", "B9", "CAVALRY"],
  usualPlayers: 2,
  manyCards: false,
  Board,
  Actions,
  arrange: (hand) => sorted(hand),
  prompt: (match) => nextStep(match) + mayClaim(match.scene.value.legal),

  cardsOf(move) {
    const { kind } = part(move);
    return kind.case === "play" || kind.case === "return" ? [kind.value.card] : [];
  },

  othersOf(move) {
    const target = targetOf(move);
    return target && this.cardsOf(move)[0] !== "DESERTER" ? [target] : [];
  },

  describeMove(move) {
    const { kind } = part(move);
    switch (kind.case) {
      case "play":
        return describePlay(kind.value);
      case "claim":
        return claim(kind.value.flag);
      case "draw":
        return tr(`Draw ${fromDeck(kind.value.deck)}`, `${fromDeck(kind.value.deck)}を引く`);
      case "return":
        return tr(
          `Put back ${shortName(kind.value.card)}`,
          `${shortName(kind.value.card)}を山札に戻す`,
        );
      default:
        return kind.case === "end" ? endTurn() : pass();
    }
  },

  describeEvent(event, name) {
    const { kind } = part(event);
    const who = kind.value && "player" in kind.value ? name(kind.value.player) : "";
    const card = kind.value && "card" in kind.value ? shortName(kind.value.card) : "";
    const drawn = kind.value && "deck" in kind.value ? fromDeck(kind.value.deck) : "";
    switch (kind.case) {
      case "cardDrawn":
        return tr(`${who} drew ${drawn}.`, `${who}が${drawn}を引きました。`);
      case "cardReturned":
        return tr(`${who} put back ${drawn}.`, `${who}が${drawn}を山札に戻しました。`);
      case "tacticUsed":
        return tr(`${who} played ${card}.`, `${who}が${card}を使いました。`);
      case "cardMoved": {
        const { fromFlag: from, toFlag: to } = kind.value;
        return tr(
          `${card} moved from flag ${from} to flag ${to}.`,
          `${card}がフラッグ${from}からフラッグ${to}に移りました。`,
        );
      }
      case "cardDiscarded": {
        const from = kind.value.fromFlag;
        return tr(
          `${card} was discarded from flag ${from}.`,
          `フラッグ${from}の${card}が捨てられました。`,
        );
      }
      default:
        return describeLineEvent(kind, name);
    }
  },
};
