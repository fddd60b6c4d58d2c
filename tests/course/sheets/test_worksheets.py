"""Each key is checked against what its sheet shows, by solving the sheet here in a plain way."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from html import unescape
from itertools import combinations, pairwise, permutations, product
from math import comb

import pytest

from domino.course.sheets import worksheets
from domino.course.sheets.lessons import WORKSHEETS

SET = [(high, low) for high in range(7) for low in range(high + 1)]


@cache
def copies(lesson):
    return worksheets.copies(WORKSHEETS[lesson - 1], [""] * 10, seed=5)


def asked(lesson, words):
    """The questions whose task has these words, each with the parts of its figure by label."""
    found = [q for copy in copies(lesson) for q in copy.questions if words in q.task]
    assert found
    for question in found:
        label = re.search(r'aria-label="([^"]*)"', question.figure.html)
        parts = unescape(label[1]).split(". ") if label else []
        yield question, dict(part.rpartition(": ")[::2] for part in parts)


def tiles(text):
    return [(int(one), int(other)) for one, other in re.findall(r"(\d)-(\d)", text)]


def numbers(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)]


def fractions(text):
    return [Fraction(part.split(" (")[0]) for part in text.split("; ")]


def pips(text):
    return sum(map(sum, tiles(text)))


def ends(table):
    """For each end that has a tile, what it shows and what it counts."""
    first, *later = table.split(", ")
    ((high, low),) = tiles(first)
    house = high if high == low else None
    shown = {"left": (high, high * (1 + (high == low))), "right": (low, low * (1 + (high == low)))}
    for move in later:
        (tile,), end = tiles(move), move.split()[1]
        outer = sum(tile) - (shown[end][0] if end in shown else house)
        shown[end] = outer, outer * (1 + (tile[0] == tile[1]))
        house = outer if house is None and tile[0] == tile[1] else house
    return shown


def count(table):
    return sum(counts for _, counts in ends(table).values())


def showing(table):
    return {number for number, _ in ends(table).values()}


def moves(table, hand):
    """The table after each way to lay a tile of a hand on a line."""
    return {
        f"{tile[0]}-{tile[1]} {end}": f"{table}, {tile[0]}-{tile[1]} {end}"
        for tile, (end, (number, _)) in product(tiles(hand), ends(table).items())
        if number in tile
    }


@pytest.mark.parametrize("sheet", WORKSHEETS, ids=lambda sheet: sheet.lesson)
def test_every_pupil_has_another_sheet_and_the_key_has_them_all(sheet):
    made = copies(sheet.number)
    assert len({copy.questions for copy in made}) == 10
    assert worksheets.copies(sheet, ["Ada"], seed=5)[0].questions == made[0].questions
    assert worksheets.copies(sheet, [""], seed=6)[0].questions != made[0].questions
    table = worksheets.key_pages(sheet, made, 5)[0]
    for copy in made:
        assert sum(1 + bool(question.tally) for question in copy.questions) == 6
        assert all(q.answer in q.choices for q in copy.questions if q.choices)
        row = re.search(rf">Sheet {copy.number}</th>(.*?)</tr>", table)[1]
        answers = [question.answer for question in copy.questions if not question.tally]
        assert [
            unescape(re.sub("<.*?>", "", cell)) for cell in re.findall("<td>.*?</td>", row)
        ] == answers


def test_counting_pips():
    for question, parts in asked(1, "How many pips"):
        assert int(question.answer) == pips(parts[""])
    for question, parts in asked(1, "most pips"):
        assert tiles(question.answer) == [max(tiles(parts[""]), key=sum)]
    for question, parts in asked(1, "Draw pips"):
        assert numbers(parts[""])[0] + int(question.answer) == numbers(question.task)[0]
    for question, _ in asked(1, "two different tiles"):
        right = [tile for tile in SET if sum(tile) == numbers(question.task)[0]]
        assert tiles(question.answer) == right and len(right) >= 2


def test_dice():
    for question, parts in asked(2, "cannot be Chinese"):
        assert tiles(question.answer) == [tile for tile in tiles(parts[""]) if 0 in tile]
    for question, _ in asked(2, "Imagine dice"):
        faces = numbers(question.task)[0]
        assert numbers(question.answer) == [comb(faces + 1, 2), comb(faces + 2, 2)]


def test_classic():
    for question, parts in asked(3, "that fits"):
        open_ends = showing(parts["On the table"])
        right = [tile for tile in tiles(parts["Your tiles"]) if open_ends & set(tile)]
        assert tiles(question.answer) == right
    for question, parts in asked(3, "What must you do"):
        stuck = "pass" if "empty" in question.task else "draw"
        can_lay = moves(parts["On the table"], parts["Your tiles"])
        assert question.answer == ("lay" if can_lay else stuck)
    for question, parts in asked(3, "Fish!"):
        weigh = pips if "pips" in question.task else lambda hand: len(tiles(hand))
        first, second, *_ = sorted((weigh(hand), name) for name, hand in parts.items())
        assert question.answer == (first[1] if first[0] < second[0] else "Nobody")


def test_pictures_fit_and_no_child_reads_of_pips():
    for question, _ in asked(4, "fits the top"):
        top, row = re.search(r'aria-label="([^"]*)"', question.figure.html)[1].split(". ")
        fits = [bool(set(tile.split("-")) & set(top.split("-"))) for tile in row.split()]
        assert fits == [place == question.answer for place in ("first", "second", "third")]
    assert "pip" not in worksheets.pupil_page(WORKSHEETS[3], copies(4)[0], 5)


def test_kozel():
    for question, parts in asked(5, "What is it worth"):
        assert int(question.answer) == (25 if parts[""] == "0-0" else pips(parts[""]))
    for question, _ in asked(5, "Goat"):
        totals = [sum(numbers(half)) for half in question.task.split(" B has")]
        goat = "AB"[totals[1] > totals[0]] if max(totals) >= 101 else "nobody"
        assert question.answer == f"{totals[0]}; {totals[1]}; {goat}"


@pytest.mark.parametrize("lesson", [6, 7])
def test_the_count(lesson):
    for question, parts in asked(lesson, "What is the count"):
        assert int(question.answer) == count(parts["On the table"])


def test_the_best_move():
    for question, parts in asked(7, "scores the most"):
        after = moves(parts["On the table"], parts["Your tiles"])
        points, move = max((count(t), move) for move, t in after.items() if count(t) % 5 == 0)
        assert question.answer == f"{move.split()[0]}; {points}"


@pytest.mark.parametrize("lesson", [5, 6, 7])
def test_the_end_of_a_round(lesson):
    for question, parts in asked(lesson, "round is over"):
        side = re.findall(r"\b[A-D]\b", question.task.split("round is over")[1])
        if lesson == 5:
            right = sum(25 if parts[name] == "0-0" else pips(parts[name]) for name in side)
        else:
            left = sum(pips(hand) for name, hand in parts.items() if name not in side)
            right = -5 * (-left // 5) if lesson == 7 and left < 10 else 5 * round(left / 5)
        assert int(question.answer) == right


def test_rounding():
    for question, parts in asked(8, "each way of rounding"):
        left = pips(parts[""])
        nearest, up = 5 * round(left / 5), -5 * (-left // 5)
        assert numbers(question.answer) == [nearest, up, up if left < 10 else nearest]


def test_the_odds_of_a_hand():
    for question, _ in asked(9, "that you get"):
        _, _, highest, _, _, size, *held = numbers(question.task)
        hands = combinations([tile for tile in SET if tile[0] <= highest], size)
        doubles = Counter(sum(high == low for high, low in hand) for hand in hands)
        assert fractions(question.answer) == [Fraction(doubles[sum(held)], doubles.total())]
    for question, _ in asked(9, "none has"):
        size, _, number = numbers(question.task)
        lack = [all(number not in tile for tile in hand) for hand in combinations(SET, size)]
        assert fractions(question.answer) == [Fraction(sum(lack), len(lack))]


def test_the_bazaar():
    for question, parts in asked(10, "You draw"):
        unseen = set(SET) - set(tiles(" ".join(parts.values())))
        fit = sum(bool(showing(parts["On the table"]) & set(tile)) for tile in unseen)
        assert fractions(question.answer) == [Fraction(fit, len(unseen))]
    for question, _ in asked(10, "keep each miss"):
        size, fit, draws = numbers(question.task)
        runs = list(permutations(range(size), draws)), list(product(range(size), repeat=draws))
        shares = [Fraction(sum(min(r[:-1]) >= fit > r[-1] for r in rs), len(rs)) for rs in runs]
        assert fractions(question.answer) == shares


def test_luck():
    for question, _ in asked(11, "be luck"):
        wins, rounds, *_ = numbers(question.task)
        assert (question.answer == "really better") == (wins / rounds - 0.5 > rounds**-0.5)


def test_hidden_hands():
    for question, parts in asked(12, "And once B has passed"):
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
    for question, parts in asked(13, "your rival"):
        right = []
        for move, table in moves(parts["On the table"], parts["You"]).items():
            replies = moves(table, parts["Your rival"]).values()
            scores = any(count(reply) and count(reply) % 5 == 0 for reply in replies)
            right += [move] * (not (replies if "pass" in question.task else scores))
        assert sorted(question.answer.split(" or ")) == sorted(right)


def test_chains():
    for question, _ in asked(14, "Join the numbers"):
        hand = tiles(re.search(r'aria-label="([^"]*)"', question.figure.html)[1])
        lines = [
            line
            for order in permutations(hand)
            for line in product(*[(tile, tile[::-1]) for tile in order])
            if all(one[1] == other[0] for one, other in pairwise(line))
        ]
        ring = any(line[0][0] == line[-1][1] for line in lines)
        assert question.answer == ("a ring" if ring else "only a line" if lines else "neither")
