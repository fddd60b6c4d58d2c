"""`domino report`: who has done what, and which ideas the class found hard."""

import argparse
import os
from pathlib import Path

from domino.challenges.progress.stars import printable
from domino.course.report import tables
from domino.course.report.handed_in import left_out, read_papers
from domino.course.report.marks import Markbook
from domino.course.report.outputs import REPORT, Outputs, outputs, sealed
from domino.course.report.page import page
from domino.course.report.pupils import gathered, namesakes
from domino.course.report.roll_call import RollCall
from domino.course.sheets.class_list import read_class
from domino.errors import DominoError
from domino.storage.files import as_path, write_whole
from domino.text import _, listed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", help=_("the folder or the zip of handed-in files"))
    names = _("a class list (.txt, .csv or .xlsx), to show who handed in nothing")
    add("--names", "--class", metavar="FILE", help=names)
    add("--column", metavar="HEADING", help=_("which column of that list holds the names"))
    sheet = _("the spreadsheet (FOLDER/{file}); the page goes beside it", file=REPORT)
    add("--csv", metavar="FILE", help=sheet)
    marks = _("separate the columns with ; as Excel expects where a half is written 0,5")
    add("--semicolons", action="store_true", help=marks)


def run(args: argparse.Namespace) -> int:
    """Print the report, and write it as a page and as two spreadsheets: of pupils, and of ideas."""
    source, names = Path(os.path.expanduser(args.folder)), _names(args)
    files, kept = outputs(source, args.csv)
    papers = read_papers(source, names, but=[as_path(args.names)] if names else [])
    pupils, repeats = gathered(papers)
    _say(faults := left_out(papers))
    if not pupils:
        none = _("There are no progress files in {folder}.", folder=source)
        how = _('Pupils make theirs on the map of the course, with "Download my stars".')
        raise DominoError(f"{none} {how}")
    if names:
        call = RollCall(names, pupils, papers)
        pupils, doubts = call.rows, call.notes
    else:
        doubts = namesakes(pupils)
    _say(repeats + doubts)
    book = Markbook(pupils)
    print("\n" * bool(names or faults or repeats or doubts) + tables.on_screen(book), end="\n\n")
    html = page(book, Path(os.path.abspath(source)).name, doubts + faults)
    _write(files, book, html, ";" if args.semicolons else ",")
    if not names:
        print(_("Add --names and a class list for full names, and to see who handed in nothing."))
    _say(kept)
    print(_("For a spreadsheet: {files}", files=listed([files.pupils, files.ideas.name])))
    print(_("To read and print, open this in a browser: {file}", file=files.page))
    return 0


def _names(args: argparse.Namespace) -> list[str]:
    if args.names is None:
        if args.column is not None:
            raise DominoError("--column needs a class list. Give it with --names FILE.")
        return []
    found = read_class(args.names, args.column)
    _say(list(found.notes))
    return list(found.names)


def _say(notes: list[str]) -> None:
    for note in notes:
        print(printable(note))


def _write(files: Outputs, book: Markbook, html: str, separator: str) -> None:
    rows = tables.pupil_rows(book), tables.idea_rows(book)
    sheets = [tables.as_csv(each, separator) for each in rows]
    try:
        for file, content in zip(files, [*sheets, sealed(html.encode(), *sheets)], strict=True):
            write_whole(file, content)
    except DominoError as error:
        advice = _("Close it if it is open, or choose --csv FILE.")
        raise DominoError(f"{error} {advice}") from error
