"""Experiments to do with real tiles, each with its grid for a tally."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from domino.challenges.generators.question import Question
from domino.chance import bazaar, deals
from domino.chance.columns import sheet_columns
from domino.chance.distribution import Distribution, by_lot, in_columns
from domino.engine import BLOCK
from domino.text import _, percent


def one_tile() -> Distribution:
    """Whether one tile from the whole set is a double."""
    ways = deals.doubles(hand_size=1).ways
    return by_lot(
        {_("a double"): ways[1], _("not a double"): ways[0]},
        subject=_("The tile is"),
        title=_("One tile from the double-six set"),
        unit="draw",
    )


def endings() -> Distribution:
    """How a round of Block ends, when both players lay any tile that fits."""
    fish = _fish_in_a_hundred()
    return by_lot(
        {_("going out"): 100 - fish, _("a fish"): fish},
        subject=_("It ends with"),
        title=_("How a round of Block ends"),
        unit="round",
        is_exact=False,
    )


@cache
def _fish_in_a_hundred() -> int:
    from domino.strategy.simulator import simulate  # it loads NumPy

    return round(100 * float(simulate(BLOCK, rounds=200_000, seed=1).blocked.mean()))


CHANCES: dict[int, tuple[Callable[..., Distribution], dict[str, Any]]] = {
    9: (deals.doubles, {"highest": 6, "hand_size": 7}),
    10: (bazaar.draws, {"boneyard": 14, "fitting": 3, "put_back": False}),
    11: (endings, {}),
    16: (one_tile, {}),
}
"""What the experiment on each lesson's worksheet is set against: some odds, and their settings."""


def _experiment(task: str, lesson: int) -> Question:
    """Predict, try, pool. The key gives what a large class should come near."""
    odds, settings = CHANCES[lesson]
    exact = odds(**settings)
    columns = sheet_columns(exact)
    shares = zip(columns.headings, in_columns(exact, columns).values(), strict=True)
    each = (_("{share} under “{column}”", share=percent(p), column=c) for c, p in shares)
    working = _("Results vary. In the long run, about {shares}.", shares="; ".join(each))
    return Question(task, "", working, tally=(exact.question.subject, *columns.headings))


def one_tile_often(rng: Random) -> Question:
    """Doubles among twenty single tiles."""
    task = _(
        "Shuffle all 28 tiles and take one. Is it a double? Put it back, and do it 20 times. "
        "First guess how many of the 20 will go in each column."
    )
    return _experiment(task, 16)


def deal_hands(rng: Random) -> Question:
    """Doubles in twenty real hands."""
    task = _(
        "Shuffle, take 7 tiles and count the doubles. Put them back, and do it 20 times. "
        "First guess how many of the 20 hands will go in each column."
    )
    return _experiment(task, 9)


def draw_tiles(rng: Random) -> Question:
    """Draws until a fit, with real tiles."""
    task = _(
        "Shuffle a boneyard of 14 tiles, just 3 of them with a 6. Draw until you find a 6, and "
        "count the draws. Put them back, and do it 20 times. First guess each column."
    )
    return _experiment(task, 10)


def play_rounds(rng: Random) -> Question:
    """How real rounds end."""
    task = _(
        "Play 5 quick rounds of Block with a partner: 7 tiles each, no drawing, and any tile that "
        "fits. How does each end? First guess each column. A pair hands in one tally."
    )
    return _experiment(task, 11)
