"""Tiles as bits. Bit `i` of a mask stands for `rules.tiles[i]`, so a hand is one whole number.

The functions here work on arrays of masks, one mask for each of many rounds.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from domino.engine import Hand, Rules, Tile, fits, full_set, in_order
from domino.engine.scorers import Scorer
from domino.strategy.habits import HABITS, Habit

Array: TypeAlias = NDArray[Any]


class Masks:
    """The masks of one set, and tables of its tiles by `index`. "No tile" looks up as 0."""

    def __init__(self, highest: int, scorer: Scorer | None) -> None:
        self.tiles = tiles = full_set(highest)
        self.dtype = np.dtype(np.uint32 if len(tiles) <= 32 else np.uint64)
        fitting = [[tile for tile in tiles if fits(tile, [n])] for n in range(highest + 1)]
        self.suits = np.array([self.of(suit) for suit in fitting])
        self.doubles = self.of(tile for tile in tiles if tile.is_double)
        self.high = self._table([tile.high for tile in tiles], np.uint8)
        self.low = self._table([tile.low for tile in tiles], np.uint8)
        self.pips = self.high + self.low
        # An end is kept as its suit. XOR with a tile's `flip` turns it into the other half's suit.
        self.flip = self._table([self.suits[a] ^ self.suits[b] for a, b in tiles], self.dtype)
        self._pip_digits = self._digits([tile.pips for tile in tiles])
        self._rank_digits = {
            habit: self._digits([sorted({*map(habit, tiles)}).index(habit(t)) for t in tiles])
            for habit in HABITS.values()
        }
        if scorer:
            # By the count, what it scores. No end adds more than the highest double.
            self.points = np.array([*map(scorer.points, range(8 * highest + 1))], np.int16)
            # By the count at the other ends and the number at one: the tiles that score there.
            # A count of 0 is among them, though it is worth nothing.
            sought = {0, *np.flatnonzero(self.points).tolist()}
            self.scoring = np.array(
                [
                    self.of(t for t in suit if rest + t.other(n) * t.count(n) in sought)
                    for rest in range(6 * highest + 1)
                    for n, suit in enumerate(fitting)
                ]
            )

    def of(self, tiles: Iterable[Tile]) -> Any:
        """The mask of some tiles."""
        return self.dtype.type(sum(1 << self.tiles.index(tile) for tile in tiles))

    def tiles_in(self, mask: Any) -> Hand:
        """The tiles of one mask."""
        bits, tiles = int(mask), []
        while bits:
            tiles.append(self.tiles[at := bits.bit_length() - 1])
            bits ^= 1 << at
        return in_order(tiles)

    def bits(self, indexes: Array) -> Array:
        """The mask of each tile."""
        return np.asarray(np.left_shift(1, indexes, dtype=self.dtype))

    def pips_in(self, hands: Array) -> Array:
        """All the pips in each hand."""
        pips = np.zeros(hands.shape, np.int16)
        for digit in self._pip_digits:
            pips += pips + np.bitwise_count(hands & digit)
        return pips

    def favourites(self, tiles: Array, habit: Habit) -> Array:
        """The best liked of each round's tiles, which may be spread over several rows."""
        if not (digits := self._rank_digits[habit]):
            return tiles
        best = union(tiles)
        for digit in digits:
            kept = best & digit
            best = kept | best * (kept == 0)
        return np.asarray(tiles & best)

    def _digits(self, values: list[int]) -> list[Any]:
        """For each binary digit of a value a tile, highest first, the tiles in which it is 1."""
        return [
            self.of(t for t, value in zip(self.tiles, values, strict=True) if value >> place & 1)
            for place in reversed(range(max(values).bit_length()))
        ]

    def _table(self, values: list[Any], dtype: Any) -> Array:
        return np.pad(np.array(values, dtype), (0, 65 - len(values)))


_remembered = cache(Masks)


def masks_for(rules: Rules) -> Masks:
    """The masks of a game."""
    return _remembered(rules.highest, rules.scorer)


def shuffles(rules: Rules, count: int, rng: np.random.Generator) -> Array:
    """Columns of the tiles' indexes, each shuffled by sorting on random keys."""
    size = len(rules.tiles)
    last = 63 if size <= 64 else 255  # the last bits of a key name the tile
    keys = _words(count * size, rng).reshape(count, size)
    keys &= ~np.uint32(last)
    keys |= np.arange(size, dtype=np.uint32)
    keys.sort(axis=1)
    return keys.T.astype(np.uint8, order="C") & last


def _words(count: int, rng: np.random.Generator) -> Array:
    """Random 32-bit numbers. Where they pair up, the very same ones come twice as fast."""
    if count % 2 or rng.bit_generator.state["has_uint32"]:
        return rng.integers(2**32, size=count, dtype=np.uint32)
    return rng.bit_generator.random_raw(count // 2).view(np.uint32)


def deals(rules: Rules, count: int, rng: np.random.Generator) -> Array:
    """Such shuffles, each made again while it gives a hand too many doubles."""
    decks, masks, again = shuffles(rules, count, rng), masks_for(rules), np.arange(count)
    while rules.redeal_at and len(again):
        hands = decks[: rules.players * rules.hand_size].take(again, axis=1)
        doubles = (masks.high == masks.low).take(hands).reshape(rules.players, rules.hand_size, -1)
        again = again[doubles.sum(axis=1, dtype=np.uint8).max(axis=0) >= rules.redeal_at]
        decks[:, again] = shuffles(rules, len(again), rng)
    return decks


def drawing_order(rules: Rules, boneyards: Array, rng: np.random.Generator) -> Array:
    """A row for each of some boneyards of one size: the masks of its tiles, shuffled."""
    decks = masks_for(rules).bits(shuffles(rules, len(boneyards), rng)).T
    return np.asarray(decks[decks & boneyards[:, None] != 0].reshape(len(boneyards), -1))


def union(masks: Array) -> Any:
    """All the tiles in any row."""
    return masks[0] | masks[1] if len(masks) == 2 else np.bitwise_or.reduce(masks)


def index(tile: Array) -> Array:
    """Which bit is set in each mask of one tile."""
    return np.asarray(np.bitwise_count(tile - 1), np.intp)


def pick(fitting: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Choose evenly among the bits of all rows: the tile, and a flag on the row that it is in.

    `fitting` has a row for each end. Where it is empty there is no tile, and no flag.
    """
    counts = np.bitwise_count(fitting)
    total = counts.sum(axis=0, dtype=np.uint8)
    skips = np.empty_like(counts)
    skips[0] = rng.random(len(total), np.float32) * total
    for end in range(1, len(fitting)):
        skips[end] = skips[end - 1] - counts[end - 1]  # wraps round to over 200 once it is passed
    on = skips < counts
    tiles, skip = union(fitting * on), union(skips * on)
    for dropped in range(skip.max()):
        tiles &= tiles - (skip > dropped)  # drops the lowest bit
    return tiles & -tiles, on
