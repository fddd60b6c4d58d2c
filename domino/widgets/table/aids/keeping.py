"""Keeping the game after every move, and the offer to carry on with it."""

from pathlib import Path

from markupsafe import Markup

from domino.engine import CLASSIC, Match, Round
from domino.errors import FileError, cause_of
from domino.storage.games import round_table
from domino.storage.options import rules_table
from domino.text import N_, _
from domino.widgets.table.aids.aid import Aid
from domino.widgets.table.bare import BareTable
from domino.widgets.table.sitting import stored
from domino.widgets.table.sitting.shelf import Shelf, discard
from domino.widgets.table.sitting.state import Sitting
from domino.widgets.table.sitting.words import date, summary


class Keeping(Aid):
    """The offer stands until it is answered, and the game stays on the shelf if it is declined."""

    name = "kept"

    def __init__(self, table: BareTable, start: Round | Match, seed: int | None) -> None:
        super().__init__(table)
        self.shelf = Shelf(_identity(table, start, seed))
        self.trouble = self._learner = ""
        self._offered: Sitting | None = None
        self._look_for_a_game()
        table.sitting = self.covered(table.sitting)
        self._kept = table.sitting.branch, table.sitting.left

    def on_look(self, _: str) -> None:
        """Somebody else may be learning by now, with a game of their own."""
        if self._learner not in self.shelf.owners:
            self._look_for_a_game()

    def on_carry_on(self, which: str) -> None:
        """Take up the "longest" game or the last, as it stands now: another tab may have moved."""
        if not self._offered:
            return
        is_theirs = self._learner in self.shelf.owners
        file, sitting = self._look_for_a_game(), self._offered
        if not (is_theirs and file and sitting):
            return
        self.on_decline("")
        chosen = sitting.at_longest() if which == "longest" else sitting
        self.table.take_up(self.table.sitting.replaced_by(chosen))
        self.keep()
        discard([] if self.trouble else [file])

    def on_decline(self, _: str) -> None:
        """Put the offer away."""
        self.offer, self._offered = Markup(), None

    def covered(self, sitting: Sitting) -> Sitting:
        """With people in the seats, if a seed has dealt again the hands of their game on offer."""
        for each in (self._offered.branch, *self._offered.left) if self._offered else ():
            if each.seats.is_shared and each.latest.setup == sitting.game.setup:
                return sitting.seated(each.seats)
        return sitting

    def keep(self) -> bool:
        """Write the games if they have changed, and say whether the warning has."""
        sitting, offered, before = self.table.sitting, self._offered, self.trouble
        if (sitting.branch, sitting.left) == self._kept:
            return False
        self._kept, self.trouble = (sitting.branch, sitting.left), ""
        if offered and sitting.is_begun and not offered.branch.sheet.is_over:
            sitting = offered.joined(sitting)  # so that an offer that was overlooked is made again
        try:
            self.shelf.keep(sitting)
        except FileError as error:
            cause = cause_of(error)
            warning = N_("This game cannot be kept ({cause}). A reload would end it.")
            self.trouble = _(warning, cause=cause)
        return self.trouble != before

    def _look_for_a_game(self) -> Path | None:
        """Offer the learner's last sitting at this table, and give its file."""
        self.on_decline("")
        self._learner = self.shelf.owners[0]
        file = next(iter(self.shelf.others()), None)
        try:
            if file:
                self._offered = stored.read(file).at_last_played()
                self.offer = self._offer(file, self._offered)
        except FileError as error:
            self.offer = self.macros.apology(error)
        return file

    def _offer(self, file: Path, sitting: Sitting) -> Markup:
        """The last game played, and any longer one that a stray move or a replay left behind."""
        last, longest = sitting.branch, sitting.at_longest().branch
        longer = None if longest is last else summary(longest)
        return self.macros.offer(summary(last), last.sheet.is_over, date(file), longer)


def _identity(table: BareTable, start: Round | Match, seed: int | None) -> object:
    """What a table was asked for, in terms that a new option of the rules does not change."""
    usual, seats = rules_table(CLASSIC), table.seats
    rules = {key: each for key, each in rules_table(start.rules).items() if each != usual.get(key)}
    rounds = [*map(round_table, start.rounds if isinstance(start, Match) else [start])]
    players = [table.game.names, seats.opponents, seats.learner]
    return [type(table).__name__, rules, rounds, players, str(seed)]
