"""The names in a class list: typed one to a line, or saved from a spreadsheet or a register."""

import re
from collections import defaultdict
from itertools import dropwhile
from typing import NamedTuple

from domino.arguments import clean_text
from domino.errors import DominoError, FileError
from domino.storage.files import PathLike, as_path
from domino.storage.rows import MOST_COLUMNS, Row, saved_rows
from domino.text import N_, _, ngettext, quote

MOST_PUPILS = 300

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
_HOW = N_("Put one name on each line, or head the column of names with “Name”.")


class ClassList(NamedTuple):
    """The pupils' names, and sentences that say where they were found and what was left out."""

    names: list[str]
    notes: list[str]


def read_names(path: PathLike, column: str | None = None) -> list[str]:
    """The pupils' names, in the order of the file. Two pupils may share one."""
    return read_class(path, column).names


def read_class(path: PathLike, column: str | None = None) -> ClassList:
    """The same with notes. `column` says where the names are, as `--column` does."""
    file, names = as_path(path).name, []
    found = _names(saved_rows(path, _(_HOW)), file)
    if len(found) > MOST_PUPILS:
        words = ngettext(
            "{file} holds {n} name, and the limit is {most}.",
            "{file} holds {n} names, and the limit is {most}.",
            len(found),
            file=file,
            most=MOST_PUPILS,
        )
        raise FileError(words)
    for line, name in found:
        try:
            names.append(clean_text(_BULLET.sub("", name), _("the name")))
        except DominoError as error:
            words = _("{file}, line {line}: {error}", file=file, line=line, error=error)
            raise FileError(words) from None
    if not names:
        raise FileError("{file} holds no names. {advice}", file=file, advice=_(_HOW))
    return ClassList(names, [])


def _names(rows: list[Row], file: str) -> list[tuple[int, str]]:
    """Each name, with its line."""
    rows = [row for row in rows if not _TOTAL.fullmatch(_plain(row.filled[0]))]
    for at, row in enumerate(rows[:10]):
        if columns := _headed(row):
            below = [each for each in rows[at + 1 :] if each.cells != row.cells]
            if len(row.cells) == 1:  # a single column, in which "Smith, Ada" was not quoted
                width = max((len(each.cells) for each in below), default=0)
                return _joined(below, list(range(min(width, MOST_COLUMNS))), ", ")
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
        gaps = {"file": file, "line": rows[0].line, "cells": quote(", ".join(rows[0].filled))}
        raise FileError(
            "{file}, line {line}: which of {cells} is the name? {advice}", **gaps, advice=_(_HOW)
        )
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
