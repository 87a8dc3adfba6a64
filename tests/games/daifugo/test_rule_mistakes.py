"""A rule from a package works as it reads, or is refused by name."""

import pytest

import cardrules
from cardrules import registry
from cardrules.core.errors import BrokenPlugin
from cardrules.plugin import Phrase, RefusalCode, Switch, Text, daifugo
from cardrules.plugin.daifugo import HouseRule, ranks
from tests.games.daifugo.tables import pile

WORDS = Text("Ours", "独自")
OPTION = Switch("ours", WORDS, WORDS)
CODE = RefusalCode("BARRED", "Barred.", "禁止。")


def barred(self, state, play):
    return CODE.sentence("Barred.", "禁止。").about()


@pytest.fixture
def start(monkeypatch):
    def start(hooks, hands, rules=None, **position):
        rule = type("Ours", (HouseRule,), hooks)(OPTION, refusals=[CODE])
        games = (daifugo.derive("ours", WORDS, WORDS, [rule]),)
        monkeypatch.setattr(registry, "installed_games", lambda _: games)
        position["hands"] = [pile(hand) for hand in hands.split("|")]
        return cardrules.new_game("ours", rules={"ours": True, **(rules or {})}, position=position)

    return start


def listed(game):
    return [str(move) for move in game.legal_moves()]


def test_allows_binds_the_fours_that_stop_a_cut(start):
    hooks = {"allows": lambda self, state, play: not play.has_joker(), "refusal": barred}
    rules = {"eight_cut": True, "four_stop": True, "wild_jokers": True}
    game = start(hooks, "8S 9S | 4S JK | 5S", rules).apply("play 8S")
    assert listed(game) == ["pass"]
    assert game.validate("play 4S JK").rule == "BARRED"
    assert game.view(1, explain=True)["facts"]["prompt"].startswith("You do not hold")


@pytest.mark.parametrize(
    ("hook", "needed"),
    [("allows", "refusal"), ("only_plays", "refusal"), ("combination", "more_plays")],
)
def test_a_hook_without_its_partner_is_refused_by_name(start, hook, needed):
    with pytest.raises(BrokenPlugin, match=f"the rule ours has {hook}, and so must have {needed}"):
        start({hook: lambda *_: None}, "3S | 4S")


def test_a_counter_is_listed_without_more_plays(start):
    hooks = {"counters": lambda self, state, play: play.rank == ranks.FOUR and play.size == 2}
    game = start(hooks, "4S 4H 5S | 6S | 7S", trick={"cards": ["2S"], "player": 2})
    assert listed(game) == ["play 4S 4H", "pass"]
    assert game.apply("play 4S 4H").players_to_act == [0]


def test_a_foul_counts_without_foul_finish_and_brings_no_other_fouls(start):
    jack = Phrase("a jack", "J").about()
    hooks = {"foul": lambda self, state, play: jack if play.rank == ranks.JACK else None}
    game = start(hooks, "JS | 2S | 4S | 5S")
    assert game.warning("play JS").rule == "FOUL_FINISH"
    view = cardrules.load(game.apply("play JS").apply("play 2S").dump()).view()
    assert (view["fouled"], view["finished"]) == ([0], [1])


def no_two_leads(self, state, play):
    return state.trick is not None or play.rank != ranks.TWO


@pytest.mark.parametrize(
    "hooks",
    [
        {"allows": no_two_leads, "refusal": barred},
        {
            "only_plays": lambda self, state: None if state.hand().bit_count() > 1 else [],
            "refusal": barred,
        },
        {"forbids": lambda *given: None if no_two_leads(*given) else barred(*given)},
    ],
)
def test_a_leader_whom_a_rule_leaves_no_move_may_make_any_play(start, hooks):
    game = start(hooks, "2S | 4S 5S | 6S 7S")
    assert listed(game) == ["play 2S"]
    assert game.validate("play 2S") is None
    for after in (game.time_out(), game.resign(0)):
        assert after.view()["finished"] == [0]


def test_a_leader_with_another_play_is_still_bound(start):
    game = start({"allows": no_two_leads, "refusal": barred}, "3S 2S | 4S | 6S")
    assert listed(game) == ["play 3S"]
    assert game.validate("play 2S").rule == "BARRED"
