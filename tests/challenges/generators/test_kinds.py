"""Each key is checked against what its sheet shows, by solving the sheet here in a plain way."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, permutations, product
from math import comb

import pytest

from domino.course.sheets import worksheets
from domino.course.sheets.lessons import WORKSHEETS
from tests.challenges.generators import by_hand
from tests.challenges.generators.by_hand import SET, count, fitting, moves, pips, showing, tiles

GAMES = {5: "Kozel", 6: "Telephone", 7: "Muggins"}


@cache
def copies(lesson):
    return worksheets.copies(list(WORKSHEETS)[lesson - 1], [""] * 10, seed=5)


def asked(lesson, *ids):
    """A lesson's questions of these kinds, each with what its figure shows, by label."""
    found = [q for copy in copies(lesson) for q in copy.questions if q.id in ids]
    assert {question.id for question in found} == set(ids)
    for question in found:
        shown = (f"{part.label}: {part.words}".removeprefix(": ") for part in question.figure)
        yield question, dict(words.rpartition(": ")[::2] for words in reversed(list(shown)))


def numbers(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)]


def fractions(text):
    return [Fraction(part.split(" (")[0]) for part in text.split("; ")]


def test_counting_pips():
    for question, parts in asked(1, "pips", "two_sums"):
        assert int(question.answer) == sum(tiles(parts[""])[0])
    for question, parts in asked(1, "most_pips"):
        assert tiles(question.answer) == [max(tiles(parts[""]), key=sum)]
    for question, parts in asked(1, "fill_in"):
        assert numbers(parts[""])[0] + int(question.answer) == numbers(question.task)[0]
    for question, _ in asked(1, "split"):
        right = [tile for tile in SET if sum(tile) == numbers(question.task)[0]]
        assert tiles(question.answer) == right and len(right) >= 2
    for question, parts in asked(1, "missing"):
        family = [tile for tile in SET if numbers(question.task)[0] in tile]
        assert sorted(tiles(parts[""]) + tiles(question.answer)) == family


def test_dice():
    for question, parts in asked(2, "throw"):
        low, high = sorted(numbers(parts[""]))
        assert numbers(question.answer) == [high, low, 1 if high == low else 2]
    for question, _ in asked(2, "throws"):
        total = numbers(question.task)[0]
        assert tiles(question.answer) == [tile for tile in SET if all(tile) and sum(tile) == total]
    for question, parts in asked(2, "not_thrown"):
        assert tiles(question.answer) == [tile for tile in tiles(parts[""]) if 0 in tile]
    for question, _ in asked(2, "other_dice"):
        faces = numbers(question.task)[0]
        assert numbers(question.answer) == [comb(faces + 1, 2), comb(faces + 2, 2)]


def test_classic():
    for question, parts in asked(3, "opener"):
        assert question.answer == by_hand.opener(parts)
    for question, parts in asked(3, "fits"):
        assert tiles(question.answer) == fitting(parts["On the table"], parts["Your tiles"])
    for question, parts in asked(3, "what_now"):
        stuck = "pass" if "empty" in question.task else "draw"
        can_lay = moves(parts["On the table"], parts["Your tiles"])
        assert question.answer == ("lay" if can_lay else stuck)
    for question, parts in asked(3, "fish"):
        assert question.answer == by_hand.lightest(parts, question.scene.rules.blocked_by)


def test_pictures():
    places = ("first", "second", "third", "fourth")
    for question, _ in asked(4, "picture_fits", "picture_double"):
        *top, row = (
            [set(tile.split("-")) for tile in part.words.split()] for part in question.figure
        )
        right = [bool(tile & top[0][0]) if top else len(tile) == 1 for tile in row]
        assert right == [place == question.answer for place in places[: len(row)]]
    for question, _ in asked(4, "picture_count"):
        wanted, row = (re.split("[- ]", part.words) for part in question.figure)
        assert int(question.answer) == row.count(wanted[-1])


def test_kozel():
    for question, parts in asked(5, "hand"):
        assert int(question.answer) == by_hand.worth(parts[""], "Kozel")
    for question, _ in asked(5, "goat"):
        totals = [sum(numbers(half)) for half in question.task.split(" B has")]
        goat = "AB"[totals[1] > totals[0]] if max(totals) >= 101 else "nobody"
        assert question.answer == f"{totals[0]}; {totals[1]}; {goat}"


@pytest.mark.parametrize("lesson", [6, 7])
def test_the_count_and_rounding(lesson):
    for question, _ in asked(lesson, "rounding"):
        assert int(question.answer) == by_hand.rounded(numbers(question.task)[0], GAMES[lesson])
    for question, parts in asked(lesson, "count"):
        assert int(question.answer) == count(parts["On the table"])


def test_the_best_move():
    for question, parts in asked(7, "best_move"):
        after = moves(parts["On the table"], parts["Your tiles"])
        points, move = max((count(t), move) for move, t in after.items() if count(t) % 5 == 0)
        assert question.answer == f"{move.split()[0]}; {points}"


@pytest.mark.parametrize("lesson", [5, 6, 7])
def test_the_end_of_a_round(lesson):
    for question, parts in asked(lesson, "settlement"):
        side = re.findall(r"\b[A-D]\b", question.task.split(". ")[-1])
        assert int(question.answer) == by_hand.settled(parts, side, GAMES[lesson])


def test_house_rules():
    for question, parts in asked(8, "two_openings"):
        held = [(a == b, a + b, a, name) for name in parts for a, b in tiles(parts[name])]
        assert question.answer == f"{by_hand.opener(parts)}; {max(held)[-1]}"
    for question, parts in asked(8, "two_fishes"):
        assert question.answer == "; ".join(by_hand.lightest(parts, by) for by in ("pips", "tiles"))
    for question, _ in asked(8, "other_set"):
        *_, highest, players, size = numbers(question.task)
        whole = comb(highest + 2, 2)
        assert numbers(question.answer) == [whole, whole - players * size]
    for question, parts in asked(8, "three_roundings"):
        left = pips(parts[""])
        nearest, up = 5 * round(left / 5), -5 * (-left // 5)
        assert numbers(question.answer) == [nearest, up, up if left < 10 else nearest]


def test_the_odds_of_a_hand():
    for question, parts in asked(9, "hands"):
        assert int(question.answer) == comb(len(tiles(parts[""])), numbers(question.task)[0])
    for question, _ in asked(9, "doubles"):
        _, _, highest, _, _, size, *held = numbers(question.task)
        hands = combinations([tile for tile in SET if tile[0] <= highest], size)
        doubles = Counter(sum(high == low for high, low in hand) for hand in hands)
        assert fractions(question.answer) == [Fraction(doubles[sum(held)], doubles.total())]
    for question, _ in asked(9, "no_number"):
        size, _, number = numbers(question.task)
        lack = [all(number not in tile for tile in hand) for hand in combinations(SET, size)]
        assert fractions(question.answer) == [Fraction(sum(lack), len(lack))]


def test_the_bazaar():
    for question, parts in asked(10, "next_fits"):
        unseen = set(SET) - set(tiles(" ".join(parts.values())))
        fit = sum(bool(showing(parts["On the table"]) & set(tile)) for tile in unseen)
        assert fractions(question.answer) == [Fraction(fit, len(unseen))]
    for question, _ in asked(10, "second_draw"):
        size, fit, draws = numbers(question.task)
        runs = list(permutations(range(size), draws)), list(product(range(size), repeat=draws))
        shares = [Fraction(sum(min(r[:-1]) >= fit > r[-1] for r in rs), len(rs)) for rs in runs]
        assert fractions(question.answer) == shares
    for question, _ in asked(10, "longest_run"):
        size, fit = numbers(question.task)
        soon = 1 - Fraction(comb(size - fit, 2), comb(size, 2))
        assert fractions(question.answer) == [size - fit + 1, soon]


def test_margins():
    for question, _ in asked(11, "read_a_run"):
        rounds, _, fish, *_ = numbers(question.task)
        margin = 1.96 * (fish * (rounds - fish) / rounds**3) ** 0.5
        assert question.answer == f"{100 * fish / rounds:g}% ± {margin:.1%}"
    for question, _ in asked(11, "more_rounds"):
        rounds, margin, times = numbers(question.task)
        assert (numbers(question.answer), margin**2 * rounds) == ([rounds * times**2], 100**2)
    for question, _ in asked(11, "luck_or_not"):
        wins, rounds, *_ = numbers(question.task)
        assert (question.answer == "really better") == (wins / rounds - 0.5 > rounds**-0.5)


def test_hidden_hands():
    for question, parts in asked(12, "must_hold"):
        assert tiles(question.answer) == fitting(parts["On the table"], parts["Hidden from you"])
    for question, parts in asked(12, "holder", "possible_hands"):
        open_ends = showing(parts["On the table"])
        before = list(combinations(tiles(parts["Hidden from you"]), numbers(question.task)[0]))
        after = [hand for hand in before if not any(open_ends & set(tile) for tile in hand)]
        right = [len(before), len(after)]
        for tile in tiles(question.task):
            of_b = "chance that B" in question.task
            right = [
                Fraction(sum((tile in h) == of_b for h in hs), len(hs)) for hs in (before, after)
            ]
        assert fractions(question.answer) == right


def test_strategy():
    for question, parts in asked(13, "block", "safe"):
        right = []
        for move, table in moves(parts["On the table"], parts["You"]).items():
            replies = moves(table, parts["Your rival"]).values()
            scores = any(count(reply) and count(reply) % 5 == 0 for reply in replies)
            right += [move] * (not (replies if question.id == "block" else scores))
        assert sorted(question.answer.split(" or ")) == sorted(right)


def lines(hand):
    return [
        line
        for order in permutations(hand)
        for line in product(*[(tile, tile[::-1]) for tile in order])
        if all(one[1] == other[0] for one, other in pairwise(line))
    ]


def test_chains():
    for question, parts in asked(14, "chain"):
        found = lines(tiles(parts[""]))
        ring = any(line[0][0] == line[-1][1] for line in found)
        assert question.answer == ("a ring" if ring else "only a line" if found else "neither")
    for question, parts in asked(14, "close_the_ring"):
        halves = Counter(numbers(f"{parts['']} {question.answer}"))
        assert not any(times % 2 for times in halves.values())
    for question, _ in asked(14, "whole_set_ring"):
        halves = numbers(question.task)[-1] + 2
        assert question.answer == f"{halves}; {'no' if halves % 2 else 'yes'}"
