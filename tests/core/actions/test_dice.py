import os
from collections import Counter

from stolik.core import Die, keep_only
from stolik.core.actions.dice import RandomFaces


def faces(source, sides, count):
    return [source.face(sides) for _ in range(count)]


def test_a_seed_repeats_its_faces_and_its_negative_does_not():
    assert faces(RandomFaces(7), 20, 30) == faces(RandomFaces(7), 20, 30) != faces(RandomFaces(-7), 20, 30)


def test_play_draws_on_the_operating_system(monkeypatch):
    asked = []
    monkeypatch.setattr("random._urandom", lambda size: asked.append(size) or os.urandom(size))
    RandomFaces().face(6)
    assert asked


def test_faces_are_even():
    counts = Counter(faces(RandomFaces(1), 6, 60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # The 99.9th percentile of chi-squared with five degrees of freedom.
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 20.52
    assert faces(RandomFaces(1), 1, 3) == [1, 1, 1]


def test_of_equal_faces_the_earlier_is_kept():
    dice = [Die(6, face) for face in (5, 2, 5, 5)]
    assert [die.kept for die in keep_only(dice, [5, 5])] == [True, False, True, False]
