// These need a service behind the flaky proxy: tests/system/test_clients.py starts both.
package client_test

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"cardrules.example/client"
	pb "cardrules.example/client/cardrulesv1"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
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
