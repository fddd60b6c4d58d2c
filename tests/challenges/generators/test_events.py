"""The keys of the first lesson on probability, by listing every outcome."""

import re
from fractions import Fraction
from itertools import permutations, product

from tests.challenges.generators.by_hand import SET, happens, tiles, two_draws
from tests.challenges.generators.sheets import asked, fractions, numbers, words


def chance(event, pile):
    return Fraction(sum(happens(event, tile) for tile in pile), len(pile))


def test_the_scale():
    for question, parts in asked(16, "scale"):
        events = re.findall(r"(?m)^([ABC]): (.*)", question.task)
        right = [f"{letter} {chance(event, tiles(parts['']))}" for letter, event in events]
        assert question.answer.split("; ") == right and len(right) == 3


def test_an_event_and_its_opposite():
    for question, _ in asked(16, "or_not") + asked(9, "or_not"):
        pile = tiles(words(question))
        right = chance(re.search("“(.*)”", question.task)[1], pile)
        assert fractions(question.answer) == [right, 1 - right]
        assert len(set(pile)) == numbers(question.task)[0]
    for question, _ in asked(16, "enough_pips"):
        loses = Fraction(re.search(r"\d+/\d+", question.task)[0])
        winners = {least: sum(sum(tile) >= least for tile in SET) for least in range(13)}
        right = [[n, least] for least, n in winners.items() if 28 - n == 28 * loses]
        assert [numbers(question.answer)] == right


def test_the_grid():
    for question, parts in asked(16, "grid"):
        pile, (least,) = tiles(parts[""]), numbers(question.task)
        draws = product(pile, repeat=2) if "put it back" in question.task else permutations(pile, 2)
        totals = [sum(one + other) for one, other in draws]
        assert numbers(question.working) == totals
        assert fractions(question.answer) == [
            Fraction(sum(n >= least for n in totals), len(totals))
        ]


def test_the_tree():
    for question, _ in asked(16, "tree"):
        doubles, others = numbers(question.task)
        bag, back = [True] * doubles + [False] * others, "put it back" in question.task
        assert fractions(question.answer) == [two_draws(question.task, bag, back)]
        draws = list(product(bag, repeat=2) if back else permutations(bag, 2))
        firsts = [Fraction(bag.count(first), len(bag)) for first in (True, False)]
        seconds = [
            Fraction(draws.count(path), sum(draw[0] == path[0] for draw in draws))
            for path in product((True, False), repeat=2)
        ]
        branches = re.findall(r"\d+/\d+", question.working)[:6]
        assert list(map(Fraction, branches)) == firsts + seconds
