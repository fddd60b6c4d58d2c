"""The quantities with a condition, held to lists of the hands."""

from fractions import Fraction
from itertools import combinations

import pytest

from domino import BLOCK, CLASSIC, DominoError, Hand, Tile, full_set
from domino.challenges.language import work_out
from domino.challenges.scene import Scene


def fact(phrase, rules=CLASSIC):
    return work_out(phrase, Scene.without_round(rules, Hand()))


@pytest.mark.parametrize("size", [1, 2, 4])
@pytest.mark.parametrize("known", ["4-4", "4-1", "at least 1 double"])
def test_they_are_what_counting_gives(size, known):
    hands = {hand: sum(a == b for a, b in hand) for hand in combinations(full_set(4), size)}
    kept = [n for hand, n in hands.items() if (Tile(known) in hand if "-" in known else n)]
    good = sum(n >= 2 for n in kept)
    phrase = f"given {known}, chance of at least 2 doubles in a hand of {size}"
    found = fact(phrase, CLASSIC.replace(highest=4))
    assert found.value == Fraction(good, len(kept))
    assert not good or Fraction(good, len(hands)) in [slip.value for slip in found.slips]


def test_with_one_tile_each_the_opener_wins_and_nobody_draws():
    """A's double opens unless B has one of the six others, and that one comes first."""
    rules = BLOCK.replace(hand_size=1)
    assert fact("simulated wins given 1 double", rules).value == pytest.approx(24 / 27, abs=0.02)
    assert [fact(f"simulated mean {what}", rules).value for what in ("draws", "laid")] == [0, 1]


@pytest.mark.parametrize(
    "phrase",
    [
        "given 8 doubles, chance of 1 double",
        "given 9-9, chance of 1 double",
        "simulated wins given 9 doubles",
        "simulated mean rules",
    ],
)
def test_what_cannot_be_asked(phrase):
    with pytest.raises(DominoError):
        fact(phrase)
