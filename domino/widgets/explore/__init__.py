"""Things to try in the lessons on chance: explorers of odds, and a table for chain puzzles.

An explorer shuffles differently each time, unless it is given a seed.
"""

from collections.abc import Callable, Hashable

from domino.challenges.generators import experiments
from domino.chance import bazaar, deals
from domino.engine import Hand, TilesLike
from domino.errors import DominoError
from domino.text import _, either, quote
from domino.widgets.explore.chain_puzzle import Puzzle
from domino.widgets.explore.explorer import Explorer
from domino.widgets.explore.pooling.our_class import OurClass
from domino.widgets.explore.pooling.pooled import Pooled
from domino.widgets.explore.trick import HiddenTile

__all__ = [
    "doubles",
    "draws",
    "hidden_tile",
    "numbers",
    "opener",
    "our_class",
    "pips",
    "puzzle",
    "question",
]


def doubles(hand_size: int = 7, highest: int = 6, *, seed: int | None = None) -> Explorer:
    """How many doubles does a hand hold?"""
    asks = _("How many doubles will come up most often?")
    return Pooled(asks, deals.doubles, seed, highest=highest, hand_size=hand_size)


def pips(hand_size: int = 7, highest: int = 6, *, seed: int | None = None) -> Explorer:
    """How many pips does a hand hold?"""
    asks = _("How many pips will come up most often?")
    return Pooled(asks, deals.pips, seed, highest=highest, hand_size=hand_size)


def numbers(hand_size: int = 7, highest: int = 6, *, seed: int | None = None) -> Explorer:
    """How many different numbers does a hand show?"""
    asks = _("How many different numbers will a hand most often show?")
    return Pooled(asks, deals.numbers, seed, highest=highest, hand_size=hand_size)


def opener(
    hand_size: int = 7, highest: int = 6, *, players: int = 2, seed: int | None = None
) -> Explorer:
    """Which tile opens the round?"""
    asks = _("Which tile will open most often?")
    return Pooled(asks, deals.opener, seed, highest=highest, players=players, hand_size=hand_size)


def draws(
    fitting: int = 3, boneyard: int = 14, *, put_back: bool = False, seed: int | None = None
) -> Explorer:
    """How many draws does it take to find a tile that fits?"""
    asks = _("How many draws will you need most often?")
    return Pooled(asks, bazaar.draws, seed, boneyard=boneyard, fitting=fitting, put_back=put_back)


def question(
    measure: Callable[[Hand], Hashable],
    hand_size: int = 7,
    highest: int = 6,
    *,
    given: Callable[[Hand], object] | None = None,
    seed: int | None = None,
) -> Explorer:
    """What will a function of your own say about a hand, among the hands that pass `given`?"""
    from domino.widgets.explore.own_question import OwnQuestion  # the others need no NumPy

    return OwnQuestion(measure, given, seed, highest=highest, hand_size=hand_size)


def our_class(lesson: int) -> OurClass:
    """A grid in which to pool the experiment on a lesson's worksheet."""
    if not isinstance(lesson, int) or lesson not in experiments.CHANCES:
        gaps = {"lessons": either(experiments.CHANCES), "given": quote(lesson)}
        raise DominoError("Give a lesson that has an experiment, {lessons}, not {given}.", **gaps)
    odds, settings = experiments.CHANCES[lesson]
    return OurClass(odds, **settings)


def puzzle(tiles: TilesLike | int = 6, goal: str = "ring") -> Puzzle:
    """A table on which to lay some tiles, or a whole set, in a `"ring"` or a `"line"`."""
    return Puzzle(tiles, goal)


def hidden_tile(highest: int = 6, *, seed: int | None = None) -> HiddenTile:
    """The trick: one tile is hidden, and a line of all the others gives it away."""
    return HiddenTile(highest, seed)
