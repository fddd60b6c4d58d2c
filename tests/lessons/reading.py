"""Reads a lesson as a learner does: its prose, and the challenges that it puts before them.

A cell's metadata names what it `teaches`, by ids, so that its words are free to change.
"""

import re
from functools import cache

import nbformat

from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS, SHIPPED


def name(lesson):
    """The id of the lesson with this number."""
    return list(LESSONS)[lesson]


@cache
def notebook(lesson):
    return nbformat.read(SHIPPED / f"{name(lesson)}.ipynb", as_version=4)


def cells(lesson, kind):
    """The sources of a lesson's `markdown` or `code` cells."""
    return [cell.source for cell in notebook(lesson).cells if cell.cell_type == kind]


def prose(lesson):
    """A lesson's text on one line, without emphasis."""
    return " ".join(re.sub(r"[*`]", "", " ".join(cells(lesson, "markdown"))).split())


def teaching(lesson, idea):
    """The one cell of a lesson that teaches an idea."""
    found = [cell for cell in notebook(lesson).cells if idea in cell.metadata.get("teaches", [])]
    assert len(found) == 1, f"{len(found)} cells of lesson {lesson} teach {idea}"
    return found[0]


def figures(lesson, idea):
    """The numbers, tiles, fractions and percentages in that cell, in order."""
    return re.findall(r"\d+(?:[-/]\d+)?%?", teaching(lesson, idea).source)


def assert_states(lesson, idea, *run):
    """That cell has these figures, one straight after another."""
    assert f" {' '.join(map(str, run))} " in f" {' '.join(figures(lesson, idea))} "


@cache
def offered(lesson):
    """The challenges that the lesson's cells show, by id, in the order that they are met."""
    book = {each.id: each for each in read_challenges(name(lesson)).challenges}
    closing = [each.id for each in book.values() if not each.try_it]
    ids = []
    for call in re.findall(r"Challenges\((.*?)\)", "\n".join(cells(lesson, "code")), re.DOTALL):
        ids += re.findall(r'"(.*?)"', call)[1:] or closing
    return {each: book[each] for each in ids}
