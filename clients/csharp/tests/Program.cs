// Needs a service behind the flaky proxy: tests/system/test_clients.py starts both.
// It is a plain program, so that it builds with no package. The first failure ends it.
using System.Net;
using CardRules.V1;

var url = $"http://{Environment.GetEnvironmentVariable("TEST_ADDRESS")}";
var referee = new RulesClient(url);
#if UNITY_5_3_OR_NEWER
// An app's own defaults must not reach the client's JSON.
Newtonsoft.Json.JsonConvert.DefaultSettings = () => new() { TypeNameHandling = Newtonsoft.Json.TypeNameHandling.Objects };
#endif

await Test("a key is sent, and scenes stay in force", async () =>
{
    var guarded = new RulesClient($"http://{Environment.GetEnvironmentVariable("KEYED_ADDRESS")}");
    Equal("API_KEY_REQUIRED", (await Failure(guarded.ListGamesAsync())).Refusal?.Rule);
    guarded.ApiKey = Environment.GetEnvironmentVariable("API_KEY");
    var match = await Match.StartAsync(guarded, new() { Game = "battle_line", WithScene = true });
    Equal(6, (await match.ViewAsync(0)).Position.Scene.Hand.Count);
});

await Test("a refusal has its rule, message and details, and changes nothing", async () =>
{
    var match = await Match.StartAsync(referee, new() { Game = "daifugo", Players = 4 });
    var before = match.State;
    var error = await Failure(match.ApplyAsync(new() { Notation = "play 3C 3C" }));
    Equal(("FAILED_PRECONDITION", "CARD_NOT_HELD", "3C"), (error.Status, error.Refusal!.Rule, error.Refusal.Details["cards"]));
    Equal((true, before), (error.Refusal.Message.Contains("3♣"), match.State));
});

await Test("one option leaves the others at their defaults, and a view can start a game", async () =>
{
    var rules = new Rules { Daifugo = new() { Deals = 1 } };
    var match = await Match.StartAsync(referee, new() { Game = "daifugo", Players = 4, Rules = rules, Seed = $"{ulong.MaxValue}" });
    var view = await match.ViewAsync(0);
    var usual = await (await Match.StartAsync(referee, new() { Game = "daifugo", Players = 4 })).ViewAsync();
    usual.Rules.Daifugo.Deals = 1;
    Equal(Json.Write(usual.Rules), Json.Write(view.Rules));
    var copy = await Match.StartAsync(referee, new() { Game = "daifugo", Rules = rules, Position = view.Position });
    Equal(Json.Write(view.Position), Json.Write((await copy.ViewAsync(0)).Position));
});

await Test("a sealed match shows each player their own hand", async () =>
{
    var match = await Match.StartAsync(referee, new() { Game = "battle_line", Sealed = true });
    foreach (var (player, sizes) in new (int?, string)[] { (0, "6 0"), (1, "0 6"), (null, "0 0") })
    {
        Equal(sizes, Words((await match.ViewAsync(player)).Position.BattleLine.Hands.Select(hand => hand.Cards.Count)));
    }
    Equal("INVALID_FIELD", (await Failure(match.ViewAsync(2))).Refusal?.Rule);
});

await Test("a double tap moves once", async () =>
{
    var match = await Match.StartAsync(referee, new() { Game = "battle_line" });
    var (move, player) = ((await match.LegalMovesAsync())[0], match.Status.PlayersToAct[0]);
    var (first, second) = (match.ApplyAsync(move, player), match.ApplyAsync(move, player));
    Equal(1, (await first).Status.Revision);
    Equal("NOT_YOUR_TURN", (await Failure(second)).Refusal?.Rule);
});

await Test("a host runs a whole match, proves it, and carries it over", async () =>
{
    var setup = new NewGameRequest
    {
        Game = "daifugo",
        Players = 3,
        Rules = new() { Daifugo = new() { Deals = 1 } },
        Sealed = true,
        WithViews = true,
        Explain = true,
        Language = "ja",
        PlayerNames = ["Aki", "Ben", "Chie"],
        CarryOver = new() { Scores = [10, 20, 30] },
    };
    var match = await Match.StartAsync(referee, setup);
    Equal((3, 3), (match.Opening.Views.Count, (await match.ViewsAsync()).Views.Count));
    Equal(null, await match.CarryOverAsync([0, 1, 2]));
    await match.ApplyAsync((await match.LegalMovesAsync())[0]);
    var resigned = await match.ResignAsync(1);
    Equal((3, "Benが投了しました。"), (resigned.Views.Count, resigned.Events[0].Text));
    match = new Match(referee, match.Setup, Json.Read<NewGameResponse>(Json.Write(match.Save())), match.Moves);
    var last = await match.TimeOutAsync(match.Status.PlayersToAct[0]);
    while (!match.Status.Finished)
    {
        last = await match.TimeOutAsync();
    }
    var record = await match.RecordAsync();
    var replayed = await referee.ReplayAsync(new() { Record = record });
    Equal((match.Commitment, Json.Write(match.Status)), (record.Commitment, Json.Write(replayed.Status)));
    var next = (await match.CarryOverAsync([2, -1, 0]))!;
    Equal($"{match.Status.Scores[2]} 0 {match.Status.Scores[0]}", Words(next.Scores));
    var places = last.SpectatorView.Daifugo.Finished;
    Equal(places.IndexOf(2) < places.IndexOf(0) ? "0 2" : "2 0", Words(next.PreviousOrder));
});

await Test("a lost call is sent again, and a refused one is not", async () =>
{
    foreach (var trouble in new List<string> { "[lose 2]", "[outage]" })
    {
        Equal(trouble, (await referee.NewGameAsync(new() { Game = "battle_line", MatchId = trouble })).Status.MatchId);
    }
    var lost = await Failure(referee.NewGameAsync(new() { Game = "battle_line", MatchId = "[lose 9]" }));
    Equal(("UNAVAILABLE", null), (lost.Status, lost.Refusal));
    Equal("INVALID_FIELD", (await Failure(referee.NewGameAsync(new() { Game = "chess", MatchId = "[lose 0]" }))).Refusal?.Rule);
});

await Test("a proxy's 502 is retried, and a used state or a stranger's page is not", async () =>
{
    const string Used = """{"error": {"status": "ABORTED", "details": [{"reason": "STATE_ALREADY_USED", "domain": "cardrules"}]}}""";
    foreach (var (code, body, status, calls) in new[] { (502, "<html>", "UNAVAILABLE", 2), (409, Used, "ABORTED", 1), (200, "<html>", "UNKNOWN", 1) })
    {
        var answer = new FixedAnswer(code, body);
        var error = await Failure(new RulesClient(url, new HttpClient(answer)) { Attempts = 2 }.ListGamesAsync());
        Equal((status, calls), (error.Status, answer.Calls));
    }
});

await Test("a deadline ends the retries", async () =>
{
    var client = new RulesClient(url, new HttpClient(new FixedAnswer(503, ""))) { Attempts = 1000, Deadline = TimeSpan.FromMilliseconds(50) };
    Equal("DEADLINE_EXCEEDED", (await Failure(client.ListGamesAsync())).Status);
});

await Test("a later release's fields and values are no error", async () =>
{
    var answer = new FixedAnswer(200, """{"novelty": [1], "position": {"daifugo": {"phase": "PHASE_NEW", "novelty": {}}}}""");
    Equal("PHASE_NEW", (await new RulesClient(url, new HttpClient(answer)).GetViewAsync(new())).Position.Daifugo.Phase);
});

static async Task Test(string name, Func<Task> check)
{
    Console.WriteLine(name);
    await check();
}

static void Equal<T>(T expected, T got)
{
    if (!EqualityComparer<T>.Default.Equals(expected, got))
    {
        throw new InvalidOperationException($"expected {expected}, got {got}");
    }
}

static string Words(IEnumerable<int> numbers) => string.Join(" ", numbers);

static async Task<RulesException> Failure(Task call)
{
    try
    {
        await call;
    }
    catch (RulesException error)
    {
        return error;
    }
    throw new InvalidOperationException("the call succeeded");
}

internal sealed class FixedAnswer(int status, string body) : HttpMessageHandler
{
    public int Calls { get; private set; }

    protected override Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancellationToken)
    {
        Calls++;
        return Task.FromResult(new HttpResponseMessage((HttpStatusCode)status) { Content = new StringContent(body) });
    }
}
