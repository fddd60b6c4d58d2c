"""One way to read a pasted table: what each row and column is taken for, and what that comes to."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from domino.chance.tallies.cells import count, is_strokes
from domino.chance.tallies.table import ASIDE, Line, Pasted
from domino.errors import DominoError
from domino.text import N_, _, quote

DATA, UNSURE = "data", "unsure"
STRANGE = N_("It is not clear whether {line} holds results that should be counted.")
LIKE_A_SUM = N_("The numbers in {line} may be a total of the others, or a copy.")
OTHER_QUESTION = N_("The heading of {line} is about another experiment.")
_OTHER_TITLE = N_("The title above {line} speaks of something other than these results.")
_MERGED = N_("A heading about guesses or totals may reach over {line}.")


class Doubt(NamedTuple):
    """A question that only the person who made the table can answer."""

    words: str
    lines: tuple[Line, ...] = ()  # to be counted or left out; with none, the layout is in doubt


class TableReading:
    """`roles` has each line's part: DATA, UNSURE, "results", or the reason that it is left out.

    `chosen` says, by their ids, which lines a person has had counted or left out.
    """

    id = ""

    def __init__(self, table: Pasted, chosen: Mapping[str, bool]) -> None:
        self.table, self.words, self._chosen = table, table.words, chosen
        self.roles = {table.rows[at]: "title" for at in table.titles}
        self._reasons: dict[Line, str] = {}

    @property
    def name(self) -> str:
        """This way of reading, in words."""
        raise NotImplementedError

    def _found(self) -> Iterator[tuple[object, str, range, int]]:
        """Whose it is, their name, a result, and how often it came up."""
        raise NotImplementedError

    @cached_property
    def _outcome(self) -> tuple[list[tuple[str, Counter[range]]], str]:
        groups: dict[object, tuple[str, Counter[range]]] = {}
        try:
            for who, name, span, times in self._found():
                groups.setdefault(who, (name, Counter()))[1][span] += times
        except DominoError as error:
            return [], str(error)
        return [group for group in groups.values() if group[1].total()], ""

    @property
    def groups(self) -> list[tuple[str, Counter[range]]]:
        """Each pair's name, and how often it had each result, as a span of places."""
        return self._outcome[0]

    @property
    def fault(self) -> str:
        """Why the table cannot be read this way, if it cannot."""
        if self._outcome[1] or self.groups:
            return self._outcome[1]
        return _(
            "No results were found. Write a result and how often it came up on each line, "
            "as in “{result} 12”.",
            result=self.words.results[0],
        )

    @property
    def doubt(self) -> Doubt | None:
        """The first question, with all the lines that it is asked of."""
        unsure = [line for line in self._reasons if self.roles[line] == UNSURE]
        if not unsure:
            return None
        first, reason = unsure[0], self._reasons[unsure[0]]
        alike = [line for line in unsure if self._reasons[line] == reason]
        if reason != _OTHER_TITLE:
            is_shared = first.label and reason != _MERGED
            alike = [line for line in alike if line.label == first.label] if is_shared else [first]
        return Doubt(_(reason, line=first.name), tuple(alike))

    def data(self, lines: list[Line]) -> list[Line]:
        """Those of some lines that are counted, or may be."""
        return [line for line in lines if self.roles.get(line) in (DATA, UNSURE)]

    def _take(self, line: Line, role: str, reason: str = STRANGE) -> None:
        """Give a line its part, unless somebody has chosen otherwise."""
        wanted = self._chosen.get(line.id)
        if wanted is not None and role != "results":
            role = DATA if wanted else "other" if role in (DATA, UNSURE) else role
        self.roles[line] = role
        if role == UNSURE:
            self._reasons.setdefault(line, reason)

    def _mind_the_titles(self) -> None:
        """A title may set aside the part of the table that it is over, as "Our guesses" does."""
        rows, kind = self.data(self.table.rows), self.words.kind
        titles = [at for at in self.table.titles if rows and at < rows[-1].at]
        for at in titles:  # a heading in merged cells, over nobody knows how many columns
            is_aside = any(kind(cell) in ("guess", "total") for cell in self.table.shown[at][1:])
            if is_aside and self.table.rows[at] not in self.table.spaced:
                for column in self.data(self.table.columns):
                    self._take(column, UNSURE, _MERGED)
                return
        titles = list(filter(self._has_a_block, titles))
        if any(at > rows[0].at for at in titles):
            doubtful = {*ASIDE, "foreign"}
        else:  # over the whole table, it may speak of a line that has its own label
            kinds = {line.kind() for line in self.roles}
            doubtful = {"guess", "derived"} - kinds | (set() if "subject" in kinds else {"foreign"})
        for at, end in pairwise([*titles, len(self.table.rows)]):
            if kind(self.table.titles[at]) in doubtful:
                for row in self.data(self.table.rows[at:end]):
                    self._take(row, UNSURE, _OTHER_TITLE)

    def _mind_the_last(self, lines: list[Line]) -> None:
        """After lines that all have a name, one with none is likely to be their total."""
        if len(lines) > 2 and not lines[-1].label and all(line.label for line in lines[:-1]):
            self._take(lines[-1], UNSURE, LIKE_A_SUM)

    def _has_a_block(self, title: int) -> bool:
        """The empty rows of a worksheet's grid are no titles of what follows them."""
        below = self.table.rows[title + 1]
        return below.kind() not in (*ASIDE, "count") and title + 1 not in self.table.titles

    def _result(self, cell: str, row: Line) -> range:
        if span := self.words.span(cell):
            return span
        first, *between, last = self.words.results * (1 + (len(self.words.results) == 1))
        gaps = {"line": row.mark, "cell": quote(cell), "first": first, "last": last}
        one_of_many = N_(
            "Line {line}: {cell} is not a possible result. {title} can be {first} to {last}."
        )
        one_of_two = N_(
            "Line {line}: {cell} is not a possible result. It is “{first}” or “{last}”."
        )
        raise DominoError(one_of_many if between else one_of_two, title=self.words.title, **gaps)

    def _count(self, line: Line, slot: Line) -> int:
        """The count where two lines cross."""
        if (times := count(cell := line.cells[slot.at])) is None:
            words = N_("Line {line}: {cell} is not a count. Write a whole number, such as 12.")
            if is_strokes(cell):
                words = N_(
                    "Line {line}: in {cell}, four strokes may mean 4 or 5. Write the number."
                )
            raise DominoError(words, line=(line if line.is_row else slot).mark, cell=quote(cell))
        return times
