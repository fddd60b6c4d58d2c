"""The lessons, from the `course.toml` that ships with the package. A learner's folder needs none.

>>> LESSONS["03-classic"].heading, LESSONS["03-classic"].file, TRACKS[0].title
('3. Classic', '03-classic.ipynb', 'Little ones')
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

from domino.text import _

_PACKAGE = Path(__file__).resolve().parents[1]
# The course's own lessons lie inside the package in a wheel, and beside it in a checkout.
SHIPPED = (_PACKAGE if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent) / "lessons"
# The notebooks that are no lessons: the map of the course, and a table for each game.
HOME, PLAY = "home.ipynb", "play.ipynb"


class Lesson(NamedTuple):
    """A lesson's id, which names its files and its stars, and the youngest age that it suits."""

    id: str
    english: str
    age: int
    sign: str  # its picture on the map

    @property
    def number(self) -> int:
        """The number that it goes by."""
        return int(self.id.partition("-")[0])

    @property
    def file(self) -> str:
        """The name of its notebook."""
        return f"{self.id}.ipynb"

    @property
    def challenges(self) -> Path:
        """The course's own file of its challenges."""
        return SHIPPED / "challenges" / f"{self.id}.toml"

    @property
    def title(self) -> str:
        """Its title in the reader's language."""
        return _(self.english)

    @property
    def heading(self) -> str:
        """Its number and title."""
        return f"{self.number}. {self.title}"


class Track(NamedTuple):
    """Lessons that belong together, in the order that they are taken."""

    id: str
    title: str  # in English
    lessons: tuple[Lesson, ...]


TRACKS = [
    Track(
        track["id"],
        track["title"],
        tuple(Lesson(it["id"], it["title"], it["age"], it["sign"]) for it in track["lessons"]),
    )
    for track in tomllib.loads((SHIPPED / "course.toml").read_text(encoding="utf-8"))["track"]
]
# In the order of their numbers.
LESSONS = dict(sorted((lesson.id, lesson) for track in TRACKS for lesson in track.lessons))
NOTEBOOKS = (*(lesson.file for lesson in LESSONS.values()), HOME, PLAY)  # in English
