import { Code, ConnectError, refusalOf } from "@cardrules/client";
import { tr } from "../language.ts";

/** A failure that the page finds by itself. Its words follow the page's language. */
export class Unusable extends Error {
  constructor(
    readonly en: string,
    readonly ja: string,
  ) {
    super(en);
  }
}

const FINAL = [Code.InvalidArgument, Code.FailedPrecondition];

/** Whether the same call could succeed another time. */
export function mayPass(error: unknown): boolean {
  if (error instanceof Unusable) return false;
  return !(refusalOf(error) && FINAL.includes(ConnectError.from(error).code));
}

/** What to tell the player of a call that failed. */
export function explain(error: unknown): string {
  if (error instanceof Unusable) return tr(error.en, error.ja);
  const { code, rawMessage } = ConnectError.from(error);
  if (!mayPass(error)) return rawMessage;
  if (code === Code.Unavailable || code === Code.DeadlineExceeded) {
    return tr(
      "The referee cannot be reached. Nothing is lost.",
      "審判に接続できません。ここまでの内容は失われていません。",
    );
  }
  return tr(
    "The referee could not answer. Nothing is lost.",
    "審判が応答できませんでした。ここまでの内容は失われていません。",
  );
}
