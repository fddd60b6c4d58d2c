"""A game in a few words, to know it again by."""

from __future__ import annotations

import time
from typing import NamedTuple

from domino.drawing.rule_words import title
from domino.engine import wording
from domino.widgets.table.opponents import LEVELS
from domino.widgets.table.sitting.branch import Branch


class Summary(NamedTuple):
    """What a list of games says about one."""

    game: str
    players: str
    score: str


def summary(branch: Branch) -> Summary:
    """The game, who plays it, and how it stands."""
    game, seats, sheet = branch.latest, branch.seats, branch.sheet
    bot = LEVELS[seats.opponents].label if seats.opponents in LEVELS else "Your bot"
    players = (
        name if seats.is_person(seat) else f"{name} ({bot})" for seat, name in enumerate(game.names)
    )
    totals = ", ".join(
        f"{wording.side_name(side, game.rules, game.names)} {sum(points)}"
        for side, points in enumerate(zip(*branch.scores, strict=True))
    )
    stage = f"round {len(branch.lines)}" if game.rules.target else f"move {len(game.history)}"
    stage = "finished" if sheet.is_over else stage
    score = f"{totals} · {stage}" if game.rules.has_points else stage
    return Summary(title(game.rules), ", ".join(players), score)


def date(seconds: float) -> str:
    """A moment by the learner's clock, such as 5 Mar 2027, 14:05."""
    return time.strftime("%d %b %Y, %H:%M", time.localtime(seconds)).lstrip("0")
