"""A game in a few words, to know it again by."""

import time
from pathlib import Path

from domino.drawing.option_words import title
from domino.engine import wording
from domino.text import N_, _
from domino.widgets.table.opponents import KINDS
from domino.widgets.table.sitting.branch import Branch
from domino.widgets.table.sitting.shelf import written_at

_MONTHS = [N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")]
_MONTHS += [N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")]


def summary(branch: Branch) -> tuple[str, str, str]:
    """The game, who plays it, and how it stands."""
    game, seats, bot = branch.latest, branch.seats, _(KINDS[branch.seats.opponents].label)
    players = (
        name if seats.is_person(seat) else f"{name} ({bot})" for seat, name in enumerate(game.names)
    )
    totals = wording.by_side(game.rules, game.names, branch.sheets[-1].totals)
    stage = _("move {number}", number=len(game.history))
    stage = _("round {number}", number=len(branch.lines)) if game.rules.target else stage
    stage = _("finished") if branch.sheet.is_over else stage
    score = f"{totals} · {stage}" if game.rules.has_points else stage
    return title(game.rules), ", ".join(players), score


def date(file: Path) -> str:
    """When a file was written, by the learner's clock, such as 5 Mar 2027, 14:05."""
    then = time.localtime(written_at(file))
    gaps = {"day": then.tm_mday, "month": _(_MONTHS[then.tm_mon - 1]), "year": then.tm_year}
    return _("{day} {month} {year}, {time}", time=time.strftime("%H:%M", then), **gaps)
