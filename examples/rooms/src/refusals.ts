// Why the back end itself refuses a request, in a player's words.
import { z } from "zod";
import type { Spoken } from "./protocol.ts";

const WORDS = {
  ALREADY_IN_A_ROOM: { en: "Quit your room first.", ja: "先に今の部屋から退出してください。" },
  DEAL_NOT_OVER: { en: "A deal is being played.", ja: "まだ対局中です。" },
  INVALID_FIELD: { en: "The settings are wrong.", ja: "設定が正しくありません。" },
  NAME_TAKEN: { en: "Someone in the room has that name.", ja: "その名前は使われています。" },
  NO_SUCH_ROOM: { en: "No room has that code.", ja: "そのコードの部屋はありません。" },
  NOT_A_MEMBER: { en: "You are not in that room.", ja: "その部屋には参加していません。" },
  NOT_AWAY: {
    en: "Only someone who is away can be removed.",
    ja: "外せるのは離席中の人だけです。",
  },
  NOT_IN_A_ROOM: { en: "Create or join a room first.", ja: "先に部屋に入ってください。" },
  ROOM_FULL: { en: "The room is full.", ja: "この部屋は満員です。" },
  TURN_OVER: { en: "That turn is over.", ja: "その手番は終わりました。" },
  UNAVAILABLE: {
    en: "The referee did not answer. Try again.",
    ja: "審判から応答がありません。もう一度お試しください。",
  },
  UNREADABLE_REQUEST: { en: "A request must be JSON.", ja: "リクエストはJSONで送ってください。" },
} satisfies Record<string, Spoken<string>>;

export class Refusal extends Error {
  constructor(
    readonly rule: keyof typeof WORDS,
    readonly words: Spoken<string> = WORDS[rule],
  ) {
    super(words.en);
  }

  static of(setting: string, why: string): Refusal {
    return new Refusal("INVALID_FIELD", {
      en: `The ${setting} cannot be used: ${why}`,
      ja: `${setting} の設定が正しくありません：${why}`,
    });
  }
}

/** A name is what a person can get wrong. Any other field is a program's mistake. */
export function unreadable(error: unknown): Refusal {
  if (!(error instanceof z.ZodError)) return new Refusal("UNREADABLE_REQUEST");
  const field = error.issues[0]?.path.join(".") || "type";
  return new Refusal(
    "UNREADABLE_REQUEST",
    field === "name"
      ? { en: "Type a name of 1 to 20 characters.", ja: "名前を1〜20文字で入力してください。" }
      : { en: `The request's ${field} is missing or wrong.`, ja: `${field} が正しくありません。` },
  );
}
