import { describedFace, tr } from "../words.ts";

export type Suit = "S" | "H" | "D" | "C";

export const SUIT_SIGNS: Record<string, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

const SUIT_NAMES: Record<Suit, [string, string]> = {
  S: ["spades", "スペード"],
  H: ["hearts", "ハート"],
  D: ["diamonds", "ダイヤ"],
  C: ["clubs", "クラブ"],
};
const LETTER_NAMES: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };

export type Face =
  | { kind: "suited"; rank: string; suit: Suit }
  | { kind: "joker"; standsFor: string | undefined }
  | { kind: "troop"; colour: string; value: string }
  | { kind: "other"; name: string };

export function faceOf(card: string): Face {
  if (bare(card) === "JK") return { kind: "joker", standsFor: card.split("=")[1] };
  if (/^[ROYGBP]\d+$/.test(card)) {
    return { kind: "troop", colour: card.charAt(0), value: card.slice(1) };
  }
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  if (RANKS.includes(rank) && suit in SUIT_SIGNS)
    return { kind: "suited", rank, suit: suit as Suit };
  return { kind: "other", name: card };
}

/** The card in the hand: "JK" for "JK=6S". */
export function bare(card: string): string {
  return card.replace(/=.*/, "");
}

/** As in a sentence: "7♥". */
export function shortName(card: string): string {
  const face = faceOf(card);
  switch (face.kind) {
    case "suited":
      return face.rank + SUIT_SIGNS[face.suit];
    case "joker":
      return tr("Joker", "ジョーカー") + (face.standsFor ? `=${shortName(face.standsFor)}` : "");
    default:
      return describedFace(card)?.name ?? card;
  }
}

export function rankName(rank: string): string {
  return rank === "JK" ? shortName(rank) : rank;
}

export function shortNames(cards: readonly string[]): string {
  return cards.map(shortName).join(" ");
}

/** As a screen reader should say it: "7 of hearts". */
export function spokenName(card: string): string {
  const face = faceOf(card);
  if (face.kind !== "suited") return shortName(card);
  const [en, ja] = SUIT_NAMES[face.suit];
  return tr(`${LETTER_NAMES[face.rank] ?? face.rank} of ${en}`, `${ja}の${face.rank}`);
}

export function suitSigns(suits: readonly string[]): string {
  return suits.map((suit) => SUIT_SIGNS[suit]).join("");
}
