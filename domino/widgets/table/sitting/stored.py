"""A sitting as JSON: deals and moves, replayed through the judge. It opens at the latest move."""

import json
from dataclasses import replace
from pathlib import Path

from domino.engine import Match, Round, Rules
from domino.errors import FileError
from domino.storage.fields import Fields, field, list_of, parse_json, within
from domino.storage.files import read_text, write_whole
from domino.storage.games import read_round, round_table
from domino.storage.options import (
    newest_version,
    read_rules,
    read_standing,
    rules_table,
    standing_table,
    version_for,
)
from domino.text import _, quote
from domino.widgets.table.opponents import KINDS
from domino.widgets.table.sitting.branch import Branch, Seats
from domino.widgets.table.sitting.state import GAMES_KEPT, Sitting

FORMAT = "domino-table"
LARGEST = 5_000_000  # bytes


def write(sitting: Sitting, path: Path) -> None:
    """Write a sitting in one step, with the game in play last."""
    rules: list[Fields] = []  # each once, since they may hold pictures
    games, starts = [], []
    for branch in (*sitting.left, sitting.branch):
        if (own := rules_table(branch.latest.rules)) not in rules:
            rules.append(own)
        starts.append(standing_table(branch.rounds[0].setup.before))
        games.append(
            {
                "rules": rules.index(own),
                "names": branch.latest.names,
                **starts[-1],
                **branch.seats._asdict(),
                "waiting": branch.waiting,
                "counted": branch.is_counted,
                "begun": branch.is_begun,
                "rounds": [*map(round_table, branch.rounds)],
            }
        )
    version = version_for(*rules, *starts)
    data = json.dumps({"format": FORMAT, "version": version, "rules": rules, "games": games})
    if len(data) > LARGEST:
        most = LARGEST // 10**6
        raise FileError("This game is too large to save: the limit is {most} MB.", most=most)
    write_whole(path, data)


def read(path: Path) -> Sitting:
    """The sitting that `write` wrote."""
    text = read_text(path, LARGEST)
    with within(path.name):
        file = parse_json(text, FORMAT, newest_version(), _("it is not a table's game."))
        rules = [*map(read_rules, _records(file, "rules", GAMES_KEPT + 1))]
        *left, branch = (_branch(each, rules) for each in _records(file, "games", GAMES_KEPT + 1))
        return Sitting(branch, tuple(left))


def _records(table: Fields, key: str, most: int = LARGEST) -> list[Fields]:
    if not 0 < len(found := list_of(table, key, dict)) <= most:
        raise FileError("{key} has too few items, or too many.", key=quote(key))
    return found


def _branch(table: Fields, all_rules: list[Rules]) -> Branch:
    if not 0 <= (at := field(table, "rules", int)) < len(all_rules):
        raise FileError("a game's rules are missing.")
    rules, names = all_rules[at], field(table, "names", list)
    like = sheet = Match(rules, names=names, totals=read_standing(table, rules))
    seats = Seats(*(field(table, name, type(usual)) for name, usual in Seats()._asdict().items()))
    if seats.opponents not in KINDS or not 0 <= seats.learner < like.rules.players:
        raise FileError("a game's seats are damaged.")
    rounds: list[Round] = []
    for number, each in enumerate(_records(table, "rounds"), 1):
        sheet = sheet.add(rounds[-1]) if rounds else sheet
        if sheet.is_over:
            raise FileError("a game goes on after its match is over.")
        place = _("round {number}", number=number)
        rounds.append(read_round(each, rules, like.names, place, sheet.sheet.standing))
    branch = replace(
        Branch.of(tuple(rounds), like, seats),
        waiting=field(table, "waiting", str),
        is_counted=field(table, "counted", bool),
        is_begun=field(table, "begun", bool),
    )
    if branch.waiting not in (("", "claim", "call") if branch.is_open else ("",)):
        raise FileError("a game waits for a claim or a call that cannot be made.")
    return branch
