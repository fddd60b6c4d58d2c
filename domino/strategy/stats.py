"""Error bars and plots for any results with a row a round, such as a simulation's arrays."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from domino.arguments import clean_text, whole_number
from domino.chance.estimates import Estimate, column, estimate
from domino.engine import Plottable
from domino.errors import DominoError
from domino.text import N_, _, figure, ngettext, pgettext

__all__ = ["Estimate", "compare", "estimate", "histogram", "repeats", "settling"]

MOST_COMPARED = 30
MOST_BARS = 60


class Chart(Plottable):
    """A plot of results, which `label` names. With `ax` it is drawn there, and not by itself."""

    _drawn_by = "plots.simulations"

    def __init__(self, label: str) -> None:
        self.label = _("Result") if label == "Result" else clean_text(label, _("A plot's label"))

    def _put_on(self, ax: Any) -> None:
        self._is_placed = ax is not None
        if self._is_placed:
            self.plot(ax)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return {} if self._is_placed else super()._repr_mimebundle_()


class Bars(Chart):
    """Plot an estimate for each name, with its interval."""

    def __init__(
        self, results: Mapping[object, ArrayLike], label: str = "Result", *, ax: Any = None
    ) -> None:
        super().__init__(label)
        if not isinstance(results, Mapping) or not 0 < len(results) <= MOST_COMPARED:
            said = N_('Give 1 to {most} results by name, as in {{"Block": sim.blocked}}.')
            raise DominoError(said, most=MOST_COMPARED)
        self.estimates = {
            clean_text(str(name), pgettext("of a result", "A name")): it
            if isinstance(it, Estimate)
            else estimate(it)
            for name, it in results.items()
        }
        if len({each.is_share for each in self.estimates.values()}) > 1:
            raise DominoError(
                "Some of these are shares and some are means. Compare one kind at a time."
            )
        self._put_on(ax)

    def __repr__(self) -> str:
        figures = "; ".join(f"{name}: {each}" for name, each in self.estimates.items())
        return f"{self.label}. {figures}."


class Histogram(Chart):
    """Plot how often each value comes up. A bar runs from one of `edges` to the next."""

    def __init__(self, results: ArrayLike, label: str = "Result", *, ax: Any = None) -> None:
        super().__init__(label)
        values = column(results)
        values = values.astype(np.uint8) if values.dtype == bool else values
        least, most = extremes = float(values.min()), float(values.max())
        if values.dtype.kind == "f":
            self.edges = np.histogram_bin_edges(values, MOST_BARS // 2)
        else:
            # Every bar covers as many possible values: scores in fives get bars five wide.
            step = int(np.gcd.reduce(np.unique(values).astype(np.int64) - int(least))) or 1
            width = step * (int(most - least) // step // MOST_BARS + 1)
            self.edges = least - step / 2 + width * np.arange((most - least) // width + 2)
        self.shares, self.mean = np.histogram(values, self.edges)[0] / len(values), estimate(values)
        self.least, self.most = (figure(float(f"{x:g}") if x % 1 else int(x)) for x in extremes)
        self._put_on(ax)

    def __repr__(self) -> str:
        return _("{label}: from {least} to {most}, and on average {mean}.", **vars(self))


class Settling(Chart):
    """Plot how an estimate settles, and its interval narrows, as results come in."""

    def __init__(self, results: ArrayLike, label: str = "Result", *, ax: Any = None) -> None:
        super().__init__(label)
        values = column(results)
        if (last := len(values)) < 20:
            raise DominoError("An estimate needs 20 results or more to settle, not {n}.", n=last)
        sizes = [size for step in range(12, 120) if (size := round(10 ** (step / 12))) < last]
        self.estimates = {size: estimate(values[:size]) for size in [*sizes, last]}
        self._put_on(ax)

    def __repr__(self) -> str:
        figures = "; ".join(
            _("after {n}, {estimate}", n=figure(size), estimate=each)
            for size, each in self.estimates.items()
            if str(size).rstrip("0") == "1" or size == max(self.estimates)
        )
        return f"{self.label}: {figures}."


class Repeats(Chart):
    """Cut the results into as many as 100 experiments, and plot the interval from each."""

    def __init__(
        self, results: ArrayLike, label: str = "Result", *, size: int = 100, ax: Any = None
    ) -> None:
        super().__init__(label)
        values, size = column(results), whole_number(size, "size", 2)
        if (n := len(values)) < 2 * size:
            said = N_("Two experiments of {size} need {twice} results, and there are {n}.")
            raise DominoError(said, size=figure(size), twice=figure(2 * size), n=figure(n))
        self.size, self.overall = size, estimate(values)
        self.estimates = [estimate(values[at * size :][:size]) for at in range(min(n // size, 100))]
        self.hits = sum(self.overall.value in each for each in self.estimates)
        self._put_on(ax)

    def __repr__(self) -> str:
        results = ngettext("{n} result", "{n} results", self.size)
        said = N_(
            "{label}: in {hits} of {n} experiments with {results} each, "
            "the interval holds the figure from all the results, {overall}."
        )
        return _(said, n=len(self.estimates), results=results, **vars(self))


compare, histogram, settling, repeats = Bars, Histogram, Settling, Repeats
