"""A sitting as JSON: deals and moves, replayed through the judge. It opens at the latest move."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from domino.engine.match import Match
from domino.engine.rules import Rules
from domino.errors import FileError
from domino.storage.fields import field, within
from domino.storage.files import read_text, write_whole
from domino.storage.games import read_round, read_rules, round_table, rules_table
from domino.widgets.table.opponents import LEVELS
from domino.widgets.table.sitting.branch import Branch, Seats
from domino.widgets.table.sitting.state import GAMES_KEPT, Sitting

FORMAT, VERSION = "domino-table", 1
LARGEST = 5_000_000  # bytes


def write(sitting: Sitting, path: Path) -> None:
    """Write a sitting in one step, with the game in play last."""
    rules: list[dict[str, Any]] = []  # each once, since they may hold pictures
    games = []
    for branch in (*sitting.left, sitting.branch):
        if (own := rules_table(branch.latest.rules)) not in rules:
            rules.append(own)
        games.append(
            {
                "rules": rules.index(own),
                "names": branch.latest.names,
                **branch.seats._asdict(),
                "waiting": branch.waiting,
                "counted": branch.is_counted,
                "begun": branch.is_begun,
                "rounds": [*map(round_table, branch.rounds)],
            }
        )
    data = json.dumps({"format": FORMAT, "version": VERSION, "rules": rules, "games": games})
    if len(data) > LARGEST:
        raise FileError(f"This game is too large to save: the limit is {LARGEST // 10**6} MB.")
    write_whole(path, data)


def read(path: Path) -> Sitting:
    """The sitting that `write` wrote."""
    text = read_text(path, LARGEST)
    with within(path.name):
        try:
            file = json.loads(text)
        except (ValueError, RecursionError):
            raise FileError("it is damaged or cut short.") from None
        if not isinstance(file, dict) or file.get("format") != FORMAT:
            raise FileError("it is not a table's game.")
        if field(file, "version", int) != VERSION:
            raise FileError("it was saved by a newer Domino. Update Domino to open it.")
        rules = [*map(read_rules, _records(file, "rules", GAMES_KEPT + 1))]
        *left, branch = (_branch(each, rules) for each in _records(file, "games", GAMES_KEPT + 1))
        return Sitting(branch, tuple(left))


def _records(table: dict[str, Any], key: str, most: int = LARGEST) -> list[dict[str, Any]]:
    found: list[Any] = field(table, key, list)
    if not 0 < len(found) <= most or not all(isinstance(each, dict) for each in found):
        raise FileError(f"its {key} are damaged.")
    return found


def _branch(table: dict[str, Any], all_rules: list[Rules]) -> Branch:
    if not 0 <= (at := field(table, "rules", int)) < len(all_rules):
        raise FileError("a game's rules are missing.")
    like = Match(all_rules[at], names=field(table, "names", list))
    seats = Seats(*(field(table, name, type(usual)) for name, usual in Seats()._asdict().items()))
    if seats.opponents not in (*LEVELS, "own") or not 0 <= seats.learner < like.rules.players:
        raise FileError("a game's seats are damaged.")
    rounds = tuple(
        read_round(each, like.rules, like.names, f"round {number}")
        for number, each in enumerate(_records(table, "rounds"), 1)
    )
    branch = replace(
        Branch.of(rounds, like, seats),
        waiting=field(table, "waiting", str),
        is_counted=field(table, "counted", bool),
        is_begun=field(table, "begun", bool),
    )
    if branch.waiting not in (("", "claim", "call") if branch.is_open else ("",)):
        raise FileError("a game waits for a claim or a call that cannot be made.")
    if branch.sheet_before(-1).is_over:
        raise FileError("a game goes on after its match is over.")
    return branch
