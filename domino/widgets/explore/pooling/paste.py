"""A paste that is on show: how it was read, what has been changed, and what it does to the grid."""

from dataclasses import replace

from domino.chance.columns import Columns
from domino.chance.tallies.interpretation import Interpretation
from domino.chance.tallies.labels import Vocabulary
from domino.chance.tallies.listing import Listing
from domino.chance.tallies.reading import DATA, UNSURE
from domino.chance.tallies.table import Line
from domino.text import N_, _
from domino.widgets.explore.pooling.grid import TallyGrid

_MANY = 16  # with more results than this, a paste is not squeezed into the sheet's few columns
_ROLES = {
    UNSURE: N_("count it?"),
    "results": N_("results"),
    "title": N_("title"),
    "heading": N_("headings"),
    "name": N_("names"),
    "guess": N_("guess"),
    "total": N_("total"),
    "share": N_("share"),
    "derived": N_("worked out"),
    "copy": N_("copy"),
    "part": N_("in the total"),
    "empty": N_("empty"),
}


class Paste:
    """`before` has the grids as they were. The paste may "add" to the first, or "replace" it."""

    def __init__(self, text: str, words: Vocabulary, before: list[TallyGrid]) -> None:
        self.text, self._words, self.before = text, words, before
        self.way = "" if before[0].is_begun else "add"
        self.pick("")

    def pick(self, layout: str) -> None:
        """Say how the table runs."""
        self._layout, self._chosen = layout, dict[str, bool]()
        self.read = Interpretation(self.text, self._words, layout)

    def choose(self, lines: list[str], is_counted: bool) -> None:
        """Have some rows or columns counted, or left out."""
        self._chosen |= dict.fromkeys(lines, is_counted)
        self.read = Interpretation(self.text, self._words, self._layout, self._chosen)

    @property
    def is_clear(self) -> bool:
        """Whether nothing is wrong with it, and nothing is left to ask."""
        return bool(self.way) and not self.read.doubt and not self.read.fault

    @property
    def grids(self) -> list[TallyGrid]:
        """The grids with the paste in them, once it is clear. One that is replaced is put away."""
        if not self.is_clear:
            return self.before
        (old, *earlier), (columns, pairs) = self.before, self.read.tallies()
        if self.way == "add" and old.is_begun:
            return [old.added(columns, pairs), *earlier]
        results = self._words.results
        empty = Columns.keeping_whole(results) if len(results) > _MANY else self._words.sheet
        return [replace(old, columns=empty, rows=()).added(columns, pairs), old, *earlier]

    @property
    def layouts(self) -> dict[str, str]:
        """The ways in which it could run, for a menu."""
        read, doubt = self.read, self.read.doubt
        ids = {each.id for each in read.rivals}
        names = {r.id: r.name for r in read.readings if r.id in ids or r.id == "list" or r.groups}
        return {"": _("choose…")} | names if doubt and not doubt.lines else names

    def part(self, row: Line, column: Line) -> str:
        """What a cell was taken for, by the lines that cross in it."""
        roles = {self.role(row)[0], self.role(column)[0]}
        return next(role for role in ("out", "results", UNSURE, DATA) if role in roles)

    def role(self, line: Line) -> tuple[str, str]:
        """A line's part, as "data", "unsure", "results" or "out", and in words."""
        role = self.read.reading.roles.get(line, "other")
        if role == DATA:
            return role, _("results") if isinstance(self.read.reading, Listing) else _("counts")
        kind = role if role in (UNSURE, "results") else "out"
        return kind, _(_ROLES[role]) if role in _ROLES else _("left out")
