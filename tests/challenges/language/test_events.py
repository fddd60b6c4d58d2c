"""The quantities of events, held to lists of the outcomes."""

import random
from fractions import Fraction
from itertools import permutations, product

import pytest

from domino import CLASSIC, DominoError, Hand, full_set
from domino.challenges.language import work_out
from domino.challenges.scene import Scene


def fact(phrase, tiles):
    return work_out(phrase, Scene.without_round(CLASSIC, Hand(tiles)))


@pytest.mark.parametrize("size", range(2, 29, 3))
def test_they_are_what_counting_gives(size):
    tiles = random.Random(size).sample(full_set(), size)
    has = [3 in tile for tile in tiles]
    assert fact("chance of a tile without a 3", tiles).value == Fraction(has.count(False), size)
    assert fact(f"times in {5 * size} draws of a tile with a 3", tiles).value == 5 * sum(has)
    for how, pairs in (("", [*permutations(has, 2)]), (" put back", [*product(has, has)])):
        assert fact(f"outcomes of two draws{how}", tiles).value == len(pairs)
        for wanted, counts in (("0", {0}), ("1", {1}), ("at least 1", {1, 2}), ("3", set())):
            share = Fraction(sum(sum(pair) in counts for pair in pairs), len(pairs))
            assert fact(f"chance that two draws{how} give {wanted} with a 3", tiles).value == share
    if seconds := [second for first, second in permutations(has, 2) if first]:
        found = fact("chance that second draw has a 3 if first did", tiles)
        assert found.value == Fraction(sum(seconds), len(seconds))


def test_the_usual_slips_of_two_draws():
    both = fact("chance that two draws give 2 with a 6", "6-1 6-2 3-1 3-2 3-3")
    slips = {slip.id: slip.value for slip in both.slips}
    assert both.working.startswith("2/5 × 1/4 = 1/10")
    assert slips["the first tile put back"] == Fraction(2, 5) ** 2
    assert slips["chances added"] == Fraction(2, 5) + Fraction(1, 4)


@pytest.mark.parametrize(
    ("phrase", "tiles", "cause"),
    [
        ("outcomes of two draws", "6-1", "at least two tiles"),
        ("chance that second draw has a 5 if first did", "6-1 6-2", "no tile is of that kind"),
    ],
)
def test_what_cannot_be_drawn_is_refused(phrase, tiles, cause):
    with pytest.raises(DominoError, match=cause):
        fact(phrase, tiles)
