"""Experiments to do with real tiles, each with its grid for a tally."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from random import Random

from domino.challenges.generators.question import Question
from domino.chance import odds
from domino.chance.distribution import Distribution
from domino.engine import BLOCK
from domino.strategy.simulator import simulate
from domino.text import _, percent


def _experiment(task: str, heading: str, shares: Mapping[str, Fraction | float]) -> Question:
    """Predict, try, pool. The key gives what a large class should come near."""
    each = (_("{share} under “{column}”", share=percent(p), column=c) for c, p in shares.items())
    working = _("Results vary. In the long run, about {shares}.", shares="; ".join(each))
    return Question(task, "", working, tally=(heading, *shares))


def _columns(exact: Distribution, last: int) -> dict[str, Fraction]:
    rest = {_("{number} or more", number=last): exact.at_least(last)}
    return {str(n): exact[n] for n in range(min(exact), last)} | rest


def deal_hands(rng: Random) -> Question:
    """Doubles in twenty real hands."""
    task = _(
        "Shuffle, take 7 tiles and count the doubles. Put them back, and do it 20 times. "
        "First guess how many of the 20 hands will go in each column."
    )
    return _experiment(task, _("Doubles"), _columns(odds.doubles(), 4))


def draw_tiles(rng: Random) -> Question:
    """Draws until a fit, with real tiles."""
    task = _(
        "Shuffle a boneyard of 14 tiles, just 3 of them with a 6. Draw until you find a 6, and "
        "count the draws. Put them back, and do it 20 times. First guess each column."
    )
    return _experiment(task, _("Draws"), _columns(odds.draws(fitting=3, boneyard=14), 6))


def play_rounds(rng: Random) -> Question:
    """How real rounds end."""
    task = _(
        "Play 5 quick rounds of Block with a partner: 7 tiles each, no drawing, and any tile that "
        "fits. How does each end? First guess each column. A pair hands in one tally."
    )
    fish = _block_fish()
    return _experiment(task, _("It ends with"), {_("going out"): 1 - fish, _("a fish"): fish})


@cache
def _block_fish() -> float:
    return round(float(simulate(BLOCK, rounds=200_000, seed=1).blocked.mean()), 2)
