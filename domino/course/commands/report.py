"""`domino report`: who has done what, and which ideas the class found hard."""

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
from domino.challenges.reader import read_sections
from domino.challenges.syllabus import LESSONS
from domino.errors import DominoError
from domino.storage.files import write_whole
from domino.text import N_, _, listed, ngettext, translated

Row: TypeAlias = Sequence[str | int]
REPORT = "domino-report.csv"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help=_("where the handed-in files are"))
    parser.add_argument(
        "--csv", metavar="FILE", help=_("the spreadsheet (FOLDER/{file})", file=REPORT)
    )
    parser.add_argument(
        "--semicolons",
        action="store_true",
        help=_("separate the columns with ; as Excel expects where a half is written 0,5"),
    )


def run(args: argparse.Namespace) -> int:
    """Print the report, and write it as two spreadsheets: one of pupils and one of ideas."""
    folder = Path(os.path.expanduser(args.folder))
    if not folder.exists():
        raise DominoError("{folder} does not exist.", folder=folder)
    if not folder.is_dir():
        raise DominoError("{file} is a file. Give the folder that holds it.", file=folder)
    sheet = Path(os.path.expanduser(args.csv)) if args.csv else folder / REPORT
    sheet = sheet / REPORT if sheet.is_dir() else sheet
    if sheet.suffix.lower() != ".csv":
        raise DominoError(
            "The report is CSV, so its name must end in .csv, unlike {file}.", file=sheet.name
        )
    second = sheet.with_name(f"{sheet.stem}-ideas.csv")
    for file in (sheet, second):
        if file.is_file() and re.match(rb"\W*format\W*%b" % FORMAT.encode(), file.read_bytes()):
            raise DominoError(
                "{file} is a pupil's progress file. Choose another --csv FILE.", file=file
            )
    pupils, notes = read_class(_handed_in(folder, {sheet.name, second.name}), folder)
    for note in notes:
        print(printable(note))
    if not pupils:
        none = _("There are no progress files in {folder}.", folder=folder)
        how = _('Pupils make theirs on the map of the course, with "Download my stars".')
        raise DominoError(f"{none} {how}")
    lessons, hard = _lessons(pupils), idea_rows(pupils)
    print("\n" * bool(notes) + _on_screen(pupils, lessons))
    if hard[1:]:
        print("", _("Ideas, the hardest first:"), "", _aligned(hard), sep="\n")
    try:
        for file, rows in ((sheet, pupil_rows(pupils, lessons)), (second, hard)):
            write_whole(file, as_csv(rows, ";" if args.semicolons else ","))
    except DominoError as error:
        advice = _("Close it if it is open, or choose --csv FILE.")
        raise DominoError(f"{error} {advice}") from error
    print("", _("For a spreadsheet: {files}", files=listed([sheet, second.name])), sep="\n")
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
    sizes = {id: len(read_sections(LESSONS[id].challenges)[1]) for id in tried & LESSONS.keys()}
    return {id: sizes.get(id) for id in sorted(tried)}


def _done(pupil: Pupil, lessons: dict[str, int | None]) -> Row:
    """How a pupil's row begins: the name, all that is solved, the stars, and each lesson."""
    works = pupil.learner.challenges.items()
    solved = Counter(key.partition("/")[0] for key, work in works if work.stars)
    return [pupil.name, solved.total(), pupil.learner.total, *(solved[id] for id in lessons)]


def pupil_rows(pupils: list[Pupil], lessons: dict[str, int | None]) -> list[Row]:
    """A heading, and a row for each pupil."""
    head = [_("Name"), _("Solved"), _("Stars")]
    for id, size in lessons.items():
        solved = N_("{lesson} solved (of {size})") if size else N_("{lesson} solved")
        head.append(_(solved, lesson=id, size=size))
    head += [_("Wrong tries"), _("Hints"), _("Practice solved"), _("Found hard"), _("File")]
    rows: list[Row] = [head]
    for pupil in pupils:
        own = ideas([pupil])
        wrong, hints = sum(idea.wrong for idea in own), sum(idea.hints for idea in own)
        practised = sum(work.solved for work in pupil.learner.practice.values())
        hard = ", ".join(idea.name for idea in own[:3] if idea.first_time <= 50)
        rows.append([*_done(pupil, lessons), wrong, hints, practised, hard, pupil.file])
    return rows


def idea_rows(pupils: list[Pupil]) -> list[Row]:
    """A heading, and a row for each idea, the hardest first."""
    head = [_("Idea"), _("Pupils"), _("Right first time (%)"), _("Wrong"), _("Hints")]
    rows: list[Row] = [[*head, _("Usual slip")]]
    for idea in ideas(pupils):
        slip = "".join(f"{translated(id)} ({times})" for id, times in idea.slips.most_common(1))
        rows.append([idea.name, idea.pupils, idea.first_time, idea.wrong, idea.hints, slip])
    return rows


def _on_screen(pupils: list[Pupil], lessons: dict[str, int | None]) -> str:
    heads = [_("L{n}", n=LESSONS[id].number) if id in LESSONS else id for id in lessons]
    rows: list[Row] = [[_("Name"), _("Solved"), _("Stars"), *heads]]
    rows += [_done(pupil, lessons) for pupil in pupils]
    if any(lessons.values()):
        rows.append([_("(out of)"), "", "", *(size or "" for size in lessons.values())])
    many = ngettext("{n} pupil.", "{n} pupils.", len(pupils))
    title = _("Challenges solved, by lesson:")
    return f"{many} {title}\n\n{_aligned(rows)}"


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
