"""Error bars and plots for any results with a row a round, such as a simulation's arrays."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from domino.arguments import clean_text, whole_number
from domino.chance.estimates import Estimate, column, estimate
from domino.engine.display import Drawable
from domino.errors import DominoError
from domino.strategy.fast.masks import Array
from domino.text import N_, _, figure, ngettext

__all__ = ["Estimate", "compare", "estimate", "histogram", "repeats", "settling"]

MOST_COMPARED = 30
MOST_BARS = 60


@dataclass(frozen=True, repr=False, eq=False)
class Chart(Drawable):
    """A plot of results, which `label` names."""

    _drawn_by = "plots.simulations"
    label: str


@dataclass(frozen=True, repr=False)
class Bars(Chart):
    """Estimates side by side."""

    estimates: dict[str, Estimate]

    def __repr__(self) -> str:
        figures = "; ".join(f"{name}: {each}" for name, each in self.estimates.items())
        return f"{self.label}. {figures}."


@dataclass(frozen=True, repr=False, eq=False)
class Histogram(Chart):
    """The share of results in each bar. A bar runs from one of `edges` to the next."""

    edges: Array
    shares: Array
    mean: Estimate
    least: str  # the extremes, as they are shown
    most: str

    def __repr__(self) -> str:
        return _("{label}: from {least} to {most}, and on average {mean}.", **vars(self))


@dataclass(frozen=True, repr=False)
class Settling(Chart):
    """The estimate after more and more results."""

    estimates: dict[int, Estimate]

    def __repr__(self) -> str:
        last = max(self.estimates)
        shown = [size for size in self.estimates if str(size).rstrip("0") == "1" or size == last]
        figures = "; ".join(
            _("after {n}, {estimate}", n=figure(n), estimate=self.estimates[n]) for n in shown
        )
        return f"{self.label}: {figures}."


@dataclass(frozen=True, repr=False)
class Repeats(Chart):
    """Small experiments of one `size`, against the figure from all the results."""

    size: int
    estimates: tuple[Estimate, ...]
    overall: Estimate

    @property
    def hits(self) -> int:
        """How many of the intervals hold the overall figure."""
        return sum(self.overall.value in each for each in self.estimates)

    def __repr__(self) -> str:
        return _(
            "{label}: in {hits} of {n} experiments with {results} each, "
            "the interval holds the figure from all the results, {overall}.",
            hits=self.hits,
            n=len(self.estimates),
            results=ngettext("{n} result", "{n} results", self.size),
            **vars(self),
        )


def compare(results: Mapping[object, ArrayLike], label: str = "Result") -> Bars:
    """Plot an estimate for each name, with its interval."""
    if not isinstance(results, Mapping) or not 0 < len(results) <= MOST_COMPARED:
        said = N_('Give 1 to {most} results by name, as in {{"Block": sim.blocked}}.')
        raise DominoError(_(said, most=MOST_COMPARED))
    estimates = {
        clean_text(str(name), _("A name")): each if isinstance(each, Estimate) else estimate(each)
        for name, each in results.items()
    }
    if len({each.is_share for each in estimates.values()}) > 1:
        raise DominoError(
            _("Some of these are shares and some are means. Compare one kind at a time.")
        )
    return Bars(_label(label), estimates)


def histogram(results: ArrayLike, label: str = "Result") -> Histogram:
    """Plot how often each value comes up."""
    values = column(results)
    values = values.astype(np.uint8) if values.dtype == bool else values
    least, most = float(values.min()), float(values.max())
    if values.dtype.kind == "f":
        edges = np.histogram_bin_edges(values, MOST_BARS // 2)
    else:
        # Every bar covers as many possible values: scores in fives get bars five wide.
        step = int(np.gcd.reduce(np.unique(values).astype(np.int64) - int(least))) or 1
        width = step * (int(most - least) // step // MOST_BARS + 1)
        edges = least - step / 2 + width * np.arange((most - least) // width + 2)
    shares = np.histogram(values, edges)[0] / len(values)
    extremes = (figure(int(x) if x.is_integer() else float(f"{x:g}")) for x in (least, most))
    return Histogram(_label(label), edges, shares, estimate(values), *extremes)


def settling(results: ArrayLike, label: str = "Result") -> Settling:
    """Plot how an estimate settles, and its interval narrows, as results come in."""
    values = column(results)
    if len(values) < 20:
        raise DominoError(
            _("An estimate needs 20 results or more to settle, not {n}.", n=len(values))
        )
    sizes = [size for step in range(12, 120) if (size := round(10 ** (step / 12))) < len(values)]
    return Settling(_label(label), {n: estimate(values[:n]) for n in [*sizes, len(values)]})


def repeats(results: ArrayLike, label: str = "Result", *, size: int = 100) -> Repeats:
    """Cut the results into as many as 100 experiments, and plot the interval from each."""
    values, size = column(results), whole_number(size, "size", 2)
    if len(values) < 2 * size:
        said = N_("Two experiments of {size} need {twice} results, and there are {n}.")
        raise DominoError(_(said, size=figure(size), twice=figure(2 * size), n=figure(len(values))))
    starts = range(0, len(values) - size + 1, size)[:100]
    each = tuple(estimate(values[start : start + size]) for start in starts)
    return Repeats(_label(label), size, each, estimate(values))


def _label(text: str) -> str:
    return _("Result") if text == "Result" else clean_text(text, _("A plot's label"))
