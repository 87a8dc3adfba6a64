import random
from collections import Counter

import cardrules
from cardrules.core.shuffle import Stream, secret_from_seed, shuffled


def test_every_order_is_about_as_likely_as_another():
    orders = Counter(tuple(shuffled([0, 1, 2], secret_from_seed(n), "deal 0")) for n in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


def test_words_that_would_bias_a_draw_are_skipped():
    bound = 3 << 30
    stream = Stream(secret_from_seed(1), "test")
    low = sum(stream.below(bound) < 1 << 30 for _ in range(3000))
    assert 900 < low < 1100


def test_a_deal_neither_reads_nor_changes_pythons_random():
    random.seed(1)
    before = random.getstate()
    first = cardrules.new_game("battle_line", seed=7)
    assert random.getstate() == before
    random.seed(2)
    assert cardrules.new_game("battle_line", seed=7) == first
