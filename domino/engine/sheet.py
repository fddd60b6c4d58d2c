"""The score sheet as numbers alone. A match and the simulator both write on it with `after`."""

from __future__ import annotations

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from domino.engine.rules import Rules


class Sheet(NamedTuple):
    """Where a match stands between rounds.

    >>> from domino import KOZEL
    >>> sheet = Sheet.empty(KOZEL).after((0, 95), won_by=0).after((0, 6), won_by=0)
    >>> sheet.totals, sheet.is_over, sheet.goat
    ((0, 101), True, 1)
    """

    rules: Rules
    totals: tuple[int, ...]  # points by side
    played: int = 0
    won_by: int | None = None  # the seat that won the last round

    @staticmethod
    def empty(rules: Rules) -> Sheet:
        """The sheet before the first round."""
        return Sheet(rules, (0,) * rules.sides)

    def after(self, scores: Sequence[int], won_by: int | None) -> Sheet:
        """The sheet with one more round on it: its points by side, and the seat that won it."""
        return Sheet(self.rules, tuple(map(add, self.totals, scores)), self.played + 1, won_by)

    @property
    def opener(self) -> int | None:
        """The seat that opens the next round with any tile; none leaves it to the opening rule."""
        return self.won_by if self.rules.winner_opens else None

    @property
    def is_over(self) -> bool:
        """Whether one side leads at or past the target; with no target, after one round."""
        if self.rules.target is None:
            return self.played > 0
        top = max(self.totals)
        return top >= self.rules.target and self._alone(top) is not None

    @property
    def goat(self) -> int | None:
        """The side that lost a finished match in which points count against you."""
        if self.rules.has_penalties and self.is_over and any(self.totals):
            return self._alone(max(self.totals))
        return None

    @property
    def winner(self) -> int | None:
        """The side that won a finished match; where points are penalties, the lowest total."""
        if not self.is_over:
            return None
        if self.rules.target is None and not self.rules.scorer:
            return None if self.won_by is None else self.rules.side(self.won_by)
        return self._alone((min if self.rules.has_penalties else max)(self.totals))

    def _alone(self, total: int) -> int | None:
        """The side with this total, unless it is shared."""
        return self.totals.index(total) if self.totals.count(total) == 1 else None
