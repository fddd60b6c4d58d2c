"""Rows of cells, as a spreadsheet saves them or as they are pasted from one."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from domino.errors import FileError
from domino.storage.files import PathLike, as_path, as_text, read_bytes
from domino.text import _, normalized

LARGEST_WORKBOOK = 20  # megabytes, unpacked
MOST_ROWS, MOST_COLUMNS = 5000, 100


class Row(NamedTuple):
    """The cells of one line that is not empty."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        """A cell, which is empty if the line stops short of it."""
        return self.cells[column] if column < len(self.cells) else ""


def pasted_rows(text: str, typed: Callable[[str], list[str]]) -> list[Row]:
    """The rows of some figures. `typed` splits a line that lacks the mark of the others.

    A figure may have a decimal comma, so any other mark that parts most lines goes before it.
    """
    aside = re.compile(r"\W*sep=|\s*# |```")
    lines = ["" if aside.match(line.lower()) else line for line in text.splitlines()]
    shares = _parted([line for line in lines if re.search(r"\d", line)], "\t;,")
    mark = next((mark for mark, share in shares.items() if share > 0.5), None)
    table = (next(_split(line, mark)) if mark and mark in line else typed(line) for line in lines)
    return _rows(table, _figure)


def saved_rows(path: PathLike, advice: str) -> list[Row]:
    """The rows of a text file or an Excel workbook. `advice` says how to lay such a file out."""
    file, data = as_path(path).name, read_bytes(path)
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        return _rows(_workbook(data, file), _words)
    text = as_text(data, file)
    if text.lstrip().startswith(("%PDF", "{\\rtf", "<!", "<?xml", "<html")):
        raise FileError(
            "{file} is not plain text. Save the list as .txt, .csv or .xlsx.", file=file
        )
    if hint := re.match(r'"?sep=(.)"?.*', text, flags=re.IGNORECASE):
        text, mark = text[hint.end() :], hint[1]
    else:
        shares = _parted(list(filter(None, re.sub(r'"[^"]*"', "", text).split("\n"))), "\t;|,")
        mark = max(shares, key=shares.__getitem__)
        if shares[mark] < 0.5:  # a comma here and there is part of a name
            mark = "\x1f"
    try:
        return _rows(_split(text, mark, strict=True), _words)
    except csv.Error:
        if mark in text:
            unclosed = _("{file} has a quotation mark that is not closed.", file=file)
            raise FileError(f"{unclosed} {advice}") from None
        return _rows(([line] for line in text.split("\n")), _words)


def _parted(lines: list[str], marks: str) -> dict[str, float]:
    """The share of the lines that has each mark."""
    return {mark: sum(mark in line for line in lines) / (len(lines) or 1) for mark in marks}


def _split(text: str, mark: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=strict)


def _rows(table: Iterable[list[str]], tidy: Callable[[str], str]) -> list[Row]:
    rows = (Row(line, list(map(tidy, cells))) for line, cells in enumerate(table, 1))
    return [row for row in rows if any(row.cells)]


def _words(cell: str) -> str:
    return " ".join(re.sub("[\ufeff\u200b]", "", normalized("NFC", cell)).split())


def _figure(cell: str) -> str:
    """A cell without a spreadsheet's apostrophe, and with its 1.2E+03 written out."""
    cell = cell.strip().strip("'").strip()
    return f"{float(cell):.12g}" if re.fullmatch(r"\d(\.\d+)?[eE][-+]?\d\d?", cell) else cell


def _workbook(data: bytes, file: str) -> list[list[str]]:
    """The sheet that was showing when an Excel workbook was saved."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed, warnings.catch_warnings(action="ignore"):
            if sum(each.file_size for each in packed.infolist()) <= LARGEST_WORKBOOK * 10**6:
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                sheet = book.active or book.worksheets[0]
                rows = sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS, values_only=True)
                return [["" if cell is None else str(cell) for cell in row] for row in rows]
    except Exception as error:  # openpyxl lets through whatever a strange file makes it raise
        raise FileError(
            "{file} is damaged, locked or not an .xlsx workbook. Save the list as .csv or .txt.",
            file=file,
        ) from error
    raise FileError(
        "{file} is too large: the limit is {most} MB unpacked.", file=file, most=LARGEST_WORKBOOK
    )
