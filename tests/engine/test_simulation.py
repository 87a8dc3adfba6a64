"""The simulation suite on every built-in game, with what only they must hold."""

from random import Random

import pytest
from google.protobuf import json_format

from cardrules.registry import find_game
from cardrules.testing import Simulation
from cardrules.testing.positions import cards_in
from cardrules.testing.random_games import some
from cardrules_service.v1 import games_pb2
from tests.engine.typed_dicts import check_shape

SLOW_AT_ANY_TABLE = (
    "test_the_motions_carry_each_readers_piles_to_the_next",
    "test_hints_and_labels_agree_with_the_legal_moves",
)


class BuiltIn(Simulation):
    # The one table that is among the quick tests, if any is.
    quick_players = None

    def pytest_generate_tests(self, metafunc):
        if "players" in metafunc.fixturenames:
            listing = find_game(self.game).listing
            is_slow = metafunc.function.__name__ in SLOW_AT_ANY_TABLE
            quick = None if is_slow else self.quick_players
            tables = [
                pytest.param(count, marks=[] if count == quick else pytest.mark.long)
                for count in range(listing.min_players, listing.max_players + 1)
            ]
            metafunc.parametrize("players", tables)

    def test_a_state_stays_small(self, players):
        assert max(len(game.dump()) for game in self.moments(players, broken=True)) < 300

    def test_a_view_shows_the_readers_hand_alone(self, players):
        for game in self.sampled(players, Random(1), broken=True):
            for reader in [None, *range(players)]:
                view = game.view(reader)
                own = [] if reader is None else game.view(reveal_all=True)["hands"][reader]["cards"]
                assert [card for hand in view["hands"] for card in hand["cards"]] == own
                assert set(view["received"]) <= set(own)
                assert not cards_in(view.get("stock"))

    def test_everything_fits_the_games_messages_and_typed_dicts(self, players):
        """Exactly so: a message prints as the same JSON, with no field to spare."""
        key, rng = find_game(self.game).listing.json_name, Random(1)

        def check(kind, data):
            check_shape(data, key[0].upper() + key[1:] + kind)
            beside = {name: data.pop(name) for name in ("text", "facts") if name in data}
            wrapped = {key: data, **beside}
            message = json_format.ParseDict(wrapped, getattr(games_pb2, kind)())
            printed = json_format.MessageToDict(message, always_print_fields_with_no_presence=True)
            assert without_defaults(printed) == without_defaults(wrapped)

        for game in self.moments(players, broken=True):
            for event in game.events if rng.random() < 0.5 else game.explained_events():
                check("Event", event)
            for move in some(game.legal_moves(), 1, rng):
                check("Move", move.typed())
            if rng.random() < 0.1 or game.finished:
                check("Rules", game.rules)
                scene = game.view(rng.randrange(players), with_scene=True)["scene"]
                check_shape(scene, "Scene")
                check("Position", game.view(rng.randrange(players), explain=rng.random() < 0.5))


def without_defaults(data):
    """Fields that explain are printed when empty too. The typed dicts say which must be there."""
    if isinstance(data, list):
        return [without_defaults(item) for item in data]
    if isinstance(data, dict):
        return {name: without_defaults(v) for name, v in data.items() if v not in ("", [], 0)}
    return data


class TestBattleLine(BuiltIn):
    game = "battle_line"
    matches_each = 10
    moments_each = 500


class TestBattleLineTactics(TestBattleLine):
    game = "battle_line_tactics"


class TestSevenBridge(BuiltIn):
    game = "seven_bridge"


class TestDaifugo(BuiltIn):
    game = "daifugo"


class TestYubokumin(BuiltIn):
    game = "yubokumin"
    quick_players = 3
    moments_each = 100

    def test_a_view_shows_the_readers_hand_alone(self, players):
        """This game hides nothing."""
        assert all(game.view() == game.view(reveal_all=True) for game in self.moments(players))
