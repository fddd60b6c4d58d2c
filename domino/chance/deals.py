"""Exact odds of a deal, by formula. C(n, k) is the number of ways to choose k things from n."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Any

from domino.arguments import whole_number
from domino.chance.distribution import Distribution, Question, Trial, counted
from domino.engine.presets import CLASSIC, as_rules
from domino.engine.rules import Rules
from domino.engine.tiles import MOST_PIPS, Hand, Tile, TilesLike, full_set
from domino.errors import DominoError
from domino.text import either, quote

_SETS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")


def set_name(highest: int) -> str:
    """`double-six`."""
    return f"double-{_SETS[highest - 2]}"


def a_set(highest: int) -> Hand:
    """Every tile of a set, once it is known to be one of ours."""
    return full_set(whole_number(highest, "highest", 2, MOST_PIPS))


class Deal:
    """One hand from a shuffled set, less any tiles that have been seen elsewhere."""

    def __init__(self, hand_size: int, highest: int, seen: Iterable[Tile] = ()) -> None:
        whole, seen = a_set(highest), set(seen)
        name = f"the {set_name(highest)} set"
        if strangers := seen.difference(whole):
            raise DominoError(f"There is no {max(strangers)} in {name}.")
        self.tiles = [tile for tile in whole if tile not in seen]
        self.size = whole_number(hand_size, "hand_size", 0)
        if self.size > len(self.tiles):
            raise DominoError(
                f"A hand of {self.size} cannot be dealt: {name} has only "
                f"{counted(len(self.tiles), 'tile')}{' left' if seen else ''}."
            )
        self.hands = comb(len(self.tiles), self.size)
        self.setting = f"in a hand of {self.size} from {name}"
        self.counting = (
            f"There are C({len(self.tiles)}, {self.size}) = {self.hands:,} hands, "
            "all equally likely."
        )

    def hand(self, rng: random.Random) -> Hand:
        """A shuffled hand, in the set's own order."""
        return tuple.__new__(Hand, sorted(rng.sample(self.tiles, self.size)))

    def trial(self, measure: Callable[[Hand], Any]) -> Callable[[random.Random], Trial]:
        """The experiment of dealing a hand and measuring it."""
        return lambda rng: Trial(measure(hand := self.hand(rng)), hand)


def doubles(hand_size: int = 7, highest: int = 6) -> Distribution:
    """How many doubles a hand holds."""
    deal = Deal(hand_size, highest)
    wanted = {tile for tile in deal.tiles if tile.is_double}
    return _how_many(deal, wanted, "Doubles", "double", deal.setting)


def fitting(
    seen: TilesLike = "6-6",
    hand_size: int = 7,
    highest: int = 6,
    *,
    ends: Iterable[int] | Mapping[str, int] | None = None,
) -> Distribution:
    """How many tiles fit, in a hand that is dealt from all the tiles but those `seen`.

    One tile seen is the opening tile. With more, give the numbers that the `ends` show.
    """
    known = Hand(seen)
    for tile, times in Counter(known).items():
        if times > 1:
            raise DominoError(f"{tile} is seen {times} times, and a set has only one of each tile.")
    deal = Deal(hand_size, highest, known)
    if ends is None and len(known) != 1:
        raise DominoError("Give one opening tile, or say what the ends show, as in ends=[6, 3].")
    ends = known[0] if ends is None else ends.values() if isinstance(ends, Mapping) else ends
    if isinstance(ends, str) or not isinstance(ends, Iterable) or not (ends := list(ends)):
        raise DominoError(f"ends is a list of numbers, such as [6, 3], not {quote(ends)}.")
    shown = sorted({whole_number(end, "An end", 0, highest) for end in ends}, reverse=True)
    wanted = {tile for tile in deal.tiles if tile.high in shown or tile.low in shown}
    setting = f"with a {either(shown)}, {deal.setting}"
    return _how_many(deal, wanted, "Fitting tiles", "fitting tile", setting)


def reply(
    seen: TilesLike = "6-6",
    hand_size: int = 7,
    highest: int = 6,
    *,
    ends: Iterable[int] | Mapping[str, int] | None = None,
) -> Fraction:
    """The chance that a hand has a tile that fits. `fitting` shows the working."""
    return fitting(seen, hand_size, highest, ends=ends).at_least(1)


def _how_many(deal: Deal, wanted: set[Tile], subject: str, noun: str, setting: str) -> Distribution:
    """How many of the wanted tiles a hand holds: choose those, then fill up with others."""
    good, rest, size = len(wanted), len(deal.tiles) - len(wanted), deal.size
    ways = {held: comb(good, held) * comb(rest, size - held) for held in range(size + 1)}

    def working(held: int) -> str:
        return (
            f"C({good}, {held}) × C({rest}, {size - held}) = "
            f"{comb(good, held):,} × {comb(rest, size - held):,} = {ways[held]:,}"
        )

    question = Question(
        subject=subject,
        setting=setting,
        noun=noun,
        method=f"{deal.counting} Choose from the {counted(good, noun)}, "
        f"then fill the hand from the other {rest}.",
        working=working,
        trial=deal.trial(lambda hand: len(wanted.intersection(hand))),
    )
    return Distribution(ways, question)


def pips(hand_size: int = 7, highest: int = 6) -> Distribution:
    """How many pips a hand holds."""
    deal = Deal(hand_size, highest)
    *lighter, top = deal.tiles
    before = _hands_by_pips(tuple(lighter))
    without = before[deal.size]
    holding = Counter({total + top.pips: n for total, n in before[deal.size - 1].items()})
    ways = without + holding
    question = Question(
        subject="Pips",
        setting=deal.setting,
        noun="pip",
        method=f"{deal.counting} Build the set a tile at a time, and keep count of the hands of "
        f"each size and weight: a hand either leaves out the new tile or holds it. "
        f"The last step adds {top}.",
        working=lambda n: f"{without[n]:,} without {top} + {holding[n]:,} with it = {ways[n]:,}",
        trial=deal.trial(lambda hand: hand.pips),
    )
    return Distribution(dict(sorted(ways.items())), question)


@lru_cache
def _hands_by_pips(tiles: tuple[Tile, ...]) -> list[Counter[int]]:
    """How many hands of each size have each total. The last size is one too many, with none."""
    hands = [Counter({0: 1}), *(Counter[int]() for _ in range(len(tiles) + 1))]
    for added, tile in enumerate(tiles, 1):
        for size in range(added, 0, -1):
            weight, larger = tile.pips, hands[size]
            for total, count in hands[size - 1].items():
                larger[total + weight] += count
    return hands


def numbers(hand_size: int = 7, highest: int = 6) -> Distribution:
    """How many different numbers show in a hand."""
    deal, choices = Deal(hand_size, highest), highest + 1
    within = [comb(shown * (shown + 1) // 2, deal.size) for shown in range(choices + 1)]
    exactly: list[int] = []
    for shown, hands in enumerate(within):
        exactly.append(hands - sum(comb(shown, fewer) * n for fewer, n in enumerate(exactly)))
    ways = {shown: comb(choices, shown) * hands for shown, hands in enumerate(exactly)}

    def working(shown: int) -> str:
        return (
            f"C({choices}, {shown}) × (C({shown * (shown + 1) // 2}, {deal.size}) − "
            f"{within[shown] - exactly[shown]:,}) = "
            f"{comb(choices, shown):,} × {exactly[shown]:,} = {ways[shown]:,}"
        )

    question = Question(
        subject="Different numbers",
        setting=deal.setting,
        noun="different number",
        method=f"{deal.counting} Choose which numbers show. Count the hands made of tiles with "
        "only those numbers, and take away the ones that miss some of them.",
        working=working,
        trial=deal.trial(lambda hand: len(set().union(*hand))),
    )
    return Distribution(ways, question)


def opener(rules: Rules = CLASSIC, **options: Any) -> Distribution:
    """Which tile opens the round. Options change the rules, as in `opener(players=4)`."""
    rules = as_rules(rules).replace(**options)
    if not rules.openers:
        raise DominoError(
            "Under these rules the first player opens with any tile, so chance does not decide. "
            'Try opening="lowest-double" or opening="highest-double".'
        )
    deal = Deal(rules.players * rules.hand_size, rules.highest)
    rank = {tile: earlier for earlier, tile in enumerate(rules.openers)}
    later = {tile: len(rank) - 1 - earlier for tile, earlier in rank.items()}
    ways = {tile: comb(later[tile], deal.size - 1) for tile in rank}
    question = Question(
        subject="Opening tile",
        setting=f"with {rules.players} hands of {rules.hand_size} "
        f"from the {set_name(rules.highest)} set",
        unit="round",
        method=f"There are C({len(rank)}, {deal.size}) = {deal.hands:,} ways to choose the tiles "
        f"that are dealt. A tile opens if it is dealt and the other {deal.size - 1} all come "
        "after it in the opening order.",
        working=lambda tile: f"C({later[tile]}, {deal.size - 1}) = {ways[tile]:,}",
        trial=deal.trial(lambda dealt: min(dealt, key=rank.__getitem__)),
    )
    return Distribution(ways, question)
