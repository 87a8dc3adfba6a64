import type { RulesClient } from "@cardrules/client";

/** The table's only way to the rules: the service, or the same engine in this browser. */
export let referee: RulesClient;

export function appoint(client: RulesClient): void {
  referee = client;
}
