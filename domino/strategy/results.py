"""What a simulation found: NumPy arrays, a summary, and any of its games to look at."""

from collections import namedtuple
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from domino.arguments import whole_number
from domino.chance.estimates import estimate
from domino.engine import Match, Round, Rules, Sheet
from domino.engine.wording import game_name, side_names
from domino.errors import DominoError
from domino.strategy.fast.masks import Array
from domino.strategy.runs import RUN, Lineup, Rows, Run, as_index
from domino.text import N_, _, ngettext, quote

_COUNTS = "draws", "passes", "doubles", "pips"
_UNPLAYED = -2


class Simulated:
    """Arrays with a row a game. Some have a column for each side, or each seat."""

    _names: tuple[str, ...]  # of the arrays, in a table's order
    winner: Array  # a side, or -1
    draws: Array  # tiles drawn, by everybody
    passes: Array
    doubles: Array  # a column a seat: in the hands as the bots took them up
    pips: Array  # likewise

    def to_pandas(self) -> Any:
        """A DataFrame with a row a game, and columns such as `winner`, `draws` and `doubles_0`."""
        import pandas as pd

        return pd.DataFrame(self._columns())

    def _columns(self) -> dict[str, Array]:
        columns = {}
        for name in (*self._names, "draws", "passes"):
            if (array := getattr(self, name)).ndim == 1:
                columns[name] = array
            else:
                columns |= {f"{name}_{side}": each for side, each in enumerate(array.T)}
        for seat, (doubles, pips) in enumerate(zip(self.doubles.T, self.pips.T, strict=True)):
            columns |= {f"doubles_{seat}": doubles, f"pips_{seat}": pips}
        return columns

    def __iter__(self) -> Iterator[Any]:
        """The rows, as named tuples. By this `pd.DataFrame(sim)` works too, though more slowly."""
        columns = self._columns()
        row = namedtuple("Row", columns)  # type: ignore[misc]  # its fields depend on the table
        for at in range(0, len(self), RUN):
            yield from map(row, *(each[at : at + RUN].tolist() for each in columns.values()))

    def __len__(self) -> int:
        return len(self.winner)

    if not TYPE_CHECKING:  # or any slip in a name would pass the type checker

        def __getattr__(self, name: str) -> NoReturn:
            said = N_("A simulation has no {name}. For a table, add .to_pandas() to it.")
            raise AttributeError(_(said, name=quote(name)))


class SimulatedRounds(Simulated):
    """Arrays with a row a round."""

    _names = "blocked", "winner", "opener", "opener_won", "laid", "scores"

    def __init__(self, runs: Sequence[Run], rows: Sequence[Rows], seats: tuple[str, ...]) -> None:
        def joined(name: str) -> Array:
            return np.concatenate([getattr(each, name) for each in rows], dtype=np.int32)

        self._runs, self._seats = runs, seats
        self.rules = runs[0].lineup.rules
        self.blocked: Array = np.concatenate([each.blocked for each in rows])  # a fish, or not
        self.winner = _side(self.rules, joined("seat"))  # -1 for a tie
        self.opener = joined("opener")  # a seat
        self.laid = joined("laid")  # tiles on the table at the end
        self.scores = joined("scores")  # a column a side
        self.draws, self.passes, self.doubles, self.pips = map(joined, _COUNTS)

    @property
    def opener_won(self) -> Array:
        """Whether the side that opened won."""
        return np.asarray(self.winner == _side(self.rules, self.opener))

    def round(self, number: int) -> Round:
        """The round in one row, finished, for a table to step through."""
        run, at = divmod(row_number(number, len(self), _("A round's number")), RUN)
        return self._runs[run].round(at)

    def __repr__(self) -> str:
        lines = {_("The opener's side wins"): self.opener_won, _("Ends in a fish"): self.blocked}
        if self.scores.any():
            for side, name in enumerate(side_names(self.rules, self._seats)):
                lines[_("Points a round, {side}", side=name)] = self.scores[:, side]
        rounds = ngettext("{n} round", "{n} rounds", len(self))
        return _summary(self._runs[0].lineup, self._seats, rounds, self.winner, lines)


class SimulatedMatches(Simulated):
    """Arrays with a row a match. The draws, passes, doubles and pips are summed over its rounds."""

    _names = "rounds", "winner", "goat", "first_winner", "totals"

    def __init__(self, start: Match, size: int) -> None:
        self._start, self.rules = start, start.rules
        self._runs: list[tuple[Run, Array]] = []  # each with the matches that its rounds belong to
        self.rounds, self.winner, self.goat, self.draws, self.passes = np.zeros((5, size), np.int32)
        self.doubles, self.pips = np.zeros((2, size, self.rules.players), np.int32)
        self.totals = np.zeros((size, self.rules.sides), np.int32)  # a column a side
        won = [as_index(sheet.won_by) for sheet in start.sheets[1:2]] or [_UNPLAYED]
        self.first_winner = _side(self.rules, np.full(size, won[0], np.int32))  # of round one

    def _add(self, run: Run, matches: Array, rows: Rows) -> None:
        """Take in one more round of some of the matches."""
        self._runs.append((run, matches))
        if self.first_winner[matches[0]] == _UNPLAYED:
            self.first_winner[matches] = _side(self.rules, rows.seat)
        for name in _COUNTS:
            getattr(self, name)[matches] += getattr(rows, name)

    def _finish(self, first: int, sheets: Sequence[Sheet]) -> None:
        """Take in the last sheets of some matches in a row."""
        rows = slice(first, first + len(sheets))
        ends = [(each.played, as_index(each.winner), as_index(each.goat)) for each in sheets]
        self.rounds[rows], self.winner[rows], self.goat[rows] = np.array(ends).T
        self.totals[rows] = [each.totals for each in sheets]

    def match(self, number: int) -> Match:
        """The match in one row: its score sheet, with every round."""
        number, sheet = row_number(number, len(self), _("A match's number")), self._start
        for run, matches in self._runs:
            for at in np.flatnonzero(matches == number).tolist():
                sheet = sheet.add(run.round(at).after_totals(sheet.sheet.standing))
        return sheet

    def __repr__(self) -> str:
        matches = ngettext("{n} match", "{n} matches", len(self))
        lines = {_("Rounds a match"): self.rounds}
        return _summary(self._runs[0][0].lineup, self._start.names, matches, self.winner, lines)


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


def _summary(
    lineup: Lineup, seats: tuple[str, ...], played: str, winner: Array, others: dict[str, Array]
) -> str:
    """Who won how often, then the other figures."""
    rules, lines = lineup.rules, {}
    wins = N_("{side} ({bots}) win") if rules.teams else N_("{side} ({bots}) wins")
    for side, name in enumerate(side_names(rules, seats)):
        bots = ", ".join(dict.fromkeys(lineup.names[seat] for seat in rules.seats(side)))
        lines[_(wins, side=name, bots=bots)] = winner == side
    lines |= ({_("Nobody wins"): winner < 0} if (winner < 0).any() else {}) | others
    title = _("{played} of {game}, with 95% intervals", played=played, game=game_name(rules))
    width = max(map(len, lines))
    return "\n  ".join([title, *(f"{name:{width}}  {estimate(lines[name])}" for name in lines)])
