#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace CardRules.V1
{
    /// <summary>
    /// Carries one game's state, and a sealed game's tokens, from call to call. Changes are sent one
    /// after another, and a refused one leaves the match as it was. Use it from one thread, such as Unity's.
    /// </summary>
    public sealed class Match
    {
        private readonly RulesClient referee;
        private readonly List<string> moves;
        private Task latestChange = Task.CompletedTask;

        /// <summary>Takes up a game from what <see cref="Setup"/>, <see cref="Save"/> and <see cref="Moves"/> gave.</summary>
        public Match(RulesClient referee, NewGameRequest setup, NewGameResponse saved, IEnumerable<string> moves)
        {
            this.referee = referee;
            this.moves = moves.ToList();
            (Setup, Opening, State, Status, HostToken) = (setup, saved, saved.State, saved.Status, saved.HostToken);
        }

        /// <summary>The whole game, as the next call sends it.</summary>
        public byte[] State { get; private set; }

        /// <summary>Where the match stands.</summary>
        public Status Status { get; private set; }

        /// <summary>What began the game. Its Explain, PlayerNames, Language, WithViews and WithScene stay in force.</summary>
        public NewGameRequest Setup { get; }

        /// <summary>The answer to <see cref="StartAsync"/>, with the deal's events and views.</summary>
        public NewGameResponse Opening { get; }

        /// <summary>In a sealed game, each player's token.</summary>
        public IReadOnlyList<string> PlayerTokens => Opening.PlayerTokens ?? new List<string>();

        /// <summary>In a sealed game, the host's token. Set it if the game began with its hash.</summary>
        public string? HostToken { get; set; }

        /// <summary>What to show the players at the start, so that they can check the record at the end.</summary>
        public string Commitment => Opening.Commitment;

        /// <summary>The record's moves so far. They can name hidden cards.</summary>
        public IReadOnlyList<string> Moves => moves;

        // Once the game is over nobody is to act, and any player gets the same answer.
        private int Mover => Status.PlayersToAct.FirstOrDefault();

        /// <summary>Begins a game.</summary>
        public static async Task<Match> StartAsync(RulesClient referee, NewGameRequest request, CancellationToken cancellation = default)
        {
            var setup = Json.Read<NewGameRequest>(Json.Write(request));
            return new Match(referee, setup, await referee.NewGameAsync(setup, cancellation), Array.Empty<string>());
        }

        /// <summary>The game as it stands. It has every token, so keep it from the players.</summary>
        public NewGameResponse Save() => new()
        {
            State = State,
            Status = Status,
            PlayerTokens = PlayerTokens.ToList(),
            HostToken = HostToken,
            Commitment = Commitment,
        };

        /// <summary>A player's moves. Default: those of the first player to act.</summary>
        public async Task<List<Move>> LegalMovesAsync(int? player = null, CancellationToken cancellation = default) =>
            (await referee.LegalMovesAsync(As(new LegalMovesRequest(), player ?? Mover, false), cancellation)).Moves;

        /// <summary>Moves for a player. Name them, and a double tap cannot move for the next player too.</summary>
        public Task<ApplyMoveResponse> ApplyAsync(Move move, int? player = null, CancellationToken cancellation = default)
        {
            var (request, mover) = (new ApplyMoveRequest { Move = move, WithViews = Setup.WithViews }, player ?? Mover);
            return Change(() => referee.ApplyMoveAsync(As(request, mover, request.WithViews), cancellation));
        }

        /// <summary>Gives up the match for a player, in turn or not.</summary>
        public Task<ResignResponse> ResignAsync(int player, CancellationToken cancellation = default)
        {
            var request = new ResignRequest { WithViews = Setup.WithViews };
            return Change(() => referee.ResignAsync(As(request, player, request.WithViews), cancellation));
        }

        /// <summary>Ends a player's turn with passive moves, or with no player, that of everyone who is to act.</summary>
        public Task<TimeOutResponse> TimeOutAsync(int? player = null, CancellationToken cancellation = default)
        {
            var request = new TimeOutRequest { WithViews = Setup.WithViews };
            return Change(() => referee.TimeOutAsync(As(request, player, request.WithViews || player == null), cancellation));
        }

        /// <summary>What a player sees, or with no player, a spectator.</summary>
        public Task<GetViewResponse> ViewAsync(int? player = null, CancellationToken cancellation = default) =>
            referee.GetViewAsync(As(new GetViewRequest(), player, false), cancellation);

        /// <summary>Every player's view and moves, and the spectator's view.</summary>
        public Task<GetViewResponse> ViewsAsync(CancellationToken cancellation = default) =>
            referee.GetViewAsync(As(new GetViewRequest { WithViews = true }, null, true), cancellation);

        /// <summary>The record of a finished game, which anyone can check against the commitment.</summary>
        public async Task<GameRecord> RecordAsync(CancellationToken cancellation = default)
        {
            if (!Status.Finished)
            {
                throw new InvalidOperationException("A game has no record until it is over.");
            }
            if (moves.Count != Status.Revision)
            {
                throw new InvalidOperationException("This match did not see every move.");
            }
            var shown = await referee.GetViewAsync(As(new GetViewRequest { RevealAll = true }, null, true), cancellation);
            return new GameRecord
            {
                Version = 2,
                Game = Status.Game,
                MatchId = Status.MatchId,
                Players = Status.Scores.Count,
                Rules = shown.Rules,
                Secret = shown.Secret,
                Commitment = shown.Commitment,
                Position = Setup.Position,
                CarryOver = Setup.CarryOver,
                Moves = moves.ToList(),
            };
        }

        /// <summary>
        /// What a next table takes over. The seats are its players' numbers here, or -1 for a newcomer.
        /// Null before the end, and for a game of one deal.
        /// </summary>
        public async Task<CarryOver?> CarryOverAsync(IList<int> seats, CancellationToken cancellation = default)
        {
            var here = (await ViewAsync(null, cancellation)).CarryOver;
            return here == null ? null : new CarryOver
            {
                Scores = seats.Select(player => here.Scores.ElementAtOrDefault(player)).ToList(),
                PreviousOrder = here.PreviousOrder.Where(seats.Contains).Select(seats.IndexOf).ToList(),
                DealsPlayed = here.DealsPlayed,
            };
        }

        private async Task<T> Change<T>(Func<Task<T>> call) where T : IChange
        {
            var done = new TaskCompletionSource<bool>(TaskCreationOptions.RunContinuationsAsynchronously);
            await Interlocked.Exchange(ref latestChange, done.Task);
            try
            {
                var after = await call();
                (State, Status) = (after.State, after.Status);
                moves.Add(after.RecordEntry);
                return after;
            }
            finally
            {
                done.SetResult(true);
            }
        }

        // The host stands in for a player whose token is not here. A spectator needs neither.
        private T As<T>(T request, int? player, bool needsHost) where T : IMatchRequest
        {
            request.State = State;
            request.Player = player;
            request.PlayerToken = needsHost ? null : PlayerTokens.ElementAtOrDefault(player ?? -1);
            request.HostToken = needsHost || (player != null && request.PlayerToken == null) ? HostToken : null;
            (request.Explain, request.PlayerNames, request.Language) = (Setup.Explain, Setup.PlayerNames, Setup.Language);
            request.WithScene = Setup.WithScene;
            return request;
        }
    }
}
