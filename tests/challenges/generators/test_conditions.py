"""Worksheet 19, solved from what it shows."""

import re
from fractions import Fraction
from math import comb

from domino import Hand
from tests.challenges.generators.sheets import asked, fractions, numbers


def test_a_function_gives_what_python_gives():
    for question, parts in asked(19, "read_a_function"):
        code = re.search(r"sum\(.*\)", question.task)[0]
        assert int(question.answer) == eval(code, {"hand": Hand(parts[""])})


def test_one_tile_with_a_number():
    for question, _ in asked(19, "given_a_number"):
        _set, number, least = numbers(question.task)
        good = sum(number + other >= least for other in range(7))
        assert fractions(question.answer) == [Fraction(good, 7)]


def test_two_clues():
    for question, parts in asked(19, "two_clues"):
        tiles, doubles = len(Hand(parts[""])), sum(a == b for a, b in Hand(parts[""]))
        some = comb(tiles, 2) - comb(tiles - doubles, 2)
        expected = [Fraction(doubles - 1, tiles - 1), Fraction(comb(doubles, 2), some)]
        assert fractions(question.answer) == expected


def test_groups_of_rounds():
    for question, _ in asked(19, "group_the_rounds", "which_way_round"):
        rounds, many, won, others = numbers(question.task)
        expected = [Fraction(won, many), Fraction(others, rounds - many)]
        if "of your wins" in question.task:
            expected = [Fraction(won, won + others), expected[0]]
        assert fractions(question.answer) == expected
