"""The map of the course: every lesson with its stars, whose they are, and the games to play."""

from domino.challenges.progress.stars import Learner
from domino.challenges.reader import find, read_sections
from domino.challenges.syllabus import HOME, LESSONS, PLAY, TRACKS, Lesson
from domino.drawing import PAD, STILL_NOTE, WIDTH, Still, framed, render, svg
from domino.engine import wording
from domino.engine.presets import PRESETS
from domino.errors import DominoError
from domino.text import N_, _, language
from domino.widgets.challenge.reception import LARGEST_UPLOAD, Reception

# Each game's step in the notebook of games, with its picture and its preset.
GAMES = {
    "classic": ("🐟", "classic"),
    "pictures": ("🐱", "picture dominoes"),
    "kozel": ("🐐", "kozel"),
    "muggins": ("✋", "muggins"),
    "telephone": ("☎️", "telephone"),
    "block": ("🚧", "block"),
    "all-fives": ("🎯", "all fives"),
    "courtyard-kozel": ("🥚", "courtyard kozel"),
    "partnership": ("🤝", "partnership"),
    "fives-and-threes": ("🔔", "fives and threes"),
}
# The steps of the home page that serve a game with real tiles.
TOOLS = {
    "score-keeper": ("📝", N_("Keep the score")),
    "position-editor": ("⚖️", N_("Who was right?")),
}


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
        unfinished = [LESSONS[id] for id, each in stars.items() if not all(each)]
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
            unfinished=unfinished,
            ahead=_ahead(learner, unfinished),
            edition=language().notebook,
            play=PLAY,
            home=HOME,
            tools=[(step, sign, _(name)) for step, (sign, name) in TOOLS.items()],
            games=[
                (step, sign, wording.game_name(PRESETS[preset]))
                for step, (sign, preset) in GAMES.items()
            ],
        )

    def still(self) -> Still:
        """The tracks, with nobody's stars."""
        body, y, said = "", PAD + 8, []
        for track in TRACKS:
            body += svg.text(_(track.title), PAD, y, 17, svg.GOLD, svg.BOLD)
            for place, lesson in enumerate(track.lessons):
                x, y = PAD + place % 3 * (WIDTH - 2 * PAD) / 3, y + 28 * (place % 3 == 0)
                body += svg.text(lesson.sign, x, y, 18, extra=f'font-family="{svg.EMOJI}"')
                body += svg.text(lesson.heading, x + 30, y, 14)
                said.append(lesson.heading)
            y += 40
        words = _("The course: {lessons}.", lessons="; ".join(said))
        return framed(body, y - 26, words, _(STILL_NOTE))


def _ahead(learner: Learner, unfinished: list[Lesson]) -> Lesson | None:
    """The first unfinished lesson along the track from the newest work, or else of all."""
    begun = [key.partition("/")[0] for key in learner.challenges]
    newest = next((LESSONS[id] for id in reversed(begun) if id in LESSONS), None)
    onward = [
        lesson
        for track in TRACKS
        if newest in track.lessons
        for lesson in track.lessons[track.lessons.index(newest) :]
    ]
    return next((lesson for lesson in (*onward, *unfinished) if lesson in unfinished), None)


def _keys(lesson: str) -> list[str]:
    """Where a lesson's stars are kept. A file that cannot be read is for its lesson to report."""
    try:
        return [f"{lesson}/{section.id}" for section in read_sections(find(lesson))[1]]
    except DominoError:
        return []
