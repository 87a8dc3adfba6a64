import type { GameEnded } from "@cardrules/client";
import { listed, tr } from "../language.ts";
import type { Namer } from "./game-ui.ts";

export function won({ winners }: Pick<GameEnded, "winners">, name: Namer): string {
  const who = listed(winners.map(name));
  return winners.length > 1
    ? tr(`${who} shared the win.`, `${who}が同点で勝ちました。`)
    : tr(`${who} won.`, `${who}の勝ちです。`);
}

export const started = (who: string) => tr(`${who} went first.`, `${who}が先手です。`);
export const passed = (who: string) => tr(`${who} passed.`, `${who}がパスしました。`);
export const pass = () => tr("Pass", "パス");
export const stock = () => tr("Stock", "山札");
export const discards = () => tr("Discards", "捨て札");
export const chooseCard = () =>
  tr("Choose a card from your hand.", "手札からカードを選んでください。");
export const points = (score = 0) => tr(`${score} pts`, `${score}点`);
export const dealOf = (deal: number, deals = 1) =>
  tr(`Deal ${deal + 1} of ${deals}`, `ラウンド ${deal + 1} / ${deals}`);
export const dealBegan = (deal: number) =>
  tr(`Deal ${deal + 1} began.`, `第${deal + 1}ラウンド開始。`);
