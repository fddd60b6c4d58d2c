"""Exact odds of drawing from the boneyard until a tile fits."""

from __future__ import annotations

import random
from fractions import Fraction
from math import comb
from typing import Any

from domino.arguments import whole_number
from domino.chance.distribution import Distribution, OrMore, Question, Trial, counted
from domino.engine.tiles import Hand
from domino.errors import DominoError
from domino.text import quote

LARGEST_BONEYARD = 200


def draws(fitting: int = 3, boneyard: int = 14, *, put_back: bool = False) -> Distribution:
    """How many tiles are drawn, up to and with the first that fits.

    With `put_back`, each miss is shuffled in again. That can go on for ever, so the runs that
    would be too long without it share the last value, such as `13+`.
    """
    boneyard = whole_number(boneyard, "boneyard", 0, LARGEST_BONEYARD)
    fitting = whole_number(fitting, "fitting", 0)
    if not isinstance(put_back, bool):
        raise DominoError(f"put_back must be True or False, not {quote(put_back)}.")
    if not boneyard:
        raise DominoError("The boneyard is empty, so there is nothing to draw.")
    if fitting > boneyard:
        raise DominoError(
            f"{fitting} tiles cannot fit when the boneyard holds only {counted(boneyard, 'tile')}."
        )
    if not fitting:
        raise DominoError("If no tile in the boneyard fits, no number of draws will find one.")
    return (_putting_back if put_back else _keeping)(fitting, boneyard)


def _keeping(fitting: int, boneyard: int) -> Distribution:
    misses = boneyard - fitting
    ways = {drawn: comb(boneyard - drawn, fitting - 1) for drawn in range(1, misses + 2)}

    def working(drawn: int) -> str:
        missed = [f"{misses - gone}/{boneyard - gone}" for gone in range(drawn - 1)]
        if len(missed) > 4:
            missed[2:-1] = ["…"]
        return " × ".join([*missed, f"{fitting}/{boneyard - drawn + 1}"])

    def trial(rng: random.Random) -> Trial:
        return Trial(min(rng.sample(range(boneyard), fitting)) + 1, Hand())

    question = Question(
        subject="Draws",
        setting=f"to find a fit, with {fitting} fitting among {boneyard}",
        noun="draw",
        unit="turn",
        method="Multiply the chance of each miss by the chance of the fit that ends the run. "
        "Every miss leaves one tile fewer in the boneyard.",
        working=working,
        trial=trial,
    )
    return Distribution(ways, question)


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
        return Trial(next(fits, OrMore(longest + 1)), Hand())

    question = Question(
        subject="Draws",
        setting=f"to find a fit, with {fitting} fitting among {boneyard}, misses put back",
        noun="draw",
        unit="turn",
        method="Multiply the chance of each miss by the chance of the fit that ends the run. "
        "A miss goes back, so every draw has the same chances.",
        working=working,
        trial=trial,
        mean=Fraction(boneyard, fitting),
    )
    return Distribution(ways, question)
