import cardrules
from cardrules.testing import Simulation


class TestSevensStay(Simulation):
    game = "seven_bridge"
    matches_each = 2


def to_discard(**rules):
    position = {"hands": [{"cards": ["7H", "9C"]}, {"cards": ["KD"]}], "phase": "PHASE_PLAY"}
    return cardrules.new_game("seven_bridge", rules=rules, position=position)


def test_a_seven_may_be_melded_but_not_discarded():
    game = to_discard(sevens_stay=True)
    assert [str(move) for move in game.legal_moves()] == ["meld 7H", "discard 9C"]
    assert game.validate("discard 7H").rule == "SEVEN_DISCARDED"


def test_without_the_option_it_is_plain_seven_bridge():
    assert to_discard().validate("discard 7H") is None
