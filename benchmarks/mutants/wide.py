"""The wider comparison, which tells the mutants that change behaviour from those that do not.

It plays at random, under its own random options, from real deals. It also plays on from the kit's
tables, built with other seeds. It uses none of the kit's choice of moves, near misses or judging.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from random import Random

from cardrules import Game, IllegalMove, InvalidArgument, new_game
from cardrules.testing.random_games import random_game, random_move, some
from cardrules_conformance.common import Json
from cardrules_conformance.engine import set_up, usual_notation, whole_position
from cardrules_conformance.games.faces import faces_of
from cardrules_conformance.games.knowledge import Situation
from cardrules_conformance.play.random_rules import any_deal, can_reach
from cardrules_conformance.scope import Scope

MOVES_MADE = 6
MOVES_TRIED = 6
TURNS_FROM_A_DEAL = 300
TURNS_FROM_A_TABLE = 5
TABLES_FOR_A_DEAL = 80


def wide_questions(scope: Scope, rng: Random) -> Iterator[tuple[Json, list[Json]]]:
    """Without end: a position's shared fields, and the questions about it."""
    situations = [each for each in scope.knowledge.situations() if can_reach(scope, each)]
    rng.shuffle(situations)
    next_situation, seen = cycle(situations), ["pass"]
    assert scope.knowledge.hard_start is not None
    at_random = Situation(scope.knowledge.hard_start)
    while True:
        deal, seed = random_game(scope.game, rng), rng.getrandbits(32)
        game = new_game(scope.game, deal.players, rules=deal.rules, seed=seed)
        if scope.has_deals:
            dealt: Json = {"hands": [{}] * game.players}
            yield _start(game, seed) | {"dealt": dealt}, [{"ask": "deal"}]
        yield from _played(game, TURNS_FROM_A_DEAL, seen, rng)
        for _ in range(TABLES_FOR_A_DEAL):
            situation = next(next_situation) if rng.random() < 0.6 else at_random
            deal = any_deal(scope, rng, rng.getrandbits(32), situation)
            if (start := situation.build(deal, rng)) is not None:
                with suppress(InvalidArgument):
                    game = set_up(scope.game, deal.rules, start.position, seed=seed)
                    seen += start.moves
                    yield from _played(game, rng.randint(1, TURNS_FROM_A_TABLE), seen, rng)


def _start(game: Game, seed: int) -> Json:
    return {"game": game.game, "rules": game.rules, "seed": seed}


def _played(
    game: Game, turns: int, seen: list[str], rng: Random
) -> Iterator[tuple[Json, list[Json]]]:
    for _ in range(turns):
        position, player = whole_position(game), rng.choice(game.players_to_act or [0])
        legal = [str(move) for move in some(game.legal_moves(player), MOVES_MADE, rng)]
        seen += legal[:2]
        del seen[:-200]
        questions = [{"ask": "legal", "player": player}]
        questions += [{"ask": "apply", "player": player, "move": move} for move in legal]
        for _ in range(MOVES_TRIED):
            who = player if rng.random() < 0.9 else rng.randrange(game.players)
            model = rng.choice(rng.choice((legal or seen, seen, seen[-8:])))
            move = _garbled(game, model, position["hands"][who]["cards"], seen, rng)
            if _is_plainly_written(game, move, who):
                questions.append({"ask": "validate", "player": who, "move": move})
        yield _start(game, rng.getrandbits(32)) | {"position": position}, questions
        if game.finished:
            return
        game = game.apply(random_move(game, rng, player), player)


def _garbled(game: Game, move: str, hand: list[str], seen: list[str], rng: Random) -> str:
    """Each word may give way to a card of the hand, or to the last word of another move."""
    faces, (verb, *words) = faces_of(game.game), move.split()
    spare = rng.sample(hand, len(hand))
    for at, word in enumerate(words):
        if faces.card_in(word) and spare and rng.random() < (0.2 if word in hand else 0.8):
            words[at] = spare.pop()
        elif rng.random() < 0.15:
            words[at] = rng.choice(seen).split()[-1]
    if rng.random() < 0.2:
        words = words[:-1] if rng.random() < 0.5 else words + spare[:1]
    with suppress(IllegalMove):
        return usual_notation(game.game, " ".join([verb, *words]))
    return move


def _is_plainly_written(game: Game, move: str, player: int) -> bool:
    """An adapter is never asked to read loose input, so that is no behaviour to compare."""
    try:
        return usual_notation(game.game, move) == move == str(game.resolve(move, player))
    except IllegalMove as refusal:
        return refusal.rule not in ("UNREADABLE_MOVE", "AMBIGUOUS_MOVE")
