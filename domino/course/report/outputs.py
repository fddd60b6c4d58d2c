"""Where the report goes. It replaces an earlier report that is unchanged, and nothing else."""

import os
import re
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from domino.challenges.progress import stars
from domino.challenges.progress.file import LARGEST
from domino.errors import DominoError, FileError
from domino.storage.files import read_bytes
from domino.text import _

REPORT = "domino-report.csv"
# A sheet as we write it. A spreadsheet program that saves it drops the quotation marks.
_CELL = r'(?:"(?:[^"]|"")*+"|\d+)'
_ROWS = re.compile(rf"(?:{_CELL}(?:[,;]{_CELL})*+\r\n)*+")
_SEAL = re.compile(rb"\n<!-- crc32 \w{8} -->")


class Outputs(NamedTuple):
    """The three files of one report."""

    pupils: Path
    ideas: Path
    page: Path


def outputs(source: Path, asked: str | None) -> tuple[Outputs, list[str]]:
    """In a folder, beside a zip or where `--csv` says; numbered if the usual names are taken."""
    name = REPORT if source.is_dir() else f"{source.stem}-{REPORT}"
    place = source if source.is_dir() else source.parent
    sheet = Path(os.path.expanduser(asked)) if asked else place
    is_named = bool(asked) and not sheet.is_dir()
    sheet = sheet if is_named else sheet / name
    if sheet.suffix.lower() != ".csv":
        raise DominoError(
            "The report is CSV, so its name must end in .csv, unlike {file}.", file=sheet.name
        )
    usual = sheet, sheet.with_name(f"{sheet.stem}-ideas.csv"), sheet.with_suffix(".html")
    page = _first_free(usual[2], [])
    seals = _SEAL.findall(page.read_bytes()[-100:]) if page.exists() else []
    files = Outputs(_first_free(usual[0], seals), _first_free(usual[1], seals), page)
    if is_named and files.pupils != sheet:
        with suppress(FileError):
            stars.loads(read_bytes(sheet, LARGEST))
            raise DominoError(
                "{file} is a pupil's progress file. Choose another --csv FILE.", file=sheet
            )
        raise DominoError(
            "{file} is not an unchanged report, so it is kept. Choose another --csv FILE.",
            file=sheet,
        )
    return files, [
        _("Your {old} is kept. The new one is {new}.", old=old.name, new=new.name)
        for old, new in zip(usual, files, strict=True)
        if old != new
    ]


def sealed(page: bytes, *sheets: bytes) -> bytes:
    """A page that ends with the checksums of its sheets and of itself, so that a change shows."""
    for content in sheets:
        page += _seal(content)
    return page + _seal(page)


def _seal(content: bytes) -> bytes:
    return b"\n<!-- crc32 %08x -->" % zlib.crc32(content)


def is_report(content: bytes) -> bool:
    """Whether a file is a report's page as it was written, or is laid out as one of its sheets."""
    if not content.startswith(b'\xef\xbb\xbf"'):
        return content == sealed(content[: -len(_seal(b""))])
    text = content.decode("utf-8-sig", "replace")
    head = re.findall(r'"([^"]*)"', text.partition("\r")[0])
    # The headings that begin each sheet, and those that have ever ended it.
    starts = (
        [_("Name"), _("Solved"), _("Stars")],
        [_("Idea"), _("Pupils"), _("Right first time (%)")],
    )
    ends = _("File"), _("Remark"), _("Usual slip"), _("Cannot tell")
    return head[:3] in starts and head[-1] in ends and bool(_ROWS.fullmatch(text))


def _first_free(file: Path, seals: list[bytes]) -> Path:
    numbered = (file.with_stem(f"{file.stem}-{n}") if n > 1 else file for n in count(1))
    return next(each for each in numbered if _is_free(each, seals))


def _is_free(file: Path, seals: list[bytes]) -> bool:
    """A sheet must have one of its page's `seals`, if there are any. A link could lead out."""
    with suppress(FileError):
        if os.path.lexists(file) and not file.is_symlink():
            content = read_bytes(file, LARGEST)
            return not content or (is_report(content) and (not seals or _seal(content) in seals))
    return not os.path.lexists(file)
