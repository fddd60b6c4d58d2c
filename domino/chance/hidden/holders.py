"""Where the unseen tiles are: exact chances, and deals that could be the real one.

Every shuffle that fits what a seat has seen counts equally. Nothing is assumed about which legal
move a player prefers.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from domino.arguments import seeded, whole_number
from domino.chance.distribution import NoSuchValue
from domino.chance.hidden.evidence import as_view, mask, position, read_evidence, showing
from domino.chance.hidden.shuffles import SPARE, Shuffles
from domino.engine import Drawable, View
from domino.engine.tiles import Hand, Tile, TileLike
from domino.errors import DominoError
from domino.support import left_out, require
from domino.text import N_, _, either, pgettext, quote

Place: TypeAlias = int | str
"""A seat, `"boneyard"`, or `"out"` for the tiles that `Round.from_hands` left out of play."""

MOST_DEALS = 100_000


class Holders(Drawable, dict[Tile, dict[Place, Fraction]]):
    """For each unseen tile, the chance of each place. A tile may be looked up as text."""

    _drawn_by = "triangles"
    view: View

    def __missing__(self, key: TileLike) -> dict[Place, Fraction]:
        if (tile := Tile.parse(key)) in self:
            return self[tile]
        if tile not in self.view.rules.tiles:
            words = N_("There is no {tile} in this set.")
        elif tile in self.view.hand:
            words = N_("{tile} is not hidden: it is in {player}'s own hand.")
        else:
            words = N_("{tile} is not hidden: it is on the table.")
        raise NoSuchValue(words, tile=tile, player=self.view.names[self.view.seat])

    @property
    def places(self) -> list[Place]:
        """The other seats in the order of play, and the boneyard if it has any tiles."""
        view, players = self.view, self.view.rules.players
        seats: list[Place] = [(view.seat + step) % players for step in range(1, players)]
        return seats + ["boneyard"] * bool(view.boneyard_size)

    def at(self, place: Place) -> "OnePlace":
        """One triangle, drawn large: a player's, by name or seat, or the `"boneyard"`'s."""
        names = {at: self.view.names[at] if isinstance(at, int) else at for at in self.places}
        for at, name in names.items():
            if place in (at, name):
                return OnePlace(self, at)
        words = N_("The hidden tiles are with {places}, not {place}.")
        raise DominoError(words, places=either(map(quote, names.values())), place=quote(place))

    def __repr__(self) -> str:
        names: dict[Place, str] = {"boneyard": _("boneyard"), "out": pgettext("of play", "out")}
        names.update(enumerate(self.view.names))
        rows = (
            f"{tile}  " + ", ".join(f"{names[place]} {chance}" for place, chance in row.items())
            for tile, row in self.items()
        )
        return "\n".join([*rows, *left_out(self.view.rules)]) if self else _("No tile is hidden.")


@dataclass(frozen=True, repr=False)
class OnePlace(Drawable):
    """The chance that each unseen tile is in one place."""

    _drawn_by = "triangles"

    chances: Holders
    place: Place

    def __repr__(self) -> str:
        rows = (f"{tile}  {row[self.place]}" for tile, row in self.chances.items())
        return "\n".join(rows) or _("No tile is hidden.")


class Deal(NamedTuple):
    """Where the tiles might be now: the hands by seat, and the boneyard in the order of drawing."""

    hands: tuple[Hand, ...]
    boneyard: Hand


def holders(view: View) -> Holders:
    """For each tile that a seat cannot see, the exact chance of each other seat and the boneyard.

    >>> from domino import CLASSIC, Round
    >>> game = Round.deal(CLASSIC, seed=1)
    >>> sum(chances[1] for chances in holders(game.view(0)).values())  # B's seven tiles
    Fraction(7, 1)
    """
    shuffles, out = _shuffles(view), _out_of_play(view)
    places, total = shuffles.places(), shuffles.total
    piles = {"boneyard": view.boneyard_size} | ({"out": out} if out else {})
    found = Holders()
    found.view = view
    for tile in view.unseen:
        ways = places[position(tile)]
        found[tile] = {
            seat: Fraction(ways[seat], total)
            for seat in range(view.rules.players)
            if seat != view.seat
        }
        for pile, size in piles.items():
            found[tile][pile] = Fraction(ways[SPARE] * size, total * (sum(piles.values()) or 1))
    return found


def sample_deals(view: View, count: int = 1, *, seed: int | None = None) -> list[Deal]:
    """Deals that a seat cannot tell from the real one, each as often as it is likely."""
    count, rng = whole_number(count, _("The number of deals"), 1, MOST_DEALS), seeded(seed)
    hands, boneyards = sample_masks(view, count, np.random.default_rng(rng.getrandbits(64)))

    def tiles(bits: int) -> list[Tile]:
        return [tile for at, tile in enumerate(view.rules.tiles) if bits >> at & 1]

    return [
        Deal(
            tuple(Hand(tiles(hand)) for hand in row),
            Hand(rng.sample(tiles(boneyard), view.boneyard_size)),
        )
        for row, boneyard in zip(hands.tolist(), boneyards.tolist(), strict=True)
    ]


def sample_masks(
    view: View, count: int, rng: np.random.Generator
) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """Such deals in bulk: hands (a row a deal) and boneyards, with bit i for `rules.tiles[i]`."""
    masks = _shuffles(view).sample(count, view.rules.players, rng)
    masks[:, view.seat] = mask(view.hand)
    boneyards = masks[:, SPARE].copy()
    if _out_of_play(view):  # any of the spare tiles are as likely as any others to be out
        bits = boneyards[:, None] & np.array([mask([t]) for t in view.unseen], dtype=np.uint64)
        spare = rng.permuted(bits[bits > 0].reshape(count, -1), axis=1)
        boneyards = spare[:, : view.boneyard_size].sum(axis=1, dtype=np.uint64)
    return masks[:, :SPARE].copy(), boneyards


def fitting_in_boneyard(view: View) -> dict[int, Fraction]:
    """The chance that the boneyard has no tile that fits an open end, one, two and so on."""
    shuffles, size = _shuffles(view), view.boneyard_size
    fitting = {position(tile) for tile in showing(view.layout.numbers, view.unseen)}
    spare = size + _out_of_play(view)
    ways: Counter[int] = Counter()
    for fit, shuffled in enumerate(shuffles.holding(SPARE, fitting)[: spare + 1]):
        for inside in range(min(fit, size) + 1):
            ways[inside] += shuffled * comb(fit, inside) * comb(spare - fit, size - inside)
    return {inside: Fraction(n, ways.total()) for inside, n in sorted(ways.items()) if n}


def holds_any(view: View, seat: int, tiles: Iterable[Tile]) -> Fraction:
    """The chance that another seat holds at least one of these tiles."""
    ways = ways_to_hold(view, seat, tiles)
    return 1 - Fraction(ways[0], sum(ways))


def ways_to_hold(view: View, seat: int, tiles: Iterable[Tile]) -> list[int]:
    """How many of the shuffles give another seat none of these tiles, how many one, and so on."""
    return _shuffles(view).holding(seat, set(map(position, tiles)))


def _out_of_play(view: View) -> int:
    placed = len(view.layout.laid) + sum(view.hand_sizes) + view.boneyard_size
    return len(view.rules.tiles) - placed


def _shuffles(view: View) -> Shuffles:
    require("odds", as_view(view).rules)
    if not (shuffles := _remembered(read_evidence(view))):
        raise DominoError("No shuffle fits this view. Take it from a round: game.view(0).")
    return shuffles


_remembered = lru_cache(maxsize=2)(Shuffles)
