"""The items of the kit that are made only to order: quizzes, challenges and tournaments."""

from collections.abc import Sequence
from functools import partial

from domino.challenges.model import ChallengeFile
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import Lesson
from domino.course.sheets.challenges import Printed
from domino.course.sheets.kit import File, Item, Order, at_level, slug
from domino.course.sheets.lessons import WORKSHEETS
from domino.course.sheets.quiz import papers
from domino.course.sheets.rows import in_rows
from domino.course.sheets.tournament import ROUNDS, draw
from domino.drawing.cards import Card
from domino.engine import Rules, game_name
from domino.errors import DominoError
from domino.text import _, listed, pgettext


def quiz(lessons: Sequence[Lesson]) -> Item:
    """A quiz for each pupil, and its marking key."""
    for lesson in (each for each in lessons if each.id not in WORKSHEETS):
        raise DominoError("Lesson {n} has no questions for a quiz.", n=lesson.number)
    numbers = [str(lesson.number) for lesson in lessons]
    subject = listed(pgettext("in a list", "{title}", title=lesson.title) for lesson in lessons)

    def make(order: Order) -> list[File]:
        files = []
        for level in order.levels:
            file = partial(
                order.file,
                subject=subject,
                names=order.names,
                papers=papers(lessons, order.questions, order.seed, level),
                is_young=all(lesson.age < 7 for lesson in lessons),
                mark=_("Lessons {numbers} · seed {seed}", numbers=listed(numbers), seed=order.seed),
            )
            stem = "-".join(numbers)
            files += [
                at_level(file(f"quiz-{stem}", _("Quiz")), level),
                at_level(file(f"marking-{stem}", _("Marking key")), level),
            ]
        return files

    return Item("work", _("Quiz on {lessons}", lessons=subject), frozenset(["quiz"]), make)


def challenges(source: ChallengeFile) -> Item:
    """A file's challenges and their answers. Without a class list, there is one to photocopy."""

    def make(order: Order) -> list[File]:
        printed = [Printed(*each) for each in enumerate(source.challenges, 1)]
        stem, names = slug(source.name)[:60] or "own", [*filter(None, order.names)] or [""]
        has_moves = any(each.kind in ("move", "plan") for each in source.challenges)
        shown = {
            "title": source.title,
            "names": names,
            "has_moves": has_moves,
            "rows": in_rows(printed),
        }
        return [
            order.file(f"challenges-{stem}", _("Challenges"), **shown),
            order.file(f"solutions-{stem}", _("Answers"), subject=source.title, printed=printed),
        ]

    return Item("work", source.title, frozenset(["challenge"]), make)


def lesson_challenges(lesson: Lesson) -> Item:
    """The same for the course's own."""
    return challenges(read_challenges(lesson.challenges))


def tournament(rules: Rules) -> Item:
    """The chart for the wall, and a slip for each meeting."""

    def make(order: Order) -> list[File]:
        played = order.changed(rules)
        drawn = draw(played, order.names, order.matches, order.seed)
        file = partial(order.file, it=drawn, card=Card(played), rounds=ROUNDS)
        return [
            file(f"tournament-{slug(rules.name)}", _("Pairing chart")),
            file(f"slips-{slug(rules.name)}", _("Score slips")),
        ]

    title = _("{game}: class tournament", game=game_name(rules))
    return Item("work", title, frozenset(["tournament"]), make)
