// Plays every game, reads a refusal, and plays a sealed game: npm run example -- [URL]
import { createRulesClient, Match, type Move, refusalOf } from "@cardrules/client";

const referee = createRulesClient(process.argv[2] ?? "http://localhost:8080");

async function playToTheEnd(title: string, match: Match): Promise<void> {
  while (!match.status.finished) {
    const moves = await match.legalMoves();
    const move = moves[Math.floor(Math.random() * moves.length)] as Move;
    await match.apply({ game: move.game }); // The typed form is enough.
  }
  console.log(`${title}: ${match.status.revision} moves, winners [${match.status.winners}]`);
}

async function showARefusal(): Promise<void> {
  const match = await Match.start(referee, { game: "daifugo", players: 4 });
  try {
    await match.apply({
      game: { case: "daifugo", value: { kind: { case: "play", value: { cards: ["3C", "3C"] } } } },
    });
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    console.log(`refused: ${refusal.rule}: ${refusal.message}`);
  }
}

for (const { id, minPlayers } of (await referee.listGames({})).games) {
  await playToTheEnd(id, await Match.start(referee, { game: id, players: minPlayers }));
}
await showARefusal();
const sealed = await Match.start(referee, { game: "battle_line", sealed: true });
await playToTheEnd(`sealed, with ${sealed.playerTokens.length} tokens`, sealed);
