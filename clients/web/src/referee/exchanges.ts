import { type Interceptor, RulesService, refusalOf, toJson } from "@cardrules/client";
import { signal } from "@preact/signals";
import { curl } from "./curl.ts";

export interface Exchange {
  id: number;
  method: string;
  milliseconds: number;
  /** The refusal's rule, if the call was refused. */
  refused: string | undefined;
  /** Made on demand, since most exchanges are never looked at. */
  request(): unknown;
  response(): unknown;
}

const KEPT = 8;

/** Of the calls that the table makes. */
const REST_PATHS: Partial<Record<keyof typeof RulesService.method, string>> = {
  listGames: "/v1/games",
  newGame: "/v1/new-game",
  legalMoves: "/v1/legal-moves",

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
  const record = (response: () => unknown, refused?: string) => {
    if (request.signal.aborted) return;
    const exchange = {
      id: ++count,
      method: method.localName,
      milliseconds: Math.round(performance.now() - started),
      refused,
      request: () => toJson(method.input, message),
      response,
    };
    exchanges.value = [...exchanges.value, exchange].slice(-KEPT);
  };
  try {
    const response = await next(request);
    if (!response.stream) {
      record(() => toJson(method.output, response.message, { alwaysEmitImplicit: true }));
    }
    return response;
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal) {
      const { rule, message, details } = refusal;
      record(() => ({ rule, message, details }), rule);
    }
    throw error;
  }
};

/** The same call on its REST route. */
export function curlOf({ method, request }: Exchange): string {
  const body = method === RulesService.method.listGames.localName ? undefined : request();
  const path = REST_PATHS[method as keyof typeof REST_PATHS] as string;
  return curl(path, body === undefined ? undefined : JSON.stringify(body));
}
