"""The lazy list of moves does all that a list does."""

import copy
import pickle
import random
from collections.abc import Sequence

import pytest

import cardrules
from cardrules.game import moment_of

GAME = cardrules.new_game("yubokumin", 2).apply("place QS 0,0")
MOVES = GAME.legal_moves()
LISTED = list(MOVES)


def test_it_is_a_sequence_of_every_card_on_every_open_cell():
    assert isinstance(MOVES, Sequence)
    assert len(MOVES) == len(set(LISTED)) == 27 * 8
    assert [str(move) for move in LISTED[:2]] == ["place AH -1,-1", "place AH 0,-1"]


def test_indexes_count_from_either_end_and_stop_there():
    assert [MOVES[index] for index in range(-216, 216)] == LISTED * 2
    for index in (216, -217, 10**30):
        with pytest.raises(IndexError):
            MOVES[index]
    with pytest.raises(TypeError):
        MOVES["0"]


def test_an_index_may_be_any_integer_type_such_as_numpys():
    class Three:
        def __index__(self):
            return 3

    assert MOVES[Three()] == LISTED[3]


@pytest.mark.parametrize("part", [slice(5), slice(-3, None), slice(None, None, -7), slice(9, 2)])
def test_a_slice_is_that_of_the_list(part):
    assert MOVES[part] == LISTED[part]


def test_it_holds_its_moves_and_nothing_else():
    assert all(move in MOVES for move in LISTED)
    for other in ("place AH 0,0", "place AH 2,0", "place AS 1,0"):
        assert moment_of(GAME).read_move(other) not in MOVES
    assert "place AH 1,0" not in MOVES
    assert (MOVES.index(LISTED[40]), MOVES.count(LISTED[40])) == (40, 1)
    assert list(reversed(MOVES)) == LISTED[::-1]


def test_it_equals_its_list_from_either_side():
    assert MOVES == LISTED == MOVES == GAME.legal_moves()
    assert MOVES != LISTED[:-1] != MOVES != LISTED[::-1]
    assert (MOVES != LISTED) is False
    assert MOVES != 216
    assert repr(MOVES) == repr(LISTED)


def test_random_draws_from_it_as_from_the_list():
    assert random.Random(1).choice(MOVES) == random.Random(1).choice(LISTED)
    for count in (3, 200):
        assert random.Random(1).sample(MOVES, count) == random.Random(1).sample(LISTED, count)


def test_it_can_be_copied_and_pickled():
    assert copy.copy(MOVES) == LISTED
    assert pickle.loads(pickle.dumps(MOVES)) == LISTED


def test_naming_a_card_narrows_it():
    assert GAME.legal_moves(cards=["JK"]) == LISTED[-8:]


def test_no_two_moves_share_a_code_however_far_out():
    numbers = [*range(-6, 7), 999_999_999, -999_999_999, 32_779, 65_536]
    texts = [f"place {card} {x},{y}" for card in ("AS", "JK") for x in numbers for y in numbers]
    assert len({moment_of(GAME).read_move(text).code() for text in texts}) == len(texts)
