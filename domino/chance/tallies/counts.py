"""A table of counts: the results along one line, and how often each came up beside them."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from domino.chance.tallies.cells import count, is_number, is_run
from domino.chance.tallies.reading import DATA, OTHER_QUESTION, UNSURE, TableReading
from domino.chance.tallies.table import ASIDE, Line, Pasted
from domino.errors import DominoError
from domino.text import N_, _

_LIKE_A_SUM = N_("The numbers in {line} may be a total of the others, or a copy.")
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
        self._place_counts()
        self._place_the_rest()
        self._mind_the_titles()

    @property
    def name(self) -> str:
        return _("Counts of the results that are named in {line}", line=self.key.name)

    def _place_results(self) -> None:
        key, span = self.key, self.words.span
        self.slots = [line for line in self.across if span(key.cells[line.at]) is not None]
        self.start = self.slots[0].at if self.slots else 0
        self._take(key, "results")
        self.beside.remove(key)
        for line in self.slots:
            is_aside = line.kind(key.at) in ("guess", "total", "maybe")
            self._take(line, UNSURE if is_aside else DATA)
        if key.kind(self.start) == "foreign" and self.slots:
            self._take(self.slots[0], UNSURE, OTHER_QUESTION)

    def _place_counts(self) -> None:
        heads = [self.key.cells[slot.at] for slot in self.slots]
        for line in self.beside:
            kind, cells = line.kind(self.start), [line.cells[slot.at] for slot in self.slots]
            has_counts = any(map(count, cells)) or any(s.at in line.figures for s in self.slots)
            later = map(self.words.kind, filter(None, line.cells[self.start :]))
            if cells == heads and kind not in ("count", "group", "real") and self._is_key(line):
                role = "heading"
            elif kind in ("id", "who"):
                role = "name"
            elif kind in ASIDE:
                role = UNSURE if kind == "maybe" and any(cells) else kind
            elif not any(cells):
                role = "empty"
            elif not has_counts:  # words under the results are a slip, unless they are remarks
                is_slip = line.at > self.key.at and (line.is_row or kind in ("count", "group"))
                role = DATA if is_slip else "other" if line.at > self.key.at else "name"
            elif line.at < self.key.at and kind not in ("count", "group", "real"):
                role = UNSURE
            else:
                is_odd = kind == "foreign" or "guess" in later or self._is_key(line)
                role = UNSURE if is_odd else DATA
            self._take(line, role)
        self._drop_strokes()
        self._weigh_totals()
        self._mind_strangers()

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
        totals = [line for line in totals if any(line.cells[slot.at] for slot in self.slots)]
        whole = self._sum(parts)
        is_mine = all(line.kind(self.start) == "count" for line in parts)
        if totals and is_mine and self._numbers(totals[-1]) != whole:
            last = self._numbers(totals[-1])
            is_within = all(part <= of for part, of in zip(whole, last, strict=False))
            is_class = not parts or self.words.is_class(totals[-1].label)
            if is_class and is_within and all(self._numbers(line) == last for line in totals):
                self._take(totals[-1], DATA)
                for line in parts if self.roles[totals[-1]] == DATA else ():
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
        whole = self._sum(lines)
        for line, kind in zip(lines, kinds, strict=True):
            numbers = self._numbers(line)
            rest = [of - part for part, of in zip(numbers, whole, strict=True)]
            if kind in ("group", "trial") or len(lines) < 2 or not any(numbers):
                continue
            if numbers == rest and line is (lines[-1] if len(lines) == 2 else line):
                self._take(line, UNSURE, _LIKE_A_SUM)
            elif (is_labelled and not kind) or _is_per_cent(numbers, rest):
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
                role = naming
            else:  # if it has counts, its heading is refused as no result
                role = "total" if agrees and len(lines) > 1 else DATA
            self._take(line, role, _WRONG_SUM)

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
        for one, other in combinations(sorted(spans, key=lambda span: span.start), 2):
            if other.start < one.stop:
                raise DominoError(
                    "Two headings both take in {result}, so it may have been counted twice.",
                    result=self.words.results[other.start],
                )

    @property
    def repeats(self) -> bool:
        """Whether the key names some result twice."""
        heads = [self.key.cells[slot.at] for slot in self.slots]
        return len(set(heads)) < len(heads)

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


def _is_per_cent(numbers: list[int], counts: list[int]) -> bool:
    total = sum(counts)
    pairs = zip(numbers, counts, strict=True)
    return bool(total) and all(abs(share - 100 * part / total) < 1 for share, part in pairs)
