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


def _fives_and_threes(count: int) -> int:
    return sum(count // each for each in (3, 5) if count % each == 0)


def _explain_fives_and_threes(terms: str, count: int) -> str:
    if not (points := _fives_and_threes(count)):
        return _("{sum} = {count}, not a multiple of 3 or 5: no points.", sum=terms, count=count)
    gaps = {"sum": terms, "count": count, "threes": count // 3, "fives": count // 5}
    if count % 15 == 0:
        return ngettext(
            "{sum} = {count}, which is {threes} × 3 and {fives} × 5: {threes} + {fives} = "
            "{n} point.",
            "{sum} = {count}, which is {threes} × 3 and {fives} × 5: {threes} + {fives} = "
            "{n} points.",
            points,
            **gaps,
        )
    return ngettext(
        "{sum} = {count}, which is {n} × {each}: {n} point.",
        "{sum} = {count}, which is {n} × {each}: {n} points.",
        points,
        each=count // points,
        **gaps,
    )


FIVES_AND_THREES = Scorer(
    _fives_and_threes,
    _explain_fives_and_threes,
    reminder=N_("Only a multiple of three or of five scores."),
    on_the_card=N_(
        "If 3 goes into that exactly, score how many times; the same for 5. "
        "So 9 scores 3, 10 scores 2, and 15 scores 5 + 3 = 8."
    ),
    in_brief=N_("a point a three, a point a five"),
)

# By the switch of `Rules` that chooses each.
SCORERS = {"fives": FIVES, "fives_and_threes": FIVES_AND_THREES}
