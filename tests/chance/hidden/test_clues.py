"""What a move gave away, and the odds of a draw."""

from fractions import Fraction
from itertools import permutations

import pytest

from domino import BLOCK, CLASSIC, Round, odds
from domino.chance.hidden.clues import certainties, gave_away, next_draw
from domino.text import percent


def after(game, moves):
    for move in filter(None, moves.split(", ")):
        game = game.play(move)
    return game


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "words"),
    [
        (CLASSIC, ["6-5", "3-3 4-1"], "", "B is to open"),
        (CLASSIC.replace(opening="any"), ["6-5", "4-1"], "", "Nobody has moved"),
        (CLASSIC, ["6-5", "3-3 4-1"], "3-3", "B opened with 3-3, so nobody was dealt 1-1 or 2-2."),
        (CLASSIC, ["6-5", "1-0 4-1"], "1-0", "so nobody was dealt a double."),
        (CLASSIC, ["6-5", "3-0 4-1"], "3-0", "nobody was dealt a double, nor 1-0 or 2-0."),
        (CLASSIC, ["1-1 6-1", "4-0"], "1-1", "A laid 1-1."),
        (BLOCK, ["1-1 6-1", "4-0"], "1-1, pass", "B passed, and so holds no 1."),
        (CLASSIC, ["1-1 6-1", "4-0"], "1-1, draw", "held no 1. The new tile is not bound"),
        (CLASSIC, ["1-1 6-1", "4-0"], "1-1, draw, draw", "only the newest tile"),
        (CLASSIC, ["1-1 6-1", "4-0"], "1-1, draw, draw, 2-1", "B drew 2-1 and laid it."),
        (BLOCK, ["1-1 6-2", "4-0"], "1-1", "It is a fish, so nobody holds a 1."),
    ],
)
def test_what_a_move_gave_away(rules, hands, moves, words):
    assert words in gave_away(after(Round.from_hands(rules, hands, "4-2 2-1"), moves).view(0))


def test_certainties():
    rules = CLASSIC.replace(highest=2, hand_size=2, draw=False)
    game = after(Round.from_hands(rules, ["1-1 2-1", "0-0 2-0 2-2"], "1-0"), "1-1, pass")
    assert certainties(odds.holders(game.view(0))) == "B must hold 0-0, 2-0 and 2-2."


def test_a_draw_uses_what_the_other_player_gave_away():
    """B showed that it has no 1, so every unseen 1 is still in the boneyard."""
    rules = CLASSIC.replace(highest=3, hand_size=2)
    game = Round.from_hands(rules, ["1-1 3-3", "3-0 0-0"], "2-1 1-0 3-2 2-2 2-0 3-1")
    game = after(game, "1-1, draw, 2-1")
    view = game.view(0)
    # B holds two of 0-0, 2-0, 2-2, 3-0 and 3-2; the boneyard has the other three, 1-0 and 3-1.
    spare = ["0-0", "2-0", "2-2", "3-0", "3-2"]
    runs = [
        next(at for at, tile in enumerate(order, 1) if "1" in tile or "2" in tile)
        for three in permutations(spare, 3)
        for order in permutations([*three, "1-0", "3-1"])
    ]
    found = next_draw(view)
    assert found == (Fraction(runs.count(1), len(runs)), Fraction(sum(runs), len(runs)), 0)
    assert found.fits == Fraction(19, 25) > Fraction(5, 7)  # 5 of the 7 unseen tiles fit
    assert str(found) == "The next tile fits with chance 19/25 (76%). Expect to draw 1.3 tiles."


def test_a_draw_that_may_be_in_vain():
    rules = CLASSIC.replace(highest=2, hand_size=1)
    game = Round.from_hands(rules, ["0-0", "2-1 1-0"], "2-2 2-0", table="1-1")
    # Of the six pairs that the boneyard may be, one has no 1, and four have one.
    assert next_draw(game.view(0)) == (
        Fraction(1, 2),
        Fraction(2 + 4 * 3 // 2 + 1, 6),
        Fraction(1, 6),
    )
    assert str(next_draw(game.view(0))).endswith("The chance that none fits is 17%.")


def test_only_a_certainty_reads_as_one():
    shown = [percent(chance, 0) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "under 1%", "50%", "over 99%", "100%"]
