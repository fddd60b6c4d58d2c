"""How each pupil got on in each lesson and with each idea, and which ideas were hard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from domino.challenges.model import OTHER
from domino.challenges.progress.stars import ALONE, GUIDED, UNCLEAR, Work, folded
from domino.challenges.reader import read_sections
from domino.challenges.syllabus import LESSONS, TRACKS
from domino.course.report.pupils import Pupil
from domino.text import ngettext, translated


class Score(NamedTuple):
    """How many challenges were solved in each way, `of` how many."""

    alone: int
    guided: int  # after seeing the solution
    unclear: int
    of: int

    @property
    def solved(self) -> int:
        """In any way."""
        return self.alone + self.guided + self.unclear


def score(works: Iterable[Work], untried: int = 0) -> Score:
    """The score of some challenges that were tried, among others that were not."""
    ways = Counter(work.outcome for work in works)
    return Score(ways[ALONE], ways[GUIDED], ways[UNCLEAR], ways.total() + untried)


class Idea(NamedTuple):
    """How a class got on with one idea. A go is one pupil at one challenge or practice question."""

    id: str
    name: str
    pupils: int
    first_time: int  # the percentage of goes that were right with no mistake and no help
    wrong: int
    hints: int
    slips: Counter[str]
    score: Score

    @property
    def usual_slip(self) -> str:
        """The commonest slip and its count, if there was any."""
        return "".join(f"{translated(id)} ({times})" for id, times in self.slips.most_common(1))


class Markbook:
    """The pupils, and the lessons and ideas that any of them tried."""

    def __init__(self, pupils: list[Pupil]) -> None:
        self.pupils, self.ideas = pupils, ideas(pupils)
        tried = {key: work.idea for p in pupils for key, work in p.learner.challenges.items()}
        self.has_unclear = any(idea.score.unclear for idea in self.ideas)
        # Each file's challenges with their ideas. Of a teacher's own, only the tried are known.
        self._challenges = {id: _challenges(id) for id in sorted(set(map(_lesson, tried)))}
        self.lessons = {id: len(known) or None for id, known in self._challenges.items()}
        for key, idea in tried.items():
            if _lesson(key) not in LESSONS:
                self._challenges[_lesson(key)][key] = idea

    @property
    def headcount(self) -> str:
        """How many pupils there are; with a class list, how many of them have stars here."""
        listed = [bool(pupil.papers) for pupil in self.pupils if pupil.listed]
        if not listed:
            return ngettext("{n} pupil.", "{n} pupils.", len(self.pupils))
        return ngettext(
            "Stars from {some} of {n} pupil.",
            "Stars from {some} of {n} pupils.",
            len(listed),
            some=sum(listed),
        )

    @property
    def ideas_as_taught(self) -> list[Idea]:
        """The ideas of the challenges, as they first come up along the tracks."""
        taught = [lesson.id for track in TRACKS for lesson in track.lessons]
        files = (self._challenges.get(id, {}) for id in (*taught, *self.lessons))
        order = list(dict.fromkeys(_id(idea) for file in files for idea in file.values()))
        places = {id: at for at, id in enumerate(order)}
        shown = [idea for idea in self.ideas if idea.score.of]
        return sorted(shown, key=lambda idea: places.get(idea.id, len(places)))

    def by_lesson(self, pupil: Pupil) -> list[Score]:
        """A score for each of `lessons`."""
        works = defaultdict(list)
        for key, work in pupil.learner.challenges.items():
            works[_lesson(key)].append(work)
        return [score(works[id]) for id in self.lessons]

    def by_idea(self, pupil: Pupil) -> dict[str, Score]:
        """A score for each idea that a pupil tried, out of the lessons that they began."""
        tried, works = pupil.learner.challenges, defaultdict(list)
        for work in tried.values():
            works[_id(work.idea)].append(work)
        begun = (self._challenges[id].items() for id in set(map(_lesson, tried)))
        untried = Counter(_id(idea) for file in begun for key, idea in file if key not in tried)
        return {id: score(own, untried[id]) for id, own in works.items()}


def ideas(pupils: Iterable[Pupil]) -> list[Idea]:
    """The ideas that were tried, the hardest first."""
    tried, challenges = defaultdict(list), defaultdict(list)
    for number, pupil in enumerate(pupils):
        for work in pupil.learner.works:
            tried[_id(work.idea)].append((number, work))
        for work in pupil.learner.challenges.values():
            challenges[_id(work.idea)].append(work)
    found = [_idea(id, pairs, score(challenges[id])) for id, pairs in tried.items()]
    return sorted(found, key=lambda idea: (idea.first_time, -idea.wrong, idea.name))


def _idea(id: str, tried: Sequence[tuple[int, Work]], solved: Score) -> Idea:
    pupils, works = zip(*tried, strict=True)
    goes = sum(max(work.solved, 1) for work in works)
    return Idea(
        id,
        translated(works[0].idea or OTHER),
        len(set(pupils)),
        round(100 * sum(work.unaided for work in works) / goes),
        sum(work.wrong for work in works),
        sum(work.hints + work.solutions for work in works),
        sum((work.slips for work in works if work.slips), Counter[str]()),
        solved,
    )


@cache
def _id(idea: str) -> str:
    return folded(idea or OTHER).rstrip(".")


def _lesson(key: str) -> str:
    return key.partition("/")[0]


def _challenges(lesson: str) -> dict[str, str]:
    sections = read_sections(LESSONS[lesson].challenges)[1] if lesson in LESSONS else []
    return {f"{lesson}/{each.id}": each.values.get("idea", OTHER) for each in sections}
