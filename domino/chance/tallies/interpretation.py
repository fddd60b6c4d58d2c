"""What a pasted text comes to: its tallies, or a question for a person, or what is wrong."""

from collections import Counter
from collections.abc import Mapping

from domino.chance.columns import Columns
from domino.chance.tallies.labels import Vocabulary
from domino.chance.tallies.layouts import readings, sensible
from domino.chance.tallies.reading import Doubt
from domino.chance.tallies.table import Pasted
from domino.errors import DominoError
from domino.text import _, figure

MOST_RESULTS = 10_000_000


class Interpretation:
    """A table's `reading`, and all the `readings` on offer.

    A person may have picked the `layout`, by its id, and `chosen` lines to count or leave out.
    """

    def __init__(
        self, text: str, words: Vocabulary, layout: str = "", chosen: Mapping[str, bool] = {}
    ) -> None:
        table = Pasted(text, words)
        self.readings = readings(table, {})
        picked = [reading for reading in self.readings if reading.id == layout]
        self.rivals, self._is_settled = (picked, True) if picked else sensible(self.readings)
        again = readings(table, chosen) if chosen else self.readings
        self.reading = next(each for each in again if each.id == self.rivals[0].id)

    @property
    def doubt(self) -> Doubt | None:
        """What must be asked before the results can be trusted."""
        if len(self.rivals) > 1:
            names = {"one": self.rivals[0].name, "other": self.rivals[1].name}
            return Doubt(_("It is not clear how this table runs: “{one}”, or “{other}”?", **names))
        if not self._is_settled:
            words = _("It is not clear how this table runs. Is it “{one}”?", one=self.reading.name)
            return Doubt(words)
        return self.reading.doubt

    @property
    def fault(self) -> str:
        """What is wrong with the table, read this way."""
        total = sum(counts.total() for _name, counts in self.reading.groups)
        if total > MOST_RESULTS:
            gaps = {"many": figure(total), "most": figure(MOST_RESULTS)}
            return _("That is {many} results; the limit is {most}.", **gaps)
        return self.reading.fault

    def tallies(self) -> tuple[Columns, list[tuple[str, Counter[int]]]]:
        """The finest columns that the table allows, and each pair's counts in them."""
        if doubt := self.doubt:
            of_a_line = _("Mend it, take it out, or give it a label such as “Pair 3” or “Guess”.")
            of_the_table = _(
                "Put the results down the first column and the counts beside them, under headings "
                "such as Result and Count; or list the results under the heading Result."
            )
            raise DominoError(f"{doubt.words} {of_a_line if doubt.lines else of_the_table}")
        if self.fault:
            raise DominoError(self.fault)
        groups = self.reading.groups
        spans = {span for _name, counts in groups for span in counts}
        columns, pairs = Columns.keeping_whole(self.reading.words.results, spans), []
        for name, counts in groups:
            pairs.append((name, tally := Counter[int]()))
            for span, times in counts.items():
                tally[columns.holding(span.start)] += times
        return columns, pairs
