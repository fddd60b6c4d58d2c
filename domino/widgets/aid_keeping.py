"""Keeping the game after every move, and the offer to carry on with it."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from domino.engine.errors import FileError
from domino.engine.match import Match
from domino.engine.round import Round
from domino.engine.rules import CLASSIC
from domino.engine.saved import round_table, rules_table
from domino.widgets.aid import Aid
from domino.widgets.html import button, notice
from domino.widgets.sitting import stored
from domino.widgets.sitting.shelf import Shelf, discard, written_at
from domino.widgets.sitting.state import Sitting
from domino.widgets.sitting.words import date, summary

if TYPE_CHECKING:
    from domino.widgets.table import Table


class Keeping(Aid):
    """The offer stands until it is answered, and the game stays on the shelf if it is declined."""

    name = "kept"

    def __init__(self, table: Table, start: Round | Match, seed: int | None) -> None:
        super().__init__(table)
        self.shelf = Shelf(_identity(table, start, seed))
        self._trouble = self._offer = ""
        try:
            if found := self._newest():
                self._offer, kept = _offer(*found), found[1].branch
                if kept.seats.is_shared and kept.latest.setup == table.game.setup:
                    # A seed has dealt the same hands again, and they are somebody's secret.
                    table.sitting = table.sitting.seated(kept.seats)
        except FileError as error:
            self._offer = _banner(f"Your last game here cannot be opened. {escape(str(error))}")
        self._kept = table.sitting.branch, table.sitting.left

    def above(self) -> str:
        """The offer, and a warning if the game is not being kept."""
        return self._offer + notice(self._trouble)

    def on_carry_on(self, _: str) -> None:
        """Take up the game as it stands now: another tab may have played on since the offer."""
        if not self._offer:
            return
        found, self._offer = self._newest(), ""
        if not found:
            raise FileError("That game is no longer kept here. Look under More for saved games.")
        self.table.take_up(self.table.sitting.replaced_by(found[1]))
        self.keep()
        discard([] if self._trouble else [found[0]])

    def on_decline(self, _: str) -> None:
        """Put the offer away."""
        self._offer = ""

    def keep(self) -> bool:
        """Write the games if they have changed, and say whether the warning has."""
        sitting, before = self.table.sitting, self._trouble
        if (sitting.branch, sitting.left) != self._kept:
            self._kept, self._trouble = (sitting.branch, sitting.left), ""
            try:
                self.shelf.keep(sitting)
            except FileError as error:
                cause = getattr(error.__cause__, "strerror", None) or error
                self._trouble = f"This game cannot be kept ({cause}). A reload would end it."
        return self._trouble != before

    def _newest(self) -> tuple[Path, Sitting] | None:
        """The last sitting at this table, turned to the last game that was played in it."""
        for file in self.shelf.others()[:1]:
            return file, stored.read(file).at_last_played()
        return None


def _identity(table: Table, start: Round | Match, seed: int | None) -> object:
    """What a table was asked for, in terms that a new option of the rules does not change."""
    usual, seats = rules_table(CLASSIC), table.seats
    rules = {key: each for key, each in rules_table(start.rules).items() if each != usual.get(key)}
    rounds = [*map(round_table, start.rounds if isinstance(start, Match) else [start])]
    players = [table.game.names, seats.opponents, seats.learner]
    return [type(table).__name__, rules, rounds, players, str(seed)]


def _offer(file: Path, sitting: Sitting) -> str:
    game, _, score = summary(sitting.branch)
    about = f"<b>{escape(game)}</b> · {escape(score)} · {date(written_at(file))}"
    if sitting.branch.sheet.is_over:
        return _banner(about, button("See your last game", "kept.carry-on"))
    icon = '<span aria-hidden="true">▶</span>'
    carry_on = button("Carry on with your game", "kept.carry-on", kind="primary", icon=icon)
    return _banner(about, carry_on)


def _banner(about: str, offer: str = "") -> str:
    decline = button("No, thanks" if offer else "OK", "kept.decline")
    return f'<div class="card bar kept" data-key="kept">{offer}<p>{about}</p>{decline}</div>'
