import type { Text } from "@cardrules/client";
import { settings } from "./settings.ts";

/** Every phrase stands beside its translation, so that none can be missing. */
export function tr(en: string, ja: string): string {
  return settings.value.language === "ja" ? ja : en;
}

export function localized(text: Text | undefined): string {
  return text ? tr(text.en, text.ja) : "";
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(tr("en-GB", "ja")).format(items);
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
