"""A lesson's worksheet for every pupil of a class."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from domino.challenges.generators.question import Question, make
from domino.course.sheets.lessons import WORKSHEETS
from domino.drawing import figures
from domino.drawing.html import unbroken
from domino.text import N_, _

LEVELS = {"support": N_("support"), "core": N_("core"), "stretch": N_("stretch")}


class Copy(NamedTuple):
    """One pupil's sheet. With no class list it has no name, and the key goes by its number."""

    number: int
    name: str
    questions: tuple[Question, ...]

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
    for number, name in enumerate(names, 1):
        rng = Random(f"{seed} {lesson} {number}")
        while (sheet := questions(lesson, rng, level)) in made:
            pass
        made[sheet] = Copy(number, name, sheet)
    return list(made.values())


def questions(lesson: str, rng: Random, level: str = "core") -> tuple[Question, ...]:
    """One question of each kind: none twice, and none whose pips would be too small."""
    questions: list[Question] = []
    for entry in WORKSHEETS[lesson].kinds:
        kind, *settings = entry if isinstance(entry, tuple) else [entry]
        made = None
        while not made or made in questions or figures.arranged(made.figure)[1] < figures.SMALLEST:
            made = make(kind, rng, *settings)
        questions.append(made)
    return tuple(questions)
