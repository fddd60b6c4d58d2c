"""Tables in which no line names the results."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from domino.chance.tallies.cells import is_run
from domino.chance.tallies.reading import DATA, OTHER_QUESTION, STRANGE, UNSURE, TableReading
from domino.chance.tallies.table import ASIDE, Line, Pasted
from domino.errors import DominoError
from domino.text import _, figure


class Listing(TableReading):
    """Each box is one result, if both its row and its column hold results."""

    id = "list"

    def __init__(self, table: Pasted, chosen: Mapping[str, bool]) -> None:
        super().__init__(table, chosen)
        rows = [row for row in table.rows if row not in self.roles]
        for lines in (table.columns, rows):
            self._place(lines)
        self._mind_slips(rows)
        self._mind_the_names()
        self._mind_strangers()
        self._mind_the_titles()

    @property
    def name(self) -> str:
        return _("Each box is one result")

    def _place(self, lines: list[Line]) -> None:
        kinds = {line: line.kind() for line in lines if line.figures}
        best = next((k for k in ("subject", "real", "result") if k in kinds.values()), None)
        is_labelled, span = best or "trial" in kinds.values(), self.words.span
        for line in lines:
            kind, figures = kinds.get(line), list(line.figures.values())
            is_serial = len(lines) > 1 and len(figures) > 2 and line is next(iter(kinds))
            is_serial = is_serial and (is_run(figures, 1) or is_run(figures, 0))
            if kind is None:
                role = "heading" if line.is_row else "name"
            elif kind == "who" and len(kinds) == 1 and len(lines) == 1:
                role = DATA
            elif kind in ("id", "who"):  # beside "Me", "Partner" may stand over results
                is_alike = not is_labelled and all(c.isdecimal() and span(c) for c in figures)
                role = UNSURE if is_alike and not is_run(figures) else "name"
            elif kind in ("count", "maybe", "foreign") or (kind == "total" and len(kinds) == 1):
                role = UNSURE
            elif kind in ASIDE:
                role = UNSURE if is_serial else kind
            elif is_serial and not kind:
                role = "name" if not line.label and (best or len(figures) > 6) else UNSURE
            elif best and kind != best:
                is_field = line.label and not line.is_row and kind not in ("trial", "group")
                role = "other" if is_field and not all(map(span, figures)) else UNSURE
            else:
                role = DATA
            self._take(line, role, OTHER_QUESTION if kind == "foreign" else STRANGE)

    def _mind_slips(self, rows: list[Line]) -> None:
        """A word where a result belongs is not a heading, nor a name."""
        columns = self.data(self.table.columns)
        for row in rows[1:]:
            cells = list(filter(None, (row.cells[column.at] for column in columns)))
            if not row.figures and cells and row.cells != rows[0].cells:
                is_heading = all(map(self.words.kind, cells)) or row.kind() in ("who", "id")
                self._take(row, "heading" if is_heading else DATA)
                if is_heading and rows[0].figures and not rows[0].kind():
                    self._take(rows[0], UNSURE)  # numbers above the headings
        for column in self.table.columns:
            if (
                not column.figures
                and column.kind() == "trial"
                and not all(map(self.words.kind, filter(None, column.cells)))
            ):
                self._take(column, DATA)

    def _mind_the_names(self) -> None:
        """Names may swallow a result, follow a pupil's number, or be no names."""
        rows, columns = self.data(self.table.rows), self.data(self.table.columns)
        for row in rows:  # in "Ann 2, 1, 0" the first result is stuck to the name
            *name, last = row.label.split() or [""]
            if name and last.isdecimal() and not row.kind() and len(columns) > 1:
                self._take(row, UNSURE)
        for row in rows[2:][-2:]:
            if row.label.lower() == "max":  # the largest result, or a child?
                self._take(row, UNSURE)
        names = next((line.at for line in self.table.columns if not line.figures and line.label), 0)
        for column in columns:
            if column.at < names < columns[-1].at and not column.kind():
                self._take(column, "name" if is_run([*column.figures.values()], 1) else UNSURE)

    def _mind_strangers(self) -> None:
        """With names down the side, `Before` and `After` along the top need not both be results."""
        rows, columns = self.data(self.table.rows), self.data(self.table.columns)
        for lines, others in ((columns, rows), (rows, columns)):
            self._mind_the_last(lines)
            asked = {re.sub(r"[\d ]", "", line.label) for line in lines if line.kind() == "subject"}
            kinds = Counter(line.kind() for line in lines)
            is_family = kinds["trial"] or kinds["group"] > 1
            is_named = any(other.label and other.kind() != "trial" for other in others)
            for line in lines if len(lines) > 1 else ():
                is_field = is_named and not line.is_row and line.label and len(others) > 1
                is_stranger = not line.kind() and (is_field or (is_family and line.label))
                if is_stranger or (len(asked) > 1 and line.kind() == "subject"):
                    self._take(line, UNSURE)

    def _found(self) -> Iterator[tuple[object, str, range, int]]:
        rows, columns = self.data(self.table.rows), self.data(self.table.columns)
        owners: dict[Line, list[Line]] = defaultdict(list)
        for lines, others in ((rows, columns), (columns, rows)):
            if len(others) > 1 and all(
                line.kind() in ("", "group") and line.label for line in lines
            ):
                owners = {line: [line] for line in lines}
                break
        for row in rows:
            for column in columns:
                if cell := row.cells[column.at]:
                    name = "".join(
                        who.labels()[-1] for who in owners.get(row) or owners.get(column) or ()
                    )
                    yield name, name, self._result(cell, row), 1


class BareCounts(TableReading):
    """Counts with no headings, in the order of the worksheet's columns."""

    def __init__(self, listing: Listing, by_rows: bool, chosen: Mapping[str, bool]) -> None:
        super().__init__(listing.table, chosen)
        self.id, table = "rows" if by_rows else "columns", listing.table
        self.lines, self.slots = (table.rows, table.columns)[:: 1 if by_rows else -1]
        for line, role in listing.roles.items():
            self._take(line, DATA if role == UNSURE else role)

    @property
    def name(self) -> str:
        headings = ", ".join(self.words.sheet.headings)
        if self.id == "rows":
            return _("Each row has the counts of {results}", results=headings)
        return _("Each column has the counts of {results}", results=headings)

    def _found(self) -> Iterator[tuple[object, str, range, int]]:
        slots, spans = self.data(self.slots), self.words.sheet.spans
        if len(slots) != len(spans):
            gaps = {"found": figure(len(slots)), "wanted": len(spans)}
            raise DominoError("The worksheet has {wanted} columns, and this has {found}.", **gaps)
        for line in self.data(self.lines):
            for slot, span in zip(slots, spans, strict=True):
                yield line, line.label, span, self._count(line, slot)
