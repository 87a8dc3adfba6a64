package client

import (
	"context"

	pb "cardrules.example/client/cardrulesv1"
)

// Match carries one game's state, and a sealed game's tokens, from call to call.
// It is not safe for concurrent use.
type Match struct {
	Referee      pb.RulesServiceClient
	State        []byte
	Status       *pb.Status
	PlayerTokens []string
}

// Start begins a game.
func Start(ctx context.Context, referee pb.RulesServiceClient, request *pb.NewGameRequest) (*Match, error) {
	started, err := referee.NewGame(ctx, request)
	if err != nil {
		return nil, err
	}
	return &Match{referee, started.State, started.Status, started.PlayerTokens}, nil
}

// LegalMoves lists the moves of the player to act.
func (m *Match) LegalMoves(ctx context.Context) ([]*pb.Move, error) {
	player := m.mover()
	legal, err := m.Referee.LegalMoves(ctx, &pb.LegalMovesRequest{
		State: m.State, Player: &player, PlayerToken: m.token(player),
	})
	return legal.GetMoves(), err
}

// Apply moves for the player to act. A refusal leaves the match as it was.
func (m *Match) Apply(ctx context.Context, move *pb.Move) (*pb.ApplyMoveResponse, error) {
	player := m.mover()
	after, err := m.Referee.ApplyMove(ctx, &pb.ApplyMoveRequest{
		State: m.State, Player: &player, PlayerToken: m.token(player), Move: move,
	})
	if err != nil {
		return nil, err
	}
	m.State, m.Status = after.State, after.Status
	return after, nil
}

// View shows what a player sees.
func (m *Match) View(ctx context.Context, player int32) (*pb.GetViewResponse, error) {
	return m.Referee.GetView(ctx, &pb.GetViewRequest{
		State: m.State, Player: &player, PlayerToken: m.token(player),
	})
}

// SpectatorView shows what everyone may see.
func (m *Match) SpectatorView(ctx context.Context) (*pb.GetViewResponse, error) {
	return m.Referee.GetView(ctx, &pb.GetViewRequest{State: m.State})
}

func (m *Match) mover() int32 {
	if players := m.Status.GetPlayersToAct(); len(players) > 0 {
		return players[0]
	}
	// Once the game is over nobody is to act, and any player gets the same answer.
	return 0
}

func (m *Match) token(player int32) string {
	if player < 0 || int(player) >= len(m.PlayerTokens) {
		return ""
	}
	return m.PlayerTokens[player]
}
