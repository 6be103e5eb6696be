"""The dice of a search."""

from collections import Counter
from random import Random

import pytest

from bourgade.bots.futures import Futures

pytestmark = pytest.mark.engine


def shuffled(seed):
    futures = Futures(Random(seed).random)
    futures.shuffle()
    return futures


def test_a_future_repeats_its_rolls_whatever_else_was_rolled():
    futures = shuffled(1)
    first = [futures.next_in(3) for _ in range(5)]
    futures.enter(0)
    again = [(futures.next_in(4), futures.next_in(3))[1] for _ in range(5)]
    assert again == first
    assert len(set(first)) == 5


@pytest.mark.parametrize("stream", range(12))
def test_twelve_futures_show_each_face_of_a_die_about_twice(stream):
    futures = shuffled(2)
    faces = Counter()
    for number in range(12):
        futures.enter(number)
        faces[int(6 * futures.next_in(stream))] += 1
    assert all(1 <= faces[face] <= 3 for face in range(6))


def test_the_dice_of_one_attack_are_independent():
    futures = shuffled(3)
    sums = Counter()
    for _ in range(4000):
        futures.shuffle()
        futures.enter(0)
        sums[sum(futures.next_in(7) < 0.5 for _ in range(3))] += 1
    assert [sums[hits] / 500 for hits in range(4)] == pytest.approx([1, 3, 3, 1], abs=0.2)
