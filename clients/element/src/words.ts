// The few words that are the table's own. All that is said of a game comes from the referee.
import type { CardFace } from "@cardrules/client";

let language = "en";
let faces: ReadonlyMap<string, CardFace> = new Map();

/** Each table calls this before it draws, in one go, so that a page can have several. */
export function speak(wanted: string, known = faces): void {
  language = wanted;
  faces = known;
}

/** Every phrase stands beside its translation, so that none can be missing. */
export function tr(en: string, ja: string): string {
  return language === "ja" ? ja : en;
}

/** What the referee calls a card that is not one of the 52. */
export function describedFace(card: string): CardFace | undefined {
  return faces.get(card);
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

export const signed = (score: number): string => (score > 0 ? `+${score}` : `${score}`);

export function titled(title: string, text: string): string {
  return title + tr(": ", "：") + text;
}
