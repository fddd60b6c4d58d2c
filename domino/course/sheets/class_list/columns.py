"""Which columns of a table hold the names: found beyond doubt, or chosen with `--column`."""

import re
from collections.abc import Callable, Iterable
from itertools import starmap

from domino.course.sheets.class_list import words
from domino.course.sheets.class_list.table import Found, letter, on_its_side
from domino.storage.rows import Row

_TOP = 40  # rows among which headings are looked for
_ALSO_SURNAMES = ("child", "first", "last", "nom", "nome")
_has_figures = re.compile(r"[\d@]").search


def find(rows: list[Row], is_typed: bool) -> Found:
    """The names of a file. If there is any doubt, `lists` is empty."""
    if all(len(row.filled) == 1 for row in rows):
        rows = [Row(row.line, row.filled) for row in rows]
        return Found(rows, _top_of_list(rows), [[0]])
    for top, row in enumerate(rows[:_TOP], 1):
        table = Found(rows, top, [])
        named = [at for at, cell in enumerate(row.cells) if words.heading(cell)]
        named = [at for at in named if not _heads_nothing(table, at)]
        if not named or (top < len(rows) and _is_lower_heading(row, rows[top])):
            continue
        way = _way(table, named[0])
        if way == "across":
            turned = on_its_side(rows)
            top = sum(any(each.cell(at) for each in rows) for at in range(named[0] + 1))
            return _headed(turned._replace(top=top))
        if way == "either":
            return table
        if len(row.filled) == 1 and (is_typed or not _are_full(table.column(named[0]))):
            return _unheaded(table, is_typed)
        if not table.body or any(_holds_people(table.column(at)) for at in named):
            return _headed(table)
    table = Found(rows, _top_of_table(rows), [])
    return table if table.top else _unheaded(table, is_typed)


def choose(rows: list[Row], found: Found, wanted: str) -> Found:
    """The columns that somebody asked for. If they are not there, `lists` is empty."""
    asked = [[part.strip() for part in each.split(",")] for each in wanted.split("+")]
    upright = Found(rows, 0 if found.turned else found.top, [])
    word = "(?:rows?|строк[аи])"
    if re.fullmatch(rf"{word} ?\d+(?: ?[,+] ?(?:{word} ?)?\d+)*", wanted.strip(), re.IGNORECASE):
        table = on_its_side(rows)
        asked = [[re.sub(r"\D", "", part) for part in each] for each in asked]
        lists = _places(asked, [str(row.line) for row in rows])
        starts = [rows[at].filled[0] for each in lists for at in each]
        has_headings = any(
            words.heads_a_column(cell) and not words.is_name(cell) for cell in starts
        )
        top = int(has_headings or bool(_top_of_table(table.rows)))
        return table._replace(top=top, lists=lists) if lists else found._replace(lists=[])
    columns = range(upright.width)
    for places in ([letter(at) for at in columns], [str(at + 1) for at in columns]):
        if lists := _places(asked, places):
            return upright._replace(lists=lists)
    for table in (found, *(upright._replace(top=top + 1) for top in range(min(len(rows), _TOP)))):
        cells = table.headings.cells
        if lists := _places([[wanted]], cells) or _places(asked, cells):
            return table._replace(lists=lists, joint=" ")
        if table.lists[1:] and _places(asked, [table.headings.cell(at) for at in table.lists[0]]):
            return table
    return found._replace(lists=[])


def _places(asked: list[list[str]], labels: list[str]) -> list[list[int]]:
    """Where each label is, if each is there just once."""
    plain = list(map(words.plain, labels))
    parts = [words.plain(part) for each in asked for part in each]
    if not all(part and plain.count(part) == 1 == parts.count(part) for part in parts):
        return []
    return [[plain.index(words.plain(part)) for part in each] for each in asked]


def _share(test: Callable[[str], object], cells: Iterable[str]) -> float:
    passed = [bool(test(cell)) for cell in cells]
    return sum(passed) / (len(passed) or 1)


def _are_full(cells: list[str]) -> bool:
    """Whether most of these are names of several words."""
    return _share(lambda cell: " " in cell and words.is_name(cell), cells) > 0.5


def _holds_people(cells: list[str]) -> bool:
    """Whether what stands below "Student" is names, and not numbers or addresses."""
    is_code = re.compile(r"\S*[\d@]\S*|[\W\d]*").fullmatch
    return _share(is_code, cells) < 0.5 and bool(cells)


def _varies(cells: list[str]) -> bool:
    """Whether these differ as names do, and houses and sexes do not."""
    return len(cells) < 4 or len(set(cells)) > max(2, len(cells) / 3)


def _top_of_list(rows: list[Row]) -> int:
    """Where a single column has its heading, unless names stand above it."""
    cells = [row.cells[0] for row in rows[:_TOP]]
    top = next((at for at, cell in enumerate(cells, 1) if words.heading(cell)), 0)
    above = sum(map(words.is_name, cells[:top]))
    if top and above < 2 and (top < len(rows) or not above):
        return top
    first = cells[0] if len(cells) > 1 else ""
    is_heading = all(map(words.heads_a_column, first.split() or [""])) and not words.is_name(first)
    return int(is_heading and not words.is_staff(first))


def _top_of_table(rows: list[Row]) -> int:
    """Where a table has headings that name no pupils: words above figures, or headings' words."""
    for top, row in enumerate(rows[:_TOP], 1):
        if len(row.filled) > 2 or (row.filled[1:] and not _is_a_title(row)):
            table = Found(rows, top, [])
            pairs = [(cell, table.column(at)) for at, cell in enumerate(row.cells) if cell]
            figures = [cell for cell, below in pairs if _share(_has_figures, below) > 0.5]
            are_worded = all(words.is_words(cell) and not cell.islower() for cell in figures)
            return top if (figures and are_worded) or any(starmap(_heads, pairs)) else 0
    return 0


def _is_a_title(row: Row) -> bool:
    """Whether two cells are "Teacher" and a name, or "Class 4B" and a subject."""
    first, second = row.filled
    if words.is_staff(first):
        return words.is_name(second) and " " in second
    return words.is_label(first) and not (first.isalpha() and words.heads_a_column(first))


def _heads(cell: str, below: list[str]) -> bool:
    """Whether a cell is a heading. "Mark" is one above marks, and not above other names."""
    if not words.heads_a_column(cell) or (words.is_label(cell) and _has_figures(cell)):
        return False
    if words.is_name(cell):
        return " " not in cell and (_share(words.is_name, below) < 0.5 or not _varies(below))
    return words.heads_roles(cell) or _share(words.heads_a_column, below) < 0.5


def _heads_nothing(table: Found, at: int) -> bool:
    """Whether "Student" is somebody's role, or "Child" is a surname."""
    row = table.headings
    if words.plain(row.cells[at]) in _ALSO_SURNAMES and len(row.filled) == 2:
        return any(words.is_name(cell) and not words.heads_a_column(cell) for cell in row.cells)
    beside = [row.filled[0], *(above.cell(at) for above in table.rows[: table.top])]
    return words.is_pupil(row.cells[at]) and (
        any(map(words.heads_roles, beside)) or _share(words.is_role, table.column(at)) > 0.5
    )


def _is_lower_heading(row: Row, below: Row) -> bool:
    """Whether "Pupil" only spans "First name" and "Last name" in the next row."""
    return sum(map(bool, map(words.heading, below.cells))) > 1 and below.cells != row.cells


def _way(table: Found, at: int) -> str:
    """Whether names run "down" from a heading, or "across" from it, or could run "either" way."""
    across = [cell for cell in table.headings.cells[at + 1 :] if cell and not words.is_label(cell)]
    down = table.column(at)
    names = [cell for cell in down if words.is_name(cell) and not words.heads_a_column(cell)]
    are_headings = _share(words.heads_a_column, down) >= 0.5 and not all(map(words.is_name, down))
    if _share(words.is_name, across) < 0.66:
        return "either" if are_headings and not names and len(across) > 1 else "down"
    are_marks = all(map(words.heads_a_column, across)) and bool(down or not _are_full(across))
    if are_marks and not are_headings and (names or not any(map(words.heads_a_column, down))):
        return "down"
    if not names and (are_headings or not down):
        is_clear = len(across) > 1 and not are_marks
        return "across" if is_clear else "either"
    is_long = len(down) > 2 * len(across) + 3 and _share(words.is_name, down) > 0.8
    is_fuller = (len(across) == 1 or _are_full(down)) and " " not in "".join(across)
    is_fuller &= len(down) >= max(2, len(across)) and all(map(words.is_name, down))
    return "down" if is_long or is_fuller else "either"


def _headed(table: Found) -> Found:
    """The columns whose headings say that they hold the pupils' names."""
    cells = table.headings.cells
    named = {at: heading for at, cell in enumerate(cells) if (heading := words.heading(cell))}
    for at in [at for at in named if named[at].part == "whole" and table.body]:
        if not _holds_people(table.column(at)):
            del named[at]
    if not named:
        return table
    parts = {heading.part for heading in named.values() if heading.says_pupil}
    if parts >= {"first", "last"} or _are_full(_pupils_column(table, named)):
        named = {at: heading for at, heading in named.items() if heading.says_pupil}
    first = min(named)
    again = [at - first for at in named if words.plain(cells[at]) == words.plain(cells[first])]
    if len(again) > 1:
        one = _one_name(table, {at: named[at] for at in named if at < first + again[1]})
        lists = [[at + shift for at in one] for shift in again]
        is_sure = all(at in named for columns in lists for at in columns) and (
            named[first].says_pupil or _is_numbered_on(table, [columns[0] for columns in lists])
        )
        return table._replace(lists=lists if one and is_sure else [])
    one = _one_name(table, named)
    return table._replace(lists=[one] if one and not _has_rival(table, named, one) else [])


def _pupils_column(table: Found, named: dict[int, words.NameHeading]) -> list[str]:
    return next((table.column(at) for at in named if named[at] == ("whole", True)), [])


def _one_name(table: Found, named: dict[int, words.NameHeading]) -> list[int]:
    """The columns that make one name, out of all that are headed as names."""
    first, last, whole = (
        [at for at in named if named[at].part == part] for part in ("first", "last", "whole")
    )

    def is_within(part: int, column: int) -> bool:
        pairs = [(row.cell(part), row.cell(column)) for row in table.body if row.cell(part)]
        return 2 * sum(words.plain(a) in words.plain(b) for a, b in pairs) > len(pairs)

    if not all(is_within(at, whole[0]) for at in whole[1:]):
        return []
    if first and last:
        return [first[0], last[0]] if not whole or is_within(last[0], whole[0]) else []
    if whole and (part := first + last):
        if is_within(part[0], whole[0]) or (first and _are_full(table.column(whole[0]))):
            return whole[:1]
        return [first[0], whole[0]] if first else [whole[0], last[0]]
    return (whole or first or last)[:1]


def _is_numbered_on(table: Found, columns: list[int]) -> bool:
    """Whether lists that stand side by side are numbered as one."""
    for back in range(1, min(columns) + 1):
        cells = [
            row.cell(at - back).rstrip(".)")
            for at in columns
            for row in table.body
            if words.is_name(row.cell(at))
        ]
        if cells and set(cells) == {str(number + 1) for number in range(len(cells))}:
            return True
    return False


def _has_rival(table: Found, named: dict[int, words.NameHeading], one: list[int]) -> bool:
    """Whether a column under a heading that we do not know could be the pupils, or half of them."""
    is_half = len(one) == 1 and (
        named[one[0]].part == "last" or words.plain(table.headings.cells[one[0]]) in _ALSO_SURNAMES
    )
    for at in range(table.width):
        if at not in named and not words.heads_a_column(table.headings.cell(at)):
            is_spanned = one == [at - 1] and not table.headings.cell(at)  # by a merged heading
            cells = table.column(at)
            if _share(words.is_name, cells) > 0.5 and _varies(cells):
                if (is_half or is_spanned) and not _are_full(table.column(one[0])):
                    return True
                if _are_full(cells) and not named[one[0]].says_pupil:
                    return True
    return False


def _unheaded(table: Found, is_typed: bool) -> Found:
    """The one column that reads as names; or two, if they were typed as "Quill, Ada"."""
    wide = [row for row in table.body if len(row.filled) > 1]
    lines = [row for row in table.body if len(row.filled) > 1 or not words.is_label(row.filled[0])]
    if len(lines) == 1 and len(lines[0].filled) > 2 and all(map(words.is_words, lines[0].filled)):
        return on_its_side(lines)._replace(lists=[[0]])
    cells = {at: table.column(at) for at in range(table.width)}
    worded = [at for at in cells if _share(words.is_words, cells[at]) > 0.5]
    worded = [at for at in worded if _share(words.is_role, cells[at]) < 0.5]
    if is_typed and worded == [0, 1] and table.width == 2:
        is_one = _varies(cells[1]) and not (_are_full(cells[0]) and _are_full(cells[1]))
        if is_one and _share(words.is_name, cells[0]) - _share(words.is_name, cells[1]) < 0.5:
            return table._replace(lists=[[0, 1]], joint=", ")
    named = [at for at in worded if _share(words.is_name, cells[at]) >= 0.5] or worded
    if len(named) > 1:
        named = [at for at in named if _varies(cells[at])]
    if len(named) != 1 or any(_are_names(row) for row in wide):
        return table
    return table._replace(lists=[named])


def _are_names(row: Row) -> bool:
    """Whether a row may be a whole class, with its marks below it."""
    return len(set(filter(words.is_name, row.cells))) > max(2, len(row.filled) / 2)
