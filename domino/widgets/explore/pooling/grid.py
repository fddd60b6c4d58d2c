"""A class's tally grid, as a value. Its boxes hold what was typed, be it a count or not."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from domino.chance.columns import Columns
from domino.chance.tallies.cells import count
from domino.chance.tallies.interpretation import MOST_RESULTS
from domino.text import _

MOST_PAIRS, LONGEST_BOX = 60, 40


@dataclass(frozen=True)
class TallyGrid:
    """A row is a pair's name, and then a box for each column."""

    settings: dict[str, Any]  # of the question for which it was collected
    columns: Columns
    rows: tuple[tuple[str, ...], ...] = ()

    @property
    def is_begun(self) -> bool:
        """Whether any box but a name has something in it."""
        return any(box.strip() for row in self.rows for box in row[1:])

    @property
    def counts(self) -> list[list[int]]:
        """The rows as numbers. A box that holds no count adds nothing."""
        return [[in_box(box) or 0 for box in row[1:]] for row in self.rows]

    @property
    def totals(self) -> list[int]:
        """The whole class's row."""
        return [*map(sum, zip([0] * len(self.columns), *self.counts, strict=True))]

    def padded(self, pairs: int) -> list[tuple[str, ...]]:
        """The rows, and empty ones to make up a number."""
        return [*self.rows, *[("",) * (len(self.columns) + 1)] * (pairs - len(self.rows))]

    def typed(self, pair: int, box: int, text: str) -> Self:
        """With one box changed."""
        if not (0 <= pair < MOST_PAIRS and 0 <= box <= len(self.columns)):
            return self
        rows = self.padded(pair + 1)
        rows[pair] = (*rows[pair][:box], text[:LONGEST_BOX], *rows[pair][box + 1 :])
        while rows and not any(rows[-1]):
            rows.pop()
        return replace(self, rows=tuple(rows))

    def added(self, theirs: Columns, pairs: Iterable[tuple[str, Counter[int]]]) -> Self:
        """With more pairs. Where their columns are wider than ours, ours are put together."""
        columns = self.columns.shared_with(theirs)
        rows = [_fitted(row, self.columns, columns) for row in self.rows if any(row[1:])]
        for name, tally in pairs:
            row = (name[:LONGEST_BOX], *(str(tally[at]) for at in range(len(theirs))))
            rows.append(_fitted(row, theirs, columns))
        if len(rows) > MOST_PAIRS:
            _names, *rest = zip(*rows[MOST_PAIRS - 1 :], strict=True)
            rows[MOST_PAIRS - 1 :] = [(_("The others"), *map(_together, rest))]
        return replace(self, columns=columns, rows=tuple(rows))


def in_box(box: str) -> int | None:
    """The count in a box, unless it holds something else. `2 7` is a slip, and not 27."""
    times = count(box.strip())
    return None if times is None or times > MOST_RESULTS else times


def _fitted(row: tuple[str, ...], narrow: Columns, wide: Columns) -> tuple[str, ...]:
    boxes: list[list[str]] = [[] for _column in wide.starts]
    for start, box in zip(narrow.starts, row[1:], strict=True):
        boxes[wide.holding(start)].append(box)
    return (row[0], *map(_together, boxes))


def _together(boxes: Iterable[str]) -> str:
    """Some boxes as one. A slip in any of them stays in sight."""
    boxes = list(boxes)
    slips = [box for box in boxes if in_box(box) is None]
    if slips or len(boxes) == 1:
        return " + ".join(filter(None, boxes))[:LONGEST_BOX]
    return str(sum(in_box(box) or 0 for box in boxes))
