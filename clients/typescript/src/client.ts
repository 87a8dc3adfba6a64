import { type Client, createClient, type Interceptor } from "@connectrpc/connect";
import { type ConnectTransportOptions, createConnectTransport } from "@connectrpc/connect-web";
import { RulesService } from "./gen/index.js";
import { retrying } from "./retry.js";

export type RulesClient = Client<typeof RulesService>;

export interface RulesClientOptions extends Omit<ConnectTransportOptions, "baseUrl"> {
  /** How often a call is tried while the service is unavailable. Default: 5. */
  attempts?: number;
  /** For a service that asks for one. Every call sends it as `Authorization: Bearer KEY`. */
  apiKey?: string | undefined;
}

/** A client of the service's HTTP port, such as `http://localhost:8080`. */
export function createRulesClient(baseUrl: string, options: RulesClientOptions = {}): RulesClient {
  const { attempts = 5, apiKey, interceptors = [], ...settings } = options;
  const transport = createConnectTransport({
    defaultTimeoutMs: 30_000,
    ...settings,
    baseUrl,
    // Innermost, so that the caller's interceptors see each call once.
    interceptors: [...(apiKey ? [bearing(apiKey)] : []), ...interceptors, retrying(attempts)],
  });
  return createClient(RulesService, transport);
}

function bearing(apiKey: string): Interceptor {
  return (next) => (request) => {
    request.header.set("Authorization", `Bearer ${apiKey.trim()}`);
    return next(request);
  };
}
