"""Rows of cells, as a spreadsheet saves them or as they are pasted from one."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from domino.errors import FileError
from domino.storage.encodings import sure_text
from domino.storage.files import PathLike, as_path, read_bytes
from domino.storage.workbooks import MOST_COLUMNS, MOST_ROWS, showing
from domino.text import _, figure, listed, ngettext, normalized, quote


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


class Saved(NamedTuple):
    """The rows of a file, and sentences that tell what of it was read, and how."""

    rows: list[Row]
    notes: list[str]
    is_typed: bool = False  # whether its cells are parted as people write: a comma and a space


def saved_rows(path: PathLike, advice: str) -> Saved:
    """What shows in a text file or an Excel workbook. `advice` says how to lay such a file out."""
    file, data = as_path(path).name, read_bytes(path)
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        return _workbook(data, file)
    text, page = ("%PDF", None) if data.startswith(b"%PDF") else sure_text(data, file)
    if text.lstrip().lower().startswith(("%pdf", "{\\rtf", "<!", "<?xml", "<html", "<table")):
        raise FileError(
            "{file} is not plain text. Save the list as .txt, .csv or .xlsx.", file=file
        )
    text, mark = _marked(text)
    try:
        rows = _rows(_split(text, mark, strict=True), _words)
    except csv.Error:
        if mark in text:
            unclosed = _("{file} has a quotation mark that is not closed.", file=file)
            raise FileError(f"{unclosed} {advice}") from None
        rows = _rows(([line] for line in text.split("\n")), _words)
    if len(rows) > MOST_ROWS or any(len(row.cells) > MOST_COLUMNS for row in rows):
        raise _too_large(file)
    old = _("The text was read as {page}. If a name looks wrong, save it as UTF-8.", page=page)
    return Saved(rows, [old] if page else [], mark == "," and not re.search(r",\S", text))


def _marked(text: str) -> tuple[str, str]:
    """Some text, and the mark that parts its cells."""
    if hint := re.match(r'"?sep=(.)"?.*', text, flags=re.IGNORECASE):
        return text[hint.end() :], hint[1]
    lines = [line for line in re.sub(r'"[^"]*"', "x", text).split("\n") if line.strip()]
    shares = _parted(lines, "\t;|")
    mark = max(shares, key=shares.__getitem__)
    commas = _parted(lines, ",")[","]
    if shares[mark] >= commas / 2 and (shares[mark] >= 0.5 or shares[mark] * len(lines) > 1.5):
        return text, mark
    # A comma and a space here and there are part of a name.
    if commas >= 0.5 or sum(bool(re.search(r",\S", line)) for line in lines) > 1:
        return text, ","
    if 2 * sum("   " in line.strip() for line in lines) > len(lines):  # columns lined up by eye
        return "\n".join(re.sub("  +", "\t", line.strip()) for line in text.split("\n")), "\t"
    return text, "\x1f"


def _workbook(data: bytes, file: str) -> Saved:
    sheet, notes = showing(data, file), []
    if sheet.is_cut_short:
        raise _too_large(file)
    unseen = {at for row in sheet.cells for at in sheet.hidden_columns if any(row[at : at + 1])}
    seen = (["" if at in unseen else cell for at, cell in enumerate(row)] for row in sheet.cells)
    rows = _rows(seen, _words)
    if sheet.title:
        notes.append(_("Only the sheet {title} was read.", title=quote(sheet.title)))
    if hidden := sum(row.line in sheet.hidden for row in rows):
        notes.append(
            ngettext("{n} hidden row was left out.", "{n} hidden rows were left out.", hidden)
        )
    if n := len(unseen):
        notes.append(
            ngettext("{n} hidden column was left out.", "{n} hidden columns were left out.", n)
        )
    if crossed := listed(map(quote, sheet.crossed_out[:12])):
        notes.append(_("Crossed out, but read like the rest: {cells}.", cells=crossed))
    return Saved([row for row in rows if row.line not in sheet.hidden], notes)


def _too_large(file: str) -> FileError:
    most = {"rows": figure(MOST_ROWS), "columns": figure(MOST_COLUMNS)}
    return FileError(
        "{file} is too large: the limit is {rows} rows and {columns} columns.", file=file, **most
    )


def _parted(lines: list[str], marks: str) -> dict[str, float]:
    """The share of the lines that has each mark."""
    return {mark: sum(mark in line for line in lines) / (len(lines) or 1) for mark in marks}


def _split(text: str, mark: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=strict)


def _rows(table: Iterable[list[str]], tidy: Callable[[str], str]) -> list[Row]:
    rows = (Row(line, list(map(tidy, cells))) for line, cells in enumerate(table, 1))
    return [row for row in rows if any(row.cells)]


def _words(cell: str) -> str:
    return " ".join(re.sub("[\ufeff\u200b\u200e\u200f]", "", normalized("NFC", cell)).split())


def _figure(cell: str) -> str:
    """A cell without a spreadsheet's apostrophe, and with its 1.2E+03 written out."""
    cell = cell.strip().strip("'").strip()
    return f"{float(cell):.12g}" if re.fullmatch(r"\d(\.\d+)?[eE][-+]?\d\d?", cell) else cell


def as_text(cell: str) -> str:
    """An apostrophe keeps a formula, and what looks like a number or a date, as it was typed."""
    return f"'{cell}" if re.match(r"\s*[=+\-@＝＋－＠]|[\d\s.,:/%eE-]*\d%?$", cell) else cell
