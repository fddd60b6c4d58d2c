"""A quiz across lessons, and its key."""

import html
import re
from collections import Counter
from random import Random

import pytest

from domino.challenges.syllabus import LESSONS
from domino.course.cli import main
from domino.course.sheets.lessons import WORKSHEETS
from domino.course.sheets.quiz import papers
from domino.course.sheets.worksheets import LEVELS

BY_NUMBER = {lesson.number: lesson for lesson in LESSONS.values() if lesson.id in WORKSHEETS}


@pytest.mark.parametrize("seed", range(9))
def test_any_lessons_share_two_pages_evenly_and_nothing_is_asked_twice(seed):
    rng = Random(seed)
    lessons = sorted(rng.sample([*BY_NUMBER.values()], rng.randint(1, 5)))
    one, other = papers(lessons, None, seed, [*LEVELS][seed % 3])
    assert [each.lesson for each in one.asked] == [each.lesson for each in other.asked]
    for paper in (one, other):
        assert len(paper.pages) <= 2
        assert [each for page in paper.pages for each in page] == paper.asked
        assert {each.lesson for each in paper.asked} == {*lessons}
        assert len({(it.question.task, it.question.figure) for it in paper.asked}) == len(one.asked)
        assert all(each.question.answer and not each.question.tally for each in paper.asked)
    assert sum(each.marks for each in one.asked) == sum(each.marks for each in other.asked)


def test_lessons_come_in_the_order_in_which_they_are_taught():
    one, _other = papers([BY_NUMBER[9], BY_NUMBER[16]], 4, 1, "core")
    assert [each.lesson.number for each in one.asked] == [16, 16, 9, 9]


def test_a_neighbours_answers_are_of_no_use():
    one, other = papers([BY_NUMBER[n] for n in (5, 6, 7)], 9, 1, "core")
    assert set(Counter(each.lesson for each in one.asked).values()) == {3}
    assert all(
        a.question.answer != b.question.answer for a, b in zip(one.asked, other.asked, strict=True)
    )


def test_versions_take_turns_and_the_key_is_theirs(tmp_path):
    (tmp_path / "4B.txt").write_text("Ada\n<i>Ben</i>\nCy\n")
    words = ["quiz", "5", "--names", str(tmp_path / "4B.txt"), "--out", str(tmp_path)]
    assert main(["print", *words]) == 0
    quiz, key = ((tmp_path / f"{it}-5.html").read_text("utf-8") for it in ("quiz", "marking"))
    heads = re.findall(r"(?s)<h1>Quiz (.)</h1>.*?<bdi>(.*?)</bdi>", quiz)
    assert heads == [("A", "Ada"), ("B", "&lt;i&gt;Ben&lt;/i&gt;"), ("A", "Cy")]
    # In Kozel a hand is worth its pips, but a lone 0-0 is worth 25.
    for sheet, marking in zip(quiz.split("<h1>")[1:], key.split("<h1>")[1:], strict=False):
        answers = dict(re.findall(r'(?s)"row">(\d+)</th>.*?<b>(.*?)</b>', marking))
        hands = re.findall(r'(?s)data-kind="hand".*?<b>(\d+)</b>.*?aria-label="(.*?)"', sheet)
        assert len(hands) == 3
        for number, tiles in hands:
            pips = sum(map(int, re.findall(r"\d", html.unescape(tiles))))
            assert int(answers[number]) == (pips or 25)
