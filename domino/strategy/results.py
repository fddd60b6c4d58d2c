"""What a simulation found: NumPy arrays, a summary, and any of its games to look at."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from domino.arguments import whole_number
from domino.chance.estimates import estimate
from domino.engine.match import Match
from domino.engine.players import seat_names
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.errors import DominoError
from domino.strategy.fast.masks import Array
from domino.strategy.runs import RUN, Lineup, Rows, Run


class SimulatedRounds:
    """Arrays with a row a round."""

    def __init__(self, runs: Sequence[Run], rows: Sequence[Rows]) -> None:
        self._runs = runs
        self.rules = runs[0].lineup.rules
        blocked, seat, opener, laid, scores = zip(*rows, strict=True)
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
        run, at = divmod(row_number(number, len(self), "round"), RUN)
        return self._runs[run].round(at)

    def __len__(self) -> int:
        return len(self.blocked)

    def __repr__(self) -> str:
        lineup = self._runs[0].lineup
        lines = _wins(lineup, self.winner)
        lines |= {"The opener's side wins": self.opener_won, "Ends in a fish": self.blocked}
        if self.scores.any():
            for side, name in enumerate(_sides(self.rules)):
                lines[f"Points a round, {name}"] = self.scores[:, side]
        return _summary(lineup, f"{len(self):,} round{'s' * (len(self) > 1)}", lines)


class SimulatedMatches:
    """Arrays with a row a match."""

    def __init__(self, runs: Sequence[tuple[Run, Array]], totals: Array, last_seat: Array) -> None:
        self._runs = runs  # each with the matches that its rounds belong to
        self.rules = rules = runs[0][0].lineup.rules
        self.totals = totals  # a column a side
        self.rounds = np.zeros(len(totals), np.int32)  # how many it took
        for _, matches in runs:
            self.rounds[matches] += 1
        penalties = rules.settlement == "losers"
        self.goat = _highest(totals) if penalties else np.full(len(totals), -1, np.int32)
        self.winner = _highest(-totals if penalties else totals)  # a side, or -1 for a tie
        if rules.target is None and not rules.fives:
            self.winner = _side(rules, last_seat.astype(np.int32))

    def match(self, number: int) -> Match:
        """The match in one row: its score sheet, with every round."""
        number, sheet = row_number(number, len(self), "match"), Match(self.rules)
        for run, matches in self._runs:
            for at in np.flatnonzero(matches == number).tolist():
                sheet = sheet.add(run.round(at))
        return sheet

    def __len__(self) -> int:
        return len(self.totals)

    def __repr__(self) -> str:
        lineup = self._runs[0][0].lineup
        lines = _wins(lineup, self.winner) | {"Rounds a match": self.rounds}
        return _summary(lineup, f"{len(self):,} match{'es' * (len(self) > 1)}", lines)


def _side(rules: Rules, seats: Array) -> Array:
    """The side of each seat; -1 stays."""
    return np.where(seats < rules.sides, seats, seats - rules.sides)


def _highest(totals: Array) -> Array:
    """The side with the highest total, or -1 where that is shared."""
    top = totals == totals.max(axis=1, keepdims=True)
    return np.where(top.sum(axis=1) == 1, top.argmax(axis=1), -1).astype(np.int32)


def row_number(number: int, rows: int, what: str) -> int:
    """A row that exists; a negative number counts from the end."""
    if isinstance(number, np.ndarray) and number.ndim:
        raise DominoError(f"One {what} opens at a time. Pick one of these numbers, as in rows[0].")
    if isinstance(number, int | np.integer) and -rows <= number < 0:
        return int(number) + rows
    return whole_number(number, f"A {what}'s number", 0, rows - 1)


def _sides(rules: Rules) -> list[str]:
    names = seat_names(None, rules.players)
    return [" and ".join(names[seat] for seat in rules.seats(side)) for side in range(rules.sides)]


def _wins(lineup: Lineup, winner: Array) -> dict[str, Array]:
    rules, lines = lineup.rules, {}
    for side, name in enumerate(_sides(rules)):
        bots = ", ".join(dict.fromkeys(lineup.names[seat] for seat in rules.seats(side)))
        lines[f"{name} ({bots}) {'win' if rules.teams else 'wins'}"] = winner == side
    return lines | ({"Nobody wins": winner < 0} if (winner < 0).any() else {})


def _summary(lineup: Lineup, played: str, lines: dict[str, Array]) -> str:
    width = max(map(len, lines))
    rows = [f"  {label:{width}}  {estimate(values)}" for label, values in lines.items()]
    return "\n".join([f"{played} of {lineup.rules.name}, with 95% intervals", *rows])
