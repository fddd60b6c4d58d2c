"""A class's worksheets, and their key."""

import re
from html import unescape

import pytest

from domino.course.sheets import kit, worksheets
from domino.course.sheets.lessons import WORKSHEETS

# The first row of each key for seed 1, as released. A teacher may reprint a key by its seed.
RELEASED = {
    "01-the-tiles": "7 | 6-5 | 2 | 5 | 2-1 3-0 | 5-1",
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
    "12-hidden-hands": "3-3 4-3 | 3-3 4-3 | 35; 10 | 1/2; 2/3 | 3/7; 1/2 | 4/7; 2/5",
    "13-strategy": (
        "6-5 left | 3-2 right | 2-0 right | 6-4 left or 6-4 right | could be luck | could be luck"
    ),
    "14-chains-and-rings": "neither | only a line | a ring | a ring | 6-3 | 5; no",
}


def printed(lesson, pupils):
    (item,) = kit.choose([lesson])
    return [file.html for file in item.make(kit.Order([""] * pupils, 1, "either", {}, None))]


def row(key, sheet):
    cells = re.findall("<td>(.*?)</td>", re.search(rf">Sheet {sheet}</th>(.*?)</tr>", key)[1])
    return [unescape(re.sub("<.*?>", "", cell)) for cell in cells]


@pytest.mark.parametrize("lesson", WORKSHEETS)
def test_every_pupil_has_another_sheet_and_the_key_has_them_all(lesson):
    made, (sheets, key) = worksheets.copies(lesson, [""] * 4, seed=1), printed(lesson, 4)
    assert len({copy.questions for copy in made}) == 4
    assert worksheets.copies(lesson, ["Ada"], seed=1)[0].questions == made[0].questions
    assert worksheets.copies(lesson, [""], seed=2)[0].questions != made[0].questions
    kinds = [question.id for copy in made for question in copy.questions]
    assert re.findall('data-kind="(.*?)"', sheets) == kinds
    for copy in made:
        assert sum(1 + bool(question.tally) for question in copy.questions) == 6
        assert row(key, copy.number) == [each.answer for each in copy.questions if not each.tally]
        for each in copy.questions:
            right = [choice.text for choice in each.choices if choice.right]
            assert each.pick_all or not each.choices or right == [each.answer]


@pytest.mark.parametrize("lesson", RELEASED)
def test_a_seed_gives_the_key_that_it_always_gave(lesson):
    assert " | ".join(row(printed(lesson, 1)[1], 1)) == RELEASED[lesson]


def test_no_child_reads_of_pips_among_the_pictures():
    assert "pip" not in printed("04-picture-dominoes", 1)[0]
