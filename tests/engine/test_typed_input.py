import pytest

import cardrules
from cardrules.core.cards import BY_SUIT
from cardrules.core.piles import read_cards


def read(text):
    return [BY_SUIT.names[card] for card in read_cards(BY_SUIT, [text], "cards")]


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("as", "AS"),
        ("TH", "10H"),
        ("h10", "10H"),
        ("S3", "3S"),
        ("♠A", "AS"),
        ("Q♥\ufe0e", "QH"),
        ("♥\ufe0fq", "QH"),
        ("♡10", "10H"),
        ("♠Ｋ", "KS"),
        ("１０ｄ", "10D"),
        ("\ufeff 3c\r\n", "3C"),
        ("joker", "JK"),
        ("ＪＫ", "JK"),
        ("ジョーカー", "JK"),
        ("ｼﾞｮｰｶｰ", "JK"),
    ],
)
def test_a_card_reads_as_people_type_it(typed, card):
    assert read(typed) == [card]


@pytest.mark.parametrize(
    "between", [" ", ",", ", ", "，", "・", "･", "、", "､", "\u3000", "\t", "\r\n", "\xa0"]
)
def test_cards_may_be_separated_in_any_usual_way(between):
    assert read(between.join(["♠3", "ジョーカー", "4h"])) == ["3S", "JK", "4H"]


@pytest.mark.parametrize("typed", ["", " ", "1S", "11H", "AX", "S", "♠♠", "3S4S", "\ud800"])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(cardrules.InvalidArgument, match="is not a card"):
        read(typed)


def test_a_callers_text_stays_short_and_printable_in_a_message():
    game = cardrules.new_game("battle_line", seed=1)
    assert "'\\x1b[2j{x}'" in game.validate("\x1b[2J{x}").message
    assert len(game.validate("x" * 999).message) < 200
