"""The names in a class list: typed one to a line, or saved from a spreadsheet or a register."""

from __future__ import annotations

import csv
import io
import re
import warnings
import zipfile
from collections import defaultdict
from itertools import dropwhile
from typing import NamedTuple

from domino.arguments import clean_text
from domino.errors import DominoError, FileError
from domino.storage.files import PathLike, as_path, read_bytes, read_text
from domino.text import normalized, quote

MOST_PUPILS = 300
LARGEST_WORKBOOK = 20_000_000  # bytes, unpacked
_MOST_ROWS, _MOST_COLUMNS = 5000, 100

_PUPIL = r"(?:pupil|student|child|learner)(?:'?s)?"
# Headings of columns that hold a name. A name is put together in this order.
_HEADINGS = {
    "first": rf"(?:{_PUPIL} |legal |preferred )?(?:(?:first|given) ?|fore)names?|first|имя",
    "last": rf"(?:{_PUPIL} |legal )?(?:(?:last|family) ?|sur)names?|last|фамилия",
    "whole": rf"(?:{_PUPIL} ?)?(?:full ?)?names?(?: of {_PUPIL})?|{_PUPIL}|children"
    r"|ф ?и ?о(?: ученика)?|фамилия,? (?:и )?имя|учени(?:к|ки|ца)",
}
_TITLE = re.compile(
    r"(?:class|year|form|grade|group|register|список)\b.*|.*\bкласс"
    r"|(?:\w+ )?(?:class|pupil|student|name) list\b.*|list of .*|.*:|#.*"
)
_TOTAL = re.compile(r"(?:total|итого|всего)\b.*")
_BULLET = re.compile(r"^(?:\d{1,3}[.)]\s*|\d{1,3}\s+|[-•*–]\s+)(?=[^\W\d])")
_HOW = "Put one name on each line, or head the column of names with “Name”."


class Row(NamedTuple):
    """The cells of one line that is not empty."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """A cell, which is empty if the line stops short of it."""
        return self.cells[column] if column < len(self.cells) else ""


def read_names(path: PathLike) -> list[str]:
    """The pupils' names, in the order of the file. Two pupils may share one."""
    file, data = as_path(path).name, read_bytes(path)
    is_workbook = data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))
    lines = _workbook(data, file) if is_workbook else _text(read_text(path), file)
    rows = [Row(line, list(map(_tidy, cells))) for line, cells in enumerate(lines, 1)]
    found = _names([row for row in rows if any(row.cells)], file)
    if len(found) > MOST_PUPILS:
        raise FileError(f"{file} holds {len(found):,} names, and the limit is {MOST_PUPILS}.")
    names = []
    for line, name in found:
        try:
            names.append(clean_text(_BULLET.sub("", name), "the name"))
        except DominoError as error:
            raise FileError(f"{file}, line {line}: {error}") from None
    if not names:
        raise FileError(f"{file} holds no names. {_HOW}")
    return names


def _tidy(cell: str) -> str:
    cell = normalized("NFC", cell).replace("\ufeff", "").replace("\u200b", "")
    return " ".join(cell.split())


def _text(text: str, file: str) -> list[list[str]]:
    if text.lstrip().startswith(("%PDF", "{\\rtf", "<!", "<?xml", "<html")):
        raise FileError(f"{file} is not plain text. Save the list as .txt, .csv or .xlsx.")
    if hint := re.match(r'"?sep=(.)"?.*', text, flags=re.IGNORECASE):
        text, mark = text[hint.end() :], hint[1]
    else:
        bare = re.sub(r'"[^"]*"', "", text).split("\n")
        lines = {mark: sum(mark in line for line in bare) for mark in "\t;|,"}
        mark = max(lines, key=lines.__getitem__)
        if 2 * lines[mark] < sum(map(bool, bare)):  # a comma here and there is part of a name
            mark = "\x1f"
    try:
        return list(
            csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True)
        )
    except csv.Error:
        if mark in text:
            raise FileError(f"{file} has a quotation mark that is not closed. {_HOW}") from None
        return [[line] for line in text.split("\n")]


def _workbook(data: bytes, file: str) -> list[list[str]]:
    """The sheet that was showing when an Excel workbook was saved."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed, warnings.catch_warnings(action="ignore"):
            if sum(each.file_size for each in packed.infolist()) <= LARGEST_WORKBOOK:
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                sheet = book.active or book.worksheets[0]
                rows = sheet.iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS, values_only=True)
                return [["" if cell is None else str(cell) for cell in row] for row in rows]
    except Exception as error:  # openpyxl lets through whatever a strange file makes it raise
        raise FileError(
            f"{file} is damaged, locked or not an .xlsx workbook. Save the list as .csv or .txt."
        ) from error
    raise FileError(f"{file} is too large: the limit is {LARGEST_WORKBOOK // 10**6} MB unpacked.")


def _names(rows: list[Row], file: str) -> list[tuple[int, str]]:
    """Each name, with its line."""
    rows = [row for row in rows if not _TOTAL.fullmatch(_plain(next(filter(None, row.cells))))]
    for at, row in enumerate(rows[:10]):
        if columns := _headed(row):
            below = [each for each in rows[at + 1 :] if each.cells != row.cells]
            if len(row.cells) == 1:  # a single column, in which "Smith, Ada" was not quoted
                width = max((len(each.cells) for each in below), default=0)
                return _joined(below, list(range(min(width, _MOST_COLUMNS))), ", ")
            return _joined(below, columns, " ")
    rows = list(dropwhile(_is_title, rows))
    if len(rows) == 1 and len(names := list(filter(_is_words, rows[0].cells))) > 2:
        return [(rows[0].line, name) for name in names]
    filled = defaultdict(list)
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell:
                filled[at].append(cell)
    columns = [at for at in sorted(filled) if len(filled) == 1 or _holds_names(filled[at])]
    if len(columns) > 2:
        shown = quote(", ".join(filter(None, rows[0].cells)))
        raise FileError(f"{file}, line {rows[0].line}: which of {shown} is the name? {_HOW}")
    return _joined(rows, columns, ", ")


def _plain(cell: str, keep: str = "") -> str:
    """A cell as a heading is compared: `First_Name:` is `first name`."""
    return " ".join(re.sub(rf"[^\w',{keep}]|_", " ", cell.lower().replace("’", "'")).split())


def _is_title(row: Row) -> bool:
    return bool(_TITLE.fullmatch(_plain(" ".join(row.cells), keep=":#")))


def _headed(row: Row) -> list[int]:
    """The columns of names, if this is a row of headings."""
    found: dict[str, int] = {}
    for at, cell in enumerate(map(_plain, row.cells)):
        for part, pattern in _HEADINGS.items():
            if cell and re.fullmatch(pattern, cell):
                found.setdefault(part, at)
    if "last" in found and ("first" in found or "whole" in found):
        return [found.get("first", found.get("whole", 0)), found["last"]]
    return [found["whole"]] if "whole" in found else list(found.values())


def _is_words(cell: str) -> bool:
    """Whether a cell could be a name, and not a number, a mark or an address."""
    return sum(map(str.isalpha, cell)) > 1 and not re.search(r"[\d@]", cell)


def _holds_names(filled: list[str]) -> bool:
    varies = len(set(filled)) > 1 or len(filled) < 4
    return varies and 2 * sum(map(_is_words, filled)) > len(filled)


def _joined(rows: list[Row], columns: list[int], joint: str) -> list[tuple[int, str]]:
    names = ((row.line, joint.join(filter(None, map(row.cell, columns)))) for row in rows)
    return [(line, name) for line, name in names if any(map(str.isalnum, name))]
