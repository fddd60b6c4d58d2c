"""`odds.holding`. test_holders.py holds it to brute force, at every moment of many rounds."""

from fractions import Fraction
from math import comb

import pytest

from domino import BLOCK, DominoError, Round, odds

PAIRS = BLOCK.replace(players=4, teams=True, opening="any")
HANDS = [
    "6-6 6-5 0-0 1-0 1-1 2-0 2-1",
    "2-2 3-0 3-1 3-2 3-3 4-0 4-1",
    "6-0 6-1 4-2 4-3 4-4 5-0 5-1",
    "6-2 6-3 6-4 5-2 5-3 5-4 5-5",
]
GAME = Round.from_hands(PAIRS, HANDS, names=["Ada", "Bo", "Cy", "Di"])


def test_a_partner_with_no_six_before_and_after_a_pass():
    assert odds.holding(GAME.view(0), 2, 6)[0] == Fraction(comb(16, 7), comb(21, 7))
    passed = GAME.play("6-6").play("pass").view(0)  # the five sixes are among 14 tiles
    assert odds.holding(passed, "Cy", 6)[0] == Fraction(comb(9, 7), comb(14, 7))
    assert odds.holding(passed, "Bo", 6) == {0: 1}


def test_tiles_that_are_in_sight_or_named_twice():
    view = GAME.play("6-6").view(0)
    assert odds.holding(view, 1, "6-6 6-5") == odds.holding(view, 1, []) == {0: 1}
    assert odds.holding(view, 0, "6-6 6-5") == {1: 1}
    assert odds.holding(view, 1, "5-5 5-5") == {0: Fraction(2, 3), 1: Fraction(1, 3)}


def test_its_experiment_deals_and_its_working_names_whose_view_it_is():
    exact = odds.holding(GAME.view(0), 2, 6)
    assert exact.experiment(400).gap < 0.08
    assert "what Ada has seen" in str(exact.working())
    assert exact.question.title == "Tiles with a 6 in Cy's hand"


@pytest.mark.parametrize(
    ("view", "seat", "tiles", "words"),
    [
        (GAME, 2, 6, "whole round shows every hand"),
        (GAME.view(0), 4, 6, "from 0 to 3, not 4"),
        (GAME.view(0), "C", 6, "Name one player"),
        (GAME.view(0), 2, 7, "from 0 to 6, not 7"),
        (GAME.view(0), 2, None, "from 0 to 6, not None"),
        (GAME.view(0), 2, "7-7", "no 7-7"),
        (GAME.view(0), 2, "six", "not a tile"),
    ],
)
def test_a_slip_gets_a_sentence(view, seat, tiles, words):
    with pytest.raises(DominoError, match=words):
        odds.holding(view, seat, tiles)
