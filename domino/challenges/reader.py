"""Reads a file of challenges. Every error names the file, the line and the cause."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from domino.arguments import clean_text, whole_number
from domino.challenges.language.facts import read_options, typed_options
from domino.challenges.language.goals import Goal
from domino.challenges.model import KINDS, SHOWS, Book, Challenge, Choice
from domino.challenges.record import read_record
from domino.challenges.scene import Scene, play_moves
from domino.challenges.search import REPLIES
from domino.challenges.shipped import shipped_lessons
from domino.engine.moves import Move, parse_moves
from domino.engine.players import seat_names
from domino.engine.presets import CLASSIC, as_rules
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.engine.tiles import Hand, Tile, full_set
from domino.errors import DominoError, FileError
from domino.storage.files import PathLike, as_path, read_text
from domino.storage.toml import parse_toml
from domino.text import quote

FORMAT, VERSION = "domino-challenges", 1
MOST_CHALLENGES, LONGEST_PASSAGE, MOST_ITEMS = 200, 2000, 30
_GLANCE = 100  # characters of a line in which its key is looked for

_SHARED = {"game", "options", "names", "idea"}  # may also be given once, at the top of the file
_COMMON = _SHARED | {
    *("id", "kind", "title", "task", "hints", "after", "solution", "show", "try_it"),
    *("hands", "boneyard", "table", "first", "seed", "moves", "you", "tiles", "sheet"),
}
_KEYS = {
    "move": {"goal", "arrows", "slips", "replies"},
    "plan": {"goal", "arrows", "slips", "replies", "turns"},
    "number": {"ask", "answer", "within", "slips", "source"},
    "choice": {"ask", "goal", "choices", "pick", "source", "turns", "replies"},
    "spot": {"answer"},
}


class Section:
    """A table of the file, which knows the lines that it came from."""

    def __init__(self, values: dict[str, Any], file: str, lines: list[str], line: int) -> None:
        self.values, self.file, self.lines, self.line = values, file, lines, line

    @contextmanager
    def at(self, key: str = "") -> Iterator[None]:
        """Say where an error is."""
        try:
            yield
        except FileError:
            raise
        except DominoError as error:
            raise self.error(key, str(error)) from error

    def error(self, key: str, cause: str) -> FileError:
        """An error at a key's line."""
        name = re.escape(key[:_GLANCE])
        line = self.line_of(rf"(?i)^\W*(?:challenge\.)?{name}\W*?(?:=|\]\])") if key else 0
        which = f", challenge {quote(self.values['id'])}" if "id" in self.values else ""
        return FileError(f"{self.file}, line {self.line + line}{which}: {cause}")

    def line_of(self, pattern: str, width: int | None = _GLANCE) -> int:
        """Which of the lines is the first to hold a pattern near its start; with none, 0."""
        found = re.compile(pattern).search
        return next((n for n, line in enumerate(self.lines) if line and found(line[:width])), 0)

    def only(self, keys: set[str], where: str = "here") -> None:
        """Refuse a key that would otherwise be ignored."""
        for key in (key for key in self.values if key not in keys):
            close = difflib.get_close_matches(key, keys, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"Use {', '.join(sorted(keys))}."
            raise self.error(key, f"{quote(key)} has no meaning {where}. {advice}")

    def text(self, key: str, default: str | None = "") -> str:
        """A passage on one line. With no default it must be there."""
        value = self._passage(key, self.values.get(key, ""))
        if not value and default is None:
            raise self.error(key, f'it needs a line {key} = "…".')
        return value or default or ""

    def items(self, key: str, most: int = MOST_ITEMS) -> list[Any]:
        """A list; one item may be given without the brackets."""
        value = self.values.get(key, [])
        if isinstance(value, list) and len(value) > most:
            raise self.error(key, f"{key} has {len(value)} items, and the limit is {most}.")
        return value if isinstance(value, list) else [value]

    def texts(self, key: str, most: int = MOST_ITEMS) -> tuple[str, ...]:
        """A list of passages."""
        return tuple(self._passage(key, each) for each in self.items(key, most))

    def word(self, key: str, words: Sequence[str], default: str | None) -> str:
        """One of a few words, in any letter case."""
        word = self.text(key, default).lower()
        if word not in words:
            raise self.error(key, f"{key} is one of {', '.join(words)}, not {quote(word)}.")
        return word

    def switch(self, key: str) -> bool:
        """True or false."""
        return self.word(key, ("true", "false", "yes", "no"), "no") in ("true", "yes")

    def number(self, key: str, default: int, least: int, most: int | None = None) -> int:
        """A whole number, in quotes or not."""
        value = self.values.get(key, default)
        typed = isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,18}\s*", value)
        with self.at(key):
            return whole_number(int(value) if typed else value, key, least, most)

    def table(self, key: str) -> dict[str, Any]:
        """Pairs in curly brackets."""
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            raise self.error(key, f"{key} should look like {{ name = value }}, not {quote(value)}.")
        return value

    def _passage(self, key: str, value: object) -> str:
        if not isinstance(value, str | int | float):
            raise self.error(key, f"{key} should be text in quotes, not {quote(value)}.")
        text = " ".join(re.sub(r"[\x00-\x1f\x7f\ufffe\uffff]", " ", str(value)).split())
        if len(text) > LONGEST_PASSAGE:
            raise self.error(key, f"{key} is too long: {LONGEST_PASSAGE:,} characters is the most.")
        return text


def course_files() -> list[Path]:
    """The course's own files of challenges, in the order of the lessons."""
    return sorted((shipped_lessons() / "challenges").glob("*.toml"))


def find(name: PathLike, folder: Path = Path()) -> Path:
    """The file for a path, or a lesson's name or number: in a folder, or else the course's."""
    numbered = {str(int(file.name[:2])): file.stem for file in course_files()}
    name = numbered.get(re.sub(r"^0(?=.)", "", str(name)), name)
    path = as_path(name)
    named = path if path.suffix.lower() in (".toml", ".txt") else Path(f"{path}.toml")
    places = [folder / place for place in (path, named, "challenges" / named)]
    places.append(shipped_lessons() / "challenges" / named)
    if found := next((place for place in places if place.is_file()), None):
        return found
    hidden = folder / f"{named}.txt"
    if hidden.is_file():  # Notepad adds this, and Windows hides it
        return hidden
    close = difflib.get_close_matches(path.stem, [file.stem for file in course_files()], 1, 0.5)
    advice = f' Did you mean "{close[0]}"?' if close else ""
    raise FileError(f"There is no file of challenges {named}.{advice}")


def book_name(path: Path) -> str:
    """The name under which a file's stars are kept."""
    return re.sub(r"(\.toml)?(\.txt)?$", "", path.name.lower(), count=1)


def read_book(name: PathLike) -> Book:
    """The challenges of a file, or of a lesson such as `03-classic`."""
    path = find(name)
    title, sections = read_sections(path)
    return Book(book_name(path), title, tuple(map(read_challenge, sections)))


def read_sections(path: Path) -> tuple[str, list[Section]]:
    """A file's title, and its challenges as they are written."""
    return split(read_text(path), path.name, book_name(path))


def split(text: str, file: str, title: str = "") -> tuple[str, list[Section]]:
    """The title and the challenges in some text."""
    text = re.sub(r"(?im)^([ \t]*\[+[ \t]*)challenges?\b", r"\1challenge", text)
    values, lines = parse_toml(text, file), text.split("\n")
    starts = [n for n, line in enumerate(lines) if re.match(r"\s*\[\[\s*challenge\s*\]\]", line)]
    head = Section(values, file, lines[: starts[0]] if starts else lines, 1)
    if head.text("format").lower() != FORMAT:
        raise head.error("format", f'a file of challenges begins with format = "{FORMAT}".')
    head.text("version", None)
    if (version := head.number("version", VERSION, 1)) > VERSION:
        raise head.error(
            "version",
            f"this file is in format version {quote(version)}, and this Domino reads up to "
            f"version {VERSION}. Update Domino to open it.",
        )
    head.only({"format", "version", "title", "challenge"} | _SHARED, "before [[challenge]]")
    if not starts or len(head.items("challenge", MOST_CHALLENGES)) != len(starts):
        raise head.error("", "each challenge must begin with the line [[challenge]].")
    _read_rules(head)
    sections, ids = [], set()
    for table, start, stop in zip(values["challenge"], starts, [*starts[1:], None], strict=True):
        shared = _SHARED - ({"options"} if "game" in table else set())
        own = {key: values[key] for key in shared & values.keys()} | table
        section = Section(own, file, lines[start:stop], start + 1)
        if (id := section.text("id").lower()) and id in ids:
            raise section.error("id", "an earlier challenge has this id. Stars are kept by id.")
        sections.append(section)
        ids.add(id)
    return head.text("title", title), sections


def read_challenge(section: Section) -> Challenge:
    """One challenge. Whether it can be solved is for `proof` to say."""
    kind = section.word("kind", KINDS, None)
    section.only(_COMMON | _KEYS[kind], f"in a challenge of the kind {kind}")
    with section.at("id"):
        name = clean_text(section.text("id", None), "An id").lower()
    scene = _read_scene(section, kind)
    goal = section.texts("goal")
    if kind in ("move", "plan") and not goal:
        raise section.error("goal", 'it needs a goal, such as goal = "score 10".')
    if kind == "plan":
        section.text("turns", None)
    with section.at("goal"):
        Goal.read(goal, scene)
    with section.at("moves"):
        record = read_record(scene.game, _moves(section)) if kind == "spot" else ()
    given = len(section.items("hands"))
    show = "all" if given == scene.rules.players else "mine" if given else "table"
    show = "mine" if "seed" in section.values else show
    slips = Section(section.table("slips"), section.file, section.lines, section.line)
    return Challenge(
        id=name,
        kind=kind,
        title=section.text("title", name.replace("-", " ").capitalize()),
        idea=section.text("idea", "Other"),
        task=section.text("task", None),
        scene=scene,
        show=section.word("show", SHOWS, "all" if record else show),
        try_it=section.switch("try_it"),
        hints=section.texts("hints"),
        after=section.text("after"),
        solution=section.text("solution"),
        slips=tuple((wrong, slips.text(wrong, None)) for wrong in slips.values),
        goal=goal,
        turns=section.number("turns", 1, 1, 14),
        replies=section.word("replies", REPLIES, "best"),
        arrows=section.switch("arrows"),
        ask=section.text("ask"),
        answer=section.text("answer", None if kind in ("number", "spot") else ""),
        within=section.text("within"),
        choices=_read_choices(section) if kind == "choice" else (),
        pick_all=section.word("pick", ("one", "all"), "one") == "all",
        source=section.text("source"),
        record=record,
        line=section.line,
    )


def _read_rules(section: Section) -> Rules:
    with section.at("game"):
        rules = as_rules(section.text("game", CLASSIC.name))
    with section.at("options"):
        is_typed = isinstance(section.values.get("options"), str)
        options = typed_options(section.text("options")) if is_typed else None
        options = options or section.table("options")
        hands = len(section.items("hands"))
        players = 4 if options.get("teams") is True else max(hands, rules.players)
        return read_options(rules, {"players": players} | _small_hands(players, options) | options)


def _small_hands(players: int, options: dict[str, Any]) -> dict[str, int]:
    """A set too small for hands of seven is shared out, so that it needs no `hand_size`."""
    if options.get("highest") not in (2, 3):
        return {}
    return {"hand_size": len(full_set(int(options["highest"]))) // players}


def _moves(section: Section) -> str:
    return ", ".join(section.texts("moves", 200))


def _read_scene(section: Section, kind: str) -> Scene:
    rules = _read_rules(section)
    with section.at("names"):
        names = seat_names(section.texts("names") or None, rules.players)
    with section.at("tiles"):
        scene = Scene(rules, names, tiles=_read_tiles(section, rules), sheet=_sheet(section, rules))
    if section.values.keys() & {"hands", "table", "seed", "moves", "boneyard"} or kind in (
        "move",
        "plan",
    ):
        game = _read_round(section, scene)
        with section.at("moves"):
            game = game if kind == "spot" else play_moves(game, _moves(section))
        asks = kind in ("number", "choice") and "goal" not in section.values
        scene = replace(scene, round=game, you=0 if asks or game.is_over else game.turn)
        if game.is_over and game.unclaimed:
            scene = replace(scene, you=game.turn)
    with section.at("you"):
        return replace(scene, you=scene.seat(section.text("you", "you")))


def _read_tiles(section: Section, rules: Rules) -> Hand:
    text = " ".join(section.texts("tiles", 60)).lower()
    if whole := re.fullmatch(r"(?:the )?set(?: without (.+))?", text):
        without = set(Hand(whole[1] or ""))
        return Hand(tile for tile in rules.tiles if tile not in without)
    if len(tiles := Hand(text)) > 60:
        raise DominoError("60 loose tiles is the most.")
    for tile in (tile for tile in tiles if tile.high > rules.highest):
        raise DominoError(f"There is no {tile} in this set. Add options = {{ highest = 9 }}.")
    return tiles


def _sheet(section: Section, rules: Rules) -> tuple[tuple[int, ...], ...]:
    rows = section.items("sheet")
    rows = [rows] if rows and not isinstance(rows[0], list) else rows
    with section.at("sheet"):
        if not all(isinstance(row, list) and len(row) == rules.sides for row in rows):
            raise DominoError(f"each row of the sheet needs {rules.sides} numbers, one a side.")
        return tuple(tuple(whole_number(n, "A score", 0, 9999) for n in row) for row in rows)


def _read_round(section: Section, scene: Scene) -> Round:
    rules = scene.rules
    with section.at("first"):
        first = scene.seat(section.text("first")) if "first" in section.values else None
    if "seed" in section.values:
        for key in section.values.keys() & {"hands", "table", "boneyard"}:
            raise section.error(key, f"a seed deals all the tiles, so leave out {key} or the seed.")
        return Round.deal(rules, section.number("seed", 0, 0), first=first, names=scene.names)
    if not section.values.keys() & {"hands", "table"}:
        raise section.error("", 'it needs a position, such as hands = ["6-4 3-1", "5-5 2-0"].')
    with section.at("hands"):
        hands = [Hand(text) for text in section.texts("hands")]
    with section.at("table"):
        table = parse_moves(", ".join(section.texts("table", 60)))
    used = {tile for hand in hands for tile in hand} | {t for move in table for t in move.tiles}
    with section.at("boneyard"):
        text = " ".join(section.texts("boneyard", 60)).lower()
        named = Hand(re.sub(r"(?:and )?(?:the )?rest$", "", text))
    spare = [tile for tile in rules.openers or rules.tiles if tile not in {*used, *named}]
    try:
        given = len(hands)
        hands += _stand_ins(rules, len(hands), spare, table)
        boneyard = [*named, *(spare if text.endswith("rest") else ())]
        begin = partial(Round.from_hands, rules, hands, boneyard, table=table, names=scene.names)
        game = begin(first=first)
        return begin(first=0) if first is None and game.turn >= given else game
    except DominoError as error:
        key = "table" if "table" in str(error) or not section.items("hands") else "hands"
        raise section.error(key, str(error)) from error


def _stand_ins(rules: Rules, given: int, spare: list[Tile], table: list[Move]) -> list[Hand]:
    """Hands for the seats that the file leaves out: late openers, that make no early fish."""
    hands: list[list[Tile]] = [[] for _ in range(given, rules.players)]
    if len(spare) < len(hands):
        raise DominoError("the table leaves too few tiles for everybody to hold one.")
    shown: set[int] = set()
    for at in range(min(len(spare), 4 * len(hands))):
        pool = spare if table else [tile for tile in spare if not tile.is_double][-12:] or spare
        tile = max(reversed(pool), key=lambda tile: len(set(tile) - shown))
        hands[at % len(hands)].append(tile)
        spare.remove(tile)
        shown |= set(tile)
    return [Hand(hand) for hand in hands]


def _read_choices(section: Section) -> tuple[Choice, ...]:
    choices = []
    for table in section.items("choices"):
        if not isinstance(table, dict):
            raise section.error("choices", 'a choice looks like { text = "…", why = "…" }.')
        text = re.escape(str(table.get("text", ""))[:LONGEST_PASSAGE])
        at = section.line_of(rf"(?i:text)\s*=\s*\W?{text}", width=None)
        part = Section(table, section.file, section.lines[at:], section.line + at)
        part.only({"text", "why", "right", "means", "true_if"}, "in a choice")
        texts = (part.text("text", None), part.text("why", None))
        choices.append(Choice(*texts, part.switch("right"), *map(part.text, ("means", "true_if"))))
    if len(choices) < 2 or len({choice.text for choice in choices}) < len(choices):
        raise section.error("choices", "it needs two or more choices, all different.")
    if not any(choice.right for choice in choices):
        raise section.error("choices", "no choice has right = true.")
    return tuple(choices)
