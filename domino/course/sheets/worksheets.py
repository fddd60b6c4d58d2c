"""A lesson's worksheet for every pupil of a class."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from domino.challenges.generators.question import Question, make
from domino.course.sheets.cases import TIPS
from domino.course.sheets.lessons import WORKSHEETS
from domino.drawing import figures
from domino.drawing.html import unbroken
from domino.engine import KOZEL
from domino.errors import DominoError
from domino.text import N_, _, either, quote

LEVELS = {"support": N_("support"), "core": N_("core"), "stretch": N_("stretch")}
MARKS = {"support": "●", "core": "■", "stretch": "▲"}  # all that a pupil sees of the level


class Copy(NamedTuple):
    """One pupil's sheet. With no class list it has no name, and the key goes by its number."""

    number: int
    name: str
    questions: tuple[Question, ...]
    level: str

    @property
    def level_name(self) -> str:
        """Its level, for the teacher."""
        return _(LEVELS[self.level])

    @property
    def mark(self) -> str:
        """Its level, as the sheet shows it."""
        return MARKS[self.level]

    @property
    def label(self) -> str:
        """How the key lists it."""
        return f"{self.number}. {self.name}" if self.name else _("Sheet {n}", n=self.number)

    @property
    def row(self) -> list[str]:
        """Its row in the table for marking."""
        return [self.label, *(unbroken(question.answer) for question in self.marked.values())]

    @property
    def marked(self) -> dict[int, Question]:
        """The questions that have a right answer, by number."""
        return {at: question for at, question in enumerate(self.questions, 1) if not question.tally}


def copies(lesson: str, names: Sequence[str], seed: int, level: str = "core") -> list[Copy]:
    """A different sheet for each pupil. More pupils at the end leave the earlier sheets alone."""
    made: dict[tuple[Question, ...], Copy] = {}
    series = lesson if level == "core" else f"{lesson} {level}"
    for number, name in enumerate(names, 1):
        rng = Random(f"{seed} {series} {number}")
        while (sheet := questions(lesson, rng, level)) in made:
            pass
        made[sheet] = Copy(number, name, sheet, level)
    return list(made.values())


def questions(lesson: str, rng: Random, level: str = "core") -> tuple[Question, ...]:
    """One question of each kind: none twice, and none whose pips would be too small."""
    if level not in LEVELS:
        fault = N_("There is no level {level}. Choose {levels}.")
        raise DominoError(fault, level=quote(level), levels=either(LEVELS))
    sheet: dict[Hashable, Question] = {}
    for kind in getattr(WORKSHEETS[lesson], level):
        made = None
        while not made or made.gist in sheet or figures.arranged(made.figure)[1] < figures.SMALLEST:
            made = make(kind, rng)
        is_helped = level == "support" and made.id in TIPS
        sheet[made.gist] = replace(made, tip=_(TIPS[made.id])) if is_helped else made
    return tuple(sheet.values())


def reminder(lesson: str) -> str:
    """The line at the head of a lesson's sheet, on which its questions lean."""
    return _(WORKSHEETS[lesson].reminder, lone_blank=KOZEL.lone_blank, target=KOZEL.target)
