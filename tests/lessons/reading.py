"""Reads a lesson as a learner does: its prose, and the challenges that it puts before them."""

import re
from functools import cache

import nbformat

from domino.challenges.reader import read_challenges
from domino.challenges.shipped import shipped_lessons


def name(lesson):
    """The name of the lesson with this number."""
    (path,) = shipped_lessons().glob(f"{lesson:02}-*.ipynb")
    return path.stem


@cache
def cells(lesson, kind):
    """The sources of a lesson's `markdown` or `code` cells."""
    notebook = nbformat.read(shipped_lessons() / f"{name(lesson)}.ipynb", as_version=4)
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


def prose(lesson, heading=""):
    """A lesson's text on one line, without emphasis; given a heading, that section's only."""
    text = "\n".join(cells(lesson, "markdown"))
    if heading:
        text = text.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return " ".join(re.sub(r"[*`]", "", text).split())


@cache
def offered(lesson):
    """The challenges that the lesson's cells show, by id, in the order that they are met."""
    book = {each.id: each for each in read_challenges(name(lesson)).challenges}
    closing = [each.id for each in book.values() if not each.try_it]
    ids = []
    for call in re.findall(r"Challenges\((.*?)\)", "\n".join(cells(lesson, "code")), re.DOTALL):
        ids += re.findall(r'"(.*?)"', call)[1:] or closing
    return {each: book[each] for each in ids}
