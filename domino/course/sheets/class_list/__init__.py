"""The names in a class list: typed one to a line, or saved from a spreadsheet or a register."""

import re
from collections import Counter
from collections.abc import Iterator
from textwrap import indent
from typing import NamedTuple

from domino.arguments import clean_text
from domino.course.sheets.class_list import columns, pupils, words
from domino.course.sheets.class_list.table import Found, letter
from domino.errors import DominoError, FileError
from domino.storage.encodings import is_garbled
from domino.storage.files import PathLike, as_path
from domino.storage.rows import saved_rows
from domino.text import N_, _, listed, ngettext, quote

MOST_PUPILS = 300

_HOW = N_("Put one name on each line, or head the column of names with “Name”.")
_SAID = {
    pupils.Taken.OTHER: N_("Left out, as titles, totals or the like: {rows}."),
    pupils.Taken.ADULT: N_("Left out, as adults: {rows}."),
    pupils.Taken.NAMELESS: N_("Left out, for want of a name: {rows}."),
    pupils.Taken.LIKELY: N_("Taken for pupils, though unlike the rest: {rows}."),
}
_MOST_SHOWN = 12  # columns or rows, in a question


class ClassList(NamedTuple):
    """The pupils' names, and sentences that say where they were found and what was left out."""

    names: list[str]
    notes: list[str]


def read_names(path: PathLike, column: str | None = None) -> list[str]:
    """The pupils' names, in the order of the file. Two pupils may share one."""
    return read_class(path, column).names


def read_class(path: PathLike, column: str | None = None) -> ClassList:
    """The same with notes. `column` says where the names are, as `--column` does."""
    file, saved = as_path(path).name, saved_rows(path, _(_HOW))
    found = columns.find(saved.rows, saved.is_typed)
    if column is not None and saved.rows:
        found = columns.choose(saved.rows, found, str(column))
    if not found.lists:
        raise FileError("\n".join([*_question(file, found, column), *saved.notes]))
    _check_one_table(file, found)
    rows = list(pupils.sort(found))
    if doubtful := [entry for entry, taken in rows if taken is pupils.Taken.DOUBTFUL]:
        if column is None:
            raise FileError(
                "{file}: is each of these one pupil of the class?\n{rows}\n"
                "If not, change or delete that row. If so, add --column {column}.",
                file=file,
                rows="\n".join(map(_shown, doubtful[:_MOST_SHOWN])),
                column=_option(found),
            )
        rows = [(e, pupils.Taken.LIKELY if e in doubtful else taken) for e, taken in rows]
    kept = [entry for entry, taken in rows if taken in (pupils.Taken.PUPIL, pupils.Taken.LIKELY)]
    notes = [*saved.notes, *_notes(found, rows)]
    if not kept:
        empty = _("{file} holds no names. {advice}", file=file, advice=_(_HOW))
        raise FileError(" ".join([empty, *notes]))
    if len(kept) > MOST_PUPILS:
        many = ngettext(
            "{file} holds {n} name, and the limit is {most}.",
            "{file} holds {n} names, and the limit is {most}.",
            len(kept),
            file=file,
            most=MOST_PUPILS,
        )
        raise FileError(many)
    names = [_name(file, entry) for entry in kept]
    if column is not None and found.width > 1 and not found.top:
        first = N_("{name} was taken for a pupil. If it is a heading, give it to --column.")
        notes.append(_(first, name=quote(names[0])))
    return ClassList(names, [*notes, *_notes_on(names)])


def _shown(entry: pupils.NameRow) -> str:
    """A row in a question, with what may have raised the doubt."""
    cells = [entry.name, *filter(words.is_words, entry.others.values())]
    return "  " + ", ".join(map(quote, cells[:6]))


def _name(file: str, entry: pupils.NameRow) -> str:
    try:
        if is_garbled(entry.name):
            lost = N_("{name} has lost its letters. Export the list again, as UTF-8 or .xlsx.")
            raise DominoError(lost, name=quote(entry.name))
        return clean_text(entry.name, _("the name"))
    except DominoError as error:
        gaps = {"file": file, "line": entry.line, "error": error}
        raise FileError("{file}, line {line}: {error}", **gaps) from None


def _check_one_table(file: str, found: Found) -> None:
    """Refuse a second table that has its names in other columns than the first."""
    named = [at for at, cell in enumerate(found.headings.cells) if words.heading(cell)]
    for row in found.body if named and len(found.headings.filled) > 1 else ():
        again = [at for at, cell in enumerate(row.cells) if words.heading(cell)]
        is_headings = len(row.filled) > 1 and not all(words.is_pupil(row.cells[at]) for at in again)
        if is_headings and not set(again) <= set(named):
            second = N_("{file} has a second table at line {line}. Keep only the class's own.")
            raise FileError(second, file=file, line=row.line)


def _notes(found: Found, rows: list[tuple[pupils.NameRow, pupils.Taken]]) -> Iterator[str]:
    if found.width > 1 or found.turned:
        places = listed(_place(found, at) for each in found.lists for at in each)
        yield _("The names were read from {places}.", places=places)
    above = [", ".join(row.filled) for row in found.rows[: max(found.top - 1, 0)]]
    if found.width == 1:
        above += found.headings.cells
    for kind, sentence in _SAID.items():
        shown = [e.name or ", ".join(e.others.values()) for e, taken in rows if taken is kind]
        if shown := (above if kind is pupils.Taken.OTHER else []) + shown:
            yield _(sentence, rows=listed(map(quote, dict.fromkeys(shown))))


def _notes_on(names: list[str]) -> Iterator[str]:
    if twice := [name for name, times in Counter(names).items() if times > 1]:
        said = N_("Listed more than once, and taken for different pupils: {names}.")
        yield _(said, names=listed(map(quote, twice)))
    if remarks := [name for name in names if re.search(r"[(*]| [-–—] ", name)]:
        said = N_("Kept as typed, with what follows the name: {names}.")
        yield _(said, names=listed(map(quote, remarks)))


def _place(found: Found, at: int) -> str:
    """A column as its owner sees it, with its heading."""
    heading = found.headings.cell(at)
    if found.turned:
        place = _("row {number}", number=found.turned[at])
    else:
        place = _("column {letter}", letter=letter(at))
    return f"{place} ({quote(heading)})" if heading else place


def _option(found: Found) -> str:
    """What to give `--column` for the columns that were found."""
    lines = found.turned
    option = "+".join(
        ",".join(str(lines[at]) if lines else letter(at) for at in each) for each in found.lists
    )
    return f'"row {option}"' if lines else option


def _question(file: str, found: Found, column: str | None) -> Iterator[str]:
    """The columns, with a sample of each, and how to choose among them."""
    if column is None:
        yield _("Which column of {file} holds the pupils' names?", file=file)
    else:
        yield _(
            "{column} is not one column of {file}. It has these:", column=quote(column), file=file
        )
    samples = {
        at: (found.column(at) or [row.cell(at) for row in found.body if row.cell(at)])[:3]
        for at in range(found.width)
    }
    filled = [at for at in samples if samples[at] or found.headings.cell(at)]
    shown = sorted(filled, key=lambda at: not any(map(words.is_words, samples[at])))[:_MOST_SHOWN]
    for at in sorted(shown):
        yield f"  {_place(found, at)}: {', '.join(map(quote, samples[at]))}"
    if more := len(filled) - len(shown):
        yield indent(ngettext("and {n} more", "and {n} more", more), "  ")
    yield _(
        "Add --column with its heading or its letter, such as --column B. Use B,A to join first "
        'and last names, A+C for two lists side by side, or "row 1" for names along a row. '
        "Or make a file with one name on each line."
    )
