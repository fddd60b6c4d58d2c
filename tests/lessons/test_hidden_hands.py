"""The numbers in the prose of lesson 12."""

from fractions import Fraction
from math import comb

from domino import BLOCK, CLASSIC, KOZEL, Hand, Round, odds
from domino.chance.hidden.clues import next_draw
from domino.chance.hidden.holders import holds_any
from tests.lessons.reading import cells, teaching
from tests.lessons.stepping import per_cent, run, says, states


def dealt(rules, seed, *moves):
    assert f"seed={seed})" in "".join(cells(12, "code"))
    game = Round.deal(rules, seed=seed)
    for move in moves:
        game = game.play(move)
    return game.view(0)


def taught(idea, *figures):
    states(teaching(12, idea).source, *figures)


def test_the_tiny_game():
    tiny = BLOCK.replace(highest=2, hand_size=2)
    before, after = (odds.holders(dealt(tiny, 18, "1-1", *more)) for more in ([], ["pass"]))
    assert comb(len(before), 2) == 6
    taught("tiny-game-before", "2-2", before["2-2"][1])
    taught("tiny-game-after", "2-2", after["2-2"][1])


def test_the_pass():
    moves = (KOZEL.replace(players=4, teams=True), 195, "1-1", "1-0 right", "0-0 right")
    before, after = odds.holders(dealt(*moves)), odds.holders(dealt(*moves, "pass"))
    assert sum(not row[1] for row in after.values()) == 6
    blind = before["6-6"][1]
    taught("before-a-pass", 28 - len(before), *blind.as_integer_ratio(), per_cent(blind))
    taught("after-a-pass", 6, *after["6-6"][1].as_integer_ratio(), per_cent(after["6-6"][1]))
    says(12, "your-partner", 6, per_cent(after["6-1"][2]), per_cent(after["6-6"][2]))


def test_the_opening():
    chances = odds.holders(dealt(CLASSIC, 9, "3-3"))
    assert Hand(tile for tile in chances if chances[tile]["boneyard"] == 1) == Hand("1-1 2-2")


def test_the_draws():
    drawn = odds.holders(dealt(CLASSIC, 15, "1-1", "draw"))
    taught("after-a-draw", *drawn["6-1"][1].as_integer_ratio())
    view = dealt(CLASSIC, 15, "1-1", "draw", "6-1 left")
    fit, chance = [tile for tile in view.unseen if {1, 6} & set(tile)], next_draw(view).fits
    assert sum(1 in tile for tile in fit) == 5
    blind = Fraction(len(fit), len(view.unseen))
    counts = len(view.unseen), len(fit), blind, per_cent(blind)
    taught("own-draw-with-no-clues", *counts)
    assert run(12, "your-own-draw")["fits"] == chance > blind
    one = odds.holders(view)["6-6"][1]
    both = 2 * one - holds_any(view, 1, Hand("6-6 4-4"))
    assert both == one * Fraction(6, 14)
    taught("two-tiles-guess", one, per_cent(one**2))
    taught("two-tiles", both, per_cent(both), 5, len(view.unseen) - 5, view.boneyard_size - 5)
    assert run(12, "two-places")["shown"]["two-places"].probability == both


def test_the_detective_can_name_a_tile():
    pairs = KOZEL.replace(players=4, teams=True)
    chances = odds.holders(dealt(pairs, 338, "1-1", "pass", "6-1 left", "pass"))
    assert chances["1-0"][2] == 1
