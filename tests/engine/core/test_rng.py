"""The random numbers, which must never change: every saved seed depends on them."""

from collections import Counter
from itertools import permutations

import pytest

from inkytable.core.rng import Rng

SPLITMIX64 = {
    0: [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F],
    1234567: [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ],
}


@pytest.mark.parametrize(("seed", "values"), SPLITMIX64.items())
def test_the_generator_is_splitmix64(seed, values):
    rng = Rng(seed)
    assert [rng.below(2**64) for _ in values] == values


def test_a_bound_scales_the_whole_value():
    rng = Rng(1234567)
    assert [rng.below(100) for _ in range(5)] == [35, 17, 53, 24, 88]


def test_the_state_alone_decides_what_comes_next():
    rng = Rng(2**64 - 1)
    rng.below(6)
    assert rng.state < 2**64
    assert Rng(rng.state).below(2**64) == rng.below(2**64)


def test_every_order_is_about_as_likely_as_the_next():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        items = [0, 1, 2]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert set(orders) == set(permutations(range(3)))
    assert all(900 < count < 1100 for count in orders.values())
