"""A pasted table, whose rows and columns can be asked the same questions."""

import re
from dataclasses import dataclass
from functools import cached_property

from domino.chance.tallies.cells import count, is_number, is_run, is_strokes, read_rows
from domino.chance.tallies.labels import ABSENT, Vocabulary, is_about_the_class
from domino.storage.rows import Row
from domino.text import _, quote

ASIDE = ("guess", "derived", "share", "total", "maybe")  # the kinds of label that outweigh others


@dataclass(eq=False)
class Line:
    """A row or a column. It is number `at` of its sort. Titles are left out of its cells."""

    words: Vocabulary
    is_row: bool
    at: int
    mark: str  # "3" or "B", as in a spreadsheet
    cells: list[str]

    @property
    def id(self) -> str:
        """How a page names it."""
        return f"{'r' if self.is_row else 'c'}{self.at}"

    @property
    def name(self) -> str:
        """How a sentence names it: `line 3 ('Guess')`."""
        place = _("line {n}", n=self.mark) if self.is_row else _("column {n}", n=self.mark)
        return f"{place} ({quote(self.label)})" if self.label else place

    @cached_property
    def figures(self) -> dict[int, str]:
        """The cells that are numbers or results, by their places."""
        return {at: cell for at, cell in enumerate(self.cells) if is_figure(cell, self.words)}

    @cached_property
    def label(self) -> str:
        """The words before its first figure."""
        return " ".join(self.labels())

    def labels(self, before: int | None = None) -> list[str]:
        """The cells of words before a place, or before its figures. A number may come first."""
        if before is None:
            first, second, *_rest = *self.figures, len(self.cells), len(self.cells)
            is_numbered = len(self.figures) > 1 and not any(self.cells[:first])
            words = self.labels(second if is_numbered else first)
            return words if self.figures else words[:1]
        cells = (cell for at, cell in enumerate(self.cells[:before]) if at not in self.figures)
        worded = (cell for cell in cells if any(map(str.isalpha, cell)) or cell in ("%", "#"))
        return [cell for cell in worded if "@" not in cell and not is_strokes(cell)]

    def kind(self, before: int | None = None) -> str:
        """What its label says that it holds."""
        kinds = [kind for kind in map(self.words.kind, self.labels(before)) if kind]
        kind = next((kind for kind in ASIDE if kind in kinds), kinds[-1] if kinds else "")
        figures = list(self.figures.values())
        if kind == "number":  # of the pupil, or of times
            return "id" if is_run(figures) else ""
        if kind == "who" and self.label.endswith("s") and "".join(figures[1:]).isdecimal():
            return kind if is_run(figures) else ""  # "Students" may stand over how many students
        if kind == "share" and all(map(str.isdecimal, figures)):  # there are children called Chance
            total = sum(count(cell) or 0 for cell in figures)
            return "maybe" if figures and abs(total - 100) > len(figures) / 2 else kind
        return kind


def is_figure(cell: str, words: Vocabulary) -> bool:
    """Whether a cell is a number or a result."""
    return bool(cell) and (is_number(cell) or words.span(cell) is not None)


class Pasted:
    """Some text as `rows` and `columns`. The `titles` are rows that belong to no column."""

    def __init__(self, text: str, words: Vocabulary) -> None:
        rows, spaced = read_rows(text, tiles=words.of_tiles)
        used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
        self.words, self.shown = words, [[row.cell(at) for at in used] for row in rows]
        self.titles = {at: " ".join(rows[at].filled) for at in self._titles(rows, used, spaced)}
        body = [
            ["" if at in self.titles or re.fullmatch(ABSENT, c.lower()) else c for c in row]
            for at, row in enumerate(self.shown)
        ]
        self.rows = [Line(words, True, at, str(rows[at].line), row) for at, row in enumerate(body)]
        self.columns = [
            Line(words, False, at, _letters(place), [row[at] for row in body])
            for at, place in enumerate(used)
        ]
        self.spaced = [row for row in self.rows if rows[row.at].line in spaced]

    def _titles(self, rows: list[Row], used: list[int], spaced: set[int]) -> list[int]:
        """Words alone on a line; and at the top, `Class, 7` and any words above the headings."""
        kind, found = self.words.kind, []
        figures = [sum(is_figure(cell, self.words) for cell in row.cells) for row in rows]
        first = len(rows)  # the row in which the table's own figures begin
        for at, row in enumerate(rows):
            is_fact = kind(row.filled[0]) == "id" or row.filled[0].lower() in ("class", "класс")
            if (figures[at] == 1 and is_fact) or self._is_prose(row, rows[at + 1 : at + 4], spaced):
                found.append(at)
            elif figures[at]:
                first = at
                break
        above = [at for at in range(first) if at not in found]
        if len(used) == 1:  # the last line of words is the heading, unless it follows the heading
            known = [at for at in above if kind(rows[at].filled[0]) == "subject"]
            return found + [at for at in above if at < (known or above)[-1]]
        if len(spaced) < len(rows):  # `Class 7B`, typed over a pasted table, heads no columns
            found += [at for at in above if rows[at].line in spaced]
            above = [at for at in above if at not in found]
        widest = max((len(rows[at].filled) for at in above), default=0)
        wide = [at for at in above if len(rows[at].filled) == widest]
        heading = max(
            wide, key=lambda at: (sum(map(bool, map(kind, rows[at].filled))), at), default=0
        )
        lone = (at for at, row in enumerate(rows) if len(row.filled) == 1 and not figures[at])
        at_the_left = [at for at in lone if rows[at].cell(used[0])]
        return sorted({*found, *at_the_left, *(at for at in above if at < heading)})

    def _is_prose(self, row: Row, below: list[Row], spaced: set[int]) -> bool:
        """Whether a line with numbers in it is a title all the same, as `3 March, room 2` is."""
        if not below or (row.line not in spaced and len(row.filled) > 2):
            return False
        shape, next_shape = ([is_figure(c, self.words) for c in r.filled] for r in (row, below[0]))
        if not 0 < sum(shape) <= 2 or all(shape) or shape == next_shape:
            return False
        is_apart = row.line in spaced and not spaced.issuperset(each.line for each in below)
        is_over_headings = row.line in spaced and not any(next_shape)
        return is_apart or is_over_headings or is_about_the_class(" ".join(row.filled))

    def sides(self, key: Line) -> tuple[list[Line], list[Line]]:
        """The lines that run the way of this one, and those that cross it."""
        return (self.rows, self.columns) if key.is_row else (self.columns, self.rows)


def _letters(place: int) -> str:
    return (_letters(place // 26 - 1) if place > 25 else "") + chr(ord("A") + place % 26)
