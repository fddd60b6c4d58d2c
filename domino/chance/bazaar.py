"""Exact odds of drawing from the boneyard until a tile fits."""

import random
from dataclasses import dataclass
from fractions import Fraction
from math import comb, prod
from typing import Any

from domino.arguments import true_or_false, whole_number
from domino.chance.columns import OrMore
from domino.chance.distribution import Distribution, OddsQuestion, Trial, amount
from domino.engine import Drawable
from domino.errors import DominoError
from domino.text import _

LARGEST_BONEYARD = 200
_BRANCHES = 4  # the most draws that a tree shows


def draws(fitting: int = 3, boneyard: int = 14, *, put_back: bool = False) -> Distribution:
    """How many tiles are drawn, up to and with the first that fits.

    With `put_back`, each miss is shuffled in again. That can go on for ever, so the runs that
    would be too long without it share the last value, such as `13+`.
    """
    boneyard = whole_number(boneyard, "boneyard", 0, LARGEST_BONEYARD)
    fitting = whole_number(fitting, "fitting", 0)
    true_or_false(put_back, "put_back")
    if not boneyard:
        raise DominoError("The boneyard is empty, so there is nothing to draw.")
    if fitting > boneyard:
        gaps = {"fitting": amount(fitting, "tile"), "all": amount(boneyard, "tile")}
        raise DominoError("{fitting} cannot fit when the boneyard holds only {all}.", **gaps)
    if not fitting:
        raise DominoError("If no tile in the boneyard fits, no number of draws will find one.")
    return (_putting_back if put_back else _keeping)(fitting, boneyard)


@dataclass(frozen=True, repr=False)
class Tree(Drawable):
    """The first few ways for drawing to end. A run has each draw's chance, as top and bottom."""

    _drawn_by = "trees"

    runs: list[list[tuple[int, int]]]

    def chance(self, drawn: int) -> Fraction:
        """The chance of needing just so many draws."""
        return prod((Fraction(*term) for term in self.runs[drawn - 1]), start=Fraction(1))

    def __repr__(self) -> str:
        products = (" × ".join(f"{top}/{bottom}" for top, bottom in run) for run in self.runs)
        lines = enumerate(products, 1)
        return "; ".join(f"{amount(n, 'draw')}: {each} = {self.chance(n)}" for n, each in lines)


def tree(fitting: int = 3, boneyard: int = 14, *, put_back: bool = False) -> Tree:
    """The tree diagram of `draws`, as far as the fourth draw.

    >>> tree(fitting=2, boneyard=4)
    1 draw: 2/4 = 1/2; 2 draws: 2/4 × 2/3 = 1/3; 3 draws: 2/4 × 1/3 × 2/2 = 1/6
    """
    draws(fitting, boneyard, put_back=put_back)  # refuses an impossible boneyard
    missed: list[tuple[int, int]] = []
    runs, left = [], boneyard
    for _draw in range(_BRANCHES):
        runs.append([*missed, (fitting, left)])
        if left == fitting:
            break
        missed.append((left - fitting, left))
        left -= not put_back
    return Tree(runs)


def _keeping(fitting: int, boneyard: int) -> Distribution:
    misses = boneyard - fitting
    ways = {drawn: comb(boneyard - drawn, fitting - 1) for drawn in range(1, misses + 2)}

    def working(drawn: int) -> str:
        missed = [f"{misses - gone}/{boneyard - gone}" for gone in range(drawn - 1)]
        if len(missed) > 4:
            missed[2:-1] = ["…"]
        return " × ".join([*missed, f"{fitting}/{boneyard - drawn + 1}"])

    def trial(rng: random.Random) -> Trial:
        return Trial(min(rng.sample(range(boneyard), fitting)) + 1)

    title = _("Draws to find a fit, with {some} fitting among {all}", some=fitting, all=boneyard)
    misses_do = _("Every miss leaves one tile fewer in the boneyard.")
    return Distribution(ways, _question(title, misses_do, working=working, trial=trial))


def _putting_back(fitting: int, boneyard: int) -> Distribution:
    misses = boneyard - fitting
    longest = misses + 1
    ways: dict[Any, int] = {
        drawn: misses ** (drawn - 1) * fitting * boneyard ** (longest - drawn)
        for drawn in range(1, longest + 1)
    }
    ways[OrMore(longest + 1)] = misses**longest

    def working(drawn: int | OrMore) -> str:
        missed = longest if isinstance(drawn, OrMore) else drawn - 1
        power = str(missed).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
        miss = f"{misses}/{boneyard}"
        terms = [f"({miss}){power}"] if missed > 1 else [miss] * missed
        return " × ".join(terms if isinstance(drawn, OrMore) else [*terms, f"{fitting}/{boneyard}"])

    def trial(rng: random.Random) -> Trial:
        fits = (drawn for drawn in range(1, longest + 1) if rng.randrange(boneyard) < fitting)
        return Trial(next(fits, OrMore(longest + 1)))

    gaps, mean = {"some": fitting, "all": boneyard}, Fraction(boneyard, fitting)
    sums = {"working": working, "trial": trial, "mean": mean, "variance": mean * (mean - 1)}
    title = _("Draws to find a fit, with {some} fitting among {all}, misses put back", **gaps)
    misses_do = _("A miss goes back, so every draw has the same chances.")
    return Distribution(ways, _question(title, misses_do, **sums))


def _question(title: str, misses_do: str, **sums: Any) -> OddsQuestion:
    multiply = _("Multiply the chance of each miss by the chance of the fit that ends the run.")
    method = f"{multiply} {misses_do}"
    return OddsQuestion(
        subject=_("Draws"), title=title, noun="draw", unit="turn", method=method, **sums
    )
