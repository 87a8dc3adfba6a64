// Plays every game, reads a refusal, and plays a sealed game: dotnet run -- [URL]
using CardRules.V1;

var referee = new RulesClient(args.Length > 0 ? args[0] : "http://localhost:8080");
foreach (var game in (await referee.ListGamesAsync()).Games)
{
    await PlayToTheEnd(game.Id, await Match.StartAsync(referee, new() { Game = game.Id, Players = game.MinPlayers }));
}
await ShowARefusal();
var sealedMatch = await Match.StartAsync(referee, new() { Game = "battle_line", Sealed = true });
await PlayToTheEnd($"sealed, with {sealedMatch.PlayerTokens.Count} tokens", sealedMatch);

static async Task PlayToTheEnd(string title, Match match)
{
    while (!match.Status.Finished)
    {
        var moves = await match.LegalMovesAsync();
        var move = moves[Random.Shared.Next(moves.Count)];
        move.Notation = null; // The typed form is enough.
        await match.ApplyAsync(move);
    }
    Console.WriteLine($"{title}: {match.Status.Revision} moves, winners [{string.Join(", ", match.Status.Winners)}]");
}

async Task ShowARefusal()
{
    var match = await Match.StartAsync(referee, new() { Game = "daifugo", Players = 4 });
    try
    {
        await match.ApplyAsync(new() { Daifugo = new() { Play = new() { Cards = ["3C", "3C"] } } });
    }
    catch (RulesException error) when (error.Refusal is { } refusal)
    {
        Console.WriteLine($"refused: {refusal.Rule}: {refusal.Message}");
    }
}
