"""The exact answer to a question about chance, its working, and experiments to set beside it."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from domino.arguments import seeded, whole_number
from domino.chance.columns import Band, Columns, OrMore
from domino.chance.progress_bar import progress_bar
from domino.chance.tallies.interpretation import Interpretation
from domino.chance.tallies.labels import Vocabulary
from domino.engine import Hand, Plottable, Tile
from domino.errors import DominoError
from domino.text import N_, _, ngettext, percent, pgettext, quote

MOST_TRIALS = 10_000_000
_NOT_AMONG = N_("{value} is not among the results here, which run from {first} to {last}.")


class NoSuchValue(DominoError, KeyError):
    """A result that cannot happen, or a tile that has no odds."""

    __str__ = DominoError.__str__  # a KeyError would put quotes round the sentence


class Trial(NamedTuple):
    """One go with shuffled tiles: the result, and the tiles that gave it."""

    value: Any
    tiles: Hand = Hand()


def amount(number: int, noun: str) -> str:
    """A number of the things that odds are about: `1 hand`, `10,000 hands`."""
    return {
        "double": ngettext("{n} double", "{n} doubles", number),
        "fit": ngettext("{n} fitting tile", "{n} fitting tiles", number),
        "pip": ngettext("{n} pip", "{n} pips", number),
        "number": ngettext("{n} different number", "{n} different numbers", number),
        "draw": ngettext("{n} draw", "{n} draws", number),
        "tile": ngettext("{n} tile", "{n} tiles", number),
        "time": ngettext("{n} time", "{n} times", number),
        "hand": ngettext("{n} hand", "{n} hands", number),
        "round": ngettext("{n} round", "{n} rounds", number),
        "turn": ngettext("{n} turn", "{n} turns", number),
    }[noun]


@dataclass(frozen=True, kw_only=True)
class OddsQuestion:
    """What a distribution is about, in words and as something to try."""

    subject: str  # "Doubles"
    title: str  # "Doubles in a hand of 7 from the double-six set"
    noun: str = ""  # what the value is an `amount` of
    unit: str = "hand"  # what one trial is: a hand, a round, a turn or a draw
    method: str  # how the counting is done
    working: Callable[[Any], str]  # the arithmetic for one value
    trial: Callable[[random.Random], Trial]
    mean: Fraction | None = None  # for a distribution that has no end
    variance: Fraction | None = None  # likewise
    is_exact: bool = True  # or else the chances come from a long simulation

    @property
    def units(self) -> str:
        """The trials, as in `a share of hands`."""
        return {
            "hand": pgettext("a share of", "hands"),
            "round": pgettext("a share of", "rounds"),
            "turn": pgettext("a share of", "turns"),
            "draw": pgettext("a share of", "draws"),
        }[self.unit]

    def say(self, value: Any) -> str:
        """A value with its noun: `2 doubles`."""
        if not self.noun or isinstance(value, Band):
            return str(value)
        if not isinstance(value, OrMore):
            return amount(value, self.noun)
        if self.noun == "draw":
            return ngettext("{n}+ draw", "{n}+ draws", value.least)
        return _("{number} or more", number=amount(value.least, self.noun))


class Distribution(Plottable, Mapping[Any, Fraction]):
    """Each result that can happen, and its exact chance. It draws itself as a bar chart."""

    _drawn_by = "plots.odds"

    def __init__(self, ways: Mapping[Any, int], question: OddsQuestion) -> None:
        self._ways = {value: count for value, count in ways.items() if count}
        self.total = sum(ways.values())
        self.question = question

    @property
    def ways(self) -> dict[Any, int]:
        """How many of the `total` equally likely cases give each result."""
        return dict(self._ways)

    @property
    def likeliest(self) -> list[Any]:
        """The result with the best chance, or all that tie for it."""
        most = max(self._ways.values())
        return [value for value, count in self._ways.items() if count == most]

    @property
    def mean(self) -> Fraction:
        """The average result in the long run."""
        if self.question.mean is not None:
            return self.question.mean
        self._need_numbers()
        return sum((_exactly(value) * share for value, share in self.items()), Fraction())

    @property
    def variance(self) -> Fraction:
        """The average of the squared gap between a result and the mean."""
        if self.question.variance is not None:
            return self.question.variance
        mean = self.mean
        return sum(((_exactly(x) - mean) ** 2 * share for x, share in self.items()), Fraction())

    def at_most(self, most: int) -> Fraction:
        """The chance of this result or a smaller one."""
        self._need_numbers()
        most, last = whole_number(most, _("The limit"), -1), list(self)[-1]
        if isinstance(last, OrMore) and most >= last.least:
            words = _("All results of {least} or more are counted together here.", least=last.least)
            raise DominoError(words)
        below = (value for value in self if not isinstance(value, OrMore) and value <= most)
        return sum((self[value] for value in below), Fraction())

    def at_least(self, least: int) -> Fraction:
        """The chance of this result or a greater one."""
        return 1 - self.at_most(whole_number(least, _("The limit"), 0) - 1)

    def working(self, *values: Any) -> Working:
        """Where the fractions come from: for these results, or for all."""
        question = self.question
        rows = tuple(
            (str(value), question.working(value), str(self[value]), percent(self[value]))
            for value in map(self._known, values or self)
        )
        headings = question.subject, _("Working"), _("Chance"), _("About")
        return Working(question.method, headings, rows)

    def experiment(self, trials: int = 1000, *, seed: int | None = 1) -> Experiment:
        """Really shuffle and look, this many times. The same seed gives the same results."""
        units, rng, tally = self.question.units, seeded(seed), Counter[Any]()
        trials = whole_number(trials, _("The number of {units}", units=units), 1, MOST_TRIALS)
        with progress_bar(trials, units) as bar:
            for _trial in range(trials):
                tally[self.question.trial(rng).value] += 1
                bar.update()
        return Experiment.of(self, tally)

    def observed(self, text: str) -> Experiment:
        """A class's results, typed or pasted. Text that has two readings is refused.

        >>> from domino import odds
        >>> odds.doubles().observed("Doubles, 0, 1, 2 or more\\nWhole class, 2, 7, 11")
        <Experiment: 20 hands, {0: 2, 1: 7, 2+: 11}>
        """
        if not isinstance(text, str):
            raise DominoError("Give the results as text in quotes, not {text}.", text=quote(text))
        columns, pairs = Interpretation(text, vocabulary(self)).tallies()
        counts = (sum(tally[at] for _name, tally in pairs) for at in range(len(columns)))
        return Experiment(in_columns(self, columns), dict(zip(columns.values, counts, strict=True)))

    def to_pandas(self) -> Any:
        """The chances as a Series of floats. A result such as a tile or `13+` is text there."""
        import pandas as pd

        results = [str(value) if isinstance(value, tuple) else value for value in self]
        index = pd.Index(results, name=self.question.subject)
        return pd.Series([*map(float, self.values())], index, name="chance")

    def _known(self, value: Any) -> Any:
        """A result as it is kept, so that a tile or `13+` may be given as text."""
        if isinstance(value, str) and value not in self._ways:
            if isinstance(next(iter(self)), Tile):
                value = Tile.parse(value)
            value = next((each for each in self if str(each) == value), value)
        if value not in self._ways:
            shown = value if isinstance(value, Tile) else quote(value)
            gaps = {"value": shown, "first": next(iter(self)), "last": list(self)[-1]}
            raise NoSuchValue(_NOT_AMONG, **gaps)
        return value

    def _need_numbers(self) -> None:
        if not all(isinstance(value, int | float | Fraction | OrMore) for value in self):
            raise DominoError("These results are not numbers, so they cannot be added or ordered.")

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle cannot hold the question's functions, so a copy draws its trials by lot."""
        lines = {value: self.question.working(value) for value in self}
        question = replace(self.question, working=lines.__getitem__, trial=partial(_lot, self.ways))
        return Distribution, (self._ways, question)

    def __getitem__(self, value: Any) -> Fraction:
        return Fraction(self._ways[self._known(value)], self.total)

    def __contains__(self, value: object) -> bool:
        return value in self._ways

    def __iter__(self) -> Iterator[Any]:
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{value}: {share}" for value, share in self.items()) + "}"


def _exactly(number: float | Fraction) -> Fraction:
    """A float such as 7 / 3 is taken for the fraction that it was meant to be."""
    near = Fraction(number).limit_denominator()
    return near if isinstance(number, float) and float(near) == number else Fraction(number)


def vocabulary(exact: Distribution) -> Vocabulary:
    """The words that a table of this distribution's results may use."""
    return Vocabulary(exact, exact.question.subject, exact.question.title, exact.question.say)


def by_lot(ways: Mapping[Any, int], **words: Any) -> Distribution:
    """A distribution that is given by its counts alone. The `words` are those of its question."""
    lines = {value: f"{count}/{sum(ways.values())}" for value, count in ways.items()}
    words |= {"method": "", "working": lines.__getitem__, "trial": partial(_lot, dict(ways))}
    return Distribution(ways, OddsQuestion(**words))


def in_columns(exact: Distribution, columns: Columns) -> Distribution:
    """The chance of each column of a grid."""
    if len(columns) == len(exact):
        return exact
    ways, asked = list(exact.ways.values()), exact.question
    sums = (sum(ways[place] for place in span) for span in columns.spans)
    is_number = isinstance(columns.results[0], int)
    moments = {"mean": exact.mean, "variance": exact.variance} if is_number else {}
    return by_lot(dict(zip(columns.values, sums, strict=True)), **vars(asked) | moments)


def _lot(ways: dict[Any, int], rng: random.Random) -> Trial:
    total = sum(ways.values())
    return Trial(rng.choices(list(ways), [count / total for count in ways.values()])[0])


@dataclass(frozen=True, repr=False)
class Working:
    """A method in words and a table of its arithmetic. It prints, and shows in a notebook."""

    method: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def __repr__(self) -> str:
        table = [self.headings, *self.rows]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)
        return "\n".join([self.method, *lines])

    def _repr_html_(self) -> str:
        from domino.drawing.html import render

        return render("drawing/working.html", working=self)


@dataclass(frozen=True, repr=False)
class Experiment(Plottable):
    """How often each result came up. It draws itself beside the exact chances."""

    _drawn_by = "plots.odds"

    exact: Distribution
    tally: Mapping[Any, int]

    @classmethod
    def of(cls, exact: Distribution, found: Counter[Any]) -> Experiment:
        """An experiment whose tally has every result that can happen, in order."""
        return cls(exact, {value: found[value] for value in exact})

    @property
    def trials(self) -> int:
        """How many goes there were."""
        return sum(self.tally.values())

    def share(self, value: Any) -> Fraction:
        """The part of all the goes that gave this result."""
        return Fraction(self.tally.get(value, 0), self.trials or 1)

    @property
    def gap(self) -> Fraction:
        """The widest gap between a result's share and its exact chance."""
        return max(abs(self.share(value) - chance) for value, chance in self.exact.items())

    def to_pandas(self) -> Any:
        """A DataFrame with a row a result: its `count`, its `share` and its exact `chance`."""
        table = self.exact.to_pandas().to_frame()
        table.insert(0, "count", [self.tally.get(value, 0) for value in self.exact])
        table.insert(1, "share", table["count"] / (self.trials or 1))
        return table

    def how_usual(self, *, seed: int | None = 1) -> float:
        """The share of fair experiments of this size with a gap at least as wide, by simulation."""
        import numpy as np  # slow to load, and nothing else here needs it

        rng = np.random.default_rng(seeded(seed).getrandbits(64))
        chances = np.array(list(map(float, self.exact.values())))
        shares = rng.multinomial(self.trials, chances, size=2000) / (self.trials or 1)
        return float(np.mean(abs(shares - chances).max(axis=1) >= float(self.gap) - 1e-12))

    def __repr__(self) -> str:
        counts = ", ".join(f"{value}: {count}" for value, count in self.tally.items())
        return f"<Experiment: {amount(self.trials, self.exact.question.unit)}, {{{counts}}}>"
