// Plays each game of the service at the given URL that is a plug-in's or has house rules from a
// package, to its end, sealed and with those rules on. Prints how each ended.
import { createRulesClient } from "@cardrules/client";

const referee = createRulesClient(process.argv[2]);
const { games } = await referee.listGames({});
const endings = {};
for (const game of games.filter((each) => each.jsonName === "custom" || each.extraOptions.length)) {
  const extra = Object.fromEntries(game.extraOptions.map(({ jsonName }) => [jsonName, true]));
  const table = { game: game.id, players: game.maxPlayers, rules: { extra }, sealed: true };
  const started = await referee.newGame(table);
  let { state, status } = started;
  const listed = new Set();
  let customEvents = 0;
  while (!status.finished) {
    const [player] = status.playersToAct;
    const turn = { state, player, playerToken: started.playerTokens[player] };
    const { moves } = await referee.legalMoves(turn);
    for (const { notation } of moves) listed.add(notation);
    // The typed move alone and its notation alone, in turn.
    const { notation, game: typed } = moves[Math.floor(Math.random() * moves.length)];
    if (typed.case !== game.jsonName) throw new Error(`${notation} is not typed as its game`);
    const move = status.revision % 2 ? { notation } : { game: typed };
    const answer = await referee.applyMove({ ...turn, move });
    customEvents += answer.events.filter((event) => event.game.case === "custom").length;
    ({ state, status } = answer);
  }
  const { rules } = await referee.getView({ state });
  const { revision, winners, endReason } = status;
  const seen = { extra: rules.extra, customEvents, listed: [...listed] };
  endings[game.id] = { moves: revision, winners, endReason, ...seen };
}
console.log(JSON.stringify(endings));
