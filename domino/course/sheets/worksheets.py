"""A lesson's worksheet for every pupil of a class, and the answer key."""

from __future__ import annotations

import random
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from domino.course.sheets import figures
from domino.course.sheets.lessons import Worksheet
from domino.course.sheets.page import blank, heading, page, table
from domino.course.sheets.question import Question
from domino.drawing.cards import unbroken


class Copy(NamedTuple):
    """One pupil's sheet. With no class list it has no name, and the key goes by its number."""

    number: int
    name: str
    questions: tuple[Question, ...]

    @property
    def label(self) -> str:
        """How the key lists it."""
        return f"{self.number}. {self.name}" if self.name else f"Sheet {self.number}"


def copies(sheet: Worksheet, names: Sequence[str], seed: int) -> list[Copy]:
    """A different sheet for each pupil. More pupils at the end leave the earlier sheets alone."""
    made: dict[tuple[Question, ...], Copy] = {}
    for number, name in enumerate(names, 1):
        rng = random.Random(f"{seed} {sheet.lesson} {number}")
        while (questions := _questions(sheet, rng)) in made:
            pass
        made[questions] = Copy(number, name, questions)
    return list(made.values())


def _questions(sheet: Worksheet, rng: random.Random) -> tuple[Question, ...]:
    """One question from each maker: none twice, and none whose pips would be too small."""
    questions: list[Question] = []
    for make in sheet.makers:
        made = None
        while not made or made in questions or made.figure.scale < figures.SMALLEST:
            made = make(rng)
        questions.append(made)
    return tuple(questions)


def pupil_page(sheet: Worksheet, copy: Copy, seed: int) -> str:
    """What a pupil is given."""
    top = heading(sheet.title, blank("Name", copy.name), sheet.reminder)
    items = "".join(_item(*numbered) for numbered in enumerate(copy.questions, 1))
    body = f'{top}<ol class="questions{" young" * sheet.young}">{items}</ol>'
    return page(body, f"Sheet {copy.number} · lesson {sheet.number} · seed {seed}")


def _item(number: int, question: Question) -> str:
    task = f"<p><b>{number}</b>{unbroken(question.task)}</p>"
    if question.tally:
        rows = ("My guess", "My tally", "Whole class", "Class, in %")
        empty = [""] * (len(question.tally) - 1)
        grid = table(question.tally, [[row, *empty] for row in rows], "tally")
        return f'<li class="wide">{task}{grid}</li>'
    replies = "".join(f"<span>{escape(choice)}</span>" for choice in question.choices)
    replies = f"<i>Circle one:</i>{replies}" if replies else "".join(map(blank, question.blanks))
    replies = replies and f'<div class="replies">{replies}</div>'
    return f"<li>{task}{question.figure.html}{replies}</li>"


def key_pages(sheet: Worksheet, made: Sequence[Copy], seed: int) -> list[str]:
    """The answers in one table for marking, and then the working for each sheet."""
    first = made[0].questions
    asked = [at for at, question in enumerate(first) if not question.tally]
    rows = [[copy.label, *(copy.questions[at].answer for at in asked)] for copy in made]
    note = f"Lesson {sheet.number}, seed {seed}. A sheet’s number and seed are at its foot."
    trials = "".join(
        f"<p><b>Question {at}.</b> {escape(question.working)}</p>"
        for at, question in enumerate(first, 1)
        if question.tally
    )
    answers = table(["Question", *(str(at + 1) for at in asked)], rows, "key")
    working = "".join(_working(copy, asked) for copy in made)
    return [
        page(heading(f"{sheet.title}: answers", below=note) + answers + trials, flows=True),
        page(heading(f"{sheet.title}: the working", below=note) + working, flows=True),
    ]


def _working(copy: Copy, asked: Sequence[int]) -> str:
    lines = "".join(
        f'<li value="{at + 1}"><b>{unbroken(copy.questions[at].answer)}</b> &emsp;'
        f"{unbroken(copy.questions[at].working)}</li>"
        for at in asked
    )
    return f'<div class="working"><h2>{escape(copy.label)}</h2><ol>{lines}</ol></div>'
