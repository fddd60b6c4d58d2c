"""The page on which a class pools its results: the grid, the plot, and what luck can explain."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from statistics import median_low
from typing import Any

from markupsafe import Markup

from domino.chance.columns import sheet_columns
from domino.chance.distribution import Distribution, Experiment, amount, in_columns, vocabulary
from domino.drawing import CONTROLS, render
from domino.drawing.picture import picture
from domino.errors import DominoError
from domino.text import N_, _, figure, quote
from domino.widgets.explore.pooling.file import GridFile
from domino.widgets.explore.pooling.grid import LONGEST_BOX, MOST_PAIRS, TallyGrid, in_box
from domino.widgets.explore.pooling.paste import Paste
from domino.widgets.panel.panel import Panel

_PAIRS, _SPARE = 16, 3  # rows to begin with; empty ones to type on into while Python catches up
_BREATH = 0.15  # seconds after a key, before the plot is drawn again


class Pool:
    """A part of a panel, whose actions begin with `class.`. `asked` is what its sliders ask.

    A grid with counts in it keeps the question for which they were collected. The panel says
    whether the exact chances are `revealed`.
    """

    def __init__(
        self,
        odds: Callable[..., Distribution],
        asked: Mapping[str, Any],
        revealed: Callable[[], bool],
    ) -> None:
        self._revealed = revealed
        self.asked, self._odds = dict(asked), lru_cache(maxsize=4)(odds)
        self._file = GridFile(odds.__name__, self._odds, self.asked)
        self._paste: Paste | None = None
        self._text: str | None = None  # what the box for pasting holds, while it is open
        self._misread = self._heard = ""
        self._is_typing = False
        self._plotted: tuple[object, Markup] = (None, Markup())
        self._file.look()

    @property
    def grid(self) -> TallyGrid:
        """The grid in use. Until it is begun it follows the sliders."""
        kept = self._file.grids[:1]
        if kept and kept[0].is_begun:
            return kept[0]
        empty = TallyGrid(self.asked, sheet_columns(self._odds(**self.asked)))
        rows = ((row[0], *[""] * len(empty.columns)) for grid in kept for row in grid.rows)
        return replace(empty, rows=tuple(rows))

    @property
    def exact(self) -> Distribution:
        """The question for which the grid was collected."""
        return self._odds(**self.grid.settings)

    @property
    def experiment(self) -> Experiment:
        """The whole class's results, in the grid's columns."""
        grid = self.grid
        tally = dict(zip(grid.columns.values, grid.totals, strict=True))
        return Experiment(in_columns(self.exact, grid.columns), tally)

    def handler(self, panel: Panel, verb: str) -> Callable[[str], None] | None:
        """The method for one of a panel's actions, if it is ours. Another tab may have typed."""
        own = {"compare": "paste", "tick": "look"}.get(verb, verb.partition("class.")[2])
        self._is_typing = own == "type"
        if self._file.look() or self._is_typing:
            self._paste = None  # to cancel it now would undo later work

        def act(value: str) -> None:
            getattr(self, f"_on_{own}")(
                panel.fields.get("tallies", "") if verb == "compare" else value
            )
            if verb not in ("class.type", "class.look"):
                panel.announce(self.verdict()[0])

        return act if own else None

    def pause(self) -> float | None:
        """A key is answered at once, and the plot follows when the keys rest."""
        return _BREATH if self._is_typing else None

    def _on_look(self, _value: str) -> None:
        """Nothing more than every action does."""

    def _on_type(self, text: str) -> None:
        self._heard, pair, box, typed = text.split(":", 3)
        self._file.keep([self.grid.typed(int(pair), int(box), typed), *self._earlier])

    def _on_clear(self, _value: str) -> None:
        self._file.keep([replace(self.grid, rows=()), self.grid, *self._earlier])

    def _on_restore(self, _value: str) -> None:
        if self._earlier:
            self._file.keep([*self._earlier, self.grid])

    def _on_write(self, _value: str) -> None:
        text = self._paste.text if self._paste else ""
        self._on_cancel("")
        self._text = text

    def _on_paste(self, text: str) -> None:
        self._on_cancel("")
        try:
            self._paste = Paste(text, vocabulary(self.exact), [self.grid, *self._earlier])
        except DominoError as error:
            self._text, self._misread = text, str(error)
        self._take_paste()

    def _on_layout(self, layout: str) -> None:
        if self._paste:
            self._paste.pick(layout)
        self._take_paste()

    def _on_count(self, lines: str, is_counted: bool = True) -> None:
        if self._paste:
            self._paste.choose(lines.split(","), is_counted)
        self._take_paste()

    def _on_omit(self, lines: str) -> None:
        self._on_count(lines, is_counted=False)

    def _on_way(self, way: str) -> None:
        if self._paste:
            self._paste.way = way
        self._take_paste()

    def _on_done(self, _value: str) -> None:
        if self._paste and self._paste.is_clear:
            self._paste = None

    def _on_cancel(self, _value: str) -> None:
        if self._paste:
            self._paste.way = ""
        self._take_paste()
        self._paste, self._text, self._misread = None, None, ""

    def _take_paste(self) -> None:
        """A paste is in the grid for as long as it is clear, so that a reload does not lose it."""
        if self._paste:
            self._file.keep(self._paste.grids)

    @property
    def _earlier(self) -> list[TallyGrid]:
        return self._file.grids[1:]

    @property
    def has_results(self) -> bool:
        """Whether there is anything to plot. While a paste is in doubt there is not."""
        return any(self.grid.totals) and (not self._paste or self._paste.is_clear)

    def plot(self, guess: Any = None) -> Markup:
        """The class's bars. A guess is marked only if it was made about their question."""
        grid, exact_shown = self.grid, self._revealed()
        if guess in grid.columns.results and grid.settings == self.asked:
            guess = grid.columns.values[grid.columns.holding(grid.columns.results.index(guess))]
        else:
            guess = None
        wanted = (grid.settings, grid.columns, grid.totals, exact_shown, guess)
        if not self.has_results:
            self._plotted = None, Markup()
        elif wanted != self._plotted[0] and not self._is_typing:
            try:
                shown = picture(self.experiment, exact_shown=exact_shown, guess=guess).html()
            except ImportError as error:  # a school may block Matplotlib; the grid needs none
                shown = CONTROLS.notice(str(error), "bad")
            self._plotted = wanted, shown
        return self._plotted[1]

    def verdict(self) -> tuple[str, str]:
        """What there is to say, and its mood. Luck is judged only when nothing is in doubt."""
        if self._text is not None:
            how = N_("Paste from a spreadsheet or a form, with its headings. Or list the results.")
            return (self._misread, "bad") if self._misread else (_(how), "info")
        if paste := self._paste:
            if doubt := paste.read.doubt:
                return doubt.words, "info"
            if paste.read.fault:
                return paste.read.fault, "bad"
            if not paste.way:
                held = self._trials(paste.before[0])
                return _("The grid has {trials} in it already.", trials=held), "info"
        if slip := self._slip():
            return slip, "bad"
        if not self.has_results:
            return _("Type each pair's counts in a row, or paste them from a spreadsheet."), "info"
        if not self._revealed():
            words = N_("{trials} so far. When every pair is in, press “{button}”.")
            return _(words, trials=self._trials(self.grid), button=self._reveal), "info"
        return self._luck(), "info"

    @property
    def _reveal(self) -> str:
        return _("Exact chances") if self.exact.question.is_exact else _("In the long run")

    def _slip(self) -> str:
        grid, kind = self.grid, vocabulary(self.exact).kind
        is_long = sum(map(any, grid.counts)) > 2
        for at, (row, counts) in enumerate(zip(grid.rows, grid.counts, strict=True), 1):
            pair = _pair(at, row)
            for box in row[1:]:
                if in_box(box) is None:
                    words = N_("{pair}: {box} is not a count. Write a whole number, such as 12.")
                    return _(words, pair=pair, box=quote(box))
            is_sum = any(counts) and [2 * each for each in counts] == grid.totals
            if is_sum and (kind(row[0]) == "total" or (is_long and not row[0].strip())):
                words = N_(
                    "{pair} is the sum of the other rows. If it is the class's total, empty it. "
                    "If it is a pair's own tally, give the row their names."
                )
                return _(words, pair=pair)
        return ""

    def _luck(self) -> str:
        usual, grid = self.experiment.how_usual(), self.grid
        if usual >= 0.05:
            words = N_(
                "With a fair shuffle, {trials} would stray this far from their chances "
                "about {often} times in 100, so luck explains your gaps."
            )
        elif any(any(row[1:]) and not row[-1] for row in grid.rows):
            words = N_("{trials} so far. Finish each row, with a 0 where there were none.")
        elif odd := self._odd_row():
            return odd
        elif not self.exact.question.is_exact:
            words = N_(
                "Bots that play at random would stray this far in {trials} less than 5 times "
                "in 100. Did you choose your tiles with more care than they do?"
            )
        else:
            words = N_(
                "With a fair shuffle, {trials} would stray this far from their chances "
                "less than 5 times in 100. Check the shuffle, the question and the counts."
            )
        return _(words, trials=self._trials(grid), often=round(100 * usual))

    def _odd_row(self) -> str:
        """Pairs mostly make the same number of trials, so another total may be a slip in typing."""
        rows = enumerate(zip(self.grid.rows, map(sum, self.grid.counts), strict=True), 1)
        sizes = [(_pair(at, row), size) for at, (row, size) in rows if size]
        usual = median_low(size for _name, size in sizes)
        pair, size = max(sizes, key=lambda each: abs(each[1] - usual))
        words = N_(
            "These results are far from their chances, but the rows differ: {pair} adds up to "
            "{size}, and another to {usual}. Check what was typed."
        )
        return _(words, pair=pair, size=figure(size), usual=figure(usual)) if size != usual else ""

    def _trials(self, grid: TallyGrid) -> str:
        return amount(sum(grid.totals), self.exact.question.unit)

    def render(self, guess: Any = None, tabs: str = "") -> Markup:
        """The whole page. `tabs` are an explorer's."""
        grid = self.grid
        return render(
            "widgets/explore/pooling/pool.html",
            question=self.exact.question,
            tabs=tabs,
            tally=grid,
            rows=grid.padded(min(MOST_PAIRS, max(_PAIRS, len(grid.rows) + _SPARE))),
            in_box=in_box,
            longest=LONGEST_BOX,
            heard=self._heard,
            text=self._text,
            paste=self._paste,
            plot=self.plot(guess),
            has_results=self.has_results,
            reveal=self._reveal,
            exact_shown=self._revealed(),
            verdict=self.verdict(),
            trouble=self._file.trouble,
            is_other=grid.settings != self.asked,
            earlier=self._earlier and self._trials(self._earlier[0]),
        )


def _pair(number: int, row: tuple[str, ...]) -> str:
    return row[0].strip() or _("Pair {n}", n=number)
