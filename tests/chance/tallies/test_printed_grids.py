"""Every tally grid that a worksheet prints, filled in and pasted back whole."""

import re
from functools import cache
from html import unescape
from random import Random

import pytest

from domino import DominoError
from domino.challenges.generators.experiments import CHANCES
from domino.course.sheets import kit, worksheets
from domino.course.sheets.lessons import WORKSHEETS

GRIDS = [(lesson, level) for lesson in CHANCES for level in worksheets.LEVELS]


@cache
def printed_grid(lesson, level):
    (item,) = (each for each in kit.items(False) if str(lesson) in each.words)
    sheet, _key = item.make(kit.Order([""], 1, "either", {}, None, [level], None, None))
    (table,) = re.findall(r'(?s)<table class="tally">.*?</table>', sheet.html)
    rows = re.findall(r"(?s)<tr>(.*?)</tr>", table)
    return [list(map(unescape, re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row))) for row in rows]


def exact_for(lesson):
    odds, settings = CHANCES[lesson]
    return odds(**settings)


def tally(exact, headings, trials, seed):
    """Fair results, each under its own heading, or else under the last: "4 or more"."""
    counts = dict.fromkeys(headings, 0)
    for value, times in exact.experiment(trials, seed=seed).tally.items():
        counts[str(value) if str(value) in counts else headings[-1]] += times
    return list(counts.values())


def filled(lesson, level, seed, rows=("guess", "mine", "class", "%")):
    """The grid as a pupil leaves it, their own counts, and the class's."""
    (corner, *headings), *blank = printed_grid(lesson, level)
    exact, each, rng = exact_for(lesson), 5 if lesson == 11 else 20, Random(seed)
    guess, mine, others = (
        tally(exact, headings, each * n, rng.getrandbits(32)) for n in (1, 1, 14)
    )
    whole = [a + b for a, b in zip(mine, others, strict=True)]
    sign = rng.choice(["", "%"])
    shares = [f"{100 * n / sum(whole):.{seed % 2}f}{sign}" for n in whole]
    written = {"guess": guess, "mine": mine, "class": whole, "%": shares}
    grid = [[corner, *headings]]
    for (name, cells), row in zip(written.items(), blank, strict=True):
        grid.append([row[0], *map(str, cells)] if name in rows else row)
    return grid, mine, whole


def pasted(grid):
    return "\n".join(map("\t".join, grid))


def test_these_are_all_the_grids():
    printed = {
        (int(lesson[:2]), level)
        for lesson in WORKSHEETS
        for level in worksheets.LEVELS
        if any(question.tally for question in worksheets.questions(lesson, Random(1), level))
    }
    assert printed == set(GRIDS)


@pytest.mark.parametrize(("lesson", "level"), GRIDS)
@pytest.mark.parametrize("left_empty", ["", "guess", "mine", "class", "%", "class %"])
def test_a_grid_is_read_as_the_class_or_else_as_the_pupil(lesson, level, left_empty):
    rows = {"guess", "mine", "class", "%"} - set(left_empty.split())
    for seed in range(4):
        grid, mine, whole = filled(lesson, level, seed, rows)
        trimmed = re.sub(r"(?m)\t+$", "", pasted(grid))
        for text in (pasted(grid), trimmed, pasted(zip(*grid, strict=True))):
            run = exact_for(lesson).observed(text)
            found = list(run.tally.values())
            assert found == (whole if "class" in rows else mine), text


@pytest.mark.parametrize(("lesson", "level"), GRIDS)
def test_guesses_alone_are_no_results(lesson, level):
    with pytest.raises(DominoError, match="No results"):
        exact_for(lesson).observed(pasted(filled(lesson, level, 1, ["guess"])[0]))


@pytest.mark.parametrize("lesson", CHANCES)
def test_fair_classes_are_seldom_told_to_check_the_shuffle(lesson):
    """That is said below 5%, so 2 of 40 classes are expected to hear it, and 7 would be a freak."""
    texts = (pasted(filled(lesson, "core", seed)[0]) for seed in range(40))
    assert sum(exact_for(lesson).observed(text).how_usual() < 0.05 for text in texts) < 7
