"""A rolling upgrade from ee419da, the first release with a ledger, while games are played."""

import contextlib
import random

import pytest

from tests.support.clients import RestClient
from tests.support.ledgers import KEY
from tests.support.releases import SECOND, release
from tests.support.server import running_server
from tests.support.valkey import Valkey

TABLES = [
    {"game": "battle_line"},
    {"game": "battle_line_tactics"},
    {"game": "seven_bridge", "players": 3, "rules": {"sevenBridge": {"deals": 1}}},
    {"game": "daifugo", "players": 4, "preset": "popular", "rules": {"daifugo": {"deals": 2}}},
    {"game": "yubokumin", "players": 2},
]


@pytest.fixture(scope="module")
def old_path(tmp_path_factory):
    return release(SECOND, tmp_path_factory.mktemp("release"))


@pytest.fixture(params=["sqlite", "valkey"])
def url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:{tmp_path / 'ledger.db'}"
    else:
        with Valkey(tmp_path) as valkey:
            yield valkey.url


@contextlib.contextmanager
def replica(url, **variables):
    with (
        running_server("--ledger", url, CARDRULES_KEYS=KEY, **variables) as server,
        contextlib.closing(RestClient(server.url)) as client,
    ):
        yield client


def move_on(game, mover, other, rng):
    """The other replica repeats the move's answer, and refuses any other change to its state."""
    player = game["status"]["playersToAct"][0]
    turn = {"state": game["state"], "player": player, "playerToken": game["playerTokens"][player]}
    move = {"notation": rng.choice(mover.call("LegalMoves", **turn)["moves"])["notation"]}
    answer = mover.call("ApplyMove", **turn, move=move)
    assert other.call("ApplyMove", **turn, move=move)["state"] == answer["state"]
    assert other.refusal("Resign", **turn).reason == "STATE_ALREADY_USED"
    game |= answer
    return turn


def test_games_begun_before_it_go_on_during_it_and_end_after_it(url, old_path):
    rng = random.Random(1)
    with contextlib.ExitStack() as old_replica:
        old = old_replica.enter_context(replica(url, PYTHONPATH=old_path))
        assert "version" not in old.call("ListGames")
        games = [old.call("NewGame", **table, sealed=True) for table in TABLES]
        first_turns = [move_on(game, old, old, rng) for game in games]
        with replica(url) as new:
            for game in games:
                for mover, other in [(new, old), (old, new)] * 3:
                    if not game["status"]["finished"]:
                        move_on(game, mover, other, rng)
            old_replica.close()
            for game, used in zip(games, first_turns, strict=True):
                assert new.refusal("Resign", **used).reason == "STATE_ALREADY_USED"
                end = new.play_to_the_end(game, rng)
                view = new.call("GetView", state=end["state"], revealAll=True)
                assert (view["hasLedger"], view["commitment"]) == (True, game["commitment"])
