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
