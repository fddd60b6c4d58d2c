"""A table of counts: the results along one line, and how often each came up beside them."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations

from domino.chance.tallies.cells import count, is_number, is_run, is_strokes
from domino.chance.tallies.reading import (
    DATA,
    LIKE_A_SUM,
    OTHER_QUESTION,
    STRANGE,
    UNSURE,
    TableReading,
)
from domino.chance.tallies.table import ASIDE, Line, Pasted, is_figure
from domino.errors import DominoError
from domino.text import N_, _

_OUTSIZE = 1.5  # a line with this many times the results of any other is hardly one more pair
_COUNTED = ("count", "group", "real")  # the kinds of label that stand over counts
_WRONG_SUM = N_("The numbers in {line} look like a total, but the others do not add up to them.")


class Counts(TableReading):
    """One line, the `key`, names the results. The lines beside it say how often each came up."""

    def __init__(self, table: Pasted, key: Line, chosen: Mapping[str, bool]) -> None:
        super().__init__(table, chosen)
        self.key, self.id = key, key.id
        self.beside, self.across = (
            [line for line in lines if line not in self.roles] for lines in table.sides(key)
        )
        self._place_results()
        for line in self.beside:
            self._take(line, self._role_beside(line))
        self._drop_strokes()
        self._weigh_totals()
        self._mind_strangers()
        self._place_the_rest()
        self._mind_the_titles()

    @property
    def name(self) -> str:
        return _("Counts of the results that are named in {line}", line=self.key.name)

    def _place_results(self) -> None:
        key, span = self.key, self.words.span
        self.slots = [line for line in self.across if span(key.cells[line.at]) is not None]
        self.start = self.slots[0].at if self.slots else 0
        self.heads = self._cells(key)
        self.is_from_the_first = any(0 in (span(head) or ()) for head in self.heads)
        self.repeats = len(set(self.heads)) < len(self.heads)
        self._take(key, "results")
        self.beside.remove(key)
        for line in self.slots:
            is_aside = line.kind(key.at) in ("guess", "total", "maybe")
            self._take(line, UNSURE if is_aside else DATA)
        if key.kind(self.start) == "foreign" and self.slots:
            self._take(self.slots[0], UNSURE, OTHER_QUESTION)

    def _role_beside(self, line: Line) -> str:
        """What a line that runs beside the key holds, judged by itself."""
        kind, cells, is_after = line.kind(self.start), self._cells(line), line.at > self.key.at
        is_twin = cells == self.heads and kind not in _COUNTED
        if is_twin and self._is_key(line):
            return "heading"
        is_numbered = self.start - 1 in line.figures  # "Group", with its number below
        if kind == "id" or (kind == "who" and not is_numbered and not self._is_key(line)):
            is_tally = is_after and not self.repeats and any(map(count, cells))
            return UNSURE if is_tally and not is_run(cells) else "name"
        if kind in ASIDE:
            return UNSURE if kind == "maybe" and any(cells) else kind
        if not any(cells):
            return "empty"
        if not any(is_strokes(cell) or is_figure(cell, self.words) for cell in cells):
            if is_after and (line.is_row or kind in ("count", "group")):
                return DATA  # words where counts belong, which are refused by name
            is_last = not any(each.figures for each in self.beside if each.at > line.at)
            return "other" if is_after and is_last else "name"
        signs = (
            is_twin and len(cells) > 2,
            not is_after and kind not in _COUNTED,
            kind == "foreign" or self._is_key(line),
            "guess" in map(self.words.kind, filter(None, line.cells[self.start :])),
            set("".join(cells)) <= set("1 ") and any("111" in cell for cell in cells),  # strokes?
        )
        return UNSURE if any(signs) else DATA

    def _cells(self, line: Line) -> list[str]:
        """A line's cells, where the key names a result."""
        return [line.cells[slot.at] for slot in self.slots]

    def _is_key(self, line: Line) -> bool:
        """Whether a line begins as the key does, and so heads another table."""
        return bool(self.key.label) and line.label.lower().endswith(self.key.label.lower())

    def _numbers(self, line: Line) -> list[int]:
        return [count(line.cells[slot.at]) or 0 for slot in self.data(self.slots)]

    def _sum(self, lines: list[Line]) -> list[int]:
        return [sum(each) for each in zip(*map(self._numbers, lines), strict=True)]

    def _drop_strokes(self) -> None:
        """A frequency table has its tally twice, in strokes and as a number."""
        counted = [line for line in self.data(self.beside) if line.kind(self.start) == "count"]
        if len(counted) == 2 and counted[0].label != counted[1].label:
            strokes = [line for line in counted if not line.figures]
            if len(strokes) == 1:
                self._take(strokes[0], "copy")
            elif self._numbers(counted[0]) == self._numbers(counted[1]):
                self._take(counted[0], "copy")
            else:
                self._take(counted[0], UNSURE)

    def _weigh_totals(self) -> None:
        """A total is left out if the others add up to it. One sheet's "Whole class" is the news."""
        parts = self.data(self.beside)
        totals = [line for line in self.beside if self.roles[line] == "total"]
        totals, whole = [line for line in totals if any(self._cells(line))], self._sum(parts)
        is_mine = all(line.kind(self.start) == "count" for line in parts)
        if totals and is_mine and self._numbers(total := totals[-1]) != whole:
            last = self._numbers(total)
            is_within = all(part <= of for part, of in zip(whole, last, strict=False))
            is_within |= None in map(count, self._cells(total))  # that cell is refused by name
            is_class = self.words.is_class(total.label) or not any(line.figures for line in parts)
            if is_class and is_within and all(self._numbers(line) == last for line in totals):
                self._take(total, DATA)
                for line in parts if self.roles[total] == DATA else ():
                    self._take(line, "part")
                return
        for line in totals:
            if self._numbers(line) != whole:
                self._take(line, UNSURE, _WRONG_SUM)

    def _mind_strangers(self) -> None:
        """Among `Pair 1` and `Pair 2`, or beside `Count`, what is `Before`?"""
        lines = self.data(self.beside)
        kinds = [line.kind(self.start) for line in lines]
        is_labelled = {"count", "real", "group", "trial", "result", "subject"}.intersection(kinds)
        whole, sizes = self._sum(lines), sorted(sum(self._numbers(line)) for line in lines)
        corner = self.key.kind(self.start)
        is_of_people = corner == "who" or (self.key.is_row and not self.key.label)
        is_two_fields = len(lines) == 2 and not is_of_people  # as Before and After are
        self._mind_the_last(lines)
        for line, kind in zip(lines, kinds, strict=True):
            numbers = self._numbers(line)
            rest = [of - part for part, of in zip(numbers, whole, strict=True)]
            if kind in ("group", "trial") or len(lines) < 2 or not any(numbers):
                continue
            is_sum = numbers == rest and (len(lines) > 2 or line is lines[-1])
            is_odd = is_labelled or (is_two_fields and _is_wording(line.label))
            if is_sum and len(lines) > 2 and not line.label and lines[0].label:
                self._take(line, "total")
            elif is_sum or sum(numbers) > _OUTSIZE * sizes[-2] + 1 > 1:
                self._take(line, UNSURE, LIKE_A_SUM)
            elif (is_odd and not kind) or _is_per_cent(numbers, rest):
                self._take(line, UNSURE)

    def _place_the_rest(self) -> None:
        """The lines across that name no result: names, headings, totals, or a mistake."""
        lines = self.data(self.beside)
        sums = [sum(self._numbers(each)) for each in lines]
        for line in (line for line in self.across if line not in self.roles):
            head, cells = self.key.cells[line.at], [line.cells[each.at] for each in lines]
            kind = self.words.kind(head) if head else line.kind(self.key.at)
            is_first, naming = line.at < self.start, "heading" if line.is_row else "name"
            agrees = all(not c or count(c) == n for c, n in zip(cells, sums, strict=True))
            if not any((is_number(cell) and count(cell) != 0) or count(cell) for cell in cells):
                role = naming if is_first else "other"
            elif kind in ("id", "who", "number") or (is_first and is_run(cells, 1)):
                role = naming
            elif kind in ("total", "count"):
                role = "total" if agrees else UNSURE
            elif kind in ("guess", "derived", "share"):
                role = kind
            elif is_first and (kind or not (head or line.is_row)):
                is_gap = line.at == self.start - 1 and not self.is_from_the_first
                role = UNSURE if is_gap and not kind else naming  # its heading may be lost
            else:  # if it has counts, its heading is refused as no result
                role = "total" if agrees and (len(lines) > 1 or not head) else DATA
            self._take(line, role, STRANGE if is_first and not kind else _WRONG_SUM)

    def _found(self) -> Iterator[tuple[object, str, range, int]]:
        slots, lines = self.data(self.across), self.data(self.beside)
        self._check_widths()
        names = [line for line in self.across if self.roles[line] in ("name", "heading")]
        owners = [line for line in self.beside if self.roles[line] == "name"]
        spans = set()
        for line in lines:
            name = line.labels(self.start)[-1:] or [line.cells[each.at] for each in names[:1]]
            for slot in slots:
                times = self._count(line, slot)
                head, key_row = self.key.cells[slot.at], self.key if line.is_row else slot
                if times or self.words.span(head):
                    spans.add(span := self._result(head, key_row))
                    owner = owners[0].cells[slot.at] if owners and self.repeats else ""
                    yield (line, owner), owner or "".join(name), span, times
        if len(self.words.results) == 2 > len(spans) > 0:
            raise DominoError(
                "Give the counts of both “{first}” and “{last}”, with a 0 if there were none.",
                first=self.words.results[0],
                last=self.words.results[1],
            )
        for one, other in combinations(sorted(spans, key=lambda span: span.start), 2):
            if other.start < one.stop:
                raise DominoError(
                    "Two headings both take in {result}, so it may have been counted twice.",
                    result=self.words.results[other.start],
                )

    def _check_widths(self) -> None:
        """With only spaces between the numbers, nobody can tell which one is missing."""
        rows = set(self.data(self.table.rows)).intersection(self.table.spaced)
        widths = {row: sum(map(bool, row.cells)) for row in rows}
        wanted = (
            self.slots[-1].at + 1
            if self.key.is_row and self.slots
            else max(widths.values(), default=0)
        )
        for row in sorted(rows, key=lambda row: row.at):
            if 1 < widths[row] < wanted:
                raise DominoError(
                    "Line {line} has too few numbers. Write 0 where a result did not come up.",
                    line=row.mark,
                )


def _is_wording(label: str) -> bool:
    """Whether a label is words alone, unlike `7B` or `Ada and Bo`."""
    return bool(label) and not re.search(r"[\d&+/,]| (and|и) ", label)


def _is_per_cent(numbers: list[int], counts: list[int]) -> bool:
    total = sum(counts)
    pairs = zip(numbers, counts, strict=True)
    return bool(total) and all(abs(share - 100 * part / total) < 1 for share, part in pairs)
