"""The map of the course: every lesson with its stars, and whose they are."""

from domino.challenges.reader import find, read_sections
from domino.challenges.syllabus import LESSONS, TRACKS, Lesson
from domino.drawing import PAD, STILL_NOTE, WIDTH, Spot, Still, framed, render, svg
from domino.errors import DominoError
from domino.text import _
from domino.widgets.challenge.reception import LARGEST_UPLOAD, Reception


class CourseMap(Reception):
    """The lessons, the learner's stars in each, their name, and a file of stars to hand in."""

    def __init__(self) -> None:
        super().__init__()
        self._keys = {id: _keys(id) for id in LESSONS}
        self.refresh()
        self.progress.watchers.append(self.refresh)
        self.progress.followers.append(self.refresh)

    def render(self) -> str:
        learner = self.progress.learner()
        stars = {id: [*map(learner.stars, keys)] for id, keys in self._keys.items()}
        return render(
            "widgets/challenge/course_map.html",
            panel=self,
            learner=learner,
            names={each.id: each.name or _("No name") for each in self.progress.read().learners},
            limit=LARGEST_UPLOAD,
            tracks=TRACKS,
            stars=stars,
            won=sum(map(sum, stars.values())),
            most=3 * sum(map(len, stars.values())),
            upcoming=next((id for id, each in stars.items() if not all(each)), ""),
            halves=_halves,
        )

    def still(self) -> Still:
        """The lessons, with nobody's stars."""
        body, y = svg.text(_("The course"), PAD, PAD + 8, 17, extra=svg.BOLD), 0
        for place, lesson in enumerate(LESSONS.values()):
            row, column = divmod(place, 3)
            x, y = PAD + column * (WIDTH - 2 * PAD) / 3, PAD + 34 + row * 44
            halves = svg.tile(_halves(lesson), Spot(0.5 + 0.5j, 1.5 + 0.5j))
            body += svg.placed(halves, x, y, 0.65) + svg.text(lesson.heading, x + 60, y + 13, 14)
        lessons = "; ".join(lesson.heading for lesson in LESSONS.values())
        return framed(body, y + 30, _("The course: {lessons}.", lessons=lessons), _(STILL_NOTE))


def _keys(lesson: str) -> list[str]:
    """Where a lesson's stars are kept. A file that cannot be read is for its lesson to report."""
    try:
        return [f"{lesson}/{section.id}" for section in read_sections(find(lesson))[1]]
    except DominoError:
        return []


def _halves(lesson: Lesson) -> tuple[int, int]:
    """A tile whose pips add up to the lesson's number."""
    return (lesson.number + 1) // 2, lesson.number // 2
