"""The map of the course: every lesson with its stars, and whose they are."""

from __future__ import annotations

from html import escape
from typing import NamedTuple

from domino.challenges.progress import progress
from domino.challenges.reader import find, read_sections
from domino.challenges.stars import Learner, Register
from domino.drawing import svg
from domino.drawing.geometry import Spot
from domino.drawing.picture import Still
from domino.drawing.scenes import PAD, STILL_NOTE, WIDTH, framed
from domino.engine.errors import DominoError
from domino.widgets.challenge_page import icon
from domino.widgets.html import button, notice, select
from domino.widgets.panel import Panel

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


class CourseMap(Panel):
    """The lessons, the learner's stars in each, their name, and a file of stars to hand in."""

    def __init__(self) -> None:
        super().__init__()
        self.progress = progress()
        self._keys = {lesson.name: _keys(lesson) for lesson in LESSONS}
        self._asking = ""  # for a "new" learner's name, or for a "correction"
        self._remark = ""
        self.progress.watchers.append(self.refresh)
        self.refresh()

    def on_ask(self, what: str) -> None:
        """Ask for a name, or stop asking."""
        self._asking, self._remark = what, ""

    def on_name(self, _: str) -> None:
        """Take the name in the box."""
        name = self.fields.get("name", "")
        if not name.strip():
            raise DominoError("Type your name in the box first.")
        (self.progress.rename if self._asking == "correction" else self.progress.sign_in)(name)
        self.on_ask("")
        self.announce(f"Hello, {self.progress.learner().name}!")

    def on_learner(self, id: str) -> None:
        """Change to another learner who has used this computer."""
        self.progress.switch(id)
        self.on_ask("")

    def on_download(self, _: str) -> None:
        """Hand the learner their own stars as a file."""
        name, text = self.progress.hand_in()
        self.download(name, text)
        unnamed = "" if self.progress.learner().name else " It has no name in it yet."
        self._remark = f"Look for {name} in your downloads, and hand it in.{unnamed}"
        self.announce(self._remark)

    def on_look(self, _: str) -> None:
        """The map is in sight again: show the stars that were won in other notebooks."""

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
        download = button("Download my stars", "download", icon=icon("⤓"))
        return (
            f'<div class="stack course-map" data-wakes="look"><div class="bar spread">'
            f'<h3>{escape(title)}</h3><span class="total">{icon("★")} <b>{won}</b> of {most} stars'
            f'</span></div><div class="bar spread"><div class="bar">{self._who(register, learner)}'
            f'</div><div class="bar">{download}</div>'
            f"</div>{notice(self._remark, 'good')}{notice(self.progress.notice)}{parts}</div>"
        )

    def _who(self, register: Register, learner: Learner) -> str:
        if self._asking or not learner.name:
            value = escape(learner.name) * (self._asking == "correction")
            box = (
                '<input type="text" size="16" maxlength="100" autocomplete="off" data-field="name" '
                f'data-submit="name" value="{value}" data-focus>'
            )
            label = f'<label class="field" data-key="name {self._asking}">Your name {box}</label>'
            controls = label + button("That's me", "name", kind="primary")
            controls += button("Cancel", "ask:") * bool(self._asking)
        else:
            controls = button("Somebody new", "ask:new", focus=True)
            controls += button("Correct my name", "ask:correction")
        names = {each.id: each.name or "No name" for each in register.learners}
        return (
            select("Who is learning?", "learner", names, learner.id) * (len(names) > 1) + controls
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
        return [f"{lesson.name}/{section.text('id').lower()}" for section in sections]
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
