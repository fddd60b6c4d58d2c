"""Exact odds of a deal, by formula. C(n, k) is the number of ways to choose k things from n."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Any

from domino.arguments import whole_number
from domino.chance.distribution import Distribution, OddsQuestion, Trial, amount
from domino.engine import (
    CLASSIC,
    MOST_IN_A_GAME,
    MOST_PIPS,
    Hand,
    Rules,
    Tile,
    TilesLike,
    as_rules,
    fits,
    full_set,
    in_order,
    opening_order,
)
from domino.errors import DominoError
from domino.text import N_, _, either, figure, quote

_SETS = (
    *(N_("double-two"), N_("double-three"), N_("double-four"), N_("double-five")),
    *(N_("double-six"), N_("double-seven"), N_("double-eight"), N_("double-nine")),
    *(N_("double-ten"), N_("double-eleven"), N_("double-twelve")),
)


def set_name(highest: int) -> str:
    """`double-six`."""
    return _(_SETS[highest - 2])


def a_set(highest: int) -> Hand:
    """Every tile of a set, once it is known to be one of ours."""
    return full_set(whole_number(highest, "highest", 2, MOST_PIPS))


class Dealing:
    """One hand from a shuffled set, less any tiles that have been seen elsewhere."""

    def __init__(self, hand_size: int, highest: int, seen: Iterable[Tile] = ()) -> None:
        whole, seen, name = a_set(highest), set(seen), set_name(highest)
        if strangers := seen.difference(whole):
            raise DominoError("There is no {tile} in the {set} set.", tile=max(strangers), set=name)
        self.tiles = [tile for tile in whole if tile not in seen]
        self.size = whole_number(hand_size, "hand_size", 0)
        if self.size > len(self.tiles):
            words = (
                N_("A hand of {size} cannot be dealt: the {set} set has only {tiles} left.")
                if seen
                else N_("A hand of {size} cannot be dealt: the {set} set has only {tiles}.")
            )
            tiles = amount(len(self.tiles), "tile")
            raise DominoError(words, size=self.size, set=name, tiles=tiles)
        self.hands = comb(len(self.tiles), self.size)
        self.name = _("a hand of {size} from the {set} set", size=self.size, set=name)
        self.sum = f"C({len(self.tiles)}, {self.size}) = {figure(self.hands)}"

    def hand(self, rng: random.Random) -> Hand:
        """A shuffled hand, in the set's own order."""
        return in_order(rng.sample(self.tiles, self.size))

    def trial(self, measure: Callable[[Hand], Any]) -> Callable[[random.Random], Trial]:
        """The experiment of dealing a hand and measuring it."""
        return lambda rng: Trial(measure(hand := self.hand(rng)), hand)

    def question(self, measure: Callable[[Hand], Any], how: str, **words: Any) -> OddsQuestion:
        """A question about the hand. `how` says how the hands with each result are counted."""
        hands = _("There are {sum} hands, all equally likely.", sum=self.sum)
        return OddsQuestion(method=f"{hands} {how}", trial=self.trial(measure), **words)


def doubles(hand_size: int = 7, highest: int = 6) -> Distribution:
    """How many doubles a hand holds."""
    deal = Dealing(hand_size, highest)
    wanted = {tile for tile in deal.tiles if tile.is_double}
    return _how_many(deal, wanted, "double", _("Doubles"), _("Doubles in {hand}", hand=deal.name))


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
            words = N_("{tile} is seen {times}, and a set has only one of each tile.")
            raise DominoError(words, tile=tile, times=amount(times, "time"))
    deal = Dealing(hand_size, highest, known)
    if ends is None and len(known) != 1:
        raise DominoError("Give one opening tile, or say what the ends show, as in ends=[6, 3].")
    ends = known[0] if ends is None else ends.values() if isinstance(ends, Mapping) else ends
    if isinstance(ends, str) or not isinstance(ends, Iterable) or not (ends := list(ends)):
        words = _("ends is a list of numbers, such as [6, 3], not {value}.", value=quote(ends))
        raise DominoError(words)
    shown = sorted({whole_number(end, _("An end"), 0, highest) for end in ends}, reverse=True)
    wanted = {tile for tile in deal.tiles if fits(tile, shown)}
    title = _("Fitting tiles with a {numbers}, in {hand}", numbers=either(shown), hand=deal.name)
    return _how_many(deal, wanted, "fit", _("Fitting tiles"), title)


def reply(
    seen: TilesLike = "6-6",
    hand_size: int = 7,
    highest: int = 6,
    *,
    ends: Iterable[int] | Mapping[str, int] | None = None,
) -> Fraction:
    """The chance that a hand has a tile that fits. `fitting` shows the working."""
    return fitting(seen, hand_size, highest, ends=ends).at_least(1)


def _how_many(deal: Dealing, wanted: set[Tile], noun: str, name: str, title: str) -> Distribution:
    """How many of the wanted tiles a hand holds: choose those, then fill up with others."""
    good, rest, size = len(wanted), len(deal.tiles) - len(wanted), deal.size
    ways = {held: comb(good, held) * comb(rest, size - held) for held in range(size + 1)}

    def working(held: int) -> str:
        product = _product(comb(good, held), comb(rest, size - held))
        return f"C({good}, {held}) × C({rest}, {size - held}) = {product}"

    gaps = {"wanted": amount(good, noun), "rest": rest}
    how = _("Choose from the {wanted}, then fill the hand from the other {rest}.", **gaps)
    words = {"subject": name, "title": title, "noun": noun, "working": working}
    return Distribution(ways, deal.question(lambda hand: len(wanted & set(hand)), how, **words))


def _product(one: int, other: int) -> str:
    return f"{figure(one)} × {figure(other)} = {figure(one * other)}"


def pips(hand_size: int = 7, highest: int = 6) -> Distribution:
    """How many pips a hand holds."""
    deal = Dealing(hand_size, highest)
    *lighter, top = deal.tiles
    before = _hands_by_pips(tuple(lighter))
    without = before[deal.size]
    holding = Counter({total + top.pips: n for total, n in before[deal.size - 1].items()})
    ways = without + holding

    def working(n: int) -> str:
        gaps = {"some": figure(without[n]), "more": figure(holding[n]), "all": figure(ways[n])}
        return _("{some} without {tile} + {more} with it = {all}", tile=top, **gaps)

    how = _(
        "Build the set a tile at a time, and keep count of the hands of each size and weight: "
        "a hand either leaves out the new tile or holds it. The last step adds {tile}.",
        tile=top,
    )
    words = {"subject": _("Pips"), "title": _("Pips in {hand}", hand=deal.name), "noun": "pip"}
    question = deal.question(lambda hand: hand.pips, how, working=working, **words)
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
    deal, choices = Dealing(hand_size, highest), highest + 1
    within = [comb(shown * (shown + 1) // 2, deal.size) for shown in range(choices + 1)]
    exactly: list[int] = []
    for shown, hands in enumerate(within):
        exactly.append(hands - sum(comb(shown, fewer) * n for fewer, n in enumerate(exactly)))
    ways = {shown: comb(choices, shown) * hands for shown, hands in enumerate(exactly)}

    def working(shown: int) -> str:
        hands = f"C({shown * (shown + 1) // 2}, {deal.size})"
        missing = figure(within[shown] - exactly[shown])
        product = _product(comb(choices, shown), exactly[shown])
        return f"C({choices}, {shown}) × ({hands} − {missing}) = {product}"

    how = _(
        "Choose which numbers show. Count the hands made of tiles with only those numbers, "
        "and take away the ones that miss some of them."
    )
    title = _("Different numbers in {hand}", hand=deal.name)
    words = {"subject": _("Different numbers"), "title": title, "noun": "number"}
    question = deal.question(lambda hand: len(set().union(*hand)), how, working=working, **words)
    return Distribution(ways, question)


def opener(rules: Rules = CLASSIC, **options: Any) -> Distribution:
    """Which tile opens the round. Options change the rules, as in `opener(players=4)`."""
    rules, highest, size, order = _any_set(as_rules(rules), options)
    if not order:
        raise DominoError(
            "Under these rules the first player opens with any tile, so chance does not decide. "
            'Try opening="lowest-double" or opening="highest-double".'
        )
    deal = Dealing(rules.players * size, highest)
    later, others = {tile: at for at, tile in enumerate(order[::-1])}, deal.size - 1
    ways = {tile: comb(later[tile], others) for tile in order}
    gaps = {"hands": amount(rules.players, "hand"), "set": set_name(highest)}
    title = _("Opening tile with {hands} of {n} from the {set} set", n=size, **gaps)
    question = OddsQuestion(
        subject=_("Opening tile"),
        title=_("{title}, leaving out redeals", title=title) if rules.redeal_at else title,
        unit="round",
        method=_(
            "There are {sum} ways to choose the tiles that are dealt. A tile opens if it is dealt "
            "and the other {others} all come after it in the opening order.",
            sum=deal.sum,
            others=others,
        ),
        working=lambda tile: f"C({later[tile]}, {others}) = {figure(ways[tile])}",
        trial=deal.trial(lambda dealt: max(dealt, key=later.__getitem__)),
    )
    return Distribution(ways, question)


def _any_set(rules: Rules, options: dict[str, Any]) -> tuple[Rules, int, int, tuple[Tile, ...]]:
    """The rules, the set, the size of a hand and the opening order. `Rules` holds no large set."""
    whole = a_set(options.get("highest", rules.highest))
    if (highest := whole[-1].high) <= MOST_IN_A_GAME:
        rules = rules.replace(**options)
        return rules, highest, rules.hand_size, rules.openers
    size, tile = options.pop("hand_size", None), None
    if any(map(str.isdigit, str(options.get("opening")))):
        tile = Tile.parse(options.pop("opening"))
        Dealing(0, highest, [tile])  # refuses a tile that is not in the set
    rules = rules.replace(**options | {"highest": MOST_IN_A_GAME})
    size = rules.hand_size if size is None else size
    size = whole_number(size, "hand_size", 1, len(whole) // rules.players)
    return rules, highest, size, opening_order(str(tile or rules.opening), highest)
