"""Reads a file of challenges. Every error names the file, the line and the cause."""

import difflib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from domino.arguments import clean_text, whole_number
from domino.challenges.language.goals import Goal
from domino.challenges.model import KINDS, OTHER, SHOWS, Challenge, ChallengeFile, Choice
from domino.challenges.record import read_record
from domino.challenges.scene import Scene, play_moves
from domino.challenges.search import REPLIES
from domino.challenges.syllabus import LESSONS, SHIPPED
from domino.challenges.translation import translate
from domino.drawing.sums import Sum
from domino.engine import (
    CLASSIC,
    MOST_IN_A_GAME,
    Move,
    Round,
    Rules,
    as_rules,
    parse_moves,
    seat_names,
)
from domino.engine.sheet import Sheet, Standing
from domino.engine.tiles import Hand, Tile, full_set
from domino.errors import DominoError, FileError
from domino.storage import fields
from domino.storage.fields import FieldError, Fields, at, items, only, passage, passages, word
from domino.storage.files import PathLike, as_path, read_text
from domino.storage.options import read_options, typed_options
from domino.storage.toml import parse_toml
from domino.text import N_, _, quote

FORMAT, VERSION = "domino-challenges", 2
MOST_CHALLENGES, MOST_MOVES, MOST_TILES = 200, 200, 60
_GLANCE = 100  # characters of a line in which its key is looked for

_SHARED = {"game", "options", "names", "idea", "young"}  # may also be given once, at the top
_COMMON = _SHARED | {
    *("id", "kind", "title", "task", "hints", "after", "solution", "show", "try_it"),
    *("hands", "boneyard", "table", "first", "seed", "moves", "you", "tiles"),
    *("sheet", "remembered", "eggs"),
}
_KEYS = {
    "move": {"goal", "arrows", "slips", "replies"},
    "plan": {"goal", "arrows", "slips", "replies", "turns"},
    "number": {"ask", "answer", "within", "slips", "source"},
    "choice": {"ask", "goal", "choices", "pick", "picture", "source", "turns", "replies"},
    "spot": {"answer"},
}


class Section(NamedTuple):
    """A table of the file, with the lines that it came from and the number of the first."""

    values: Fields
    file: str
    lines: list[str]
    line: int

    @property
    def id(self) -> str:
        """The id of its challenge."""
        with self.at():
            return passage(self.values, "id").lower()

    @contextmanager
    def at(self, key: str = "") -> Iterator[None]:
        """Say on which line an error is: that of its own key, or else of this one."""
        try:
            with at(key):
                yield
        except FieldError as error:
            pattern = rf"(?i)^\W*(?:challenge\.)?{re.escape(error.key[:_GLANCE])}\W*?(?:=|\]\])"
            line = self.line + (self.line_of(pattern) if error.key else 0)
            place = _("{file}, line {line}", file=self.file, line=line)
            if "id" in self.values:
                place = _("{place}, challenge {id}", place=place, id=quote(self.values["id"]))
            raise FileError(f"{place}: {error}") from error

    def line_of(self, pattern: str, width: int | None = _GLANCE) -> int:
        """Which of the lines is the first to hold a pattern near its start; with none, 0."""
        found = re.compile(pattern).search
        return next((n for n, line in enumerate(self.lines) if line and found(line[:width])), 0)


def find(name: PathLike, folder: Path = Path()) -> Path:
    """The file for a path, or a lesson's name or number: in a folder, or else the course's."""
    numbered = {str(lesson.number): id for id, lesson in LESSONS.items()}
    name = numbered.get(re.sub(r"^0(?=.)", "", str(name)), name)
    path = as_path(name)
    named = path if path.suffix.lower() in (".toml", ".txt") else Path(f"{path}.toml")
    places = [folder / place for place in (path, named, "challenges" / named)]
    places.append(SHIPPED / "challenges" / named)
    places.append(folder / f"{named}.txt")  # Notepad adds this, and Windows hides it
    if found := next((place for place in places if place.is_file()), None):
        return found
    close = difflib.get_close_matches(path.stem, LESSONS, 1, 0.5)
    advice = _('Did you mean "{name}"?', name=close[0]) if close else ""
    missing = _("There is no file of challenges {file}.", file=named)
    raise FileError(f"{missing} {advice}".strip())


def file_id(path: Path) -> str:
    """The name under which a file's stars are kept."""
    return re.sub(r"(\.toml)?(\.txt)?$", "", path.name.lower(), count=1)


def read_challenges(name: PathLike) -> ChallengeFile:
    """The challenges of a file, or of a lesson such as `03-classic`."""
    path = find(name)
    title, sections = read_sections(path)
    return ChallengeFile(file_id(path), title, tuple(map(read_challenge, sections)))


def read_sections(path: Path) -> tuple[str, list[Section]]:
    """A file's title, and its challenges as they are written."""
    title, sections = split(read_text(path), path.name, file_id(path))
    lesson = LESSONS.get(file_id(path))
    return lesson.title if lesson and title == lesson.english else title, sections


def split(text: str, file: str, title: str = "") -> tuple[str, list[Section]]:
    """The title and the challenges in some text."""
    text = re.sub(r"(?im)^([ \t]*\[+[ \t]*)challenges?\b", r"\1challenge", text)
    values, lines = parse_toml(text, file), text.split("\n")
    starts = [n for n, line in enumerate(lines) if re.match(r"\s*\[\[\s*challenge\s*\]\]", line)]
    with Section(values, file, lines[: starts[0]] if starts else lines, 1).at():
        _check_head(values, len(starts))
        title = passage(values, "title", title)
    sections, ids = [], set()
    for table, start, stop in zip(values["challenge"], starts, [*starts[1:], None], strict=True):
        shared = _SHARED - ({"options"} if "game" in table else set())
        own = {key: values[key] for key in shared & values.keys()} | table
        sections.append(section := Section(own, file, lines[start:stop], start + 1))
        with section.at("id"):
            if section.id and section.id in ids:
                raise DominoError("an earlier challenge has this id. Stars are kept by id.")
        ids.add(section.id)
    return title, sections


def _check_head(head: Fields, starts: int) -> None:
    if passage(head, "format").lower() != FORMAT:
        line = f'format = "{FORMAT}"'
        raise FieldError("format", "a file of challenges begins with {line}.", line=line)
    passage(head, "version", None)
    fields.check_version(fields.number(head, "version", 1), VERSION)
    keys = {"format", "version", "title", "challenge"} | _SHARED
    only(head, keys, N_("{key} has no meaning before [[challenge]]."))
    if not starts or len(items(head, "challenge", MOST_CHALLENGES)) != starts:
        raise FieldError("", "each challenge must begin with the line [[challenge]].")
    _read_rules(head)


def read_challenge(section: Section) -> Challenge:
    """One challenge. Whether it can be solved is for `proof` to say."""
    table = section.values
    with section.at():
        kind = word(table, "kind", KINDS, None)
        refusal = N_("{key} has no meaning in a challenge of the kind {kind}.")
        only(table, _COMMON | _KEYS[kind], refusal, kind=kind)
        with at("id"):
            id = clean_text(passage(table, "id", None), _("An id")).lower()
        scene, goal = _read_scene(table, kind), passages(table, "goal")
        if kind in ("move", "plan") and not goal:
            raise FieldError("goal", 'it needs a goal, such as goal = "score 10".')
        if kind == "plan":
            passage(table, "turns", None)
        with at("goal"):
            Goal.read(goal, scene)
        with at("moves"):
            record = read_record(scene.game, _moves(table)) if kind == "spot" else ()
        given, slips = len(items(table, "hands")), fields.pairs(table, "slips")
        is_open = record or given == scene.rules.players
        show = "all" if is_open else "mine" if given or "seed" in table else "table"
        choices = _read_choices(section) if kind == "choice" else ()
        written = Challenge(
            id=id,
            kind=kind,
            title=passage(table, "title", id.replace("-", " ").capitalize()),
            idea=passage(table, "idea", OTHER),
            task=passage(table, "task", None),
            scene=scene,
            show=word(table, "show", SHOWS, show),
            try_it=fields.switch(table, "try_it"),
            hints=passages(table, "hints"),
            slips=tuple((wrong, passage(slips, wrong, None)) for wrong in slips),
            goal=goal,
            turns=fields.number(table, "turns", 1, 14),
            replies=word(table, "replies", REPLIES, "best"),
            arrows=fields.switch(table, "arrows"),
            answer=passage(table, "answer", None if kind in ("number", "spot") else ""),
            choices=choices,
            picture=_read_picture(table, choices),
            pick_all=word(table, "pick", ("one", "all"), "one") == "all",
            record=record,
            line=section.line,
            **{
                key: passage(table, key) for key in ("after", "solution", "ask", "within", "source")
            },
        )
    return translate(written, file_id(Path(section.file)))


def _read_rules(table: Fields) -> Rules:
    with at("game"):
        rules = as_rules(passage(table, "game", CLASSIC.name))
    with at("options"):
        is_typed = isinstance(table.get("options"), str)
        options = typed_options(passage(table, "options")) if is_typed else None
        options = options or fields.pairs(table, "options")
        hands = len(items(table, "hands"))
        players = 4 if options.get("teams") is True else max(hands, rules.players)
        return read_options(rules, {"players": players} | _small_hands(players, options) | options)


def _small_hands(players: int, options: Fields) -> dict[str, int]:
    """A set too small for hands of seven is shared out, so that it needs no `hand_size`."""
    if options.get("highest") not in (2, 3):
        return {}
    return {"hand_size": len(full_set(int(options["highest"]))) // players}


def _moves(table: Fields) -> str:
    return ", ".join(passages(table, "moves", MOST_MOVES))


def _read_scene(table: Fields, kind: str) -> Scene:
    rules = _read_rules(table)
    with at("names"):
        names = seat_names(passages(table, "names") or None, rules.players)
    with at("tiles"):
        scene = Scene(rules, names, tiles=_read_tiles(table, rules), sheet=_sheet(table, rules))
    scene = replace(_with_unwritten(table, scene), young=fields.switch(table, "young"))
    if kind in ("move", "plan") or table.keys() & {"hands", "table", "seed", "moves", "boneyard"}:
        game = _read_round(table, scene)
        with at("moves"):
            game = game if kind == "spot" else play_moves(game, _moves(table))
        asks = kind in ("number", "choice") and "goal" not in table
        has_turn = game.unclaimed if game.is_over else not asks
        scene = replace(scene, round=game, you=game.turn if has_turn else 0)
    with at("you"):
        return replace(scene, you=scene.seat(passage(table, "you", "you")))


def _read_tiles(table: Fields, rules: Rules) -> Hand:
    text = " ".join(passages(table, "tiles", MOST_TILES)).lower()
    if whole := re.fullmatch(r"(?:the )?set(?: without (.+))?", text):
        without = set(Hand(whole[1] or ""))
        return Hand(tile for tile in rules.tiles if tile not in without)
    if len(tiles := Hand(text)) > MOST_TILES:
        raise DominoError("{most} loose tiles is the most.", most=MOST_TILES)
    for tile in (tile for tile in tiles if tile.high > rules.highest):
        if tile.high > MOST_IN_A_GAME:
            raise DominoError("There is no {tile} here: challenges go up to 9-9.", tile=tile)
        gaps = {"tile": tile, "line": "options = { highest = 9 }"}
        raise DominoError("There is no {tile} in this set. Add {line}.", **gaps)
    return tiles


def _sheet(table: Fields, rules: Rules) -> tuple[tuple[int, ...], ...]:
    rows = items(table, "sheet")
    rows = [rows] if rows and not isinstance(rows[0], list) else rows
    with at("sheet"):
        if not all(isinstance(row, list) and len(row) == rules.sides for row in rows):
            cause = _("each row of the sheet needs {sides} numbers, one a side.", sides=rules.sides)
            raise DominoError(cause)
        rows = [tuple(whole_number(n, _("A score"), 0, 9999) for n in row) for row in rows]
        sheet = Sheet.empty(rules)
        for row in rows:
            before, sheet = sheet, sheet.after(row, None)
            if sum(sheet.totals) != sum(before.totals) + sum(row):
                raise DominoError(
                    "the sheet holds only what is written, and a side needs {least} to open. "
                    "Give a smaller loss as in {line}.",
                    least=rules.open_at,
                    line="remembered = [0, 5]",
                )
        return tuple(rows)


def _with_unwritten(table: Fields, scene: Scene) -> Scene:
    """The scene with its remembered points and eggs, under a sheet that may be blank."""
    rules, zeros = scene.rules, (0,) * scene.rules.sides
    given = {"remembered": tuple(items(table, "remembered")), "eggs": table.get("eggs", 0)}
    if given["eggs"] and not rules.eggs:
        line = "options = { eggs = true }"
        raise FieldError("eggs", "this game has no eggs. Add {line}.", line=line)
    if any(given["remembered"]) and not rules.remembers:
        line = "options = { open_at = 13, remember = true }"
        raise FieldError("remembered", "this game remembers nothing. Add {line}.", line=line)
    for key in sorted(given.keys() & table.keys()):
        with at(key):
            read = getattr(Standing.read(Standing(zeros)._replace(**{key: given[key]}), rules), key)
        scene = replace(scene, sheet=scene.sheet or (zeros,), **{key: read})
    if any(map(min, scene.before.totals, scene.remembered)):
        raise FieldError("remembered", "a side that has written points has none remembered.")
    return scene


def _read_round(table: Fields, scene: Scene) -> Round:
    rules = scene.rules
    with at("first"):
        first = scene.seat(passage(table, "first")) if "first" in table else None
    with at("sheet"):  # only an exact finish lets the totals change the play
        totals = Standing.read(scene.before.totals if rules.exact else None, rules)
    if "seed" in table:
        for key in table.keys() & {"hands", "table", "boneyard"}:
            cause = _("a seed deals all the tiles, so leave out {key} or the seed.", key=key)
            raise FieldError(key, cause)
        seed = fields.number(table, "seed", 0)
        return Round.deal(rules, seed, first=first, names=scene.names, totals=totals)
    if not table.keys() & {"hands", "table"}:
        raise FieldError("", 'it needs a position, such as hands = ["6-4 3-1", "5-5 2-0"].')
    with at("hands"):
        given = [Hand(text) for text in passages(table, "hands")]
    with at("table"):
        moves = parse_moves(", ".join(passages(table, "table", MOST_TILES)))
    with at("boneyard"):
        text = " ".join(passages(table, "boneyard", MOST_TILES)).lower()
        named = Hand(re.sub(r"(?:and )?(?:the )?rest$", "", text))
    laid = [tile for move in moves for tile in move.tiles]
    used = {*laid, *named, *(tile for hand in given for tile in hand)}
    spare = [tile for tile in rules.openers or rules.tiles if tile not in used]
    with at("table"):
        hands = given + _stand_ins(rules, len(given), spare, moves)
        boneyard = [*named, *(spare if text.endswith("rest") else ())]
        begin = partial(Round.from_hands, rules, hands, names=scene.names, totals=totals)
        with at("hands" if given else "table"):
            if all(hands) or not rules.both_out:  # a partner may be out once tiles are down
                begin(boneyard + laid)  # a fault of the deal, apart from how the table is laid
        game = begin(boneyard, table=moves, first=first)
        is_stand_in = first is None and game.turn >= len(given)
        return begin(boneyard, table=moves, first=0) if is_stand_in else game


def _stand_ins(rules: Rules, given: int, spare: list[Tile], table: list[Move]) -> list[Hand]:
    """Hands for the seats that the file leaves out: late openers, that make no early fish."""
    hands: list[list[Tile]] = [[] for seat in range(given, rules.players)]
    if len(spare) < len(hands):
        raise DominoError("the table leaves too few tiles for everybody to hold one.")
    shown: set[int] = set()
    for dealt in range(min(len(spare), 4 * len(hands))):
        pool = spare if table else [tile for tile in spare if not tile.is_double][-12:] or spare
        tile = max(reversed(pool), key=lambda tile: len(set(tile) - shown))
        hands[dealt % len(hands)].append(tile)
        spare.remove(tile)
        shown |= set(tile)
    return [Hand(hand) for hand in hands]


def _read_picture(table: Fields, choices: tuple[Choice, ...]) -> Sum | None:
    if "picture" not in table:
        return None
    with at("picture"):
        picture = Sum.read(passage(table, "picture", None))
        for choice in choices:
            picture.filled(choice.text)
    return picture


def _read_choices(section: Section) -> tuple[Choice, ...]:
    choices = []
    for table in items(section.values, "choices"):
        if not isinstance(table, dict):
            example = '{ text = "…", why = "…" }'
            raise FieldError("choices", "a choice looks like {example}.", example=example)
        text = re.escape(str(table.get("text", ""))[: fields.LONGEST_PASSAGE])
        down = section.line_of(rf"(?i:text)\s*=\s*\W?{text}", width=None)
        with Section(table, section.file, section.lines[down:], section.line + down).at():
            keys = {"text", "why", "right", "means", "true_if"}
            only(table, keys, N_("{key} has no meaning in a choice."))
            text, why = passage(table, "text", None), passage(table, "why", None)
            meaning = passage(table, "means"), passage(table, "true_if")
            choices.append(Choice(text, why, fields.switch(table, "right"), *meaning))
    if len(choices) < 2 or len({choice.text for choice in choices}) < len(choices):
        raise FieldError("choices", "it needs two or more choices, all different.")
    if not any(choice.right for choice in choices):
        raise FieldError("choices", "no choice has right = true.")
    return tuple(choices)
