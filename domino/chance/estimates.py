"""Figures from experiments, each with its 95% confidence interval."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from domino.errors import DominoError
from domino.text import quote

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

    def __contains__(self, figure: float) -> bool:
        return self.low <= figure <= self.high

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec and spec[-1] in "efg%" else format(str(self), spec)

    def __repr__(self) -> str:
        scale, unit = (100, "%") if self.is_share else (1, "")
        value, error = self.value * scale, self.error * scale
        if not 0 < error < math.inf:
            return f"{value:g}{unit}" + (" (too few results for an error)" if error else "")
        places = max(0, -math.floor(math.log10(error / 3)))  # as many as the error justifies
        if self.is_share and not 0 <= value - error <= value + error <= 100:
            low, high = self.low * scale, self.high * scale
            return f"{value:.{places}f}% (from {low:.{places}f}% to {high:.{places}f}%)"
        return f"{value:z.{places}f}{unit} ± {error:.{places}f}{unit}"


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
        raise DominoError(f"Give a list of results, such as sim.blocked, not {quote(results)}.")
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
