"""Each key is checked against what its sheet shows, by solving the sheet here in a plain way."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from math import comb
from pathlib import Path

import pytest

from tests.challenges.generators import by_hand
from tests.challenges.generators.by_hand import SET, count, fitting, moves, pips, showing, tiles
from tests.challenges.generators.sheets import LESSONS, asked, fractions, numbers, questions

GAMES = {5: "Kozel", 6: "Telephone", 7: "Muggins"}


def test_every_kind_is_solved_in_one_of_these_files():
    """But for the claims about history, which nothing can work out."""
    sources = " ".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    kinds = {question.id for lesson in LESSONS for question in questions(lesson)}
    assert not [kind for kind in kinds - {"evidence"} if f'"{kind}"' not in sources]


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
        sets = (set(map(frozenset, product(range(low, faces + 1), repeat=2))) for low in (1, 0))
        assert numbers(question.answer) == list(map(len, sets))


def test_dice_the_hard_way():
    for question, _ in asked(2, "high_throws"):
        least = numbers(question.task)[0]
        throws = [throw for throw in product(range(1, 7), repeat=2) if sum(throw) >= least]
        assert numbers(question.answer) == [len(set(map(frozenset, throws))), len(throws)]
    for question, _ in asked(2, "which_set") + asked(8, "which_set"):
        high, low = numbers(question.answer)
        whole = set(map(frozenset, product(range(high + 1), repeat=2)))
        assert (high, len(whole)) == (low, numbers(question.task)[-1])


def test_classic():
    for question, parts in asked(3, "moves"):
        assert int(question.answer) == len(moves(parts["On the table"], parts["Your tiles"]))
    for question, parts in asked(3, "opener"):
        assert question.answer == by_hand.opener(parts)
    for question, parts in asked(3, "fits"):
        assert tiles(question.answer) == fitting(parts["On the table"], parts["Your tiles"])
    for question, parts in asked(3, "what_now"):
        stuck = "pass" if "empty" in question.task else "draw"
        can_lay = moves(parts["On the table"], parts["Your tiles"])
        assert question.answer == ("lay" if can_lay else stuck)
    for question, parts in asked(3, "fish"):
        if "A and C play" in question.task:
            parts = {f"{a} and {b}": f"{parts[a]} {parts[b]}" for a, b in ("AC", "BD")}
        by = "pips" if "fewest pips" in question.task else "tiles"
        assert question.answer == by_hand.lightest(parts, by)


def test_pictures():
    places = ("first", "second", "third", "fourth")
    for question, _ in asked(4, "picture_fits", "picture_double"):
        *top, row = (
            [set(tile.split("-")) for tile in part.words.split()] for part in question.figure
        )
        right = [bool(tile & top[0][0]) if top else len(tile) == 1 for tile in row]
        right = [each != ("does not" in question.task) for each in right]
        assert right == [place == question.answer for place in places[: len(row)]]
    for question, _ in asked(4, "picture_gap"):
        top, row = (re.findall(r"(\w+)-(\w+)", part.words) for part in question.figure)
        right = [set(tile) == {top[0][1], top[1][0]} for tile in row]
        assert right == [place == question.answer for place in places[:3]]
    for question, _ in asked(4, "picture_count"):
        wanted, row = (re.split("[- ]", part.words) for part in question.figure)
        assert int(question.answer) == row.count(wanted[-1])


def test_kozel():
    for question, parts in asked(5, "hand"):
        assert int(question.answer) == by_hand.worth(parts[""], "Kozel")
    for question, parts in asked(5, "to_spare"):
        assert numbers(question.task)[0] + pips(parts[""]) + int(question.answer) == 100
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


@pytest.mark.parametrize("lesson", [6, 7])
def test_the_count_and_rounding_backwards(lesson):
    for question, _ in asked(lesson, "unrounded"):
        (points,) = numbers(question.task)
        left = [n for n in range(99) if by_hand.rounded(n, GAMES[lesson]) == points]
        assert numbers(question.answer) == [left[0], left[-1]]
    for question, parts in asked(lesson, "wanted_tiles"):
        table, (total,) = parts["On the table"], numbers(question.task)
        rest = " ".join(f"{a}-{b}" for a, b in SET if (a, b) not in tiles(table))
        right = [m for m, after in moves(table, rest, lesson == 6).items() if count(after) == total]
        assert tiles(question.answer) == sorted(set(tiles(" ".join(right))))


@pytest.mark.parametrize("lesson", [6, 7])
def test_the_best_move(lesson):
    for question, parts in asked(lesson, "best_move"):
        after = moves(parts["On the table"], parts["Your tiles"], has_house=lesson == 6)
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


def test_a_real_table():
    for question, parts in asked(17, "entry"):
        side = set(re.findall(r"\b[A-D]\b", question.task.rpartition("The total for")[2]))
        *waiting, total = numbers(question.task)
        loss = sum(by_hand.worth(parts[name], "Kozel") for name in side) + sum(waiting)
        assert [int(question.answer) + total] == [*by_hand.thirteen([loss], total)]
    for question, _ in asked(17, "losses"):
        rounds = [int(n) if n else None for n in re.findall(r"loses (\d+)|wins", question.task)]
        assert numbers(question.answer) == [*by_hand.thirteen(rounds)]
    for question, _ in asked(17, "eggs"):
        one, other, loss = numbers(question.task)
        assert numbers(question.answer) == [one + other, *by_hand.thirteen([one + other + loss])]
    for question, _ in asked(17, "hidden_tie"):
        held, loss, total = numbers(question.task)
        assert held + 2 * int(question.answer) + loss == total >= 13


def test_round_the_world():
    def pairs(parts, of):
        return {f"{a} and {b}": of([parts[a], parts[b]]) for a, b in ("AC", "BD")}

    def scored(table):
        return by_hand.fives_and_threes(count(table))

    for question, parts in asked(18, "settlement"):
        side = re.findall(r"\b[A-D]\b", question.task.split(". ")[-1])
        assert int(question.answer) == sum(pips(parts[name]) for name in parts if name not in side)
    for question, parts in asked(18, "fish", "two_islands"):
        ways = (" ".join, lambda hands: min(hands, key=pips))[: 1 + (question.id != "fish")]
        assert question.answer == "; ".join(
            by_hand.lightest(pairs(parts, of), "pips") for of in ways
        )
    for question, parts in asked(18, "points"):
        had = numbers(question.task)[0] if "You had" in question.task else 0
        made = scored(parts["On the table"]) + ("go out" in question.task)
        assert int(question.answer) == (made if had + made <= 61 else 0)
    for question, parts in asked(18, "best_move"):
        after = moves(parts["On the table"], parts["Your tiles"])
        points, move = max((scored(table), move) for move, table in after.items())
        assert question.answer == f"{move.split()[0]}; {points}"
    for question, _ in asked(18, "counts_for"):
        had = numbers(question.task)[0]
        right = [n for n in range(21) if had + by_hand.fives_and_threes(n) == 61]
        assert numbers(question.answer) == right


@cache
def in_hands(marked, size):
    """How many hands hold each number of the marked tiles."""
    return Counter(map(sum, combinations(marked, size)))


def test_the_odds_of_a_hand():
    for question, parts in asked(9, "hands"):
        assert int(question.answer) == comb(len(tiles(parts[""])), numbers(question.task)[0])
    for question, _ in asked(9, "which_pile"):
        hands, size = numbers(question.task)
        assert len(list(combinations(range(int(question.answer)), size))) == hands
    for question, _ in asked(9, "one_tile"):
        event = f"it has {question.task.partition('that it has ')[2][:-1]}"
        right = Fraction(sum(by_hand.happens(event, tile) for tile in SET), 28)
        assert fractions(question.answer) == [right]
    for question, _ in asked(9, "doubles"):
        _, _, highest, _, _, size, *held = numbers(question.task)
        doubles = in_hands(tuple(high == low for high, low in SET if high <= highest), size)
        assert fractions(question.answer) == [Fraction(doubles[sum(held)], doubles.total())]
    for question, _ in asked(9, "no_number"):
        size, _, number = numbers(question.task)
        held = in_hands(tuple(sorted(number in tile for tile in SET)), size)
        none = Fraction(held[0], held.total())
        assert fractions(question.answer) == [none if "none" in question.task else 1 - none]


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
    for question, _ in asked(10, "after_a_miss"):
        size, fit = numbers(question.task)
        thens = [then < fit for first, then in permutations(range(size), 2) if first >= fit]
        assert fractions(question.answer) == [Fraction(fit, size), Fraction(sum(thens), len(thens))]
    for question, _ in asked(10, "mean_draws"):
        size, fit = numbers(question.task)
        firsts = [places[0] + 1 for places in combinations(range(size), fit)]
        kept, back = fractions(question.answer)
        assert kept == Fraction(sum(firsts), len(firsts))
        chances = (fit / size * (1 - fit / size) ** misses for misses in range(999))
        assert back == pytest.approx(sum(n * p for n, p in enumerate(chances, 1)))
    for question, _ in asked(10, "how_many_fit"):
        size, *chance = numbers(question.task)
        miss = [min(two) >= int(question.answer) for two in permutations(range(size), 2)]
        assert Fraction(sum(miss), len(miss)) == Fraction(*chance)


def test_margins():
    for question, _ in asked(11, "estimate"):
        rounds, _, fish, _ = numbers(question.task)
        assert question.answer == f"{100 * fish // rounds}%; {1000 * fish // rounds}"
    for question, _ in asked(11, "rounds_needed"):
        wanted, (rounds,) = float(re.search("±(.*?)%", question.task)[1]), numbers(question.answer)
        assert 196 * (0.25 / rounds) ** 0.5 == pytest.approx(wanted, rel=0.001)
    for question, _ in asked(11, "wins_needed") + asked(13, "wins_needed"):
        rounds, (wins,) = numbers(question.task)[0], numbers(question.answer)
        assert wins / rounds - 0.5 == pytest.approx(rounds**-0.5)
    for question, _ in asked(11, "read_a_run"):
        rounds, _, fish, *_ = numbers(question.task)
        margin = 1.96 * (fish * (rounds - fish) / rounds**3) ** 0.5
        assert question.answer == f"{100 * fish / rounds:g}% ± {margin:.1%}"
    for question, _ in asked(11, "more_rounds"):
        rounds, margin, times = numbers(question.task)
        assert (numbers(question.answer), margin**2 * rounds) == ([rounds * times**2], 100**2)
    for question, _ in asked(11, "luck_or_not") + asked(13, "luck_or_not"):
        wins, rounds, *_ = numbers(question.task)
        assert (question.answer == "really better") == (wins / rounds - 0.5 > rounds**-0.5)


def test_hidden_hands():
    for question, parts in asked(12, "must_hold"):
        assert tiles(question.answer) == fitting(parts["On the table"], parts["Hidden from you"])
    for question, parts in asked(12, "holder", "holds_both", "either_holder", "possible_hands"):
        open_ends, named = showing(parts["On the table"]), set(tiles(question.task))
        before = list(combinations(tiles(parts["Hidden from you"]), numbers(question.task)[0]))
        after = [hand for hand in before if not any(open_ends & set(tile) for tile in hand)]
        of_b = [Fraction(sum(named <= set(h) for h in hs), len(hs)) for hs in (before, after)]
        right = of_b if "chance that B" in question.task else [1 - chance for chance in of_b]
        if question.id == "either_holder":
            right = [of_b[0], 1 - of_b[0]]
        assert fractions(question.answer) == (right if named else [len(before), len(after)])


def test_strategy():
    for question, parts in asked(13, "block", "safe"):
        right = []
        for move, table in moves(parts["On the table"], parts["You"]).items():
            replies = moves(table, parts["Your rival"]).values()
            scores = any(count(reply) and count(reply) % 5 == 0 for reply in replies)
            right += [move] * (not (replies if question.id == "block" else scores))
        assert sorted(question.answer.split(" or ")) == sorted(right)


def line_ends(hand, start, end):
    """The two ends of each line that goes on from `end` with every tile of a hand."""
    if not hand:
        yield start, end
    for tile in hand:
        if end in tile:
            yield from line_ends([each for each in hand if each != tile], start, sum(tile) - end)


def makes(hand):
    found = (ends for number in range(10) for ends in line_ends(hand, number, number))
    start, end = next(found, (None, 0))  # if one line closes, all do
    return "a ring" if start == end else "neither" if start is None else "only a line"


def test_chains():
    for question, parts in asked(14, "chain"):
        assert question.answer == makes(tiles(parts[""]))
    for question, _ in asked(14, "left_out"):
        highest, gone = numbers(question.task)[-1], tiles(question.working)
        rest = [(a, b) for a in range(highest + 1) for b in range(a + 1) if (a, b) not in gone]
        assert not any(times % 2 for times in Counter(sum(rest, ())).values())
        assert int(question.answer) == len(gone) == (highest + 1) / 2  # a tile has two numbers
    for question, parts in asked(14, "close_the_ring"):
        assert makes(tiles(f"{parts['']} {question.answer}")) == "a ring"
    for question, _ in asked(14, "whole_set_ring"):
        halves = numbers(question.task)[-1] + 2
        assert question.answer == f"{halves}; {'no' if halves % 2 else 'yes'}"
