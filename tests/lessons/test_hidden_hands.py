"""The numbers in the prose of lesson 12."""

from fractions import Fraction
from math import comb

from domino import BLOCK, CLASSIC, KOZEL, Hand, Round, odds
from domino.chance.hidden.clues import next_draw
from domino.chance.hidden.holders import holds_any
from tests.lessons.reading import cells, prose


def dealt(rules, seed, *moves):
    assert f"seed={seed})" in "".join(cells(12, "code"))
    game = Round.deal(rules, seed=seed)
    for move in moves:
        game = game.play(move)
    return game.view(0)


def says(heading, *phrases):
    return all(phrase in prose(12, heading) for phrase in phrases)


def test_the_tiny_game():
    tiny = BLOCK.replace(highest=2, hand_size=2)
    before, after = (odds.holders(dealt(tiny, 18, "1-1", *more)) for more in ([], ["pass"]))
    assert comb(len(before), 2) == 6
    assert says("A tiny game first", f"it is {before['2-2'][1]}", f"is {after['2-2'][1]}")


def test_the_pass():
    moves = (KOZEL.replace(players=4, teams=True), 195, "1-1", "1-0 right", "0-0 right")
    before, after = odds.holders(dealt(*moves)), odds.holders(dealt(*moves, "pass"))
    assert sum(not row[1] for row in after.values()) == 6
    assert says(
        "What a pass gives away",
        f"7 of the {len(before)}, which is {float(before['6-6'][1]):.0%}",
        f"rises to {after['6-6'][1]}, or {float(after['6-6'][1]):.0%}",
        f"{float(after['6-1'][2]):.0%} for either",
        f"fall to {float(after['6-6'][3]):.0%}",
    )


def test_the_opening():
    chances = odds.holders(dealt(CLASSIC, 9, "3-3"))
    assert Hand(tile for tile in chances if chances[tile]["boneyard"] == 1) == Hand("1-1 2-2")


def test_the_draws():
    drawn = odds.holders(dealt(CLASSIC, 15, "1-1", "draw"))
    assert says("What a draw gives away", f"14 tiles: {drawn['6-1'][1]}")
    view = dealt(CLASSIC, 15, "1-1", "draw", "6-1 left")
    fit, chance = [tile for tile in view.unseen if {1, 6} & set(tile)], next_draw(view).fits
    assert sum(1 in tile for tile in fit) == 5
    assert says(
        "Your own draw",
        f"Of the {len(view.unseen)} unseen tiles, {len(fit)} fit",
        f"or {len(fit) / len(view.unseen):.0%}",
        f"the {view.boneyard_size} tiles there",
        f"{chance} is {float(chance):.0%}",
    )
    one = odds.holders(view)["6-6"][1]
    both = 2 * one - holds_any(view, 1, Hand("6-6 4-4"))
    assert both == one * Fraction(6, 14)
    assert says(
        "Imagining deals",
        f"{one} × {one}, which is {float(one**2):.0%}",
        f"= {both}, or {float(both):.0%}",
    )
