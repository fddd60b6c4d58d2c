"""The columns of a tally grid. The worksheets print them, and a class's results are pooled in them.

>>> from domino import odds
>>> sheet_columns(odds.doubles()).headings
['0', '1', '2', '3', '4 or more']
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, Self

from domino.text import _

_MOST = 6  # columns of single results that a sheet has room for
_RARE = Fraction(1, 100)  # a tail that is rarer than this joins the column next to it


class OrMore(NamedTuple):
    """The last value of a distribution or a grid: this many or more."""

    least: int

    def __repr__(self) -> str:
        return f"{self.least}+"


class Band(NamedTuple):
    """Neighbouring results that are counted together."""

    first: Any
    last: Any

    def __repr__(self) -> str:
        is_plain = isinstance(self.first, int)
        return f"{self.first}–{self.last}" if is_plain else f"{self.first}…{self.last}"


@dataclass(frozen=True)
class Columns:
    """Every result that can happen, cut into runs. A column begins at each of the `starts`."""

    results: tuple[Any, ...]
    starts: tuple[int, ...]  # places among the results

    @classmethod
    def keeping_whole(cls, results: Iterable[Any], spans: Iterable[range] = ()) -> Self:
        """The finest columns that split none of these runs of places."""
        results, inside = tuple(results), {place for span in spans for place in span[1:]}
        return cls(results, tuple(at for at in range(len(results)) if at not in inside))

    @property
    def spans(self) -> list[range]:
        """The places that each column holds."""
        return [range(*ends) for ends in pairwise([*self.starts, len(self.results)])]

    @property
    def values(self) -> list[Any]:
        """Each column as a result: `3`, `4+` or `30–34`."""
        return [self._value(self.results[span[0]], self.results[span[-1]]) for span in self.spans]

    @property
    def headings(self) -> list[str]:
        """Each column as a sheet prints it."""
        return [
            _("{number} or more", number=value.least) if isinstance(value, OrMore) else str(value)
            for value in self.values
        ]

    def holding(self, place: int) -> int:
        """The column in which the result at a place is counted."""
        return bisect_right(self.starts, place) - 1

    def shared_with(self, other: Self) -> Self:
        """The finest columns in which the counts of both can be added up."""
        return self.keeping_whole(self.results, self.spans + other.spans)

    def _value(self, first: Any, last: Any) -> Any:
        if first == last:
            return first
        is_tail = last == self.results[-1] and isinstance(first, int)
        return OrMore(first) if is_tail else Band(first, last)

    def __len__(self) -> int:
        return len(self.starts)


def sheet_columns(chances: Mapping[Any, Fraction]) -> Columns:
    """Few enough columns to tally in: rare results are put together, and many go in bands."""
    results, before = tuple(chances), [Fraction(), *accumulate(chances.values())]
    if len(results) <= _MOST:
        return Columns.keeping_whole(results)
    if not isinstance(results[0], int):
        return Columns(results, tuple(range(min(_MOST + 2, len(results)))))
    starts = [0, *(at for at in range(1, len(results)) if _RARE <= before[at] <= 1 - _RARE)]
    if len(starts) <= _MOST or before[starts[_MOST - 1]] > Fraction(2, 3):
        return Columns(results, tuple(starts[:_MOST]))
    width = next(n for n in (1, 2, 5, 10, 20, 50, len(starts)) if len(starts) <= n * (_MOST + 1))
    round_ones = (at for at in starts[1:] if isinstance(results[at], int))
    return Columns(results, (0, *(at for at in round_ones if results[at] % width == 0)))
