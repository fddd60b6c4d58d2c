"""A class's worksheets, and their key."""

import re
from html import unescape

import pytest

from domino.course.sheets import kit, worksheets
from domino.course.sheets.lessons import WORKSHEETS

# The first row of each key for seed 1, as released. A teacher may reprint a key by its seed.
RELEASED = {
    "01-the-tiles": "7 | 6 and 5 | 2 | 5 | 2 and 1; 3 and 0 | 5 and 1",
    "02-a-thousand-years": "6-5; 2 | 3-0 | 2-2 3-1 | 10; 15 | legend | evidence",
    "03-classic": "B | 5-3, 6-0 and 6-3 | 3-0, 4-4, 5-3 and 6-4 | pass | A | A",
    "04-picture-dominoes": "third | first | second | first | first | 3",
    "05-kozel": "19 | 25 | 8 | 14 | 21 | 153; 10; A",
    "06-telephone": "4 | 8 | 19 | 2-2; 10 | 15 | 5",
    "07-muggins": "5 | 17 | 6-4; 10 | 2-0; 5 | 50 | 30",
    "08-house-rules": "A; B | B; A | B; A | 5; 10; 10 | 30; 35; 30 | 21; 11",
    "09-the-odds-of-a-hand": "9/28 (32.1%) | 10 | 95/234 (40.6%) | 8/15 (53.3%)",
    "10-the-bazaar": (
        "5/18 (27.8%) | 10/19 (52.6%) | 9/55 (16.4%); 18/121 (14.9%) | 10; 7/13 (53.8%)"
    ),
    "11-a-million-games": "47.8% ± 4.4% | 46.4% ± 4.4% | 900 | really better",
    "13-strategy": (
        "6-5 left | 3-2 right | 2-0 right | 6-4 left or 6-4 right | could be luck | could be luck"
    ),
    "14-chains-and-rings": "neither | only a line | a ring | a ring | 6-3 | 5; no",
}


def printed(lesson, pupils, level="core"):
    """The sheets, and the key."""
    (item,) = (each for each in kit.items(False) if lesson.lstrip("0") in each.words)
    order = kit.Order([""] * pupils, 1, "either", {}, None, [level], None, None)
    return [file.html for file in item.make(order)]


def read(page):
    """All that is read on a page, with the eyes or by a screen reader."""
    labelled = re.sub(r'<svg[^>]* aria-label="(.*?)">', r" \1 ", page.partition("<main>")[2])
    return unescape(re.sub("<.*?>", "", labelled))


def row(key, sheet):
    cells = re.findall("<td>(.*?)</td>", re.search(rf">Sheet {sheet}</th>(.*?)</tr>", key)[1])
    return [unescape(re.sub("<.*?>", "", cell)) for cell in cells]


@pytest.mark.parametrize("level", worksheets.LEVELS)
@pytest.mark.parametrize("lesson", WORKSHEETS)
def test_every_pupil_has_another_sheet_and_the_key_has_them_all(lesson, level):
    made, (sheets, key) = worksheets.copies(lesson, [""] * 2, 1, level), printed(lesson, 2, level)
    assert made[0].questions != made[1].questions
    kinds = [question.id for copy in made for question in copy.questions]
    assert re.findall('data-kind="(.*?)"', sheets) == kinds
    for copy in made:
        assert sum(1 + bool(question.tally) for question in copy.questions) == 6
        assert row(key, copy.number) == [each.answer for each in copy.questions if not each.tally]
        for each in copy.questions:
            right = [choice.text for choice in each.choices if choice.right]
            assert each.pick_all or not each.choices or right == [each.answer]


@pytest.mark.parametrize("level", worksheets.LEVELS)
def test_a_sheet_depends_on_its_seed_and_number_alone(level):
    def first(names, seed):
        return worksheets.copies("07-muggins", names, seed, level)[0].questions

    assert first(["Ada"], 1) == first([""] * 3, 1) != first([""], 2)


@pytest.mark.parametrize("lesson", RELEASED)
def test_a_seed_gives_the_key_that_it_always_gave(lesson):
    assert " | ".join(row(printed(lesson, 1)[1], 1)) == RELEASED[lesson]


def test_no_child_reads_of_pips_among_the_pictures():
    assert "pip" not in printed("04-picture-dominoes", 1)[0]


@pytest.mark.parametrize("level", worksheets.LEVELS)
def test_the_key_names_the_level_and_the_sheet_only_has_its_mark(level):
    sheets, key = printed("07-muggins", 1, level)
    mark = re.search(rf"{level} level.* with (.) for this level", read(key))[1]
    assert read(sheets).strip().endswith(mark) and not re.search(rf"\b{level}\b", read(sheets))
    assert len(set(worksheets.MARKS.values())) == 3


@pytest.mark.parametrize("level", worksheets.LEVELS)
@pytest.mark.parametrize("lesson", ["01-the-tiles", "04-picture-dominoes", "15-number-games"])
def test_the_youngest_never_meet_a_tile_that_looks_like_taking_away(lesson, level):
    assert not re.findall(r"\d ?[-–] ?\d", " ".join(map(read, printed(lesson, 10, level))))


def test_a_released_sheet_changes_from_its_repeat_on():
    """The first key of lesson 12 had `3-3 4-3` twice, for the same pass."""
    first, second, *_ = row(printed("12-hidden-hands", 1)[1], 1)
    assert first == "3-3 4-3" != second
