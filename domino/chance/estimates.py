"""Figures from experiments, each with its 95% confidence interval."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from domino.errors import DominoError
from domino.text import Local, _, figure, percent, quote

Z = 1.959964
"""95% of a normal distribution lies within this many standard deviations of its mean."""


@dataclass(frozen=True, repr=False)
class Estimate:
    """A share or a mean. Intervals like `low` to `high` hold the true figure 19 times in 20."""

    value: float
    low: float
    high: float
    is_share: bool

    @property
    def error(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec and spec[-1] in "efg%" else format(str(self), spec)

    def __repr__(self) -> str:
        value, error, scale = self.value, self.error, 100 if self.is_share else 1
        if not 0 < error < math.inf:
            said = percent(value) if self.is_share else f"{Local(value):g}"
            return _("{value} (too few results for an error)", value=said) if error else said
        places = max(0, -math.floor(math.log10(error * scale / 3)))  # as the error justifies
        say = partial(partial(percent, plain=True) if self.is_share else figure, places=places)
        if self.is_share and not 0 <= value - error <= value + error <= 1:
            gaps = {"value": say(value), "low": say(self.low), "high": say(self.high)}
            return _("{value} (from {low} to {high})", **gaps)
        return f"{say(value)} ± {say(error)}"


def estimate(results: ArrayLike) -> Estimate:
    """The share of True among yes-or-no results, or the mean of numbers, with its error.

    >>> estimate([True] * 30 + [False] * 70)
    30% ± 9%
    """
    values = column(results)
    mean, size = float(values.mean()), len(values)
    if values.dtype == bool:
        return share(mean, size)
    error = _student(size - 1) * float(values.std(ddof=1)) / size**0.5 if size > 1 else math.inf
    return Estimate(mean, mean - error, mean + error, is_share=False)


def share(value: float, trials: float) -> Estimate:
    """A share of some trials, with Wilson's interval, which stays honest near 0 and 1."""
    pull = Z * Z / trials
    middle = (value + pull / 2) / (1 + pull)
    error = math.sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
    low, high = max(0.0, middle - error), min(1.0, middle + error)
    return Estimate(value, min(low, value), max(high, value), is_share=True)


def grouped_share(wins: NDArray[Any], trials: NDArray[Any]) -> Estimate:
    """A share of trials that come in groups, such as one deal played twice, with a row a group."""
    groups, total = len(wins), int(trials.sum())
    if not total:
        return Estimate(0.5, 0.0, 1.0, is_share=True)
    value = int(wins.sum()) / total
    scatter = float(((wins - value * trials) ** 2).sum())
    if not scatter:
        return share(value, groups)
    # As many independent trials as would give the same variance.
    return share(value, value * (1 - value) * total**2 / scatter * (groups - 1) / groups)


def column(results: ArrayLike) -> NDArray[Any]:
    """Results as an array, once they are known to be one number or one yes-or-no each."""
    try:
        values = np.asarray(results)
    except ValueError:
        values = np.asarray(None)
    if values.dtype.kind not in "biuf" or values.ndim == 0:
        words = _("Give a list of results, such as sim.blocked, not {value}.", value=quote(results))
        raise DominoError(words)
    if values.ndim > 1:
        raise DominoError("These results have several columns. Pick one, as in sim.scores[:, 0].")
    if not len(values):
        raise DominoError("There are no results here: no round fits what was asked.")
    if not np.isfinite(values).all():
        raise DominoError("Some of these results are not numbers. Was something divided by 0?")
    return values


def _student(freedom: int) -> float:
    """Student's t in place of Z, for a mean of few results. The series is good to 1% from 3 on."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
