// Plays each plug-in of the service at the given URL to its end, sealed, and prints how it ended.
import { createRulesClient } from "@cardrules/client";

const referee = createRulesClient(process.argv[2]);
const { games } = await referee.listGames({});
const endings = {};
for (const game of games.filter(({ jsonName }) => jsonName === "custom")) {
  const started = await referee.newGame({ game: game.id, players: game.maxPlayers, sealed: true });
  let { state, status } = started;
  while (!status.finished) {
    const [player] = status.playersToAct;
    const turn = { state, player, playerToken: started.playerTokens[player] };
    const { moves } = await referee.legalMoves(turn);
    // The typed move alone and its notation alone, in turn.
    const { notation, game: typed } = moves[status.revision % moves.length];
    if (typed.case !== "custom") throw new Error(`${notation} has no typed form`);
    const move = status.revision % 2 ? { notation } : { game: typed };
    ({ state, status } = await referee.applyMove({ ...turn, move }));
  }
  endings[game.id] = { moves: status.revision, winners: status.winners, endReason: status.endReason };
}
console.log(JSON.stringify(endings));
