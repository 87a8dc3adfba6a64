import pytest

import cardrules

POSITION = {
    "hands": [{"cards": ["KS", "AS", "2S", "QS", "9H"]}, {"cards": ["4D"]}],
    "melds": [{"cards": ["7H"]}, {"owner": 1, "cards": ["5S", "5H", "5D", "5C"]}],
    "phase": "PHASE_PLAY",
}
GAME = cardrules.new_game("seven_bridge", position=POSITION, seed=0)


@pytest.mark.parametrize(
    ("move", "english", "japanese"),
    [
        ("meld KS AS 2S", "never between them", "Kと2の間には置けません"),
        ("meld AS 2S", "A♠ 2♠ is not a meld", "A♠ 2♠はメルドになりません"),
        ("layoff 9H 0", "takes only 7♠ 6♥ 8♥ 7♦ 7♣", "付けられるのは7♠ 6♥ 8♥ 7♦ 7♣だけ"),
        ("layoff 9H 1", "which is complete", "すべてそろっています"),
        ("layoff 9H 2", "the last is 1", "最後は1です"),
    ],
)
def test_a_refusal_says_what_would_do(move, english, japanese):
    assert english in GAME.validate(move).message
    assert japanese in GAME.validate(move, language="ja").message


def test_a_program_gets_the_cards_that_would_fit():
    details = {"card": "9H", "meld": "0", "cards": "7H", "fits": "7S 6H 8H 7D 7C"}
    assert GAME.validate("layoff 9H 0").details == details


def test_a_high_ace_is_written_last():
    assert str(GAME.resolve("meld AS KS QS")) == "meld QS KS AS"
    assert GAME.apply("meld AS KS QS").view()["melds"][2]["cards"] == ["QS", "KS", "AS"]
