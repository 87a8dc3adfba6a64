// The back end. README.md lists its settings.
import { mkdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createRulesClient } from "@cardrules/client";
import { z } from "zod";
import { Dealer } from "./dealer.ts";
import { Rooms } from "./rooms.ts";
import { createRoomServer } from "./server.ts";
import { Store } from "./store.ts";

const settings = z
  .object({
    REFEREE_URL: z.url().default("http://localhost:8080"),
    CARDRULES_API_KEY: z.string().optional(),
    REFEREE_SECONDS: z.coerce.number().positive().max(600).default(10),
    ROOMS_DATA: z.string().default("data"),
    ROOMS_HOST: z.string().default("127.0.0.1"),
    ROOMS_PORT: z.coerce.number().int().min(0).max(65535).default(3000),
  })
  .safeParse(process.env);
if (!settings.success) {
  console.error(z.prettifyError(settings.error));
  process.exit(2);
}
const { REFEREE_URL, REFEREE_SECONDS, CARDRULES_API_KEY } = settings.data;
const { ROOMS_DATA, ROOMS_HOST, ROOMS_PORT } = settings.data;

mkdirSync(ROOMS_DATA, { recursive: true });
const referee = createRulesClient(REFEREE_URL, {
  apiKey: CARDRULES_API_KEY,
  defaultTimeoutMs: REFEREE_SECONDS * 1000,
});
const { games } = await referee.listGames({}, { timeoutMs: 60_000 }).catch((error) => {
  console.error(`Check REFEREE_URL and CARDRULES_API_KEY. The referee's answer: ${error.message}`);
  process.exit(2);
});
const rooms = new Rooms(new Store(join(ROOMS_DATA, "rooms.sqlite")), new Dealer(referee, games));
const server = await createRoomServer(rooms, games);
server.listen(ROOMS_PORT, ROOMS_HOST, () => {
  console.log(`Rooms on http://${ROOMS_HOST}:${(server.address() as AddressInfo).port}`);
});
