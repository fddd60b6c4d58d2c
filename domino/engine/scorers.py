"""Ways of scoring the count in play. All that is true of one way, and said of it, is here."""

from collections.abc import Callable
from typing import NamedTuple

from domino.text import N_


class Scorer(NamedTuple):
    """What a count scores, and the sentences that explain it."""

    points: Callable[[int], int]
    scored: str  # after a count that scores
    missed: str  # after one that does not
    reminder: str  # to somebody who expected points from such a count
    on_the_card: str
    in_brief: str  # in a table of games side by side


def _fives(count: int) -> int:
    return count if count % 5 == 0 else 0


FIVES = Scorer(
    _fives,
    scored=N_("{sum} = {total}, a multiple of five: {points} points."),
    missed=N_("{sum} = {total}, not a multiple of five: no points."),
    reminder=N_("Only a multiple of five scores."),
    on_the_card=N_("If that makes 5, 10, 15 … you score it."),
    in_brief=N_("multiples of five"),
)

SCORERS = {"fives": FIVES}  # by the switch of `Rules` that chooses each
