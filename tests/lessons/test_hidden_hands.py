"""The numbers in the prose of lesson 12."""

from fractions import Fraction
from math import comb

from domino import BLOCK, CLASSIC, KOZEL, Hand, Round, odds
from domino.chance.hidden.clues import next_draw
from domino.chance.hidden.holders import holds_any
from tests.lessons.reading import assert_states, cells


def dealt(rules, seed, *moves):
    assert f"seed={seed})" in "".join(cells(12, "code"))
    game = Round.deal(rules, seed=seed)
    for move in moves:
        game = game.play(move)
    return game.view(0)


def per_cent(share):
    return f"{float(share):.0%}"


def test_the_tiny_game():
    tiny = BLOCK.replace(highest=2, hand_size=2)
    before, after = (odds.holders(dealt(tiny, 18, "1-1", *more)) for more in ([], ["pass"]))
    assert comb(len(before), 2) == 6
    assert_states(12, "tiny-game-before", "2-2", before["2-2"][1])
    assert_states(12, "tiny-game-after", "2-2", after["2-2"][1])


def test_the_pass():
    moves = (KOZEL.replace(players=4, teams=True), 195, "1-1", "1-0 right", "0-0 right")
    before, after = odds.holders(dealt(*moves)), odds.holders(dealt(*moves, "pass"))
    assert sum(not row[1] for row in after.values()) == 6
    assert_states(12, "before-a-pass", 7, len(before), per_cent(before["6-6"][1]))
    shares = after["6-6"][1], after["6-1"][2], after["6-6"][3]
    assert_states(12, "after-a-pass", shares[0], *map(per_cent, shares))


def test_the_opening():
    chances = odds.holders(dealt(CLASSIC, 9, "3-3"))
    assert Hand(tile for tile in chances if chances[tile]["boneyard"] == 1) == Hand("1-1 2-2")


def test_the_draws():
    drawn = odds.holders(dealt(CLASSIC, 15, "1-1", "draw"))
    assert_states(12, "after-a-draw", 14, drawn["6-1"][1])
    view = dealt(CLASSIC, 15, "1-1", "draw", "6-1 left")
    fit, chance = [tile for tile in view.unseen if {1, 6} & set(tile)], next_draw(view).fits
    assert sum(1 in tile for tile in fit) == 5
    blind = Fraction(len(fit), len(view.unseen))
    counts = len(view.unseen), len(fit), blind, per_cent(blind), view.boneyard_size
    assert_states(12, "own-draw-with-no-clues", *counts)
    assert_states(12, "own-draw", chance, per_cent(chance))
    one = odds.holders(view)["6-6"][1]
    both = 2 * one - holds_any(view, 1, Hand("6-6 4-4"))
    assert both == one * Fraction(6, 14)
    assert_states(12, "two-tiles-guess", one, one, per_cent(one**2))
    assert_states(12, "two-tiles", both, per_cent(both))
