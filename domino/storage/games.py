"""Rounds and matches as readable TOML: the deal and the moves, replayed through the judge."""

from __future__ import annotations

import re
from typing import Any

from domino.engine.match import Match
from domino.engine.pictures import Picture
from domino.engine.presets import CLASSIC, PRESETS
from domino.engine.round import Round
from domino.engine.rules import FIELDS, Rules
from domino.engine.view import Step
from domino.errors import FileError
from domino.storage.fields import field, only, within
from domino.storage.files import LARGEST_FILE, PathLike, as_path, read_text, write_whole
from domino.storage.toml import parse_toml, toml_value
from domino.text import quote

VERSION = 1
_NOTE = re.compile(r"(.*?)\(\s*(?:unclaimed|muggins\s+by\s+([a-d]))\s*\)\s*", re.I | re.S)
_ROUND_KEYS = {"names", "target", "hands", "boneyard", "table", "first", "moves"}


def save(game: Round | Match, path: PathLike) -> None:
    """Write a round or a match. If that fails, a file of the same name is left whole."""
    text = dumps(game)
    if len(text.encode()) > LARGEST_FILE:
        raise FileError("This game is too large to save: the limit is 1 MB.")
    write_whole(path, text)


def load(path: PathLike) -> Round | Match:
    """Read a round or a match that `save` wrote."""
    return loads(read_text(path), as_path(path).name)


def dumps(game: Round | Match) -> str:
    """A round or a match as text."""
    is_match = isinstance(game, Match)
    rounds = game.rounds if isinstance(game, Match) else (game,)
    head: dict[str, Any] = {
        "format": "domino-match" if is_match else "domino-round",
        "version": VERSION,
    }
    head |= {"names": game.names} | ({"rounds": len(rounds)} if is_match else {})
    lines = [*_pairs(head), "", "[rules]", *_pairs(rules_table(game.rules))]
    for each in rounds:
        own = {
            "names": each.names if each.names != game.names else None,
            "target": _target(each.rules) if each.rules != game.rules else None,
        }
        deal = round_table(each)
        moves = [f"    {toml_value(move)}," for move in deal.pop("moves")]
        lines += ["", "[[round]]", *_pairs(own | deal), "moves = [", *moves, "]"]
    return "\n".join(lines) + "\n"


def round_table(game: Round) -> dict[str, Any]:
    """A round's deal and moves, as `read_round` takes them."""
    setup = game.setup
    table = {
        "hands": [str(hand) for hand in setup.hands],
        "boneyard": str(setup.boneyard),
        "table": ", ".join(map(str, setup.table.placements)) or None,
        "first": None if setup.first is None else "ABCD"[setup.first],
        "moves": [_move_text(step) for step in game.history],
    }
    return {key: value for key, value in table.items() if value is not None}


def loads(text: str, name: str = "The saved game") -> Round | Match:
    """A round or a match from text."""
    file = parse_toml(text, name)
    kind = str(file.get("format")).strip().lower()
    if kind not in ("domino-round", "domino-match"):
        raise FileError(
            f'{name} is not a saved game: it has no line format = "domino-round" or "domino-match".'
        )
    with within(name):
        version = field(file, "version", int)
        if version > VERSION:
            raise FileError(
                f"it was saved by a newer Domino, in format version {quote(version)}, and this "
                f"one reads up to version {VERSION}. Update Domino to open it."
            )
        if version < 1:
            raise FileError(f"there is no format version {quote(version)}.")
        only(file, {"format", "version", "names", "rounds", "rules", "round"})
        rules = read_rules(field(file, "rules", dict))
        names = file.get("names")
        sheet = Match(rules, names=names)
        tables = field(file, "round", list) if "round" in file else []
        expected = field(file, "rounds", int) if kind == "domino-match" else 1
        if len(tables) != expected:
            raise FileError(
                f"it should hold {expected} [[round]] and holds {len(tables)}. Was it cut short?"
            )
    if kind == "domino-round":
        return read_round(tables[0], rules, names, name)
    for number, table in enumerate(tables, 1):
        game = read_round(table, rules, names, f"{name}, round {number}")
        with within(f"{name}, round {number}"):
            sheet = sheet.add(game)
    return sheet


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{key} = {toml_value(value)}" for key, value in table.items() if value is not None]


def _target(rules: Rules) -> int | str:
    return rules.target or "none"


def rules_table(rules: Rules) -> dict[str, Any]:
    """Every rule is written out, so that the file does not depend on a preset."""
    table = {name: getattr(rules, name) for name in FIELDS} | {
        "hand_size": rules.hand_size if rules.hand_size_given else None,
        "target": _target(rules),
        "pictures": [[picture.label, picture.art] for picture in rules.pictures],
    }
    return {key: value for key, value in table.items() if value is not None}


def _move_text(step: Step) -> str:
    if step.caller is not None:
        return f"{step.move} (muggins by {'ABCD'[step.caller]})"
    return str(step.move) if step.claimed else f"{step.move} (unclaimed)"


def _read_target(value: Any) -> Any:
    return None if str(value).strip().lower() == "none" else value


def read_rules(table: dict[str, Any]) -> Rules:
    """The rules that `rules_table` wrote."""
    values = dict(table)
    preset = PRESETS.get(field(table, "name", str).strip().lower())
    if preset:
        values["name"] = preset.name
    if "target" in values:
        values["target"] = _read_target(values["target"])
    if "pictures" in values:
        pairs = field(table, "pictures", list)
        if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
            raise FileError('each of the pictures should be a pair, such as ["cat", "🐱"].')
        values["pictures"] = [Picture(*pair) for pair in pairs]
    only(values, FIELDS)
    return (preset or CLASSIC).replace(**values)


def read_round(table: Any, rules: Rules, names: Any, place: str) -> Round:
    """A round replayed through the judge; an error names its `place` in the file."""
    with within(place):
        if not isinstance(table, dict):
            raise FileError("a round should begin with the line [[round]].")
        only(table, _ROUND_KEYS)
        if "target" in table:
            rules = rules.replace(target=_read_target(table["target"]))
        game = Round.from_hands(
            rules,
            field(table, "hands", list),
            field(table, "boneyard", str),
            table=table.get("table", ""),
            first=_seat(table["first"]) if "first" in table else None,
            names=table.get("names", names),
        )
        moves = field(table, "moves", list)
    for number, text in enumerate(moves, 1):
        with within(f"{place}, move {number} ({quote(text)})"):
            noted = _NOTE.fullmatch(text) if isinstance(text, str) else None
            game = game.play(noted[1] if noted else text, claim=not noted)
            if noted and noted[2]:
                game = game.call_muggins(_seat(noted[2]))
    return game


def _seat(letter: object) -> int:
    if str(letter).strip().upper() not in tuple("ABCD"):
        raise FileError(f"a seat is A, B, C or D, not {quote(letter)}.")
    return "ABCD".index(str(letter).strip().upper())
