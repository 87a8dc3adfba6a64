// Example plays every game, reads a refusal, and plays a sealed game: example [HOST:PORT]
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"cardrules.example/client"
	pb "cardrules.example/client/cardrulesv1"
)

func main() {
	target := "localhost:50051"
	if len(os.Args) > 1 {
		target = os.Args[1]
	}
	connection := must(client.Dial(target))
	defer connection.Close()
	ctx, referee := context.Background(), pb.NewRulesServiceClient(connection)

	for _, game := range must(referee.ListGames(ctx, &pb.ListGamesRequest{})).Games {
		request := &pb.NewGameRequest{Game: game.Id, Players: &game.MinPlayers}
		playToTheEnd(ctx, game.Id, must(client.Start(ctx, referee, request)))
	}
	showARefusal(ctx, referee)
	sealed := must(client.Start(ctx, referee, &pb.NewGameRequest{Game: "battle_line", Sealed: true}))
	playToTheEnd(ctx, fmt.Sprintf("sealed, with %d tokens", len(sealed.PlayerTokens)), sealed)
}

func playToTheEnd(ctx context.Context, title string, match *client.Match) {
	for !match.Status.Finished {
		moves := must(match.LegalMoves(ctx))
		move := moves[rand.IntN(len(moves))]
		move.Notation = "" // The typed form is enough.
		must(match.Apply(ctx, move))
	}
	fmt.Printf("%s: %d moves, winners %v\n", title, match.Status.Revision, match.Status.Winners)
}

func showARefusal(ctx context.Context, referee pb.RulesServiceClient) {
	match := must(client.Start(ctx, referee, &pb.NewGameRequest{Game: "daifugo", Players: new(int32(4))}))
	play := &pb.DaifugoMove_Play{Play: &pb.SomeCards{Cards: []string{"3C", "3C"}}}
	_, err := match.Apply(ctx, &pb.Move{Game: &pb.Move_Daifugo{Daifugo: &pb.DaifugoMove{Kind: play}}})
	refusal := client.RefusalOf(err)
	if refusal == nil {
		log.Fatalf("expected a refusal, got %v", err)
	}
	fmt.Printf("refused: %s: %s\n", refusal.Rule, refusal.Message)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
