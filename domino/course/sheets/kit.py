"""The usual things to print, what a teacher may order of them, and the page that lists them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from domino.challenges.syllabus import LESSONS, Lesson
from domino.course.sheets import cutouts, worksheets
from domino.course.sheets.lessons import WORKSHEETS
from domino.course.sheets.scores import score_sheet
from domino.drawing import render
from domino.drawing.cards import Card
from domino.engine import CLASSIC, PICTURES, PRESETS, THEMES, Rules, game_name
from domino.errors import RulesError
from domino.storage.options import read_options
from domino.text import N_, _

PAPERS = {"either": "auto", "a4": "A4", "letter": "letter"}
GROUPS = {
    "tiles": N_("Tiles to cut out"),
    "games": N_("Rules cards and score sheets"),
    "lessons": N_("Worksheets (class of {pupils}, seed {seed})"),
    "work": N_("Quizzes, challenges and tournaments"),
}


class File(NamedTuple):
    """A file's usual name without `.html`, the words of its link, and what it holds."""

    stem: str
    link: str
    html: str
    copy: int = 1  # more, where the usual name is taken

    @property
    def name(self) -> str:
        """Its name in the folder."""
        return f"{self.stem}.html" if self.copy == 1 else f"{self.stem}-{self.copy}.html"


class Order(NamedTuple):
    """What the teacher asked for."""

    names: Sequence[str]  # one for each pupil; empty where a pupil writes their own
    seed: int
    paper: str
    options: dict[str, Any]  # house rules
    own_pictures: Rules | None
    levels: Sequence[str]
    questions: int | None  # in a quiz
    matches: int | None  # in a tournament

    def changed(self, rules: Rules) -> Rules:
        """A game as this class plays it."""
        try:
            return read_options(rules, self.options)
        except RulesError as error:
            gaps = {"game": game_name(rules), "reason": error}
            raise RulesError("--rules does not suit {game}. {reason}", **gaps) from None

    def file(self, stem: str, link: str, /, **values: object) -> File:
        """A file from the template that its name begins with. It needs no other file."""
        template = f"course/sheets/{stem.partition('-')[0]}.html"
        html = render(template, paper=PAPERS[self.paper], seed=self.seed, **values)
        return File(stem, link, html)


class Item(NamedTuple):
    """Something to print, and the `words` that ask for it. Its files belong together."""

    group: str
    title: str
    words: frozenset[str]
    make: Callable[[Order], list[File]]


def slug(text: str) -> str:
    """Text as a word of the command, or as a part of a file's name."""
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


def phrase(text: str) -> str:
    """Text as words of the command, in which "lesson" goes without saying."""
    return re.sub("lessons?-", "", slug(text)).removesuffix("-ipynb")


def lesson_words(lesson: Lesson) -> set[str]:
    """What a teacher may call a lesson."""
    return {str(lesson.number), re.sub("^0", "", lesson.id), slug(lesson.english)}


def at_level(file: File, level: str) -> File:
    """A file under the name of its level. The core level goes without saying."""
    link = _("{sheet} ({level})", sheet=file.link, level=_(worksheets.LEVELS[level]))
    return file if level == "core" else file._replace(stem=f"{file.stem}-{level}", link=link)


def items(own_pictures: bool, kept: Sequence[Rules] = ()) -> Iterator[Item]:
    """The usual kit, and the sheets of any rules that were kept."""

    def item(group: str, title: str, words: Sequence[str], make: Any, *what: Any) -> Item:
        return Item(
            group, title, frozenset(map(phrase, [*words, "all"])) - {""}, partial(make, *what)
        )

    yield item("tiles", _("Pips"), ["tile", "0", "0-start-here"], _pips)
    for theme in THEMES:
        yield item("tiles", _(theme), ["picture", PICTURES.name, theme], _pictures, theme)
    if own_pictures:
        yield item("tiles", _("Your own pictures"), ["own"], _pictures, None)
    for at, rules in enumerate([*PRESETS.values(), *kept]):
        names = [rules.name, *["my rule"] * (at >= len(PRESETS))]
        yield item("games", game_name(rules), ["card", "rule", "rules card", *names], _card, rules)
        yield item("games", game_name(rules), ["score", "score sheet", *names], _scores, rules)
    for lesson in LESSONS.values():
        if lesson.id in WORKSHEETS:
            words = ["worksheet", *lesson_words(lesson)]
            yield item("lessons", lesson.heading, words, _worksheets, lesson)


def _pips(order: Order) -> list[File]:
    rules = CLASSIC.replace(highest=order.options.get("highest", 6), hand_size=1)
    return [order.file("tiles", _("Tiles"), title=_("Domino tiles"), rules=rules, cutouts=cutouts)]


def _pictures(theme: str | None, order: Order) -> list[File]:
    title = _("Picture dominoes: {theme}", theme=_(theme)) if theme else game_name(PICTURES)
    rules = PICTURES.replace(pictures=theme) if theme else order.own_pictures
    stem = f"tiles-{theme or 'own'}"
    return [order.file(stem, _("Tiles"), title=title, rules=rules, cutouts=cutouts)]


def _card(rules: Rules, order: Order) -> list[File]:
    rules = order.changed(order.own_pictures if order.own_pictures and rules.pictures else rules)
    return [order.file(f"rules-{slug(rules.name)}", _("Rules card"), card=Card(rules))]


def _scores(rules: Rules, order: Order) -> list[File]:
    shown = score_sheet(Card(order.changed(rules)))
    return [order.file(f"scores-{slug(rules.name)}", _("Score sheet"), **shown)]


def _worksheets(lesson: Lesson, order: Order) -> list[File]:
    files = []
    for level in order.levels:
        copies = worksheets.copies(lesson.id, order.names, order.seed, level)
        reminder = worksheets.reminder(lesson.id)
        file = partial(order.file, lesson=lesson, copies=copies, reminder=reminder)
        files += [
            at_level(file(f"worksheets-{lesson.id}", _("Worksheets")), level),
            at_level(file(f"answers-{lesson.id}", _("Answers")), level),
        ]
    return files


def contents(written: Mapping[Item, list[File]], order: Order) -> File:
    """The page from which to open the rest. Items of one title share a row."""
    groups: dict[str, dict[str, list[File]]] = {}
    for item, files in written.items():
        heading = _(GROUPS[item.group], pupils=len(order.names), seed=order.seed)
        groups.setdefault(heading, {}).setdefault(item.title, []).extend(files)
    return order.file("index", "", groups=groups)
