// Plays Daifugō through NSwag's client, and reads an error: dotnet run -- URL
using Referee;

var referee = new Client(args[0], new HttpClient());
var rules = new Rules { Daifugo = new DaifugoRules { Deals = 1 } };
var started = await referee.NewGameAsync(new NewGameRequest { Game = "daifugo", Players = 4, Rules = rules });
var (state, status) = (started.State, started.Status);
var inForce = (await referee.GetViewAsync(new GetViewRequest { State = state })).Rules.Daifugo;
Console.WriteLine($"deals {inForce.Deals}, jokers {inForce.Jokers}");
try
{
    await referee.ApplyMoveAsync(new ApplyMoveRequest { State = state, Move = new Move { Notation = "play 3C 3C" } });
}
catch (ApiException<Error> error)
{
    Console.WriteLine($"refused: {error.Result.Error1.Details.First().Reason}");
}
while (!status.Finished)
{
    var legal = await referee.LegalMovesAsync(new LegalMovesRequest { State = state });
    var after = await referee.ApplyMoveAsync(new ApplyMoveRequest { State = state, Move = legal.Moves.First() });
    (state, status) = (after.State, after.Status);
}
Console.WriteLine($"finished after {status.Revision} moves");
