"""Any mix of the options gives a match that ends, however its players behave."""

import random
from collections import Counter

import pytest

import cardrules
from cardrules.testing.random_games import LONGEST_GAME, playout, random_game, reloaded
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
    for players in range(2, 7):
        for bot in (any_move, always_passes, sheds_most):
            rng = random.Random(f"{players} {bot.__name__}")
            for _ in range(MATCHES_EACH):
                seen += play_out(random_game("daifugo", rng, players), bot, rng)
    assert seen["gameEnded"] == 15 * MATCHES_EACH
    kinds = {field.json_name for field in daifugo_pb2.DaifugoEvent.DESCRIPTOR.fields}
    assert set(seen) | {"handsSwapped"} == kinds - {"resigned", "timedOut", "droppedOut"}


@pytest.mark.parametrize("preset", ["popular", "uecda", "five_rules", "federation_2", "tycoon_2"])
@pytest.mark.parametrize("bot", [any_move, always_passes])
def test_each_preset_plays_to_its_end(preset, bot):
    players = 4 if preset == "popular" else None
    game = cardrules.new_game("daifugo", players, preset=preset, deals=4, seed=1)
    assert play_out(game, bot, random.Random(1))["dealEnded"] == 4


@pytest.mark.long
@pytest.mark.parametrize("players", range(3, 7))
def test_leavers_drop_out_at_any_moment_under_any_mix(players):
    rng, phases = random.Random(players), set()
    for _ in range(MATCHES_EACH):
        rules = random_game("daifugo", rng, players).rules | {"leaversDropOut": True, "deals": 3}
        moments = list(playout(cardrules.new_game("daifugo", players, rules=rules, seed=1), rng))
        phase = rng.choice(["PHASE_PLAY", "PHASE_TAX", "PHASE_EFFECT"])
        some = rng.sample(moments[:-1], min(60, len(moments) - 1))
        game = next((game for game in some if game.view()["phase"] == phase), some[0])
        phases.add(game.view()["phase"])
        for leaver in rng.sample(range(players), rng.randint(1, players - 2)):
            game = game if game.finished else game.resign(leaver)
            view = game.view(reveal_all=True)
            assert view["leavers"]["players"][-1] in game.resigned
            assert not any(view["hands"][player]["cards"] for player in game.resigned)
            assert cardrules.load(game.dump()) == game
            assert reloaded(game, game.view(0)).view(0) == game.view(0)
        deal, leavers = view["deal"], view["leavers"]["players"]
        for later in playout(game, rng):
            for ended in [event["dealEnded"] for event in later.events if "dealEnded" in event]:
                if ended["deal"] > deal:
                    assert ended["order"][::-1][: len(leavers)] == leavers
        assert cardrules.load(later.dump()) == later
    assert phases == {"PHASE_PLAY", "PHASE_TAX", "PHASE_EFFECT"}
