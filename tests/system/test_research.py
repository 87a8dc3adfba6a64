"""The PettingZoo environments. They need the extra `research`."""

import copy
import re
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cardrules
from cardrules_research import pettingzoo_env
from cardrules_research.actions import Vocabulary
from tests.engine.plugins.installing import installed
from tests.support.pages import blocks
from tests.support.shared_data import ROOT

TABLES = [
    ("battle_line", None, {}),
    ("battle_line_tactics", None, {}),
    ("daifugo", None, {"deals": 1}),
    ("daifugo", None, {"preset": "uecda", "deals": 2}),
    ("seven_bridge", 3, {"deals": 1, "claim_window": True}),
    ("yubokumin", None, {}),
    ("hearts", None, {}),
    ("secret_ally", None, {}),
    ("two_decks", None, {}),
]
each_table = pytest.mark.parametrize(("game", "players", "options"), TABLES)


@pytest.fixture(scope="module", autouse=True)
def plug_ins(tmp_path_factory):
    entries = (
        "hearts = cardrules_hearts:Hearts",
        "secret_ally = secret_ally:SecretAlly",
        "two_decks = two_decks:TwoDecks",
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "examples/hearts")
        with installed(tmp_path_factory.mktemp("plug-ins"), *entries):
            yield


@each_table
# PettingZoo warns of any masked environment that is not on a list of its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
def test_pettingzoos_own_tests_pass(game, players, options):
    api_test(pettingzoo_env(game, players, **options), num_cycles=50)
    seed_test(lambda: pettingzoo_env(game, players, **options), num_cycles=20)


@each_table
def test_masks_give_the_legal_moves_and_observations_only_the_view(game, players, options):
    env, rng = pettingzoo_env(game, players, **options), Random(1)
    env.reset(seed=3)
    assert env.game == cardrules.new_game(game, env.game.players, seed=3, **options)
    while not env.game.finished and env.game.revision < 150:
        before, player = env.game, rng.randrange(env.game.players)
        moves = before.legal_moves()
        if before.revision % 4 == 0:
            paths = [tuple(env.actions_for(move)) for move in moves[:40]]
            assert len(set(paths)) == len(paths)
            mask = set(np.flatnonzero(env.observe(env.agent_selection)["action_mask"]))
            firsts = {path[0] for path in paths}
            assert firsts == mask if len(moves) <= 40 else firsts <= mask
            twin, view = copy.copy(env), before.view(player)
            twin.game = cardrules.new_game(game, rules=before.rules, position=view, seed=9)
            agent = env.agents[player]
            assert np.array_equal(*(each.observe(agent)["observation"] for each in (env, twin)))
        move = rng.choice(moves)
        for action in env.actions_for(move):
            assert env.game is before
            env.step(action)
        assert env.game == before.apply(move)


def test_a_move_is_chosen_word_by_word_in_secret_and_the_winner_is_rewarded():
    hands = [{"cards": cards} for cards in (["3S", "3H"], ["4S"], ["5S"])]
    env = pettingzoo_env("daifugo", deals=1, jokers=0, position={"hands": hands})

    def allowed():
        return {env.action_names[at] for at in np.flatnonzero(env.last()[0]["action_mask"])}

    def named(agent):
        seen = env.observe(agent)["observation"]
        return {env.observation_names[at]: seen[at] for at in np.flatnonzero(seen)}

    assert allowed() == {"3S", "3H"}
    watched = named("player_1")
    assert [name for name in watched if name.endswith(" mine")] == ["card 4S mine"]
    assert not any(name.startswith(("card 3S", "card 5S")) for name in watched)
    with pytest.raises(cardrules.InvalidArgument, match=r"must be one of \d+ \(3S\)"):
        env.step(env.action_names.index("pass"))
    env.step(env.action_names.index("3S"))
    assert allowed() == {"<end>", "3H"}
    assert {"written play", "written 3S"} <= set(named("player_0"))
    assert named("player_1") == watched
    env.step(env.action_names.index("<end>"))
    assert named("player_1")["card 3S in.trick"] == 1
    for move in ("play 4S", "play 5S"):
        [action] = env.actions_for(move)
        env.step(action)
    assert env.rewards == {"player_0": -1, "player_1": 1, "player_2": -1}
    assert all(env.terminations.values())


def test_no_two_moves_are_spelled_alike_whatever_their_words():
    vocabulary = Vocabulary(["JK", "6S", "<end>"], "bid 1")
    moves = [
        "bid",
        "bid 200",
        "bid 2 0 0",
        "bid 20",
        "bid JK=6S",
        "bid JK 6S",
        "bid 松",
        "bid <end>",
    ]
    spellings = [vocabulary.spell(move) for move in moves]
    assert not any(a[: len(b)] == b for a in spellings for b in spellings if a is not b)


def test_the_action_space_is_the_documented_one():
    names = pettingzoo_env("battle_line").action_names
    assert names[:3] == ["<end>", "AS", "2S"]
    assert (names.index("-64"), names.index("< >"), names.index("play")) == (54, 183, 278)


def test_the_example_in_the_docs_plays_a_game():
    [code], names = blocks((ROOT / "docs/bots.md").read_text("utf-8"), "py"), {}
    exec(code, names)
    assert names["env"].game.finished


def test_the_trained_agent_beats_random_play_even_after_a_few_games():
    command = [sys.executable, ROOT / "examples/train_agent.py", "500"]
    said = subprocess.check_output(command, encoding="utf-8")
    wins, reach, chance = map(float, re.findall(r"([0-9.]+)%", said))
    assert wins - reach > chance
