"""A class's results as they are typed or pasted from a spreadsheet, and as a CSV file."""

import csv
import io
import re
from collections import Counter
from itertools import pairwise
from typing import Any

from domino.chance.columns import OrMore
from domino.chance.distribution import MOST_TRIALS, Distribution, Experiment
from domino.engine import Tile
from domino.errors import DominoError, NotationError
from domino.storage.rows import Row, pasted_rows
from domino.text import _, figure, normalized, pgettext, quote

LONGEST_TEXT = 100_000

_WHO = re.compile(
    r"(pupil|student|name|group|team|pair|table|player|hand|deal|turn|trial|no\.?|#"
    r"|имя|ученик|группа)( (name|number|no\.?|#))?"
)
_TOTAL = re.compile(r"\b(totals?|sum|all|итого|всего)\b")
_NOT_COUNTS = re.compile(
    r"%|\b(share|exact|chance|expected|per ?cent\w*|probability|fraction|relative|cumulative"
    r"|average|mean|notes?|comments?)\b"
)
_STROKES = re.compile(r"[|/iIl ]+")


def read_tallies(text: str, exact: Distribution) -> Experiment:
    """The experiment that some text reports.

    It is a table of results and how often each came up, down the page or across it, with any
    number of groups; or just a list of the results, with or without the pupils' names.
    """
    if len(text) > LONGEST_TEXT or len(text := _tidy(text)) > LONGEST_TEXT:
        most = figure(LONGEST_TEXT)
        raise DominoError("That is too much text: the limit is {most} characters.", most=most)
    tally = _Reader(exact).read(text)
    if not tally.total():
        raise DominoError(
            "No results were found. Write a result and how often it came up on each line, "
            "as in “{result} 12”.",
            result=exact.likeliest[0],
        )
    if tally.total() > MOST_TRIALS:
        gaps = {"many": figure(tally.total()), "most": figure(MOST_TRIALS)}
        raise DominoError("That is {many} results; the limit is {most}.", **gaps)
    return Experiment.of(exact, tally)


def as_csv(experiment: Experiment, *, semicolons: bool = False) -> str:
    """The results for a spreadsheet, with the byte-order mark by which Excel knows UTF-8.

    Excel would turn 7/18 and 1-1 into dates, so a fraction takes two columns and a tile is [1|1].
    Where decimals are written with a comma, Excel expects `semicolons` between the columns.
    """
    exact, text, point = experiment.exact, io.StringIO(), "," if semicolons else "."
    writer = csv.writer(text, delimiter=";" if semicolons else ",")
    writer.writerow([exact.question.title, pgettext("tally", "Count"), *_derived_headings()])
    for value, chance in exact.items():
        result = f"[{value.high}|{value.low}]" if isinstance(value, Tile) else value
        shares = (f"{float(p):.6g}".replace(".", point) for p in (experiment.share(value), chance))
        ways = int(chance * exact.total)
        writer.writerow([result, experiment.tally.get(value, 0), *shares, ways, exact.total])
    return "\ufeff" + text.getvalue()


def _derived_headings() -> list[str]:
    return [_("Share"), _("Exact chance"), _("Exact ways"), _("Exact total")]


def _tidy(text: str) -> str:
    """Text in plain characters, of which one ligature may become many."""
    return normalized("NFKC", re.sub("[\ufeff\u200b\0\x1a]", "", text))


def _typed_cells(line: str, tiles: bool) -> list[str]:
    """A line typed by hand: words stay together, and spaces part the rest."""
    if "\t" in line or ";" in line:
        return re.split(r"[\t;]", line)
    line = re.sub(r"(?<=\d) +(doubles?|pips?|draws?|hands?|times?)\b", "", line, flags=re.I)
    parting = r"[,=→×]|:(?!\d)" if tiles else r"[,=→×:]|(?<=\d) *[-–—x] +"
    if re.fullmatch(r"[^\d]+", line):
        return re.split(r"[,:]| {2,}", line) if re.search(r"[,:]| {2,}", line) else [line]
    return re.findall(r"[^\W\d][^\d]*(?<!\s)(?=\s|$)|\|[| ]*(?!\S)|\S+", re.sub(parting, " ", line))


class _Reader:
    """Works out which way a table runs, and adds it up."""

    def __init__(self, exact: Distribution) -> None:
        self.exact, self.tiles = exact, isinstance(next(iter(exact)), Tile)
        self.places = {value: at for at, value in enumerate(exact)}

    def read(self, text: str) -> Counter[Any]:
        if not self.tiles:  # "0: 3, 1: 10" is two rows
            text = re.sub(r"(?<=\d)[,;] *(?=\d+ *[:=] *\d)", "\n", text)
        rows = pasted_rows(text, lambda line: _typed_cells(line, self.tiles))
        rows, header = self._body([row for row in rows if not _is_total(row)])
        if not rows:
            return Counter()
        top, width, named = rows[0].cells, len(rows[0].cells), self._is_named(rows[0])
        if width == 1 or (len(rows) == 1 and not named and not header):
            return self._listed(rows)
        if width == 2 and (all(map(self._is_named, rows)) or _WHO.fullmatch("".join(header[:1]))):
            return self._listed([Row(line, cells[1:]) for line, cells in rows])
        down = self._in_order([row.cells[0] for row in rows[named:]])
        across = self._in_order([cell for cell in top[named:] if not _is_derived(cell)])
        if down and across and not named:  # then results that skip a number are really counts
            down = self._in_order([row.cells[0] for row in rows], unbroken=True) or not (
                self._in_order(top, unbroken=True)
            )
        if named and down and not (across and _WHO.fullmatch(top[0].lower())):
            groups = [cell for cell in top[1:] if _number_like(cell)]
            if not header and groups == [str(n + 1) for n in range(len(groups))]:
                return self._table(rows[1:], [cell.lower() for cell in top])
            return self._table(rows, header)
        if across and len(rows) > 1 and width > 2 and (named or not down):
            return self._table(_turned(rows)[named:], [], across=rows)
        if width == 2 or (not named and (any(header[1:]) or (down and not across))):
            return self._table(rows, header)
        raise DominoError(
            "Line {line}: it is not clear how this table runs. Put the results down the "
            "first column and the counts beside them, under headings such as Result and Count; "
            "or list the results on one line.",
            line=rows[0].line,
        )

    def _body(self, rows: list[Row]) -> tuple[list[Row], list[str]]:
        """The rows below any title, and their header, with the column of results first."""
        start = next((at for at, row in enumerate(rows) if self._has_figures(row)), len(rows))
        while start > 1 and 1 < len(rows[start - 1].filled) == len(rows[start - 2].filled):
            start -= 1  # there is one header, so the second is a row with a slip in it
        header = Row(0, [cell.lower() for cell in rows[start - 1].cells] if start else [])
        rows = [row for row in rows[start:] if list(map(str.lower, row.cells)) != header.cells]
        columns = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
        if len(columns) * len(rows) > 10 * LONGEST_TEXT:
            raise DominoError("That table is too large. Paste only the results and their counts.")
        if len(columns) == 1 and any(header.cells[columns[0] + 1 :]):
            return [], []  # a form with no counts in it yet
        subject = {*self.exact.question.subject.lower().split(), "result", "value", "outcome"}
        results = [at for at in columns if subject.intersection(header.cell(at).split())]
        if len(results) == 1:  # then columns of names and remarks can be told from the counts
            columns.remove(results[0])
            others = (at for at in columns if not _WHO.fullmatch(header.cell(at)))
            columns = results + [at for at in others if any(_is_count(r.cell(at)) for r in rows)]
        rows = [Row(row.line, list(map(row.cell, columns))) for row in rows]
        return rows, list(map(header.cell, columns)) if header.cells else []

    def _is_named(self, row: Row) -> bool:
        return self._value(row.cells[0]) is None and not _number_like(row.cells[0])

    def _has_figures(self, row: Row) -> bool:
        """Whether a row is data. A title is a lone cell with words in it, whatever its numbers."""
        filled = row.filled
        if sum(len(cell.split()) for cell in filled if cell[0].isalpha()) > 3 * len(filled) / 2:
            return _number_like(filled[-1]) and len(filled) == 2
        return any(_number_like(cell) or self._value(cell) is not None for cell in filled)

    def _in_order(self, cells: list[str], *, unbroken: bool = False) -> bool:
        values = [self._value(cell) for cell in cells if cell]
        if None in values or not values:
            return False
        places = [self.places.get(v, -1) if isinstance(v, Tile) else v for v in values]
        return all(one + 1 == other if unbroken else one < other for one, other in pairwise(places))

    def _listed(self, rows: list[Row]) -> Counter[Any]:
        return Counter(self._result(cell, line) for line, cells in rows for cell in cells if cell)

    def _table(
        self, rows: list[Row], header: list[str], across: list[Row] | None = None
    ) -> Counter[Any]:
        """Each row is a result, and then each group's count."""
        width = len(rows[0].cells)
        header = header or [""] * width
        columns = [at for at in range(1, width) if not _is_derived(header[at])]
        columns = columns or [at for at in range(1, width) if _TOTAL.search(header[at])]
        if across is None and any("tally" in header[at] for at in columns):
            columns = [at for at in columns if "tally" not in header[at]] or columns
        tally = Counter[Any]()
        for line, cells in rows:
            if across and _is_derived(cells[0]):
                continue
            count = sum(_count(cells[at], across[at].line if across else line) for at in columns)
            if count:
                tally[self._result(cells[0], line)] += count
        return tally

    def _value(self, cell: str) -> Any:
        """The number or tile in a cell, if there is one."""
        if self.tiles:
            try:
                return Tile.parse(cell)
            except NotationError:
                return None
        found = re.fullmatch(r"\+?(\d{1,9})(?:[.,]0+)?(?:\+| +[^\W\d][^\d]*)?", cell)
        return int(found[1]) if found else None

    def _result(self, cell: str, line: int) -> Any:
        value, last = self._value(cell), list(self.exact)[-1]
        if isinstance(last, OrMore) and value is not None and value >= last.least:
            return last
        if value in self.exact and not cell.endswith("+"):
            return value
        raise DominoError(
            "Line {line}: {cell} is not a possible result. {title} can be {first} to {last}.",
            line=line,
            cell=quote(cell),
            title=self.exact.question.title,
            first=next(iter(self.exact)),
            last=last,
        )


def _is_count(cell: str) -> bool:
    return _number_like(cell) or bool(_STROKES.fullmatch(cell))


def _turned(rows: list[Row]) -> list[Row]:
    columns = zip(*(row.cells for row in rows), strict=True)
    return [Row(rows[0].line, list(column)) for column in columns]


def _is_derived(heading: str) -> bool:
    heading, ours = heading.lower(), map(str.lower, _derived_headings())
    return bool(_TOTAL.search(heading) or _NOT_COUNTS.search(heading)) or heading in ours


def _is_total(row: Row) -> bool:
    """Whether a row only sums up the others, as `Total 30` does."""
    return _is_derived(row.filled[0]) and len(row.filled[0].split()) <= 2


def _number_like(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+−]?\d[\d.,%+ ]*", cell))


def _count(cell: str, line: int) -> int:
    """How many times: digits, tally strokes, or an empty cell for none."""
    if cell in ("", "-", "–", "—"):
        return 0
    if _STROKES.fullmatch(cell):
        return len(cell.replace(" ", ""))
    if re.fullmatch(r"[1-9]\d{0,2}([ ,'’]\d{3}){1,3}", cell):
        return int(re.sub(r"\D", "", cell))
    if found := re.fullmatch(r"\+?(\d{1,12})(?:[.,]00?)?", cell):
        return int(found[1])
    gaps = {"line": line, "cell": quote(cell)}
    raise DominoError(
        "Line {line}: {cell} is not a count. Write a whole number, such as 12.", **gaps
    )
