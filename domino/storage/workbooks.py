"""The cells of an Excel workbook, as its owner last saw them."""

import io
import warnings
import zipfile
from typing import IO, NamedTuple
from xml.etree.ElementTree import iterparse

from domino.errors import FileError

LARGEST_WORKBOOK = 20  # megabytes, unpacked
MOST_ROWS, MOST_COLUMNS = 5000, 400


class Showing(NamedTuple):
    """The sheet that was showing when a workbook was saved."""

    cells: list[list[str]]
    hidden: set[int]  # the numbers of its hidden rows
    title: str | None  # if there are other sheets
    is_cut_short: bool


def showing(data: bytes, file: str) -> Showing:
    """Read a workbook. `file` is what to call it."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed, warnings.catch_warnings(action="ignore"):
            if sum(each.file_size for each in packed.infolist()) <= LARGEST_WORKBOOK * 10**6:
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                sheet = book.active or book.worksheets[0]
                rows = sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS, values_only=True)
                cells = list(map(_texts, rows))
                hidden, last = _outline(sheet._get_source())  # type: ignore[attr-defined]
                title = sheet.title if len(book.worksheets) > 1 else None
                return Showing(cells, hidden, title, last > MOST_ROWS)
    except Exception as error:  # openpyxl lets through whatever a strange file makes it raise
        raise FileError(
            "{file} is damaged, locked or not an .xlsx workbook. Save the list as .csv or .txt.",
            file=file,
        ) from error
    raise FileError(
        "{file} is too large: the limit is {most} MB unpacked.", file=file, most=LARGEST_WORKBOOK
    )


def _texts(row: tuple[object, ...]) -> list[str]:
    """A row's values, up to the last that is there."""
    filled = {at: str(cell) for at, cell in enumerate(row) if cell is not None}
    return [filled.get(at, "") for at in range(max(filled, default=-1) + 1)]


def _outline(source: IO[bytes]) -> tuple[set[int], int]:
    """The hidden rows, and the last that holds anything.

    openpyxl tells which are hidden only in the mode that makes every cell of a merged range.
    """
    hidden, line, last = set(), 0, 0
    for _event, row in iterparse(source):
        if row.tag.endswith("}row"):
            line = int(row.get("r", line + 1))
            last = line if any(row.itertext()) else last
            if row.get("hidden") in ("1", "true") or row.get("ht") == "0":
                hidden.add(line)
            row.clear()
    return hidden, last
