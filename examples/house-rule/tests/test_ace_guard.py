import cardrules
from cardrules.testing import Simulation


class TestAceGuard(Simulation):
    game = "daifugo"
    matches_each = 2


def after_an_ace(**rules):
    hands = [{"cards": ["AS", "4S"]}, {"cards": ["2S", "JK"]}, {"cards": ["5S"]}]
    game = cardrules.new_game("daifugo", rules=rules, position={"hands": hands})
    return game.apply("play AS")


def test_an_ace_bars_jokers_until_the_trick_clears():
    game = after_an_ace(ace_guard=True)
    assert game.events[-1] == {"jokersBarred": {"player": 0}}
    game = cardrules.load(game.dump())
    assert [str(move) for move in game.legal_moves()] == ["play 2S", "pass"]
    assert game.validate("play JK").rule == "JOKER_BARRED"
    for move in ("pass", "pass", "play 4S"):
        game = game.apply(move)
    assert game.validate("play JK") is None


def test_without_the_option_it_is_plain_daifugo():
    assert after_an_ace().validate("play JK") is None
