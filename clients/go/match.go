package client

import (
	"context"
	"errors"
	"slices"

	pb "cardrules.example/client/cardrulesv1"
	"google.golang.org/protobuf/proto"
)

// Match carries one game's state, and a sealed game's tokens, from call to call.
// A refusal leaves it as it was. It is not safe for concurrent use.
type Match struct {
	Referee      pb.RulesServiceClient
	State        []byte
	Status       *pb.Status
	PlayerTokens []string
	HostToken    string
	// Commitment is for the players at the start, so that they can check the record at the end.
	Commitment string
	// Setup began the game. Its Explain, PlayerNames, Language, WithViews and WithScene stay in force.
	Setup *pb.NewGameRequest
	// Moves are the record's so far. They can name hidden cards.
	Moves []string
	// Opening is the answer to Start, with the deal's events and views.
	Opening *pb.NewGameResponse
}

// Start begins a game.
func Start(ctx context.Context, referee pb.RulesServiceClient, request *pb.NewGameRequest) (*Match, error) {
	opening, err := referee.NewGame(ctx, request)
	if err != nil {
		return nil, err
	}
	return &Match{
		Referee: referee, State: opening.State, Status: opening.Status,
		PlayerTokens: opening.PlayerTokens, HostToken: opening.HostToken,
		Commitment: opening.Commitment, Setup: proto.CloneOf(request), Opening: opening,
	}, nil
}

// LegalMoves lists the moves of the first player to act.
func (m *Match) LegalMoves(ctx context.Context) ([]*pb.Move, error) {
	return m.LegalMovesOf(ctx, m.mover())
}

// LegalMovesOf lists a player's moves.
func (m *Match) LegalMovesOf(ctx context.Context, player int32) ([]*pb.Move, error) {
	own, host := m.tokens(&player, false)
	legal, err := m.Referee.LegalMoves(ctx, &pb.LegalMovesRequest{
		State: m.State, Player: &player, PlayerToken: own, HostToken: host,
		Explain: m.Setup.GetExplain(), PlayerNames: m.Setup.GetPlayerNames(), Language: m.Setup.GetLanguage(),
		WithScene: m.Setup.GetWithScene(),
	})
	return legal.GetMoves(), err
}

// Apply moves for the first player to act.
func (m *Match) Apply(ctx context.Context, move *pb.Move) (*pb.ApplyMoveResponse, error) {
	return m.ApplyAs(ctx, m.mover(), move)
}

// ApplyAs moves for a player, so that a double tap cannot move for the next player too.
func (m *Match) ApplyAs(ctx context.Context, player int32, move *pb.Move) (*pb.ApplyMoveResponse, error) {
	views := m.Setup.GetWithViews()
	own, host := m.tokens(&player, views)
	after, err := m.Referee.ApplyMove(ctx, &pb.ApplyMoveRequest{
		State: m.State, Player: &player, PlayerToken: own, HostToken: host, WithViews: views, Move: move,
		Explain: m.Setup.GetExplain(), PlayerNames: m.Setup.GetPlayerNames(), Language: m.Setup.GetLanguage(),
		WithScene: m.Setup.GetWithScene(),
	})
	return after, m.follow(after, err)
}

// Resign gives up the match for a player, in turn or not.
func (m *Match) Resign(ctx context.Context, player int32) (*pb.ResignResponse, error) {
	views := m.Setup.GetWithViews()
	own, host := m.tokens(&player, views)
	after, err := m.Referee.Resign(ctx, &pb.ResignRequest{
		State: m.State, Player: &player, PlayerToken: own, HostToken: host, WithViews: views,
		Explain: m.Setup.GetExplain(), PlayerNames: m.Setup.GetPlayerNames(), Language: m.Setup.GetLanguage(),
		WithScene: m.Setup.GetWithScene(),
	})
	return after, m.follow(after, err)
}

// TimeOut ends a player's turn with passive moves.
func (m *Match) TimeOut(ctx context.Context, player int32) (*pb.TimeOutResponse, error) {
	return m.timeOut(ctx, &player)
}

// TimeOutAll ends the turn of everyone who is to act.
func (m *Match) TimeOutAll(ctx context.Context) (*pb.TimeOutResponse, error) {
	return m.timeOut(ctx, nil)
}

// View shows what a player sees.
func (m *Match) View(ctx context.Context, player int32) (*pb.GetViewResponse, error) {
	own, host := m.tokens(&player, false)
	return m.look(ctx, &pb.GetViewRequest{Player: &player, PlayerToken: own, HostToken: host})
}

// SpectatorView shows what everyone may see.
func (m *Match) SpectatorView(ctx context.Context) (*pb.GetViewResponse, error) {
	return m.look(ctx, &pb.GetViewRequest{})
}

// Views shows every player's view and moves, and the spectator's view.
func (m *Match) Views(ctx context.Context) (*pb.GetViewResponse, error) {
	return m.look(ctx, &pb.GetViewRequest{HostToken: m.HostToken, WithViews: true})
}

// Record gives the record of a finished game, which anyone can check against the commitment.
func (m *Match) Record(ctx context.Context) (*pb.GameRecord, error) {
	if !m.Status.GetFinished() {
		return nil, errors.New("a game has no record until it is over")
	}
	if len(m.Moves) != int(m.Status.Revision) {
		return nil, errors.New("this match did not see every move")
	}
	shown, err := m.look(ctx, &pb.GetViewRequest{HostToken: m.HostToken, RevealAll: true})
	if err != nil {
		return nil, err
	}
	return &pb.GameRecord{
		Version: 2, Game: m.Status.Game, MatchId: m.Status.MatchId, Players: new(int32(len(m.Status.Scores))),
		Rules: shown.Rules, Secret: shown.Secret, Commitment: shown.Commitment,
		Position: m.Setup.GetPosition(), CarryOver: m.Setup.GetCarryOver(), Moves: slices.Clone(m.Moves),
	}, nil
}

// CarryOver gives what a next table takes over. The seats are its players' numbers here, or -1 for
// a newcomer. It is nil before the end, and for a game of one deal.
func (m *Match) CarryOver(ctx context.Context, seats []int32) (*pb.CarryOver, error) {
	view, err := m.SpectatorView(ctx)
	here := view.GetCarryOver()
	if here == nil {
		return nil, err
	}
	next := &pb.CarryOver{Scores: make([]int32, len(seats)), DealsPlayed: here.DealsPlayed}
	for player, score := range here.Scores {
		if seat := slices.Index(seats, int32(player)); seat >= 0 {
			next.Scores[seat] = score
		}
	}
	for _, player := range here.PreviousOrder {
		if seat := slices.Index(seats, player); seat >= 0 {
			next.PreviousOrder = append(next.PreviousOrder, int32(seat))
		}
	}
	return next, nil
}

func (m *Match) timeOut(ctx context.Context, player *int32) (*pb.TimeOutResponse, error) {
	views := m.Setup.GetWithViews()
	own, host := m.tokens(player, views)
	after, err := m.Referee.TimeOut(ctx, &pb.TimeOutRequest{
		State: m.State, Player: player, PlayerToken: own, HostToken: host, WithViews: views,
		Explain: m.Setup.GetExplain(), PlayerNames: m.Setup.GetPlayerNames(), Language: m.Setup.GetLanguage(),
		WithScene: m.Setup.GetWithScene(),
	})
	return after, m.follow(after, err)
}

func (m *Match) look(ctx context.Context, request *pb.GetViewRequest) (*pb.GetViewResponse, error) {
	request.State, request.Explain, request.WithScene = m.State, m.Setup.GetExplain(), m.Setup.GetWithScene()
	request.PlayerNames, request.Language = m.Setup.GetPlayerNames(), m.Setup.GetLanguage()
	return m.Referee.GetView(ctx, request)
}

type change interface {
	GetState() []byte
	GetStatus() *pb.Status
	GetRecordEntry() string
}

func (m *Match) follow(after change, err error) error {
	if err != nil {
		return err
	}
	m.State, m.Status = after.GetState(), after.GetStatus()
	if entry := after.GetRecordEntry(); entry != "" {
		m.Moves = append(m.Moves, entry)
	}
	return nil
}

func (m *Match) mover() int32 {
	if players := m.Status.GetPlayersToAct(); len(players) > 0 {
		return players[0]
	}
	// Once the game is over nobody is to act, and any player gets the same answer.
	return 0
}

// tokens gives the player's own token, or else the host's.
func (m *Match) tokens(player *int32, needsHost bool) (own, host string) {
	if !needsHost && player != nil && *player >= 0 && int(*player) < len(m.PlayerTokens) {
		own = m.PlayerTokens[*player]
	}
	if own == "" {
		host = m.HostToken
	}
	return own, host
}
