"""Rounds and matches as readable TOML: the deal and the moves, replayed through the judge."""

import re
from typing import Any

from domino.engine import Match, Round, Rules, Standing, Step
from domino.errors import FileError
from domino.storage import options
from domino.storage.fields import check_version, field, only, within
from domino.storage.files import LARGEST_FILE, PathLike, as_path, read_text, write_whole
from domino.storage.toml import parse_toml, toml_value
from domino.text import _, quote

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
    kind, rules = "domino-match" if is_match else "domino-round", options.rules_table(game.rules)
    start = options.standing_table(game.start if isinstance(game, Match) else game.setup.before)
    head: dict[str, Any] = {"format": kind, "version": options.version_for(rules, start)}
    head |= {"names": game.names} | ({"rounds": len(rounds)} if is_match else {}) | start
    lines = [*_pairs(head), "", "[rules]", *_pairs(rules)]
    for each in rounds:
        own = {
            "names": each.names if each.names != game.names else None,
            "target": (each.rules.target or "none") if each.rules != game.rules else None,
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


def loads(text: str, name: str = "") -> Round | Match:
    """A round or a match from text."""
    name = name or _("The saved game")
    file = parse_toml(text, name)
    kind = str(file.get("format")).strip().lower()
    if kind not in ("domino-round", "domino-match"):
        raise FileError(
            '{name} is not a saved game: it has no line format = "domino-round" or "domino-match".',
            name=name,
        )
    with within(name):
        check_version(field(file, "version", int), options.newest_version())
        only(file, {"format", "version", "names", "rounds", "rules", "round", *Standing._fields})
        rules = options.read_rules(field(file, "rules", dict))
        names = file.get("names")
        sheet = Match(rules, names=names, totals=options.read_standing(file, rules))
        tables = field(file, "round", list) if "round" in file else []
        expected = field(file, "rounds", int) if kind == "domino-match" else 1
        if len(tables) != expected:
            raise FileError(
                "it should hold {expected} [[round]] and holds {found}. Was it cut short?",
                expected=expected,
                found=len(tables),
            )
    if kind == "domino-round":
        return read_round(tables[0], rules, names, name, sheet.start)
    for number, table in enumerate(tables, 1):
        place = _("{file}, round {number}", file=name, number=number)
        game = read_round(table, rules, names, place, sheet.sheet.standing)
        with within(place):
            sheet = sheet.add(game)
    return sheet


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{key} = {toml_value(value)}" for key, value in table.items() if value is not None]


def _move_text(step: Step) -> str:
    if step.caller is not None:
        return f"{step.move} (muggins by {'ABCD'[step.caller]})"
    return str(step.move) if step.claimed else f"{step.move} (unclaimed)"


def read_round(
    table: Any, rules: Rules, names: Any, place: str, before: Standing | None = None
) -> Round:
    """A round replayed through the judge; an error names its `place` in the file."""
    with within(place):
        if not isinstance(table, dict):
            raise FileError("a round should begin with the line [[round]].")
        only(table, _ROUND_KEYS)
        if "target" in table:
            rules = options.read_options(rules, {"target": table["target"]})
        game = Round.from_hands(
            rules,
            field(table, "hands", list),
            field(table, "boneyard", str),
            table=table.get("table", ""),
            first=_seat(table["first"]) if "first" in table else None,
            names=table.get("names", names),
        ).after_totals(before or Standing())
        moves = field(table, "moves", list)
    for number, text in enumerate(moves, 1):
        move = _("{place}, move {number} ({move})", place=place, number=number, move=quote(text))
        with within(move):
            noted = _NOTE.fullmatch(text) if isinstance(text, str) else None
            game = game.play(noted[1] if noted else text, claim=not noted)
            if noted and noted[2]:
                game = game.call_muggins(_seat(noted[2]))
    return game


def _seat(letter: object) -> int:
    if str(letter).strip().upper() not in tuple("ABCD"):
        raise FileError("a seat is A, B, C or D, not {letter}.", letter=quote(letter))
    return "ABCD".index(str(letter).strip().upper())
