"""A class's results as they are typed or pasted from a spreadsheet, and as a CSV file."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from itertools import pairwise
from typing import Any, NamedTuple

from domino.chance.distribution import MOST_TRIALS, Distribution, Experiment, OrMore
from domino.engine.tiles import Tile
from domino.errors import DominoError, NotationError
from domino.text import normalized, quote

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


class Row(NamedTuple):
    """The cells of one line."""

    line: int
    cells: list[str]


def read_tallies(text: str, exact: Distribution) -> Experiment:
    """The experiment that some text reports.

    It is a table of results and how often each came up, down the page or across it, with any
    number of groups; or just a list of the results, with or without the pupils' names.
    """
    if len(text) > LONGEST_TEXT or len(text := _tidy(text)) > LONGEST_TEXT:
        raise DominoError(f"That is too much text: the limit is {LONGEST_TEXT:,} characters.")
    tally = _Reader(exact).read(_rows(text, tiles=isinstance(next(iter(exact)), Tile)))
    if not tally.total():
        raise DominoError(
            "No results were found. Write a result and how often it came up on each line, "
            f"as in “{exact.likeliest[0]} 12”."
        )
    if tally.total() > MOST_TRIALS:
        raise DominoError(f"That is {tally.total():,} results; the limit is {MOST_TRIALS:,}.")
    return Experiment(exact, {value: tally[value] for value in exact})


def as_csv(experiment: Experiment, *, semicolons: bool = False) -> str:
    """The results for a spreadsheet, with the byte-order mark by which Excel knows UTF-8.

    Excel would turn 7/18 and 1-1 into dates, so a fraction takes two columns and a tile is [1|1].
    Where decimals are written with a comma, Excel expects `semicolons` between the columns.
    """
    exact, text = experiment.exact, io.StringIO()
    subject = f"{exact.question.subject} {exact.question.setting}"
    writer = csv.writer(text, delimiter=";" if semicolons else ",")
    point = "," if semicolons else "."
    writer.writerow([subject, "Count", "Share", "Exact chance", "Exact ways", "Exact total"])
    for value, chance in exact.items():
        writer.writerow(
            [
                f"[{value.high}|{value.low}]" if isinstance(value, Tile) else value,
                experiment.tally.get(value, 0),
                f"{float(experiment.share(value)):.6g}".replace(".", point),
                f"{float(chance):.6g}".replace(".", point),
                int(chance * exact.total),
                exact.total,
            ]
        )
    return "\ufeff" + text.getvalue()


def _tidy(text: str) -> str:
    """Text in plain characters, of which one ligature may become many."""
    return normalized("NFKC", re.sub("[\ufeff\u200b\0\x1a]", "", text))


def _rows(text: str, tiles: bool) -> list[Row]:
    """Text as rows of cells, without the empty rows."""
    if not tiles:  # "0: 3, 1: 10" is two rows
        text = re.sub(r"(?<=\d)[,;] *(?=\d+ *[:=] *\d)", "\n", text)
    lines = [
        (number, line)
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip() and not re.match(r"\W*sep=|\s*# |```", line.lower())
    ]
    figures = [line for _, line in lines if re.search(r"\d", line)]
    # The mark that parts most lines. A pair such as "3 12" has no need of one.
    votes = {mark: sum(mark in line for line in figures) for mark in "\t;,"}
    mark = next((mark for mark, count in votes.items() if 2 * count > len(figures)), None)
    rows = []
    for number, line in lines:
        if mark and mark in line:
            cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
        else:
            cells = _typed_cells(line, tiles)
        cells = [_plain(cell.strip().strip("'").strip()) for cell in cells]
        if any(cells):
            rows.append(Row(number, cells))
    return rows


def _plain(cell: str) -> str:
    """A cell, with a spreadsheet's 1.2E+03 written out."""
    return f"{float(cell):.12g}" if re.fullmatch(r"\d(\.\d+)?[eE][-+]?\d\d?", cell) else cell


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
        self.exact = exact
        self.places = {value: at for at, value in enumerate(exact)}

    def read(self, rows: list[Row]) -> Counter[Any]:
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
            f"Line {rows[0].line}: it is not clear how this table runs. Put the results down the "
            "first column and the counts beside them, under headings such as Result and Count; "
            "or list the results on one line."
        )

    def _body(self, rows: list[Row]) -> tuple[list[Row], list[str]]:
        """The rows below any title, and their header, with the column of results first."""
        start = next((at for at, row in enumerate(rows) if self._has_figures(row)), len(rows))
        while start > 1 and 1 < len(_filled(rows[start - 1])) == len(_filled(rows[start - 2])):
            start -= 1  # there is one header, so the second is a row with a slip in it
        header = [cell.lower() for cell in rows[start - 1].cells] if start else []
        rows = [row for row in rows[start:] if [cell.lower() for cell in row.cells] != header]
        columns = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
        if len(columns) * len(rows) > 10 * LONGEST_TEXT:
            raise DominoError("That table is too large. Paste only the results and their counts.")
        if len(columns) == 1 and any(header[columns[0] + 1 :]):
            return [], header  # a form with no counts in it yet

        def cell(cells: list[str], at: int) -> str:
            return cells[at] if at < len(cells) else ""

        subject = (*self.exact.question.subject.lower().split(), "result", "value", "outcome")
        results = [at for at in columns if set(cell(header, at).split()) & set(subject)]
        if len(results) == 1:  # then columns of names and remarks can be told from the counts
            figures = [
                at
                for at in columns
                if any(_is_count(cell(row.cells, at)) for row in rows)
                and not _WHO.fullmatch(cell(header, at))
            ]
            columns = results + [at for at in figures if at not in results]
        rows = [Row(line, [cell(cells, at) for at in columns]) for line, cells in rows]
        return rows, [cell(header, at) for at in columns if header]

    def _is_named(self, row: Row) -> bool:
        return self._value(row.cells[0]) is None and not _number_like(row.cells[0])

    def _has_figures(self, row: Row) -> bool:
        """Whether a row is data. A title is a lone cell with words in it, whatever its numbers."""
        filled = _filled(row)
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
        if isinstance(next(iter(self.exact)), Tile):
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
        question = self.exact.question
        raise DominoError(
            f"Line {line}: {quote(cell)} is not a possible result. {question.subject} "
            f"{question.setting} can be {next(iter(self.exact))} to {last}."
        )


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _is_count(cell: str) -> bool:
    return _number_like(cell) or bool(_STROKES.fullmatch(cell))


def _turned(rows: list[Row]) -> list[Row]:
    columns = zip(*(row.cells for row in rows), strict=True)
    return [Row(rows[0].line, list(column)) for column in columns]


def _is_derived(heading: str) -> bool:
    return bool(_TOTAL.search(heading.lower()) or _NOT_COUNTS.search(heading.lower()))


def _is_total(row: Row) -> bool:
    """Whether a row only sums up the others, as `Total 30` does."""
    first = _filled(row)[0]
    return _is_derived(first) and len(first.split()) <= 2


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
    raise DominoError(
        f"Line {line}: {quote(cell)} is not a count. Write a whole number, such as 12."
    )
