import type { Text } from "@cardrules/client";
import { settings } from "./settings.ts";

/** Every phrase stands beside its translation, so that none can be missing. */
export function tr(en: string, ja: string): string {
  return settings.value.language === "ja" ? ja : en;
}

export function localized(text: Text | undefined): string {
  return text ? tr(text.en, text.ja) : "";
}

export function cardCount(count: number): string {
  return tr(count === 1 ? "1 card" : `${count} cards`, `${count}枚`);
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(tr("en-GB", "ja")).format(items);
}

export function points(score = 0): string {
  return tr(Math.abs(score) === 1 ? `${score} pt` : `${score} pts`, `${score}点`);
}

/** `deal` counts from 0, as in the API. */
export function dealName(deal: number, deals?: number): string {
  const outOf = deals === undefined ? "" : ` / ${deals}`;
  return tr(`Deal ${deal + 1}${outOf}`, `ラウンド ${deal + 1}${outOf}`);
}

/** For comparing what people type: full-width forms, case and accents make no difference. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .trim();
}

export const stockName = () => tr("Stock", "山札");
export const discardsName = () => tr("Discards", "捨て札");
