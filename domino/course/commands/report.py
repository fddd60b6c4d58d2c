"""`domino report`: who has done what, and which ideas the class found hard."""

from __future__ import annotations

import argparse
import csv
import io
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from domino.challenges.progress.classes import Pupil, ideas, read_class
from domino.challenges.progress.stars import FORMAT, printable
from domino.challenges.reader import course_files, file_id, read_sections
from domino.errors import DominoError
from domino.storage.files import write_whole

Row: TypeAlias = Sequence[str | int]
REPORT = "domino-report.csv"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's arguments."""
    parser.add_argument("folder", metavar="FOLDER", help="where the handed-in files are")
    parser.add_argument("--csv", metavar="FILE", help=f"the spreadsheet (FOLDER/{REPORT})")
    parser.add_argument(
        "--semicolons",
        action="store_true",
        help="separate the columns with ; as Excel expects where a half is written 0,5",
    )


def run(args: argparse.Namespace) -> int:
    """Print the report, and write it as two spreadsheets: one of pupils and one of ideas."""
    folder = Path(os.path.expanduser(args.folder))
    if not folder.is_dir():
        cause = "is a file. Give the folder that holds it" if folder.exists() else "does not exist"
        raise DominoError(f"{folder} {cause}.")
    sheet = Path(os.path.expanduser(args.csv)) if args.csv else folder / REPORT
    sheet = sheet / REPORT if sheet.is_dir() else sheet
    if sheet.suffix.lower() != ".csv":
        raise DominoError(f"The report is CSV, so its name must end in .csv, unlike {sheet.name}.")
    second = sheet.with_name(f"{sheet.stem}-ideas.csv")
    for file in (sheet, second):
        if file.is_file() and re.match(rb"\W*format\W*%b" % FORMAT.encode(), file.read_bytes()):
            raise DominoError(f"{file} is a pupil's progress file. Choose another --csv FILE.")
    files = _handed_in(folder, {sheet.name, second.name})
    pupils, notes = read_class(files, folder)
    for note in notes:
        print(printable(note))
    if not pupils:
        raise DominoError(
            f"There are no progress files in {folder}. Pupils make theirs in lesson 0, "
            'with "Download my stars".'
        )
    lessons = _lessons(pupils)
    print(_on_screen(pupils, lessons, after_notes=bool(notes)))
    separator = ";" if args.semicolons else ","
    try:
        write_whole(sheet, as_csv(pupil_rows(pupils, lessons), separator))
        write_whole(second, as_csv(idea_rows(pupils), separator))
    except DominoError as error:
        raise DominoError(f"{error} Close it if it is open, or choose --csv FILE.") from error
    print(f"\nFor a spreadsheet: {sheet} and {second.name}")
    return 0


def _handed_in(folder: Path, own: set[str]) -> list[Path]:
    """Every file at any depth, but for hidden ones and earlier reports."""
    own |= {REPORT, "domino-report-ideas.csv", "Thumbs.db", "desktop.ini"}
    return [
        path
        for path in sorted(folder.rglob("*"))
        if not path.is_dir() and path.name not in own
        if not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
    ]


def _lessons(pupils: list[Pupil]) -> dict[str, int | None]:
    """Each file of challenges that somebody tried, and its size if it is one of the course's."""
    tried = {key.partition("/")[0] for pupil in pupils for key in pupil.learner.challenges}
    ours = {file_id(path): path for path in course_files()}
    return {n: len(read_sections(ours[n])[1]) if n in ours else None for n in sorted(tried)}


def _solved(pupil: Pupil) -> Counter[str]:
    works = pupil.learner.challenges.items()
    return Counter(key.partition("/")[0] for key, work in works if work.stars)


def _stars(pupil: Pupil) -> int:
    return sum(work.stars for work in pupil.learner.challenges.values())


def pupil_rows(pupils: list[Pupil], lessons: dict[str, int | None]) -> list[Row]:
    """A heading, and a row for each pupil."""
    each = [f"{name} solved{f' (of {size})' if size else ''}" for name, size in lessons.items()]
    totals = ["Solved", "Stars", "Wrong tries", "Hints", "Practice solved", "Found hard", "File"]
    rows: list[Row] = [["Name", *totals[:2], *each, *totals[2:]]]
    for pupil in pupils:
        solved, own = _solved(pupil), ideas([pupil])
        rows.append(
            [
                *(pupil.name, solved.total(), _stars(pupil)),
                *(solved[name] for name in lessons),
                *(sum(idea.wrong for idea in own), sum(idea.hints for idea in own)),
                sum(work.solved for work in pupil.learner.practice.values()),
                ", ".join(idea.name for idea in own[:3] if idea.first_time <= 50),
                pupil.file,
            ]
        )
    return rows


def idea_rows(pupils: list[Pupil]) -> list[Row]:
    """A heading, and a row for each idea, the hardest first."""
    rows: list[Row] = [["Idea", "Pupils", "Right first time (%)", "Wrong", "Hints", "Usual slip"]]
    for idea in ideas(pupils):
        slip = "".join(f"{name} ({times})" for name, times in idea.slips.most_common(1))
        rows.append([idea.name, idea.pupils, idea.first_time, idea.wrong, idea.hints, slip])
    return rows


def _on_screen(pupils: list[Pupil], lessons: dict[str, int | None], after_notes: bool) -> str:
    heads = [f"L{int(name[:2])}" if size else name for name, size in lessons.items()]
    rows: list[Row] = [["Name", "Solved", "Stars", *heads]]
    for pupil in pupils:
        solved = _solved(pupil)
        rows.append([pupil.name, solved.total(), _stars(pupil), *(solved[n] for n in lessons)])
    if any(lessons.values()):
        rows.append(["(out of)", "", "", *(size or "" for size in lessons.values())])
    many = f"{len(pupils)} {'pupil' if len(pupils) == 1 else 'pupils'}"
    parts = [f"{chr(10) * after_notes}{many}. Challenges solved, by lesson:", _aligned(rows)]
    if len(hard := idea_rows(pupils)) > 1:
        parts += ["Ideas, the hardest first:", _aligned(hard)]
    return "\n\n".join(parts)


def _aligned(rows: list[Row]) -> str:
    """Columns of numbers to the right, and of text to the left."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for cell, sample, width in zip(row, rows[1], widths, strict=True):
            gap = " " * (width - _width(cell))
            cells.append(f"{gap}{cell}" if isinstance(sample, int) else f"{cell}{gap}")
        lines.append(printable("  ".join(cells).rstrip()))
    return "\n".join(lines)


def _width(cell: str | int) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in str(cell))


def as_csv(rows: list[Row], separator: str = ",") -> bytes:
    """CSV as Excel wants it: a byte-order mark, CRLF, and no text that it would calculate."""
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return stream.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """An apostrophe keeps a formula, and what looks like a number or a date, as it was typed."""
    cell = printable(cell)
    return f"'{cell}" if re.match(r"\s*[=+\-@＝＋－＠]|[\d\s.,:/%eE-]*\d%?$", cell) else cell
