"""Things to try in the lessons on chance: explorers of odds, and a table for chain puzzles.

An explorer shuffles differently each time, unless it is given a seed.
"""

from __future__ import annotations

from domino.chance import bazaar, deals
from domino.engine.tiles import MOST_PIPS, TilesLike, full_set
from domino.widgets.explore.chain_puzzles import HiddenTile, Puzzle
from domino.widgets.explore.explorer import Explorer, Settings, Slider, Topic

__all__ = ["doubles", "draws", "hidden_tile", "numbers", "opener", "pips", "puzzle"]


def _largest_hand(settings: Settings) -> int:
    return len(full_set(settings["highest"])) // int(settings.get("players", 1))


_SET = Slider("highest", "Set", 2, lambda _: MOST_PIPS, deals.set_name)
_HAND = Slider("hand_size", "Tiles in a hand", 1, _largest_hand)


def doubles(hand_size: int = 7, highest: int = 6, *, seed: int | None = None) -> Explorer:
    """How many doubles does a hand hold?"""
    asks = "How many doubles will come up most often?"
    topic = Topic("doubles", asks, deals.doubles, (_SET, _HAND), lambda _, tile: tile.is_double)
    return Explorer(topic, seed, hand_size=hand_size, highest=highest)


def pips(hand_size: int = 7, highest: int = 6, *, seed: int | None = None) -> Explorer:
    """How many pips does a hand hold?"""
    topic = Topic("pips", "How many pips will come up most often?", deals.pips, (_SET, _HAND))
    return Explorer(topic, seed, hand_size=hand_size, highest=highest)


def numbers(hand_size: int = 7, highest: int = 6, *, seed: int | None = None) -> Explorer:
    """How many different numbers does a hand show?"""
    asks = "How many different numbers will a hand most often show?"
    topic = Topic("numbers", asks, deals.numbers, (_SET, _HAND))
    return Explorer(topic, seed, hand_size=hand_size, highest=highest)


def opener(
    hand_size: int = 7, highest: int = 6, *, players: int = 2, seed: int | None = None
) -> Explorer:
    """Which tile opens the round?"""
    sliders = (_SET, Slider("players", "Players", 2, lambda _: 4), _HAND)
    asks = "Which tile will open most often?"
    topic = Topic("opener", asks, deals.opener, sliders, lambda trial, tile: tile == trial.value)
    return Explorer(topic, seed, hand_size=hand_size, highest=highest, players=players)


def draws(
    fitting: int = 3, boneyard: int = 14, *, put_back: bool = False, seed: int | None = None
) -> Explorer:
    """How many draws does it take to find a tile that fits?"""
    sliders = (
        Slider("boneyard", "Tiles in the boneyard", 1, lambda _: max(30, boneyard)),
        Slider("fitting", "Tiles that fit", 1, lambda settings: settings["boneyard"]),
    )
    asks = "How many draws will you need most often?"
    switch = ("put_back", "Put each miss back")
    topic = Topic("draws", asks, bazaar.draws, sliders, switch=switch, verb="Play")
    return Explorer(topic, seed, fitting=fitting, boneyard=boneyard, put_back=put_back)


def puzzle(tiles: TilesLike | int = 6, goal: str = "ring") -> Puzzle:
    """A table on which to lay some tiles, or a whole set, in a `"ring"` or a `"line"`."""
    return Puzzle(tiles, goal)


def hidden_tile(highest: int = 6, *, seed: int | None = None) -> HiddenTile:
    """The trick: one tile is hidden, and a line of all the others gives it away."""
    return HiddenTile(highest, seed)
