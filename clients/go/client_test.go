// These need a service behind the flaky proxy: tests/system/test_clients.py starts both.
package client_test

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"cardrules.example/client"
	pb "cardrules.example/client/cardrulesv1"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
)

func tryToStart(t *testing.T, request *pb.NewGameRequest) (*client.Match, error) {
	t.Helper()
	connection, err := client.Dial(os.Getenv("TEST_ADDRESS"))
	equal(t, err, nil)
	t.Cleanup(func() { connection.Close() })
	return client.Start(t.Context(), pb.NewRulesServiceClient(connection), request)
}

func start(t *testing.T, request *pb.NewGameRequest) *client.Match {
	t.Helper()
	match, err := tryToStart(t, request)
	equal(t, err, nil)
	return match
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestAKeyIsSentAndScenesStayInForce(t *testing.T) {
	begin := func(key string) (*client.Match, error) {
		connection, err := client.Dial(os.Getenv("KEYED_ADDRESS"), client.WithAPIKey(key))
		equal(t, err, nil)
		t.Cleanup(func() { connection.Close() })
		request := &pb.NewGameRequest{Game: "battle_line", WithScene: true}
		return client.Start(t.Context(), pb.NewRulesServiceClient(connection), request)
	}
	_, err := begin("wrong")
	equal(t, client.RefusalOf(err).GetRule(), "API_KEY_REQUIRED")
	match, err := begin(os.Getenv("API_KEY"))
	equal(t, err, nil)
	view, err := match.View(t.Context(), 0)
	equal(t, err, nil)
	equal(t, len(view.GetPosition().GetScene().GetHand()), 6)
}

func TestARefusalHasItsRuleMessageAndDetailsAndChangesNothing(t *testing.T) {
	match := start(t, &pb.NewGameRequest{Game: "daifugo", Players: new(int32(4))})
	before := match.State
	_, err := match.Apply(t.Context(), &pb.Move{Notation: "play 3C 3C"})
	refusal := client.RefusalOf(err)
	equal(t, refusal.GetRule(), "CARD_NOT_HELD")
	equal(t, refusal.Details, map[string]string{"cards": "3C"})
	equal(t, strings.Contains(refusal.Message, "3♣"), true)
	equal(t, client.RefusalOf(fmt.Errorf("wrapped: %w", err)).GetMessage(), refusal.Message)
	equal(t, match.State, before)
}

func TestASealedMatchShowsEachPlayerTheirOwnHand(t *testing.T) {
	match := start(t, &pb.NewGameRequest{Game: "battle_line", Sealed: true})
	sizes := func(view *pb.GetViewResponse, err error) []int {
		equal(t, err, nil)
		hands := view.Position.GetBattleLine().Hands
		return []int{len(hands[0].Cards), len(hands[1].Cards)}
	}
	equal(t, sizes(match.View(t.Context(), 0)), []int{6, 0})
	equal(t, sizes(match.View(t.Context(), 1)), []int{0, 6})
	equal(t, sizes(match.SpectatorView(t.Context())), []int{0, 0})
	_, err := match.View(t.Context(), 2)
	equal(t, client.RefusalOf(err).GetRule(), "INVALID_FIELD")
}

func TestAFinishedSealedMatchHasNoMovesAndRefusesMore(t *testing.T) {
	match := start(t, &pb.NewGameRequest{Game: "battle_line", Sealed: true})
	for {
		moves, err := match.LegalMoves(t.Context())
		equal(t, err, nil)
		if len(moves) == 0 {
			break
		}
		_, err = match.Apply(t.Context(), moves[0])
		equal(t, err, nil)
	}
	equal(t, match.Status.Finished, true)
	_, err := match.Apply(t.Context(), &pb.Move{Notation: "pass"})
	equal(t, client.RefusalOf(err).GetRule(), "GAME_OVER")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestADoubleTapMovesOnce(t *testing.T) {
	match := start(t, &pb.NewGameRequest{Game: "battle_line"})
	player := match.Status.PlayersToAct[0]
	move := must(match.LegalMovesOf(t.Context(), player))[0]
	must(match.ApplyAs(t.Context(), player, move))
	_, err := match.ApplyAs(t.Context(), player, move)
	equal(t, client.RefusalOf(err).GetRule(), "NOT_YOUR_TURN")
}

func TestAHostRunsAWholeMatchProvesItAndCarriesItOver(t *testing.T) {
	ctx := t.Context()
	match := start(t, &pb.NewGameRequest{
		Game: "daifugo", Players: new(int32(3)), Sealed: true, WithViews: true, Explain: true,
		Rules:       &pb.Rules{Game: &pb.Rules_Daifugo{Daifugo: &pb.DaifugoRules{Deals: new(int32(1))}}},
		PlayerNames: []string{"Aki", "Ben", "Chie"},
		CarryOver:   &pb.CarryOver{Scores: []int32{10, 20, 30}},
	})
	equal(t, len(match.Opening.Views), 3)
	equal(t, must(match.CarryOver(ctx, []int32{0, 1, 2})), nil)
	_, err := match.Record(ctx)
	equal(t, err.Error(), "a game has no record until it is over")
	match.PlayerTokens = nil
	must(match.Apply(ctx, must(match.LegalMoves(ctx))[0]))
	resigned := must(match.Resign(ctx, 1))
	equal(t, resigned.Events[0].GetText(), "Ben resigns.")
	equal(t, len(resigned.Views), 3)
	must(match.TimeOut(ctx, match.Status.PlayersToAct[0]))
	for !match.Status.Finished {
		must(match.TimeOutAll(ctx))
	}

	record := must(match.Record(ctx))
	equal(t, record.Commitment, match.Commitment)
	replayed := must(match.Referee.Replay(ctx, &pb.ReplayRequest{Record: record}))
	equal(t, proto.Equal(replayed.Status, match.Status), true)
	carried := must(match.CarryOver(ctx, []int32{2, -1, 0}))
	equal(t, carried.Scores, []int32{match.Status.Scores[2], 0, match.Status.Scores[0]})
	places := must(match.Views(ctx)).SpectatorView.GetDaifugo().Finished
	places = slices.DeleteFunc(places, func(player int32) bool { return player == 1 })
	equal(t, carried.PreviousOrder, []int32{2 - places[0], 2 - places[1]})
}

func TestAStatusReachesTheCallerAfterAnyRetries(t *testing.T) {
	connection := must(client.Dial(os.Getenv("FAILING_ADDRESS")))
	defer connection.Close()
	for name, code := range map[string]codes.Code{"CANCELLED": codes.Canceled, "ABORTED": codes.Aborted} {
		_, err := pb.NewRulesServiceClient(connection).NewGame(t.Context(), &pb.NewGameRequest{MatchId: name})
		equal(t, status.Code(err), code)
	}
}

func TestALostCallIsSentAgain(t *testing.T) {
	for _, trouble := range []string{"[lose 2]", "[outage]"} {
		equal(t, start(t, &pb.NewGameRequest{Game: "battle_line", MatchId: trouble}).Status.MatchId, trouble)
	}
}

func TestACallThatIsAlwaysLostIsUnavailableAndNoRefusal(t *testing.T) {
	_, err := tryToStart(t, &pb.NewGameRequest{Game: "battle_line", MatchId: "[lose 9]"})
	equal(t, status.Code(err), codes.Unavailable)
	equal(t, client.RefusalOf(err), nil)
}

func TestARefusedCallIsNotSentAgain(t *testing.T) {
	_, err := tryToStart(t, &pb.NewGameRequest{Game: "chess", MatchId: "[lose 0]"})
	equal(t, client.RefusalOf(err).GetRule(), "INVALID_FIELD")
}

func TestAnyOtherErrorIsNoRefusal(t *testing.T) {
	equal(t, client.RefusalOf(errors.New("no")), nil)
	equal(t, client.RefusalOf(nil), nil)
}
