"""Everything that can be printed, the words that choose from it, and the page that lists it."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from domino.challenges.language.facts import read_options
from domino.course.sheets import cutouts, games, worksheets
from domino.course.sheets.lessons import WORKSHEETS, Worksheet
from domino.course.sheets.page import document, heading, page
from domino.engine.pictures import THEMES
from domino.engine.presets import CLASSIC, PICTURES, PRESETS
from domino.engine.rules import Rules
from domino.errors import DominoError, RulesError
from domino.text import quote

ACTUAL_SIZE = "Leave the scale at 100% (“Actual size”), and turn off headers and footers."


@dataclass(frozen=True, kw_only=True)
class Order:
    """What the teacher asked for."""

    names: Sequence[str]  # one for each pupil; empty where a pupil writes their own
    seed: int = 1
    paper: str = "either"
    options: dict[str, Any] = field(default_factory=dict)  # house rules
    own_pictures: Rules | None = None

    def changed(self, rules: Rules) -> Rules:
        """A game as this class plays it."""
        try:
            return read_options(rules, self.options)
        except RulesError as error:
            raise RulesError(f"--rules does not suit {rules.name}. {error}") from None


class File(NamedTuple):
    """A file's name without `.html`, the words of its link, and what it holds."""

    stem: str
    link: str
    html: str


class Item(NamedTuple):
    """Something to print, and the `words` that ask for it. Its files belong together."""

    group: str
    title: str
    words: frozenset[str]
    make: Callable[[Order], list[File]]


def choose(words: Sequence[str], own_pictures: bool = False) -> list[Item]:
    """The items that any of the words asks for; with no words, all of them."""
    items = list(_items(own_pictures))
    known = sorted({word for item in items for word in item.words})
    text = _slug(" ".join(words)).replace("lesson-", "").removesuffix("-ipynb")
    wanted: set[str] = set()
    while text:  # the longest known phrase each time, so that `all fives` needs no quotes
        fits = [word for word in known if re.match(rf"0?{word}s?(-|$)", text)]
        if not fits:
            raise _unknown(text.split("-")[0], known)
        wanted.add(word := max(fits, key=len))
        text = re.sub(rf"0?{word}s?-?", "", text, count=1)
    if words and not wanted:
        raise _unknown(words[0], known)
    return [item for item in items if not wanted or item.words & wanted]


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


def _unknown(word: str, known: Sequence[str]) -> DominoError:
    close = [] if word.isdecimal() else difflib.get_close_matches(word, known, n=1, cutoff=0.7)
    return DominoError(
        f"There is no sheet {quote(word)}. {f'Did you mean {close[0]}? ' if close else ''}"
        "Ask for tiles, pictures, cards, scores or worksheets, a game, or a lesson from 0 to "
        f"{WORKSHEETS[-1].number}. To choose a folder, use --out."
    )


def _items(own_pictures: bool) -> Iterator[Item]:
    def item(group: str, title: str, words: Sequence[str], make: Any, *what: Any) -> Item:
        return Item(group, title, frozenset(map(_slug, [*words, "all"])), partial(make, *what))

    cut = "Tiles to cut out"
    yield item(cut, "Pips", ["tile", "0", "0-start-here"], _tiles)
    for theme in THEMES:
        words = ["picture", PICTURES.name, theme]
        yield item(cut, theme.capitalize(), words, _picture_tiles, theme)
    if own_pictures:
        yield item(cut, "Your own pictures", ["own"], _own_tiles)
    for rules in PRESETS.values():
        play = "Rules cards and score sheets"
        yield item(play, rules.name, ["card", "rule", "rules card", rules.name], _card, rules)
        yield item(play, rules.name, ["score", "score sheet", rules.name], _scores, rules)
    for sheet in WORKSHEETS:
        words = ["worksheet", str(sheet.number), sheet.lesson.lstrip("0"), sheet.title]
        yield item("Worksheets", f"{sheet.number}. {sheet.title}", words, _worksheet, sheet)


def _file(stem: str, link: str, title: str, pages: list[str], order: Order, advice: str) -> File:
    return File(stem, link, document(title, pages, order.paper, f"{advice} {ACTUAL_SIZE}"))


def _cutouts(stem: str, title: str, rules: Rules, order: Order) -> list[File]:
    pages = cutouts.tile_pages(title, rules)
    return [_file(stem, "Tiles", title, pages, order, "One copy for each table.")]


def _tiles(order: Order) -> list[File]:
    rules = CLASSIC.replace(highest=order.options.get("highest", 6), hand_size=1)
    return _cutouts("tiles", "Domino tiles", rules, order)


def _picture_tiles(theme: str, order: Order) -> list[File]:
    rules = PICTURES.replace(pictures=theme)
    return _cutouts(f"tiles-{theme}", f"{PICTURES.name}: {theme}", rules, order)


def _own_tiles(order: Order) -> list[File]:
    return _cutouts("tiles-own", PICTURES.name, order.own_pictures or PICTURES, order)


def _card(rules: Rules, order: Order) -> list[File]:
    rules = order.changed(order.own_pictures if order.own_pictures and rules.pictures else rules)
    stem, title = f"rules-{_slug(rules.name)}", f"{rules.name}: the rules"
    pages = [games.card_page(rules)]
    return [_file(stem, "Rules card", title, pages, order, "One copy for each table.")]


def _scores(rules: Rules, order: Order) -> list[File]:
    stem, title = f"scores-{_slug(rules.name)}", f"{rules.name}: score sheet"
    pages = [games.score_page(order.changed(rules))]
    return [_file(stem, "Score sheet", title, pages, order, "One copy for each match.")]


def _worksheet(sheet: Worksheet, order: Order) -> list[File]:
    made, stem = worksheets.copies(sheet, order.names, order.seed), sheet.lesson
    pages = [worksheets.pupil_page(sheet, copy, order.seed) for copy in made]
    key = worksheets.key_pages(sheet, made, order.seed)
    once = "Print one copy, on one side: every page is different."
    marking = "For marking, the table at the start is enough. The working follows it."
    return [
        _file(f"worksheets-{stem}", "Worksheets", f"{sheet.title}: worksheets", pages, order, once),
        _file(f"answers-{stem}", "Answers", f"{sheet.title}: answers", key, order, marking),
    ]


def contents(links: Sequence[tuple[Item, Mapping[str, str]]], order: Order) -> str:
    """The page from which to open the rest. Each item comes with its files' names, by link."""
    body = heading("Domino: sheets to print", below=f"Open a sheet and press Print. {ACTUAL_SIZE}")
    for group, members in groupby(links, key=lambda pair: pair[0].group):
        rows = ""
        for title, same in groupby(members, key=lambda pair: pair[0].title):
            anchors = " ".join(
                f'<a href="{name}" aria-label="{escape(title)}: {link}">{link}</a>'
                for _, files in same
                for link, name in files.items()
            )
            rows += f'<tr><th scope="row">{escape(title)}</th><td>{anchors}</td></tr>'
        if group == "Worksheets":
            group += f" (class of {len(order.names)}, seed {order.seed})"
        body += f'<h2>{group}</h2><table class="contents">{rows}</table>'
    return document("Domino: sheets to print", [page(body, flows=True)], order.paper)
