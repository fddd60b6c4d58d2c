"""A class list as a table: its titles, its headings, and the columns that hold its names."""

from typing import NamedTuple

from domino.course.sheets.class_list import words
from domino.storage.rows import Row

_SAMPLE = 100  # rows that are enough to tell what a column holds


class Found(NamedTuple):
    """Where the names are."""

    rows: list[Row]
    top: int  # how many of the rows are titles and headings
    lists: list[list[int]]  # for each list, side by side, the columns that make up a name
    turned: list[int] | None = None  # if the file is on its side, the line that each column was
    joint: str = " "

    @property
    def headings(self) -> Row:
        """The row of headings, which may be empty."""
        return self.rows[self.top - 1] if self.top else Row(0, [])

    @property
    def body(self) -> list[Row]:
        """The rows below the headings."""
        return self.rows[self.top :]

    @property
    def width(self) -> int:
        """How many columns there are."""
        return max((len(row.cells) for row in self.rows), default=0)

    def column(self, at: int) -> list[str]:
        """The first cells below a heading, less the empty ones, the titles and the totals."""
        cells = [row.cell(at) for row in self.body[:_SAMPLE] if not words.is_sum(row.filled[0])]
        filled = [words.unnumbered(cell) for cell in cells if cell]
        return [cell for cell in filled if not words.is_label(cell)]


def letter(at: int) -> str:
    """A column's letter in a spreadsheet.

    >>> letter(0), letter(25), letter(26)
    ('A', 'Z', 'AA')
    """
    return (letter(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def on_its_side(rows: list[Row]) -> Found:
    """A table with its rows made columns."""
    width = max(len(row.cells) for row in rows)
    turned = (Row(at + 1, [row.cell(at) for row in rows]) for at in range(width))
    return Found([row for row in turned if row.filled], 0, [], [row.line for row in rows])
