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
    futures.rewind()
    again = [(futures.next_in(4), futures.next_in(3))[1] for _ in range(5)]
    assert again == first
    assert len(set(first)) == 5


@pytest.mark.parametrize("name", range(40))
def test_thirty_futures_show_each_face_of_a_die_about_five_times(name):
    futures = shuffled(2)
    faces = Counter()
    for _ in range(30):
        futures.advance()
        faces[int(6 * futures.named(name))] += 1
    assert all(3 <= faces[face] <= 7 for face in range(6))


def test_the_dice_of_one_attack_are_independent():
    futures = shuffled(3)
    sums = Counter()
    for _ in range(4000):
        futures.shuffle()
        futures.rewind()
        sums[sum(futures.next_in(7) < 0.5 for _ in range(3))] += 1
    assert [sums[hits] / 500 for hits in range(4)] == pytest.approx([1, 3, 3, 1], abs=0.2)


def test_an_alternating_stream_wins_every_other_even_chance_and_may_start_either_way():
    futures = shuffled(4)
    runs = set()
    for _ in range(4):
        futures.advance()
        futures.rewind()
        faces = [int(6 * futures.alternating(9)) for _ in range(6)]
        assert sorted(faces) == [0, 1, 2, 3, 4, 5]
        runs.add(tuple(face < 3 for face in faces))
    assert runs == {(True, False) * 3, (False, True) * 3}
