// `npm run bench-offline -- FOLDER`: prints the figures of docs/offline.md.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { createOfflineClient } from "@cardrules/client/offline";

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "referee");
const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1]?.toFixed(2);
const megabytes = (files: Buffer[]) =>
  (files.reduce((sum, file) => sum + file.length, 0) / 1e6).toFixed(1);

async function timed<T>(times: number[], call: () => Promise<T>): Promise<T> {
  const started = performance.now();
  const answer = await call();
  times.push(performance.now() - started);
  return answer;
}

const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
console.log(
  `Download: ${megabytes(files)} MB; ${megabytes(files.map((file) => gzipSync(file)))} MB with gzip`,
);

const starts: number[] = [];
for (let round = 0; round < 5; round++) {
  const client = await timed(starts, async () => {
    const fresh = createOfflineClient(folder);
    await fresh.newGame({ game: "battle_line" });
    return fresh;
  });
  client.close();
}
console.log(`To a first answer: ${median(starts)} ms\n`);

const referee = createOfflineClient(folder);
console.log(
  "| game | `ApplyMove` | `ValidateMove` | `GetView` | `LegalMoves` |\n|---|---|---|---|---|",
);
for (const { id, maxPlayers } of (await referee.listGames({})).games) {
  const [applying, validating, viewing, listing] = [[], [], [], []];
  for (let seed = 0n; applying.length < 500; seed++) {
    let { state, status } = await referee.newGame({
      game: id,
      players: Math.min(maxPlayers, 4),
      seed,
    });
    while (!status?.finished) {
      const { moves, player } = await timed(listing, () => referee.legalMoves({ state }));
      const move = { notation: moves[(applying.length * 7919) % moves.length]?.notation };
      await timed(viewing, () => referee.getView({ state, player }));
      await timed(validating, () => referee.validateMove({ state, move }));
      ({ state, status } = await timed(applying, () => referee.applyMove({ state, move })));
    }
  }
  console.log(
    `| \`${id}\` | ${[applying, validating, viewing, listing].map(median).join(" | ")} |`,
  );
}
