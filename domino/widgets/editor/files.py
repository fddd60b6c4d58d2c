"""A position as JSON: saved beside the notebook when asked, and kept by itself after each edit."""

import hashlib
import json
import os
from itertools import count
from pathlib import Path

from domino.arguments import whole_number
from domino.engine import Hand, parse_moves, seat_names
from domino.errors import FileError, cause_of
from domino.storage.fields import Fields, field, list_of, only, parse_json, within
from domino.storage.files import LARGEST_FILE, read_text, reserve, write_whole
from domino.storage.options import read_rules, rules_table
from domino.text import N_, _, quote
from domino.widgets.editor.position import BY_SIDE, MOST_POINTS, Holding, Position
from domino.widgets.table.sitting.shelf import (
    FILES_KEPT,
    Shelf,
    discard,
    make_folder,
    new_mark,
    newest_first,
)

FORMAT, VERSION = "domino-position", 1
SAVED = "saved-game-position-*.json"  # the site carries all that begins with saved-game-
_KEYS = {"names", "line", "hands", "boneyard", "turn", "eggs", *BY_SIDE}


def dumps(it: Position) -> str:
    """A position as text. A number that was not given is null."""
    file = {
        "format": FORMAT,
        "version": VERSION,
        "names": it.names,
        "line": ", ".join(map(str, it.line)),
        "hands": [{"up": str(hand.up), "down": hand.down} for hand in it.hands],
        **{name: getattr(it, name) for name in ("boneyard", "turn", *BY_SIDE, "eggs")},
        "rules": rules_table(it.rules),
    }
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in file.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def write(position: Position, path: Path) -> None:
    """Write a position in one step."""
    if len(data := dumps(position).encode()) > LARGEST_FILE:
        raise FileError("This game is too large to save: the limit is 1 MB.")
    write_whole(path, data)


def read(path: Path) -> Position:
    """The position that `write` wrote."""
    text = read_text(path)
    with within(path.name):
        file = parse_json(text, FORMAT, VERSION, _("it is not a saved position."))
        only(file, {"format", "version", "rules", *_KEYS})
        rules = read_rules(field(file, "rules", dict))
        size, moves = len(rules.tiles), parse_moves(field(file, "line", str))
        if not all(move.placements for move in moves):
            raise FileError("The table holds only tiles, not a draw or a pass.")
        hands = _each(file, "hands", dict, rules.players)
        for hand in hands:
            only(hand, ("up", "down"))
        totals, remembered, scored = (
            tuple(whole_number(n, key, 0, MOST_POINTS) for n in _each(file, key, int, rules.sides))
            for key in BY_SIDE
        )
        return Position(
            rules,
            seat_names(field(file, "names", list), rules.players),
            tuple(each for move in moves for each in move.placements),
            tuple(Holding(Hand(field(h, "up", str)), _given(h, "down", size)) for h in hands),
            _given(file, "boneyard", size),
            _given(file, "turn", rules.players - 1),
            totals,
            remembered,
            scored,
            whole_number(field(file, "eggs", int), "eggs", 0, MOST_POINTS),
        )


def _each(file: Fields, key: str, kind: type, many: int) -> list[Fields]:
    if len(found := list_of(file, key, kind)) != many:
        raise FileError("{key} has too few items, or too many.", key=quote(key))
    return found


def _given(table: Fields, key: str, most: int) -> int | None:
    return None if table.get(key, 0) is None else whole_number(field(table, key, int), key, 0, most)


def saved() -> list[Path]:
    """The positions that were saved in this folder."""
    return [*Path().glob(SAVED)]


def save(position: Position) -> Path:
    """Save a position under a new name."""
    names = (Path(SAVED.replace("*", str(number))) for number in count(1))
    file = reserve(names, N_("The position cannot be saved here: {cause}."))
    try:
        write(position, file)
    except FileError:
        discard([file])
        raise
    return file


class KeptPositions:
    """One running editor's place among the kept games: position_EDITOR_OWNER_START.json.

    Each writes only its own file. Editors that began alike take up each other's positions.
    """

    def __init__(self, start: Position) -> None:
        self._shelf = Shelf(None)
        self._editor = hashlib.sha256(dumps(start).encode()).hexdigest()[:12]
        self._start = new_mark()

    @property
    def owners(self) -> list[str]:
        """The marks of whoever is learning now."""
        return self._shelf.owners

    def files(self, *, any_editor: bool = False) -> list[Path]:
        """What is kept for that learner, the newest first."""
        editor = "*" if any_editor else self._editor
        patterns = (f"position_{editor}_{owner}_*.json" for owner in self.owners)
        found = (file for each in patterns for file in self._shelf.folder.glob(each))
        return newest_first(file for file in found if os.access(file, os.R_OK))

    def is_own(self, file: Path) -> bool:
        """Whether this very editor writes a file."""
        return file.stem.endswith(self._start)

    def keep(self, position: Position, owner: str) -> str:
        """Write the position, and give a warning if that cannot be done."""
        file = self._shelf.folder / f"position_{self._editor}_{owner}_{self._start}.json"
        try:
            if is_new := not os.path.exists(file):
                make_folder(file.parent)
            write(position, file)
        except FileError as error:
            cause = cause_of(error)
            warning = N_("This position cannot be kept ({cause}). A reload would lose it.")
            return _(warning, cause=cause)
        discard(self.files()[FILES_KEPT:] if is_new else [])
        return ""
