"""A quiz across lessons, in two versions, so that neighbours have different numbers."""

from collections.abc import Sequence
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from domino.challenges.generators.question import Question
from domino.challenges.syllabus import TRACKS, Lesson
from domino.course.sheets import worksheets
from domino.course.sheets.rows import in_rows
from domino.errors import DominoError
from domino.text import N_

VERSIONS = "AB"
ROWS = 3  # to a page
USUAL_ROOM = 2 * ROWS * 2  # both sides of a sheet


class Asked(NamedTuple):
    """A question of the quiz, and the lesson that it tries."""

    number: int
    lesson: Lesson
    question: Question

    @property
    def is_wide(self) -> bool:
        """Whether it needs a row to itself."""
        return self.question.is_wide

    @property
    def marks(self) -> int:
        """One for each thing to write."""
        return len(self.question.blanks) or 1


class QuizPaper(NamedTuple):
    """One version of the quiz."""

    version: str
    asked: list[Asked]

    @property
    def pages(self) -> list[list[Asked]]:
        """Its questions, a page at a time."""
        rows = in_rows(self.asked)
        pages = (rows[at : at + ROWS] for at in range(0, len(rows), ROWS))
        return [[each for row in page for each in row] for page in pages]


class _Place(NamedTuple):
    """A question of a lesson's worksheet."""

    is_wide: bool
    lesson: Lesson
    at: int


def papers(lessons: Sequence[Lesson], length: int | None, seed: int, level: str) -> list[QuizPaper]:
    """Both versions have the same kinds of question in the same order. None is asked twice."""
    rng = Random(f"{seed} quiz {level}")
    taught = [lesson for track in TRACKS for lesson in track.lessons]
    places = _places(lessons, length, rng, level)
    places.sort(key=lambda place: (place.is_wide, taught.index(place.lesson), place.at))
    made: list[QuizPaper] = []
    for version in VERSIONS:
        asked: list[Asked] = []
        for number, (_wide, lesson, at) in enumerate(places, 1):
            taken = {each.question.gist for each in asked}
            beside = {paper.asked[number - 1].question.answer for paper in made}
            asked.append(Asked(number, lesson, _fresh(lesson, at, rng, level, taken, beside)))
        made.append(QuizPaper(version, asked))
    return made


def _places(lessons: Sequence[Lesson], length: int | None, rng: Random, level: str) -> list[_Place]:
    """The lessons give a question each in turn, and no experiment."""
    offers = []
    for lesson in lessons:
        sheet = enumerate(worksheets.questions(lesson.id, rng, level))
        offer = [_Place(each.is_wide, lesson, at) for at, each in sheet if not each.tally]
        offers.append(rng.sample(offer, len(offer)))
    places = [place for turn in zip_longest(*offers) for place in turn if place]
    if length is None:
        length = len(places)
        while length > len(lessons) and sum(1 + it.is_wide for it in places[:length]) > USUAL_ROOM:
            length -= 1
    if not len(lessons) <= length <= len(places):
        fault = N_("--questions is from {least} to {most} for these lessons, not {given}.")
        raise DominoError(fault, least=len(lessons), most=len(places), given=length)
    return places[:length]


def _fresh(
    lesson: Lesson, at: int, rng: Random, level: str, taken: set[object], beside: set[str]
) -> Question:
    """One that is not `taken`. If its kind allows, the answer `beside` it is of no use."""
    for tries in range(1000):
        question = worksheets.questions(lesson.id, rng, level)[at]
        if question.gist not in taken and (question.answer not in beside or tries > 20):
            return question
    raise DominoError("These lessons have too few different questions. Ask for fewer.")
