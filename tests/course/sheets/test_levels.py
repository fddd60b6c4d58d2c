"""No sheet asks a question twice, and the three levels differ in how hard they are."""

import re
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from domino import DominoError
from domino.course.sheets import worksheets
from domino.course.sheets.cases import TIPS
from tests.challenges.generators import by_hand
from tests.challenges.generators.sheets import LESSONS, copies, numbers, questions, shown, words


def tiles(text):
    """Tiles either way round and in any order, however they are written."""
    found = re.findall(r"(\w+)-(\w+)|(\d) and (\d)", text)
    return frozenset(frozenset(filter(None, tile)) for tile in found)


def essence(question):
    """What a pupil must work out, read from the sheet and its key alone."""
    task, parts, kind, told = question.task, shown(question), question.id, numbers(question.task)
    seen = frozenset(filter(None, (tiles(part.words) for part in question.figure)))
    if kind == "riddle":
        return frozenset([tiles(question.answer)])
    if kind in ("fill_in", "hidden_half"):
        given = re.search(r"with (\d) and an empty", parts[""])[1]
        return frozenset([tiles(f"{parts['']} {given}-{question.answer}")])
    if kind in ("split", "every_way", "makes", "throws"):
        return "make", told[0]
    if kind == "ten_frame":
        return kind, question.answer
    if kind == "throw":
        return "throw", frozenset(numbers(parts[""]))
    if kind == "count":
        return "count", tuple(sorted(by_hand.ends(parts["On the table"]).values()))
    if kind in ("rounding", "three_roundings"):
        return "round", told[0] if told else by_hand.pips(parts[""])
    if kind == "settlement":
        side, is_own = (
            re.findall(r"\b[A-D]\b", task.split(". ")[-1]),
            question.scene.rules.lone_blank,
        )
        left = " ".join(hand for name, hand in parts.items() if (name in side) == bool(is_own))
        return frozenset([tiles(left)]) if is_own else ("round", by_hand.pips(left))
    if kind in ("hands", "no_number"):
        return kind, told[0], len(tiles(words(question)))
    if kind in ("must_hold", "possible_hands", "holder", "holds_both", "either_holder"):
        return kind, "that C holds" in task, question.answer
    if kind in ("scale", "or_not", "grid", "entry", "points"):
        return task, seen
    return seen or task


@pytest.mark.parametrize("level", worksheets.LEVELS)
@pytest.mark.parametrize("lesson", LESSONS)
def test_no_sheet_asks_a_question_twice(lesson, level):
    for copy in copies(lesson, level):
        for one, other in combinations(copy.questions, 2):
            assert essence(one) != essence(other), (one.task, other.task)


def test_the_same_question_has_the_same_gist_on_any_sheet_of_any_lesson():
    """Far more pairs meet here than on single sheets, so a rare repeat shows too."""
    gists, every = {}, [question for lesson in LESSONS for question in questions(lesson)]
    for question in every:
        assert gists.setdefault(essence(question), question.gist) == question.gist, question.task
    assert len(gists) < len(every) * 0.8


def load(question):
    """The tiles and digits that there are to take in. A picture of the whole set is a help."""
    return len(tiles(words(question))) % 28 + len(
        re.findall(r"\d", question.task + question.answer)
    )


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_levels_differ(lesson):
    support, core, stretch = (questions(lesson, level) for level in worksheets.LEVELS)
    assert mean(map(load, support)) < mean(map(load, core))
    new_kinds = {each.id for each in stretch} - {each.id for each in core}
    assert new_kinds and not any(each.tip for each in core + stretch)
    is_read_aloud = lesson in (1, 4, 15)
    assert is_read_aloud or lesson == 16 or any(each.tip for each in support)


def test_the_youngest_count_to_five_then_ten_then_further():
    def largest(level):
        counted = (q for q in questions(15, level) if q.id in ("how_many", "all_pips"))
        return max(int(question.answer) for question in counted)

    assert largest("support") == 5 and largest("core") == 10 < largest("stretch")


def test_every_tip_is_printed_somewhere():
    assert set(TIPS) <= {each.id for lesson in LESSONS for each in questions(lesson, "support")}


def test_a_level_that_there_is_not():
    with pytest.raises(DominoError, match=r"no level 'easy'\. Choose support, core or stretch"):
        worksheets.questions(LESSONS[1], Random(1), "easy")
