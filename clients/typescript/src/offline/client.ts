// The usual client, with a worker in the place of the network.
import { create, toBinary } from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
import type { Interceptor } from "@connectrpc/connect";
import { createRulesClient, type RulesClient } from "../client.js";
import { ErrorReasonSchema } from "../gen/cardrules/errors/v1/errors_pb.js";
import { Connection, type StartThread } from "./connection.js";
import type { Progress, Reply } from "./messages.js";

export interface OfflineOptions {
  /** Told how far the referee has come in loading, until its stage is `ready`. */
  onProgress?: (progress: Progress) => void;
  interceptors?: Interceptor[];
  /**
   * How many calls can run at once; 1 unless set. With 2, a move does not wait for a search, not
   * even for one that was given up. Each worker has its own Python, and so its own memory.
   */
  workers?: number;
}

export type OfflineClient = RulesClient & {
  /** Settles when the referee has loaded. Calls wait for it, and one after a failure loads again. */
  ready: Promise<void>;
  /** Stops the workers. Later calls fail. */
  close(): void;
};

interface RestError {
  code: number;
  status: string;
  message: string;
  details: { reason: string; domain: string; metadata: Record<string, string> }[];
}

export function clientOf(start: StartThread, options: OfflineOptions): OfflineClient {
  const connection = new Connection(start, options.workers ?? 1, options.onProgress);
  const client = createRulesClient("offline:", {
    interceptors: options.interceptors ?? [],
    attempts: 1,
    // The first call waits for the download, however slow the line is.
    defaultTimeoutMs: undefined,
    fetch: async (url, request) => {
      const question = {
        call: String(url).replace(/.*\//, ""),
        json: new TextDecoder().decode(request?.body as Uint8Array),
        acceptLanguage: new Headers(request?.headers).get("accept-language") ?? usersLanguages(),
      };
      return responseFor(await connection.ask(question, request?.signal));
    },
  });
  return {
    ...client,
    get ready() {
      return connection.ready;
    },
    close: () => connection.close(),
  };
}

/** What a browser would have sent to a server. Node sends no preference. */
function usersLanguages(): string {
  return "document" in globalThis ? navigator.languages.join(",") : "";
}

function responseFor({ code, json }: Reply): Response {
  const headers = { "content-type": "application/json" };
  if (code === 0) return new Response(json, { headers });
  const error: RestError = JSON.parse(json).error;
  const details = error.details.map(({ reason, domain, metadata }) => {
    const info = create(ErrorReasonSchema, { reason, domain, metadata });
    return { type: "google.rpc.ErrorInfo", value: base64Encode(toBinary(ErrorReasonSchema, info)) };
  });
  const body = { code: error.status.toLowerCase(), message: error.message, details };
  return new Response(JSON.stringify(body), { status: error.code, headers });
}
