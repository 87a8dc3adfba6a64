"""What must hold of anything that the engine accepts, however it was made."""

import random

import cardrules
from cardrules import Game, InvalidArgument, Move, Violation
from cardrules.core.refusals import SHARED_CODES
from cardrules.game import moment_of
from cardrules.registry import find_game
from cardrules_service.v1 import common_pb2, games_pb2, service_pb2
from cardrules_service.wire.protojson import from_plain

MOVES_PLAYED = 3
LANGUAGES = ("en", "ja")


def assert_plays_soundly(game: Game) -> None:
    """It can be shown, saved and played on, and so can what follows from it."""
    rng = random.Random(game.dump())
    assert_can_be_shown_and_saved(game, rng)
    for _ in range(MOVES_PLAYED):
        if game.finished:
            break
        moves = game.legal_moves()
        assert moves, "the game is not over, and nobody can move"
        move = rng.choice(moves)
        assert_both_forms_mean(game, move)
        from_plain(games_pb2.Move, {game.game: move.typed()})
        game = game.apply(move)
        for event in game.events:
            from_plain(games_pb2.Event, {game.game: event})
        assert cardrules.load(game.dump()) == game
    assert_can_be_shown_and_saved(game, rng)


def assert_can_be_shown_and_saved(game: Game, rng: random.Random) -> None:
    whole = game.view(reveal_all=True)
    assert cardrules.load(game.dump()).view(reveal_all=True) == whole
    assert _started_from(game, whole).view(reveal_all=True) == whole
    reader = rng.choice([None, *range(game.players)])
    view = game.view(reader)
    assert _started_from(game, view).view(reader) == view
    assert bool(game.winners) == game.finished
    # A number too large for its field would fail only here.
    service_pb2.Status(revision=game.revision, scores=game.scores, winners=game.winners)
    from_plain(games_pb2.Position, {game.game: view})


def assert_both_forms_mean(game: Game, move: Move) -> None:
    assert moment_of(game).read_move(str(move)) == move
    assert moment_of(game).read_move(move.typed()) == move


def assert_is_explained(game: Game, violation: Violation) -> None:
    assert violation.rule in [
        code.rule for code in SHARED_CODES + find_game(game.game).listing.refusals
    ]
    for language in LANGUAGES:
        message = violation.in_language(language).message
        assert common_pb2.Violation(message=message, details=violation.details).message


def assert_names_the_cause(error: InvalidArgument, *fields: str) -> None:
    assert error.field.startswith(fields)
    # A message that cannot be encoded cannot be sent.
    assert error.cause.encode()


def _started_from(game: Game, position: dict[str, object]) -> Game:
    return cardrules.new_game(game.game, rules=game.rules, position=position, seed=0)
