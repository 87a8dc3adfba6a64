"""Any mix of the options gives a match that ends, however its players behave."""

import random
from collections import Counter

import pytest

import cardrules
from cardrules.testing.random_games import LONGEST_GAME, random_game, reloaded
from cardrules_service.v1 import daifugo_pb2

MATCHES_EACH = 25


def any_move(moves, rng):
    return rng.choice(moves)


def always_passes(moves, rng):
    return moves[-1] if str(moves[-1]) == "pass" else rng.choice(moves)


def sheds_most(moves, rng):
    """Long plays set off the rare effects."""
    return max(rng.choices(moves, k=8), key=lambda move: move.size)


def play_out(game, bot, rng, share_reloaded=0.03):
    """Returns how often each event came. Rare moments are all reloaded, and some of the rest."""
    seen = Counter()
    while not game.finished:
        assert game.revision < LONGEST_GAME, game.rules
        moves = game.legal_moves()
        assert moves, (game.rules, game.view(reveal_all=True))
        game = game.apply(bot(moves, rng))
        kinds = [kind for event in game.events for kind in event]
        seen.update(kinds)
        if rng.random() < share_reloaded or {"fell", "fouled", "gameEnded"} & set(kinds):
            assert cardrules.load(game.dump()) == game
            reader = rng.choice([None, *range(game.players)])
            view = game.view(reader)
            assert reloaded(game, view, seed=rng.getrandbits(32)).view(reader) == view
    assert sorted(game.view()["finished"]) == list(range(game.players))
    return seen


@pytest.mark.long
def test_random_mixes_end_for_each_number_of_players_and_kind_of_bot():
    seen = Counter()
    for players in range(3, 7):
        for bot in (any_move, always_passes, sheds_most):
            rng = random.Random(f"{players} {bot.__name__}")
            for _ in range(MATCHES_EACH):
                seen += play_out(random_game("daifugo", rng, players), bot, rng)
    assert seen["gameEnded"] == 12 * MATCHES_EACH
    kinds = {field.json_name for field in daifugo_pb2.DaifugoEvent.DESCRIPTOR.fields}
    assert set(seen) | {"handsSwapped"} == kinds - {"resigned", "timedOut"}


@pytest.mark.parametrize("preset", ["popular", "uecda", "five_rules", "federation", "tycoon"])
@pytest.mark.parametrize("bot", [any_move, always_passes])
def test_each_preset_plays_to_its_end(preset, bot):
    players = 4 if preset == "popular" else None
    game = cardrules.new_game("daifugo", players, preset=preset, deals=4, seed=1)
    assert play_out(game, bot, random.Random(1))["dealEnded"] == 4
