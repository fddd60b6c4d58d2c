"""Which way a pasted table runs: the readings that its labels and its numbers leave open."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from domino.chance.tallies.cells import count, is_number, is_run, is_strokes
from domino.chance.tallies.counts import Counts
from domino.chance.tallies.listing import BareCounts, Listing
from domino.chance.tallies.reading import TableReading
from domino.chance.tallies.table import Line, Pasted

_KEYS = 6  # how many rows with figures, and how many columns, may be the one that names the results
_FEWEST = 10  # counts that add up to less are not a pair's tally
# Before 0, 1, 2 a label such as "Class" or "Round 1" may be just the corner of a tally.
_IN_THE_CORNER = {"id": "who", "total": "who", "group": "", "trial": ""}


def readings(table: Pasted, chosen: Mapping[str, bool]) -> list[TableReading]:
    """Every way in which a table could be read, sensible or not."""
    keys: dict[object, Line] = {}
    for lines in (table.columns, table.rows):
        for line in [line for line in lines if line.figures][:_KEYS]:
            spans = [span for span in map(table.words.span, line.cells) if span is not None]
            if len(spans) > line.is_row and any(spans):
                keys.setdefault((line.is_row, *line.cells), line)  # headings may be repeated
    counts = [Counts(table, key, chosen) for key in keys.values()]
    bare = [BareCounts(Listing(table, {}), by_rows, chosen) for by_rows in (True, False)]
    return [*counts, Listing(table, chosen), *bare]


def sensible(readings: list[TableReading]) -> tuple[list[TableReading], bool]:
    """Those that a person might mean, and whether a lone one needs no asking about."""
    keys = [_Key(each) for each in readings if isinstance(each, Counts)]
    listing = next(each for each in readings if isinstance(each, Listing))
    if named := [key for key in keys if key.is_named]:
        return [key.reading for key in _likeliest(named)], True
    possible = [key for key in keys if key.is_possible]
    in_order = _likeliest([key for key in possible if key.is_in_order])
    working = [key for key in in_order or possible if key.reading.doubt or not key.reading.fault]
    if in_order and listing.fault and not working:  # it is wrong either way: say how, as a tally
        return [in_order[0].reading], True
    if len(in_order) == 1 and in_order[0].is_usual:
        return [in_order[0].reading], True
    if listing.fault and len(working) == 1 and working[0].has_large_counts:
        return [working[0].reading], True
    others: list[TableReading] = [key.reading for key in working]
    others += [each for each in readings if isinstance(each, BareCounts) and _is_a_sheet(each)]
    return [*others, listing] if not (others and listing.fault) else others, not others


class _Key:
    """The signs that one line of a table names the results."""

    def __init__(self, reading: Counts) -> None:
        self.reading, self.line, start = reading, reading.key, reading.start
        self.heads, self.counted = reading.heads, reading.data(reading.beside)
        self.kinds = {line.kind(start) for line in self.counted}
        self.counts = [[line.cells[slot.at] for slot in reading.slots] for line in self.counted]
        self.kind = self.line.kind(start)
        if self.kind == "id" and not self.line.cells[start - 1]:  # that heads another line
            self.kind = ""
        if reading.is_from_the_first and is_run(self.heads) and len(self.heads) > 2:
            self.kind = _IN_THE_CORNER.get(self.kind, self.kind)
        spans = [span for span in map(reading.words.span, self.heads) if span]
        self.is_in_order = not reading.repeats and all(a[0] < b[0] for a, b in pairwise(spans))
        self.is_unbroken = len(spans) > 1 and all(a.stop == b.start for a, b in pairwise(spans))
        self.is_serial = is_run(self.heads, 1)  # as pupils are numbered too
        self.is_worded = any(not is_number(head) or "+" in head for head in self.heads)
        self.has_counts = any(is_number(c) or is_strokes(c) for line in self.counts for c in line)
        names = (line for line in reading.beside if reading.roles[line] == "name")
        self.has_owners = any(line.cells[reading.slots[-1].at] for line in names)

    @property
    def says_so(self) -> bool:
        """Whether it is labelled as the results, or has them in words."""
        if self.kind == "result":
            return all(line.kind() != "subject" for line in self.reading.beside)
        return self.is_worded or self.kind in ("subject", "foreign")

    @property
    def is_named(self) -> bool:
        """Whether the labels alone show that this is a table of counts."""
        if not self.says_so:
            return False
        if not self.has_counts:  # a form that is not filled in, or is filled in with words
            is_form = len(self.heads) > 2 or bool(self.reading.beside)
            is_list = any(line.figures for line in self.counted) or self.has_owners
            return self.is_in_order and is_form and not is_list
        is_numbered = any(len(line) > 2 and is_run(line, 1) for line in self.counts)
        if not self.is_in_order and (is_numbered or "subject" in self.kinds):
            return False
        if "count" in self.kinds or self.reading.repeats or self.has_owners:
            return "count" in self.kinds
        if self.is_serial and not self.kinds & {"real", "group"}:  # or are these hands 1, 2, 3?
            return len({sum(count(cell) or 0 for cell in line) for line in self.counts}) == 1
        is_known = bool(self.kinds - {""}) or not any(line.label for line in self.counted)
        return self.is_worded or self.is_unbroken or (self.is_in_order and is_known)

    @property
    def is_possible(self) -> bool:
        """Whether it says so, or comes first and does not deny it."""
        is_last = all(line.at < self.line.at for line in self.counted)
        if not self.has_counts or (is_last and self.reading.repeats and self.has_owners):
            return False
        if self.says_so:
            return True
        is_whole = self.reading.slots[-1].at - self.reading.start < len(self.heads)
        if self.has_owners or any(line.at < self.line.at for line in self.counted):
            return False
        if (self.line.is_row and not is_whole) or self.kind not in ("", "who"):
            return False
        if self.kind == "who":  # the corner of a table, unless it heads the pupils' numbers
            is_pupils = self.is_serial and self.kinds & {"subject", "trial", "result"}
            return self.is_in_order and not is_pupils
        is_two_columns = len(self.counted) == 1 and not self.line.is_row
        if len(self.heads) == 1:
            return is_two_columns and self.has_large_counts
        return self.is_in_order or is_two_columns

    @property
    def is_usual(self) -> bool:
        """Whether results in order, though nothing names them, are laid out as only a tally is."""
        if "subject" in self.kinds or len(self.heads) < 2 or (self.is_serial and self.kind):
            return False
        if "count" in self.kinds or ("real" in self.kinds and not self.is_serial):
            return True
        if self.is_serial or not self.reading.is_from_the_first:
            return False
        if any(line.label for line in [self.line, *self.counted]):
            is_corner = not self.line.label or self.kind == "who"
            return is_corner and len(self.heads) > 2 and self.is_unbroken
        if self.line.is_row:
            return len(self.counted) == 1 and self.is_unbroken and len(self.heads) > 3
        return len(self.counted) == 1 and (self.is_unbroken or len(self.heads) > 2)

    @property
    def has_large_counts(self) -> bool:
        """Whether the other numbers are too large to be results. One may be a slip in a list."""
        large = [c for line in self.counts for c in line if c and not self.reading.words.span(c)]
        if self.reading.repeats or self.has_owners or (self.is_serial and self.kind == "who"):
            return False
        return len(large) > (len(self.counted) > 1 or self.line.is_row)


def _likeliest(keys: list[_Key]) -> list[_Key]:
    """Of keys that cross, the results are in words, or skip no number, or are not just 1, 2, 3."""
    signs: list[Callable[[_Key], bool]] = [
        lambda key: not all(map(str.isdecimal, key.heads)),
        lambda key: len(key.reading.table.columns) == 2 and not key.line.is_row,
        lambda key: key.is_unbroken,
        lambda key: not key.is_serial,
    ]
    for sign in signs:
        keys = list(filter(sign, keys)) or keys
    return keys


def _is_a_sheet(reading: BareCounts) -> bool:
    """Whether some numbers could be rows of the worksheet, without its headings."""
    sizes = [counts.total() for _name, counts in reading.groups]
    is_tally = bool(sizes) and (min(sizes) >= _FEWEST or not reading.words.of_numbers)
    return is_tally and not any(slot.label for slot in reading.data(reading.slots))
