"""The numbers that lesson 19 states, worked out again."""

from fractions import Fraction
from itertools import combinations
from math import comb

from domino import full_set
from domino.challenges.reader import read_challenges
from tests.lessons.reading import name, offered
from tests.lessons.stepping import run, says, steps


def test_every_challenge_is_offered_after_a_place_to_write_code():
    assert set(offered(19)) == {each.id for each in read_challenges(name(19)).challenges}
    order = list(steps(19))
    assert order[order.index("challenges") - 1] == "your-own"


def test_the_two_clues():
    hands = {hand: sum(a == b for a, b in hand) for hand in combinations(full_set(2), 2)}
    ada, bo = [n for n in hands.values() if n], [n for hand, n in hands.items() if (2, 2) in hand]
    says(19, "two-clues", len(hands), len(ada), ada.count(2), len(ada) // ada.count(2))
    says(19, "strike-out", f"{bo.count(2)}/{len(bo)}", f"{ada.count(2)}/{len(ada)}")
    says(19, "every-hand", comb(28, 5))


def test_what_the_cells_find():
    made = run(19, "ask-a-view")
    assert made["p"] == 1 - Fraction(comb(21, 4), comb(27, 4))
    heaps = made["shown"]["group-the-rows"]
    assert heaps["mean"][1] > heaps["mean"][4] + 0.1
    says(19, "group-the-rows", heaps["size"].min())
    assert made["shares"].idxmax() == 28 - 2 * 7
    assert made["mine"].turn == 0 and made["mine"] == made["view"]
    says(19, "my-own-hand", len(made["mine"].unseen))
