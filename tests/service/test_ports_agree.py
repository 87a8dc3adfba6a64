"""REST's JSON and gRPC's bytes are written apart, so each call must say the same in both."""

import random
from base64 import b64encode

import pytest

import cardrules
from tests.support.clients import Refused
from tests.support.random_games import GAME_IDS, playout, random_game, random_move

FOUL = {"hands": [{"cards": ["2S", "2H"]}, {"cards": ["5D"]}, {"cards": ["6D"]}]}


@pytest.fixture
def agreed(rest, rpc):
    def answer(client, name, request):
        try:
            return client.call(name, **request)
        except Refused as error:
            return error.status, error.reason, error.message, error.metadata

    def call(name, **request):
        as_json = answer(rest, name, request)
        assert as_json == answer(rpc, name, request)
        return as_json

    return call


def compare_every_call(agreed, game, move):
    state = b64encode(game.dump()).decode()
    turn = {"state": state, "move": {"notation": move}, "language": "ja"}
    calls = {
        "LegalMoves": {"state": state},
        "ValidateMove": turn,
        "ApplyMove": turn | {"withView": True, "withLegalMoves": True},
        "GetView": {"state": state, "player": 0},
    }
    for name, request in calls.items():
        agreed(name, **request)
    agreed("SuggestMove", state=state, budget=20)
    agreed("Batch", calls=[{name[0].lower() + name[1:]: each} for name, each in calls.items()])


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.long
def test_in_random_games(agreed, game_id):
    rng = random.Random(game_id)
    start = random_game(game_id, rng)
    games = list(playout(start, rng))
    for game in [*rng.sample(games, 12), *games[-2:]]:
        compare_every_call(agreed, game, "pass" if game.finished else str(random_move(game, rng)))
    compare_every_call(agreed, start, "fold")

    deal = {"game": game_id, "players": start.players, "seed": "1"}
    assert agreed("NewGame", **deal)["events"]
    first = str(cardrules.new_game(game_id, start.players, seed=1).legal_moves()[0])
    for moves in ([first], [first, "fold"]):
        replayed = agreed("Replay", record={"version": 1, **deal, "moves": moves})
        assert replayed["legal"] == (len(moves) == 1)


def test_with_a_warning_which_is_not_kept_for_the_next_list(agreed):
    for foul_finish in (True, False, True):
        game = cardrules.new_game("daifugo", foul_finish=foul_finish, position=FOUL)
        compare_every_call(agreed, game, "play 2S 2H")
        moves = agreed("LegalMoves", state=b64encode(game.dump()).decode())["moves"]
        assert [move["notation"] for move in moves if "warning" in move] == [
            "play 2S 2H"
        ] * foul_finish


def test_in_the_listing(agreed):
    listing = agreed("ListGames")
    assert agreed("Batch", calls=[{"listGames": {}}])["results"] == [{"listGames": listing}]
