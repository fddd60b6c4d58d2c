"""The map of the course: every lesson with its stars, and whose they are."""

from __future__ import annotations

from html import escape
from typing import NamedTuple

from domino.challenges.reader import find, read_sections
from domino.drawing import svg
from domino.drawing.geometry import Spot
from domino.drawing.picture import Still
from domino.drawing.scenes import PAD, STILL_NOTE, WIDTH, framed
from domino.errors import DominoError
from domino.widgets.challenge.page import icon
from domino.widgets.challenge.reception import Reception

__all__ = ["CourseMap"]


class Lesson(NamedTuple):
    """A lesson's file name, title and youngest age."""

    name: str
    title: str
    age: int

    @property
    def number(self) -> int:
        """Its place in the course."""
        return int(self.name[:2])


PARTS = {
    "Learn to play": (
        Lesson("00-start-here", "Start here", 4),
        Lesson("01-the-tiles", "The tiles", 6),
        Lesson("02-a-thousand-years", "A thousand years", 9),
        Lesson("03-classic", "Classic", 7),
        Lesson("04-picture-dominoes", "Picture dominoes", 4),
        Lesson("05-kozel", "Kozel", 9),
        Lesson("06-telephone", "Telephone", 10),
        Lesson("07-muggins", "Muggins", 8),
        Lesson("08-house-rules", "House rules", 10),
    ),
    "Work out the odds": (
        Lesson("09-the-odds-of-a-hand", "The odds of a hand", 12),
        Lesson("10-the-bazaar", "The bazaar", 12),
        Lesson("11-a-million-games", "A million games", 13),
        Lesson("12-hidden-hands", "Hidden hands", 15),
        Lesson("13-strategy", "Strategy", 13),
        Lesson("14-chains-and-rings", "Chains and rings", 11),
    ),
}
LESSONS = tuple(lesson for part in PARTS.values() for lesson in part)


class CourseMap(Reception):
    """The lessons, the learner's stars in each, their name, and a file of stars to hand in."""

    def __init__(self) -> None:
        super().__init__()
        self._keys = {lesson.name: _keys(lesson) for lesson in LESSONS}
        self.refresh()
        self.progress.watchers.append(self.refresh)
        self.progress.followers.append(self.refresh)

    def render(self) -> str:
        """The whole map."""
        register, learner = self.progress.read(), self.progress.learner()
        stars = {name: [*map(learner.stars, keys)] for name, keys in self._keys.items()}
        won, most = sum(map(sum, stars.values())), 3 * sum(map(len, stars.values()))
        upcoming = next((name for name, each in stars.items() if not all(each)), "")
        parts = "".join(
            f'<h4>{part}</h4><ol class="lessons">'
            f"{''.join(_card(each, stars[each.name], each.name == upcoming) for each in lessons)}"
            "</ol>"
            for part, lessons in PARTS.items()
        )
        title = f"Hello, {learner.name}!" if learner.name else "Your map of the course"
        return (
            f'<div class="stack course-map" data-wakes="look"><div class="bar spread">'
            f'<h3>{escape(title)}</h3><span class="total">{icon("★")} <b>{won}</b> of {most} stars'
            f"</span></div>{self.controls(register, learner)}{parts}</div>"
        )

    def still(self) -> Still:
        """The lessons, with nobody's stars."""
        body = svg.text("The course", PAD, PAD + 8, 17, extra='font-weight="600"')
        for lesson in LESSONS:
            row, column = divmod(lesson.number, 3)
            x, y = PAD + column * (WIDTH - 2 * PAD) / 3, PAD + 34 + row * 44
            halves = svg.tile(_halves(lesson), Spot(0.5 + 0.5j, 1.5 + 0.5j))
            body += svg.placed(halves, x, y, 0.65)
            body += svg.text(f"{lesson.number}. {lesson.title}", x + 60, y + 13, 14)
        words = "The course: " + "; ".join(f"{each.number}. {each.title}" for each in LESSONS)
        return framed(body, PAD + 34 + 5 * 44 - 14, f"{words}.", STILL_NOTE)

    def __repr__(self) -> str:
        return "<CourseMap>"


def _keys(lesson: Lesson) -> list[str]:
    """Where a lesson's stars are kept. A file that cannot be read is for its lesson to report."""
    try:
        sections = read_sections(find(lesson.name))[1]
        return [f"{lesson.name}/{section.id}" for section in sections]
    except DominoError:
        return []


def _halves(lesson: Lesson) -> tuple[int, int]:
    """A tile whose pips add up to the lesson's number."""
    return (lesson.number + 1) // 2, lesson.number // 2


def _card(lesson: Lesson, stars: list[int], is_next: bool) -> str:
    solved = sum(map(bool, stars))
    is_done = bool(stars) and solved == len(stars)
    state = "✓ Done" if is_done else f"{solved} of {len(stars)} solved"
    state = state if solved else f"Ages {lesson.age}+"
    share = 100 * solved // (len(stars) or 1)
    return (
        f'<li><a class="card lesson{" done" * is_done}{" next" * is_next}" '
        f'href="{lesson.name}.ipynb" style="--share: {share}%">'
        f'{svg.icon(_halves(lesson))}<span class="about">'
        f'<b>{lesson.number}. {lesson.title}</b><span class="soft">{state}'
        f'{" · next" * is_next}</span><span class="tally">{icon("★" if solved else "☆")} '
        f"{sum(stars)} of {3 * len(stars)} stars</span></span></a></li>"
    )
