// The next line keeps this file out of your own package. "go run adapter.go" still runs it.
//go:build ignore

// An adapter between `cardrules conform` and your own rules code.
//
// The kit starts this program, writes one question a line to its standard input, and reads one
// answer a line from its standard output. So print your own logs to os.Stderr.
//
// Fill in applyMove, and legalMoves or isLegal or both. Whatever you leave is counted as skipped.
// Then find the options that your engine plays by:
//
//	cardrules conform --game daifugo --exec "go run adapter.go" --detect
//
// A `position` hides nothing. The game's rule page has its fields, and the notation of moves.
// This one is from Daifugō, with the fields that most engines need:
//
//	{"hands": [{"cards": ["3C", "10D", "JK"]}, {"cards": ["5H"]}, {"cards": []}],
//	 "seating": [2, 0, 1], "turn": 0, "trick": {"cards": ["4S"], "player": 1}, "passed": [],
//	 "finished": [2], "revolution": false, "phase": "PHASE_PLAY"}
//
// Players are numbers from 0, and play goes round in the order of `seating`. Moves are text, such
// as "play 5S 5H JK", "play 4S JK=5S 6S" or "pass". `rules` has the options that a question is
// asked under. If your engine plays one set of rules, ignore it.
//
// Return errUnsupported for a position that your engine has no code for, such as a missing phase.
// Any other error, or a panic, counts as a failure, and the report shows your message.

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
)

type Question struct {
	Ask   string
	Rules map[string]any
	// Unmarshal this into a struct with the fields that your engine needs.
	Position json.RawMessage
	// In legalMoves and applyMove, it is given only where several are to act.
	Player *int
	Move   string
}

var errUnsupported = errors.New("unsupported")

// legalMoves returns every move that the player to act may make, in any order.
// When the game is over, there are none.
func legalMoves(q Question) ([]string, error) {
	return nil, errUnsupported
}

// isLegal says whether this player may make this move now. It may not be their turn.
func isLegal(q Question) (bool, error) {
	return false, errUnsupported
}

// applyMove makes a legal move, and returns {"position": ...}. Give at least "hands", "turn" and
// the cards on the table. Each other field that you give is compared too, so give those that your
// engine keeps, and do not copy the rest from the question.
// You may add "status": {"finished", "scores", "winners"}, to have the results checked.
func applyMove(q Question) (map[string]any, error) {
	return nil, errUnsupported
}

func answer(q Question) (given map[string]any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	switch q.Ask {
	case "legal":
		moves, err := legalMoves(q)
		return map[string]any{"legal": append([]string{}, moves...)}, err
	case "validate":
		legal, err := isLegal(q)
		return map[string]any{"legal": legal}, err
	case "apply":
		return applyMove(q)
	}
	return nil, errUnsupported
}

func main() {
	questions, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var q Question
		if questions.Decode(&q) != nil {
			return
		}
		given, err := answer(q)
		if errors.Is(err, errUnsupported) {
			given = map[string]any{"unsupported": true}
		} else if err != nil {
			given = map[string]any{"refused": err.Error()}
		}
		if answers.Encode(given) != nil {
			return
		}
	}
}
