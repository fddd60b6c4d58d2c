"""The report as one page: a grid of pupils by ideas, to read at a glance and to print."""

from functools import cache
from math import ceil

from domino.challenges.progress.stars import printable
from domino.course.report.marks import Markbook, score
from domino.drawing import render
from domino.text import _

ROOMY, UPRIGHT, WIDEST = 10, 24, 57  # the most ideas with figures; on upright paper; in one grid
CROWDED = 44  # past so many, a column is narrower than the figure 100
HARDEST = 3


def page(book: Markbook, source: str, notes: list[str]) -> str:
    """A file that needs no other. Ideas that are too many for one grid are shared among several."""
    ideas = book.ideas_as_taught
    width = ceil(len(ideas) / ceil(len(ideas) / WIDEST)) if ideas else 1
    present = sum(bool(pupil.papers) for pupil in book.pupils)
    # An idea that one keen pupil tried is not the class's hardest.
    shared = [idea for idea in book.ideas if 4 * idea.pupils >= present and idea.first_time < 100]
    return render(
        "course/report/page.html",
        title=_("Class report: {source}", source=printable(source)),
        paper="portrait" if width <= UPRIGHT else "landscape",
        is_roomy=width <= ROOMY,
        is_crowded=width > CROWDED,
        book=book,
        grids=[ideas[at : at + width] for at in range(0, len(ideas) or 1, width)],
        rows=[
            (pupil, score(pupil.learner.challenges.values()), book.by_idea(pupil))
            for pupil in book.pupils
        ],
        hardest=shared[:HARDEST],
        notes=[*map(printable, notes)],
        cache=cache,
    )
