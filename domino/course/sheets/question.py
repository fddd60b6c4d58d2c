"""A question on paper."""

from __future__ import annotations

import random
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from domino.course.sheets.figures import Figure
from domino.text import percent


class Question(NamedTuple):
    """What a pupil sees, and then what the key says."""

    task: str
    figure: Figure
    answer: str
    working: str = ""
    blanks: tuple[str, ...] = ("Answer",)  # labelled lines to write on
    choices: tuple[str, ...] = ()  # or words to circle
    tally: tuple[str, ...] = ()  # or an experiment: what is counted, then each result


Maker: TypeAlias = Callable[[random.Random], Question | None]
"""Makes a question, or None if the dice did not give a good one this time."""


def chance(share: Fraction) -> str:
    """`1/4 (25%)`."""
    return f"{share} ({percent(share)})" if 0 < share < 1 else str(share)
