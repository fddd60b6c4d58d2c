"""Which rows are pupils, once the columns of names are known."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import accumulate, pairwise
from statistics import fmean
from typing import NamedTuple

from domino.course.sheets.class_list import words
from domino.course.sheets.class_list.table import Found
from domino.storage.rows import Row

# Children have these names, and so do the last rows of a mark book.
_FIGURES: dict[str, Callable[[list[float]], float]] = {
    "max": max,
    "min": min,
    "mean": fmean,
    "макс": max,
    "мин": min,
}
_AFTER = re.compile(r"(?<=[^\s,:–-])[\s,:–-]+(?:\S+@\S+|\(?\d[\w/%.,]*\)?)$")


class Taken(Enum):
    """What a row is taken for."""

    PUPIL = auto()
    LIKELY = auto()  # a pupil, but unlike the others
    DOUBTFUL = auto()
    ADULT = auto()
    LABEL = auto()  # by its words; its row may yet show it to be a name
    OTHER = auto()
    NAMELESS = auto()


class NameRow(NamedTuple):
    """A row's name, and its other cells by their columns."""

    line: int
    name: str
    others: dict[int, str]
    is_numbered: bool  # whether a number or a bullet was typed before the name
    follows_gap: bool


def sort(found: Found) -> Iterator[tuple[NameRow, Taken]]:
    """Each row below the headings, and what it is."""
    starts = [min(columns) - min(found.lists[0]) for columns in found.lists]
    is_in_order = starts == sorted(starts)
    for columns, start, end in zip(found.lists, starts, [*starts[1:], found.width], strict=True):
        beside = range(start, end) if is_in_order else range(0)
        entries = _bare(list(_entries(found, columns, beside)))
        yield from _sorted(entries, found.headings, min(columns))


def _entries(found: Found, columns: list[int], beside: range) -> Iterator[NameRow]:
    before, named = found.headings.line, {at for each in found.lists for at in each}
    for row in found.body:
        typed = found.joint.join(filter(None, map(row.cell, columns)))
        name = words.unnumbered(typed) if any(map(str.isalnum, typed)) or "??" in typed else ""
        others = {at: row.cell(at) for at in beside if row.cell(at) and at not in named}
        has_more = len(others) > 1 or max(others, default=0) > min(columns)  # than its number
        if name or has_more or any(map(words.is_words, others.values())):
            yield NameRow(row.line, name, others, name not in (typed, ""), row.line > before + 1)
        before = row.line


def _bare(entries: list[NameRow]) -> list[NameRow]:
    """The entries without the mark or address typed after most of them. "Pupil 7" stays whole."""
    names = [_AFTER.sub("", each.name[:200]) for each in entries]
    cut = [name for name, each in zip(names, entries, strict=True) if name != each.name]
    people = list(filter(words.is_name, cut))
    if 2 * len(people) <= len(entries) or 2 * len(set(people)) <= len(people) + 1:
        return entries
    return [
        each._replace(name=name)
        if words.is_name(name) and not words.is_label(each.name.replace(":", ""))
        else each
        for name, each in zip(names, entries, strict=True)
    ]


def _sorted(entries: list[NameRow], headings: Row, place: int) -> Iterator[tuple[NameRow, Taken]]:
    taken = list(_by_words(entries, headings, place))
    pupils = [each for each, it in zip(entries, taken, strict=True) if it is Taken.PUPIL]
    usual, apart = _Usual.among(pupils, place), _apart(entries, pupils)
    for at, (entry, it) in enumerate(zip(entries, taken, strict=True)):
        if it is Taken.PUPIL:
            is_title = entry.follows_gap and not entry.others and bool(usual.columns)
            if is_title and any(_is_heading(e, headings, place) for e in entries[at + 1 : at + 2]):
                it = Taken.OTHER
            else:
                it = usual.judge(entry, pupils, entry.line in apart)
        elif it is Taken.LABEL and _may_be_a_name(entries, taken, at):
            it = Taken.LIKELY if taken.count(Taken.LABEL) == 1 else Taken.DOUBTFUL
        elif it is Taken.LABEL:
            is_pupil = usual.is_listed(entry) and any(map(str.isalpha, entry.name))
            it = Taken.DOUBTFUL if is_pupil and not words.is_made_up(entry.name) else Taken.OTHER
        yield entry, it


def _apart(entries: list[NameRow], pupils: list[NameRow]) -> set[int]:
    """The lines that an empty one, or a total, cuts off from the bulk of the class."""
    gaps = accumulate(int(each.follows_gap or words.is_sum(each.name)) for each in entries)
    blocks = dict(zip((each.line for each in entries), gaps, strict=True))
    sizes = Counter(blocks[each.line] for each in pupils)
    bulk = [block for block, size in sizes.items() if 3 * size >= 2 * len(pupils)]
    return {line for line, block in blocks.items() if bulk and block not in bulk}


def _may_be_a_name(entries: list[NameRow], taken: list[Taken], at: int) -> bool:
    """Whether a title stands between two pupils and is written as they are, as "Amy Register"."""
    name = entries[at].name
    return (
        taken[at - 1 : at + 2 : 2] == [Taken.PUPIL] * 2
        and not entries[at].follows_gap
        and bool(re.fullmatch(r"[^\W\d]{2,},? [^\W\d]{2,}", name))
        and all(word[0].isupper() for word in name.split())
        and not (words.is_sum(name) or words.is_made_up(name))
    )


def _is_heading(entry: NameRow, headings: Row, place: int) -> bool:
    is_repeat = entry.name == headings.cell(place) != "" and {*entry.others.values()} <= {
        *headings.cells
    }
    return is_repeat or bool(words.heading(entry.name))


def _by_words(entries: list[NameRow], headings: Row, place: int) -> Iterator[Taken]:
    """What each row's own words say that it is."""
    roles = _role_columns(entries, headings)
    named = [each.name for each in entries if each.name]
    all_have_titles = 2 * sum(map(words.is_adult, named)) > len(named) > 1
    stems = {re.sub(r"(?<!\d)\d+$|^[^\W\d]+ (?=\D)", "#", name) for name in named}
    all_alike = len(named) > 1 == len(stems)  # "Pupil 1" and "Pupil 2"; "Red Team" and "Blue Team"
    adults = None  # how many have been listed under "Staff" or "Parents"
    earlier: set[str] = set()  # the names of the tables above, when a file has several
    for at, entry in enumerate(entries):
        name, cells = entry.name, list(entry.others.values())
        before = [cell for column, cell in entry.others.items() if column < place]
        lead = name or cells[0]
        if words.is_staff(lead) and not any(map(words.is_name, cells)):
            adults = 0 if not any(map(words.is_adult, cells)) else None
            yield Taken.OTHER
        elif _is_heading(entry, headings, place):
            adults = adults if adults == 0 and not words.is_pupil(name) else None
            if cells and not set(cells) <= set(headings.cells):
                earlier = {each.name for each in entries[:at]}
            yield Taken.OTHER
        elif any(map(words.is_sum, before[:1])) or (words.is_label(lead) and not all_alike):
            adults = None
            yield Taken.LABEL if words.is_label(name) else Taken.OTHER
        elif cells and {name, *cells} == {str(n + 1) for n in range(len(cells) + 1)}:
            yield Taken.OTHER  # a form that numbers its columns
        elif not name:
            yield Taken.NAMELESS
        elif adults == 0 or (adults and not entry.follows_gap):
            adults += 1
            yield Taken.ADULT
        else:
            adults = None
            is_staff = any(words.is_staff(entry.others.get(column, "")) for column in roles)
            is_staff |= any(map(words.is_staff, before[:1])) and len(cells) == 1
            if is_staff or (words.is_adult(name) and not all_have_titles):
                yield Taken.ADULT
            else:
                yield (Taken.OTHER if name in earlier or words.is_role(name) else Taken.PUPIL)


def _role_columns(entries: list[NameRow], headings: Row) -> set[int]:
    """The columns that say who is a pupil. "Contact" may hold "Mother", and is not one."""
    cells = [(at, cell) for each in entries for at, cell in each.others.items()]
    return {
        at
        for at, cell in cells
        if words.is_pupil(cell)
        or words.heads_roles(headings.cell(at))
        or (not headings.cells and words.is_staff(cell) and "teach" in cell.lower())
    }


class _Usual(NamedTuple):
    """What most of the pupils' rows are like."""

    columns: set[int]  # the other columns that they fill
    serial: set[int]  # those of them that count the rows
    own: set[int]  # those of them that hold a serial number, an address or a class, not a mark
    roles: set[int]  # those of them that say "Student"
    are_names: bool
    are_full: bool
    are_numbered: bool

    @classmethod
    def among(cls, pupils: list[NameRow], place: int) -> "_Usual":
        def most(passed: Iterator[bool]) -> bool:
            return 2 * sum(passed) > len(pupils)

        columns = {at for each in pupils for at in each.others}
        columns = {at for at in columns if most(at in each.others for each in pupils)}
        marks = {at for at in columns if most(_figure(each, at) is not None for each in pupils)}
        serial = {
            at for at in marks if _counts_up([_figure(each, at) for each in pupils], at < place)
        }
        return cls(
            columns,
            serial,
            serial | (columns - marks),
            {at for at in columns if most(words.is_pupil(e.others.get(at, "")) for e in pupils)},
            most(words.is_name(each.name) for each in pupils),
            most(" " in each.name for each in pupils),
            most(each.is_numbered for each in pupils),
        )

    def is_listed(self, entry: NameRow) -> bool:
        """Whether a row has a serial number or an address, as the pupils' rows have."""
        has_address = any("@" in entry.others.get(at, "") for at in self.own)
        has_number = any(entry.others.get(at, "").isdecimal() for at in self.serial)
        return entry.is_numbered or has_address or has_number

    def judge(self, entry: NameRow, pupils: list[NameRow], is_apart: bool) -> Taken:
        """Whether a row that could be a pupil is like the rest."""
        roles = [cell.split(",")[0] for at, cell in entry.others.items() if at in self.roles]
        is_pair = re.search(r"\w (?:[&+]|and|и) \w", entry.name)
        has_left = any(
            words.has_left(cell) and all(e.others.get(at, "").lower() != "right" for e in pupils)
            for at, cell in entry.others.items()
        )
        if is_pair or has_left or not all(map(words.is_pupil, roles)):
            return Taken.DOUBTFUL
        is_odd = not words.is_name(entry.name) and (
            self.are_names or entry.name.count(" ") > 1 or "@" in entry.name
        )
        if entry.is_numbered or self.own & entry.others.keys():
            return Taken.LIKELY if is_odd else Taken.PUPIL
        if _is_a_figure(entry, pupils):
            is_sure = self.are_full or self.own or sum(_is_a_figure(e, pupils) for e in pupils) > 1
            return Taken.OTHER if is_sure else Taken.DOUBTFUL
        if self.are_numbered and entry.line < min(e.line for e in pupils if e.is_numbered):
            return Taken.OTHER
        is_bare = bool(self.own) or bool(self.columns and not entry.others)
        is_unlike = is_odd or is_apart or (self.are_full and " " not in entry.name)
        if (is_bare and is_unlike) or (self.are_numbered and is_odd and not entry.name.islower()):
            return Taken.DOUBTFUL
        return Taken.LIKELY if is_unlike or self.own else Taken.PUPIL


def _figure(entry: NameRow, column: int) -> float | None:
    cell = entry.others.get(column, "").rstrip("% ").replace(",", ".")
    return float(cell) if re.fullmatch(r"-?\d{1,9}(?:\.\d+)?", cell) else None


def _counts_up(figures: list[float | None], is_before_names: bool) -> bool:
    """Whether these are serial numbers or the school's own, and not marks."""
    there = [figure for figure in figures if figure is not None]
    is_a_count = there[0] in (1, 2) and all(0 < b - a <= 2 for a, b in pairwise(there))
    return (is_a_count and is_before_names) or min(there) >= 1000


def _figure_word(entry: NameRow) -> str:
    return re.sub(r" (?:marks?|scores?|points|grade)$", "", words.plain(entry.name))


def _is_a_figure(entry: NameRow, pupils: list[NameRow]) -> bool:
    """Whether "Max" stands above or below the class, with the most of each column."""
    word = _figure_word(entry)
    rest = (
        [each for each in pupils if _figure_word(each) not in _FIGURES] if word in _FIGURES else []
    )
    if not rest or rest[0].line < entry.line < rest[-1].line:
        return False
    agrees = []
    for column in entry.others:
        figures = [it for each in rest if (it := _figure(each, column)) is not None]
        if figures and (own := _figure(entry, column)) is not None:
            wanted = _FIGURES[word](figures)
            is_out_of = _FIGURES[word] is max and own > wanted
            agrees.append(is_out_of or abs(own - wanted) <= (0.5 if word == "mean" else 0))
    return bool(agrees) and all(agrees)
