"""What a simulation found: NumPy arrays, a summary, and any of its games to look at."""

from collections.abc import Sequence

import numpy as np

from domino.arguments import whole_number
from domino.chance.estimates import estimate
from domino.engine import Match, Round, Rules, seat_names
from domino.engine.wording import game_name, side_names
from domino.errors import DominoError
from domino.strategy.fast.masks import Array
from domino.strategy.runs import RUN, Lineup, Rows, Run
from domino.text import N_, _, ngettext


class SimulatedRounds:
    """Arrays with a row a round."""

    def __init__(self, runs: Sequence[Run], rows: Sequence[Rows]) -> None:
        self._runs = runs
        self.rules = runs[0].lineup.rules
        blocked, seat, opener, laid, scores, *_carried = zip(*rows, strict=True)
        self.blocked: Array = np.concatenate(blocked)  # whether it was a fish
        self.winner = _side(self.rules, np.concatenate(seat, dtype=np.int32))  # or -1 for a tie
        self.opener: Array = np.concatenate(opener, dtype=np.int32)  # a seat
        self.laid: Array = np.concatenate(laid, dtype=np.int32)  # tiles on the table at the end
        self.scores: Array = np.concatenate(scores, dtype=np.int32)  # a column a side

    @property
    def opener_won(self) -> Array:
        """Whether the side that opened won."""
        return np.asarray(self.winner == _side(self.rules, self.opener))

    def round(self, number: int) -> Round:
        """The round in one row, finished, for a table to step through."""
        run, at = divmod(row_number(number, len(self), _("A round's number")), RUN)
        return self._runs[run].round(at)

    def __len__(self) -> int:
        return len(self.blocked)

    def __repr__(self) -> str:
        lines = {_("The opener's side wins"): self.opener_won, _("Ends in a fish"): self.blocked}
        if self.scores.any():
            for side, name in enumerate(
                side_names(self.rules, seat_names(None, self.rules.players))
            ):
                lines[_("Points a round, {side}", side=name)] = self.scores[:, side]
        rounds = ngettext("{n} round", "{n} rounds", len(self))
        return _summary(self._runs[0].lineup, rounds, self.winner, lines)


class SimulatedMatches:
    """Arrays with a row a match."""

    def __init__(self, runs: Sequence[tuple[Run, Array]], sheets: Array) -> None:
        self._runs = runs  # each with the matches that its rounds belong to
        self.rules = runs[0][0].lineup.rules
        self.rounds, self.winner, self.goat = sheets[:, :3].T  # a side is -1 if there is none
        self.totals = sheets[:, 3:]  # a column a side

    def match(self, number: int) -> Match:
        """The match in one row: its score sheet, with every round."""
        number, sheet = row_number(number, len(self), _("A match's number")), Match(self.rules)
        for run, matches in self._runs:
            for at in np.flatnonzero(matches == number).tolist():
                sheet = sheet.add(run.round(at).after_totals(sheet.sheet.standing))
        return sheet

    def __len__(self) -> int:
        return len(self.totals)

    def __repr__(self) -> str:
        matches = ngettext("{n} match", "{n} matches", len(self))
        lines = {_("Rounds a match"): self.rounds}
        return _summary(self._runs[0][0].lineup, matches, self.winner, lines)


def _side(rules: Rules, seats: Array) -> Array:
    """The side of each seat; -1 stays."""
    return np.where(seats < rules.sides, seats, seats - rules.sides)


def row_number(number: int, rows: int, what: str) -> int:
    """A row that exists; a negative number counts from the end."""
    if isinstance(number, np.ndarray) and number.ndim:
        raise DominoError("One game opens at a time. Pick one of these numbers, as in rows[0].")
    if isinstance(number, int | np.integer) and -rows <= number < 0:
        return int(number) + rows
    return whole_number(number, what, 0, rows - 1)


def _summary(lineup: Lineup, played: str, winner: Array, others: dict[str, Array]) -> str:
    """Who won how often, then the other figures."""
    rules, lines = lineup.rules, {}
    wins = N_("{side} ({bots}) win") if rules.teams else N_("{side} ({bots}) wins")
    for side, name in enumerate(side_names(rules, seat_names(None, rules.players))):
        bots = ", ".join(dict.fromkeys(lineup.names[seat] for seat in rules.seats(side)))
        lines[_(wins, side=name, bots=bots)] = winner == side
    lines |= ({_("Nobody wins"): winner < 0} if (winner < 0).any() else {}) | others
    title = _("{played} of {game}, with 95% intervals", played=played, game=game_name(rules))
    width = max(map(len, lines))
    return "\n  ".join([title, *(f"{name:{width}}  {estimate(lines[name])}" for name in lines)])
