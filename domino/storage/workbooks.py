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
    hidden_columns: set[int]  # counted from 0
    crossed_out: list[str]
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
                cells, crossed = [], []
                for row in sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS):
                    filled = {at: cell for at, cell in enumerate(row) if cell.value is not None}
                    cells.append(_texts({at: cell.value for at, cell in filled.items()}))
                    crossed += [str(each.value) for each in filled.values() if each.font.strike][:2]
                hidden, columns, last = _outline(sheet._get_source())  # type: ignore[attr-defined]
                title = sheet.title if len(book.worksheets) > 1 else None
                return Showing(cells, hidden, columns, crossed, title, last > MOST_ROWS)
    except Exception as error:  # openpyxl lets through whatever a strange file makes it raise
        raise FileError(
            "{file} is damaged, locked or not an .xlsx workbook. Save the list as .csv or .txt.",
            file=file,
        ) from error
    raise FileError(
        "{file} is too large: the limit is {most} MB unpacked.", file=file, most=LARGEST_WORKBOOK
    )


def _texts(filled: dict[int, object]) -> list[str]:
    """A row's values, up to the last that is there."""
    return [str(filled.get(at, "")) for at in range(max(filled, default=-1) + 1)]


def _outline(source: IO[bytes]) -> tuple[set[int], set[int], int]:
    """The hidden rows, the hidden columns, and the last row that holds anything.

    openpyxl tells which are hidden only in the mode that makes every cell of a merged range.
    """
    rows, columns, line, last = set(), set[int](), 0, 0
    for _event, part in iterparse(source):
        is_hidden = part.get("hidden") in ("1", "true") or part.get("ht", part.get("width")) == "0"
        if part.tag.endswith("}col") and is_hidden:
            columns.update(
                range(MOST_COLUMNS)[int(part.attrib["min"]) - 1 : int(part.attrib["max"])]
            )
        elif part.tag.endswith("}row"):
            line = int(part.get("r", line + 1))
            last = line if any(part.itertext()) else last
            if is_hidden:
                rows.add(line)
            part.clear()
    return rows, columns, last
