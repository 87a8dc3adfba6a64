// The table as the service serves it.
import { createRulesClient } from "@cardrules/client";
import { withKey } from "./api/api-key.tsx";
import { start } from "./app.tsx";
import { serviceUrl } from "./referee/curl.ts";
import { recording } from "./referee/exchanges.ts";

start(
  createRulesClient(serviceUrl(), {
    interceptors: [recording, withKey],
    // Few, since a person is waiting and can try again with a click.
    attempts: 2,
    defaultTimeoutMs: 30_000,
  }),
);
