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
    ROOMS_DATA: z.string().default("data"),
    ROOMS_HOST: z.string().default("127.0.0.1"),
    ROOMS_PORT: z.coerce.number().int().min(0).max(65535).default(3000),
  })
  .safeParse(process.env);
if (!settings.success) {
  console.error(z.prettifyError(settings.error));
  process.exit(2);
}
const { REFEREE_URL, ROOMS_DATA, ROOMS_HOST, ROOMS_PORT } = settings.data;

mkdirSync(ROOMS_DATA, { recursive: true });
const referee = createRulesClient(REFEREE_URL);
const { games } = await referee.listGames({});
const rooms = new Rooms(new Store(join(ROOMS_DATA, "rooms.sqlite")), new Dealer(referee, games));
const server = createRoomServer(rooms, games);
server.listen(ROOMS_PORT, ROOMS_HOST, () => {
  console.log(`Rooms on http://${ROOMS_HOST}:${(server.address() as AddressInfo).port}`);
});
