import { type Client, createClient } from "@connectrpc/connect";
import { type ConnectTransportOptions, createConnectTransport } from "@connectrpc/connect-web";
import { RulesService } from "./gen/index.js";
import { retrying } from "./retry.js";

export type RulesClient = Client<typeof RulesService>;

export interface RulesClientOptions extends Omit<ConnectTransportOptions, "baseUrl"> {
  /** How often a call is tried while the service is unavailable. Default: 5. */
  attempts?: number;
}

/** A client of the service's HTTP port, such as `http://localhost:8080`. */
export function createRulesClient(baseUrl: string, options: RulesClientOptions = {}): RulesClient {
  const { attempts = 5, interceptors = [], ...settings } = options;
  const transport = createConnectTransport({
    defaultTimeoutMs: 30_000,
    ...settings,
    baseUrl,
    // Innermost, so that the caller's interceptors see each call once.
    interceptors: [...interceptors, retrying(attempts)],
  });
  return createClient(RulesService, transport);
}
