"""A rule that is off is never asked, and a field is declared once."""

import pytest

import cardrules
from cardrules import registry
from cardrules.core.options import Settings
from cardrules.plugin import Switch, Text, daifugo
from cardrules.plugin.daifugo import Counter, Lifetime
from tests.games.daifugo.tables import pile


def test_a_rule_that_is_off_is_never_asked():
    game = registry.find_game("daifugo")
    hooks = game.rules(Settings(game.listing.options, 4, {"eight_cut": True})).hooks
    lists = [getattr(hooks, name) for name in dir(hooks) if name.endswith("_rules")]
    # A position may have a revolution under any options, and is checked to have no fouls.
    asked = [(rule.option.name, rules is hooks.verify_rules) for rules in lists for rule in rules]
    assert set(asked) == {("eight_cut", False), ("revolution", False), ("foul_finish", True)}


WORDS = Text("Tally", "集計")
OPTION = Switch("tally", WORDS, WORDS)
LIFETIMES = (Lifetime.PLAY, Lifetime.TRICK, Lifetime.DEAL, Lifetime.MATCH)
COUNTS = [Counter(lifetime.name.lower() + "Count", lifetime, OPTION) for lifetime in LIFETIMES]


class Tally(daifugo.HouseRule):
    def on_play(self, state, play, events):
        for count in COUNTS:
            count.set(state, count.get(state) + 1)


@pytest.fixture
def tallied(monkeypatch):
    game = daifugo.derive("tallied", WORDS, WORDS, [Tally(OPTION, fields=COUNTS)])
    monkeypatch.setattr(registry, "installed_games", lambda _: (game,))

    def start(rules, **position):
        hands = [pile(hand) for hand in ("3S 9S", "4S 10S", "JS")]
        return cardrules.new_game("tallied", rules=rules, position={"hands": hands, **position})

    return start


def test_a_fields_copy_reset_bytes_and_view_follow_from_its_declaration(tallied):
    game, seen = tallied({"tally": True}), []
    for move in ("play 3S", "play 4S", "pass", "pass", "play 10S", "play JS"):
        before, game = game, cardrules.load(game.apply(move).dump())
        seen.append([game.view()[count.name] for count in COUNTS])
        assert before.apply(move) == game
    assert seen == [
        [1, 1, 1, 1],
        [1, 2, 2, 2],
        [1, 2, 2, 2],
        [0, 0, 2, 2],
        [1, 1, 3, 3],
        [0, 0, 0, 4],
    ]


def test_a_fields_checks_follow_from_its_declaration(tallied):
    assert "dealCount" not in tallied({}).view()
    assert tallied({"tally": True}, dealCount=7).view()["dealCount"] == 7
    with pytest.raises(cardrules.InvalidArgument, match="dealCount needs the option tally"):
        tallied({}, dealCount=1)
    with pytest.raises(cardrules.InvalidArgument, match="trickCount needs a trick"):
        tallied({"tally": True}, trickCount=1)


def test_a_rule_whose_switch_is_on_by_default_is_on():
    rule = Tally(Switch("tally", WORDS, WORDS, default=True))
    assert rule.is_on(Settings((rule.option,), 4, {}))
    assert not rule.is_on(Settings((rule.option,), 4, {"tally": False}))


def test_a_derived_game_cannot_reuse_a_name():
    with pytest.raises(ValueError, match="already has the option omen"):
        daifugo.derive("again", WORDS, WORDS, [Tally(Switch("omen", WORDS, WORDS))])
    with pytest.raises(ValueError, match="already has the field turn"):
        daifugo.derive("again", WORDS, WORDS, [Tally(OPTION, [Counter("turn", Lifetime.DEAL)])])


@pytest.mark.parametrize("name", ["keep_seats", "largest_set", "leavers_drop_out", "card_effects"])
def test_a_derived_game_keeps_an_option_whose_name_daifugo_took_later(monkeypatch, name):
    option = Switch(name, WORDS, WORDS)
    count = Counter("plays", Lifetime.DEAL, option)

    class Mine(daifugo.HouseRule):
        def on_play(self, state, play, events):
            count.set(state, count.get(state) + 1)

    game = daifugo.derive("mine", WORDS, WORDS, [Mine(option, fields=[count])])
    monkeypatch.setattr(registry, "installed_games", lambda _: (game,))
    started = cardrules.new_game("mine", 4, seed=1, **{name: True})
    played = cardrules.load(started.apply(started.legal_moves()[0]).dump())
    assert played.view(0, explain=True)["plays"] == 1
