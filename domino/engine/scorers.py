"""Ways of scoring the count in play. All that is true of one way, and said of it, is here."""

from collections.abc import Callable
from typing import NamedTuple

from domino.text import N_, _, ngettext


class Scorer(NamedTuple):
    """What a count scores, and the sentences that explain it."""

    points: Callable[[int], int]
    explain: Callable[[str, int], str]  # the sum as it is written, and its total
    reminder: str  # to somebody who expected points from such a count
    on_the_card: str
    in_brief: str  # in a table of games side by side


def _fives(count: int) -> int:
    return count if count % 5 == 0 else 0


def _explain_fives(terms: str, count: int) -> str:
    if not _fives(count):
        return _("{sum} = {count}, not a multiple of five: no points.", sum=terms, count=count)
    return ngettext(
        "{sum} = {n}, a multiple of five: {n} point.",
        "{sum} = {n}, a multiple of five: {n} points.",
        count,
        sum=terms,
    )


FIVES = Scorer(
    _fives,
    _explain_fives,
    reminder=N_("Only a multiple of five scores."),
    on_the_card=N_("If that makes 5, 10, 15 … you score it."),
    in_brief=N_("multiples of five"),
)

SCORERS = {"fives": FIVES}  # by the switch of `Rules` that chooses each
