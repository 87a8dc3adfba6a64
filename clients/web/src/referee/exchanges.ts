import {
  Code,
  ConnectError,
  type Interceptor,
  type PlayerView,
  RulesService,
  refusalOf,
  toJson,
  type Violation,
} from "@cardrules/client";
import { signal } from "@preact/signals";
import { withKeyHeader } from "../api/api-key.tsx";
import { curl } from "./curl.ts";
import { mayPass } from "./failures.ts";

export interface Exchange {
  id: number;
  method: string;
  milliseconds: number;
  /** Whose cards the call may show: a player's, everyone's, or (undefined) nobody's. */
  shows: number | "all" | undefined;
  /** The refusal's rule, if the call was refused. */
  refused: string | undefined;
  /** Made on demand, since most exchanges are never looked at. */
  request(): unknown;
  /** Of `views`, it has only the reader's own. */
  response(reader: number | undefined): unknown;
  hasViews: boolean;
}

const KEPT = 8;

/** Of the calls that the table makes. */
const REST_PATHS: Partial<Record<keyof typeof RulesService.method, string>> = {
  listGames: "/v1/games",
  newGame: "/v1/new-game",
  validateMove: "/v1/validate-move",
  timeOut: "/v1/time-out",
  resign: "/v1/resign",
  applyMove: "/v1/apply-move",
  getView: "/v1/view",
  replay: "/v1/replay",
  suggestMove: "/v1/suggest-move",
};

/** The latest calls, oldest first. */
export const exchanges = signal<Exchange[]>([]);
let count = 0;

export const recording: Interceptor = (next) => async (request) => {
  if (request.stream) return next(request);
  const { method, message } = request;
  const started = performance.now();
  const record = (response: Exchange["response"], refused?: string) => {
    if (request.signal.aborted) return;
    const exchange = {
      id: ++count,
      method: method.localName,
      milliseconds: Math.round(performance.now() - started),
      shows: whoseCards(message),
      refused,
      request: () => toJson(method.input, message),
      response,
      hasViews: "withViews" in message && message.withViews === true,
    };
    exchanges.value = [...exchanges.value, exchange].slice(-KEPT);
  };
  try {
    const response = await next(request);
    if (!response.stream) {
      const { views } = response.message as { views?: PlayerView[] };
      record((reader) => {
        const shown = {
          ...response.message,
          views: views?.filter(({ player }) => player === reader),
        };
        return toJson(method.output, shown, { alwaysEmitImplicit: true });
      });
    }
    return response;
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal && !mayPass(error)) {
      record(() => asRestError(ConnectError.from(error).code, refusal), refusal.rule);
    }
    throw error;
  }
};

function whoseCards(request: object): Exchange["shows"] {
  const { record, revealAll, player } = request as {
    record?: object;
    revealAll?: boolean;
    player?: number;
  };
  // A record holds every move, secret gifts among them.
  return record || revealAll ? "all" : player;
}

/** The table calls over Connect, but shows each call as curl, so a refusal takes REST's shape. */
function asRestError(code: Code, { rule, message, details }: Violation) {
  const status = code === Code.InvalidArgument ? "INVALID_ARGUMENT" : "FAILED_PRECONDITION";
  const info = {
    "@type": "type.googleapis.com/google.rpc.ErrorInfo",
    reason: rule,
    domain: "cardrules",
    metadata: details,
  };
  return { error: { code: 400, status, message, details: [info] } };
}

/** The same call on its REST route. */
export function curlOf({ method, request }: Exchange): string {
  const body = method === RulesService.method.listGames.localName ? undefined : request();
  const path = REST_PATHS[method as keyof typeof REST_PATHS] as string;
  return withKeyHeader(curl(path, body === undefined ? undefined : JSON.stringify(body)));
}
