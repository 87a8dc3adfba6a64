// Plays Daifugō through openapi-generator's client, and reads an error: go run . URL
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"

	api "app/referee"
)

func main() {
	configuration := api.NewConfiguration()
	configuration.Servers = api.ServerConfigurations{{URL: os.Args[1]}}
	ctx, referee := context.Background(), api.NewAPIClient(configuration).RulesAPI

	options := api.NewDaifugoRules()
	options.SetDeals(1)
	request := api.NewGameRequest{Game: new("daifugo"), Rules: &api.Rules{Daifugo: options}}
	request.SetPlayers(4)
	started := must(referee.NewGame(ctx).NewGameRequest(request).Execute())
	state, status := started.State, started.Status
	inForce := must(referee.GetView(ctx).GetViewRequest(api.GetViewRequest{State: state}).Execute()).Rules.Daifugo
	fmt.Printf("deals %d, jokers %d\n", inForce.GetDeals(), inForce.GetJokers())

	illegal := api.ApplyMoveRequest{State: state, Move: &api.Move{Notation: new("play 3C 3C")}}
	_, _, err := referee.ApplyMove(ctx).ApplyMoveRequest(illegal).Execute()
	if failure, ok := errors.AsType[*api.GenericOpenAPIError](err); ok {
		fmt.Println("refused:", failure.Model().(api.Error).Error.Details[0].GetReason())
	}

	for !status.GetFinished() {
		legal := must(referee.LegalMoves(ctx).LegalMovesRequest(api.LegalMovesRequest{State: state}).Execute())
		move := api.ApplyMoveRequest{State: state, Move: &legal.Moves[0]}
		after := must(referee.ApplyMove(ctx).ApplyMoveRequest(move).Execute())
		state, status = after.State, after.Status
	}
	fmt.Printf("finished after %d moves\n", status.GetRevision())
}

func must[T any](value T, _ *http.Response, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
