import { Code, ConnectError, createRulesClient, refusalOf } from "@cardrules/client";
import { tr } from "../language.ts";
import { serviceUrl } from "./curl.ts";
import { recording } from "./exchanges.ts";

export const referee = createRulesClient(serviceUrl(), {
  interceptors: [recording],
  // Few, since a person is waiting and can try again with a click.
  attempts: 2,
  defaultTimeoutMs: 30_000,
});

/** What to tell the player of a call that failed. */
export function explain(error: unknown): string {
  const { code, rawMessage } = ConnectError.from(error);
  if (refusalOf(error) || (code !== Code.Unavailable && code !== Code.DeadlineExceeded)) {
    return rawMessage;
  }
  return tr(
    "The referee cannot be reached. Nothing is lost.",
    "サーバーに接続できません。ここまでの内容は失われていません。",
  );
}
