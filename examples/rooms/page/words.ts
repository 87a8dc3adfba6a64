// The page's own words. All that is said of a game comes from the referee.
import type { Text } from "@cardrules/client";

export let language = (localStorage.language ?? navigator.language).startsWith("ja") ? "ja" : "en";

export function switchLanguage(): void {
  language = localStorage.language = language === "ja" ? "en" : "ja";
}

export function tr(en: string, ja: string): string {
  return language === "ja" ? ja : en;
}

export function said(text: Text | undefined): string {
  return text ? tr(text.en, text.ja) : "";
}
