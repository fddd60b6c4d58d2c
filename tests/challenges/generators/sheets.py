"""Some worksheets of every lesson and level, made once, and ways to read what they show."""

import re
from fractions import Fraction
from functools import cache

from domino.course.sheets import worksheets
from domino.course.sheets.lessons import WORKSHEETS

LESSONS = {int(lesson[:2]): lesson for lesson in WORKSHEETS}
QUICK = (1, 2, 4, 9, 15, 16)  # no round is played for these


@cache
def copies(lesson, level):
    return worksheets.copies(LESSONS[lesson], [""] * (40 if lesson in QUICK else 6), 5, level)


def questions(lesson, *levels):
    made = (copy for level in levels or worksheets.LEVELS for copy in copies(lesson, level))
    return [question for copy in made for question in copy.questions if not question.tally]


def shown(question):
    """What a figure shows, by label. Of parts with no label, the first."""
    parts = (f"{part.label}: {part.words}".removeprefix(": ") for part in question.figure)
    return dict(words.rpartition(": ")[::2] for words in reversed(list(parts)))


def asked(lesson, *ids):
    """A lesson's questions of these kinds, at every level, each with what it shows."""
    found = [question for question in questions(lesson) if question.id in ids]
    assert {question.id for question in found} == set(ids)
    return [(question, shown(question)) for question in found]


def words(question):
    return " ".join(part.words for part in question.figure)


def numbers(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)]


def fractions(text):
    """Answers such as `1/4 (25%); 2/4 = 1/2`."""
    found = [set(map(Fraction, part.split(" (")[0].split(" = "))) for part in text.split("; ")]
    assert all(len(same) == 1 for same in found)
    return [same.pop() for same in found]
