"""Tiles as bits. Bit `i` of a mask stands for `rules.tiles[i]`, so a hand is one whole number.

The functions here work on arrays of masks, one mask for each of many rounds.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from domino.engine.tiles import Tile, full_set
from domino.strategy.bots import Taste

Array: TypeAlias = NDArray[Any]


class Masks:
    """The masks of one set, and tables of its tiles by `index`. "No tile" looks up as 0."""

    def __init__(self, highest: int) -> None:
        self.tiles = tiles = full_set(highest)
        self.dtype = np.dtype(np.uint32 if len(tiles) <= 32 else np.uint64)
        self.suits = np.array([self.of(t for t in tiles if n in t) for n in range(highest + 1)])
        self.doubles = self.of(tile for tile in tiles if tile.is_double)
        self.high = self._table([tile.high for tile in tiles], np.uint8)
        self.low = self._table([tile.low for tile in tiles], np.uint8)
        self.pips = self.high + self.low
        # An end is kept as its suit. XOR with a tile's `flip` turns it into the other half's suit.
        self.flip = self._table([self.suits[a] ^ self.suits[b] for a, b in tiles], self.dtype)
        # By the number at an end, then the count at the other ends modulo 5: the tiles that score.
        self.scoring = np.array(
            [
                self.of(t for t in tiles if n in t and (t.other(n) * t.count(n) + rest) % 5 == 0)
                for n in range(highest + 1)
                for rest in range(5)
            ]
        )
        self._pip_digits = self.digits([tile.pips for tile in tiles])

    def of(self, tiles: Iterable[Tile]) -> Any:
        """The mask of some tiles."""
        return self.dtype.type(sum(1 << self.tiles.index(tile) for tile in tiles))

    def digits(self, values: list[int]) -> list[Any]:
        """For each binary digit of a value a tile, highest first, the tiles in which it is 1."""
        return [
            self.of(t for t, value in zip(self.tiles, values, strict=True) if value >> place & 1)
            for place in reversed(range(max(values).bit_length()))
        ]

    def bits(self, indexes: Array) -> Array:
        """The mask of each tile."""
        return np.asarray(np.left_shift(1, indexes, dtype=self.dtype))

    def shuffles(self, count: int, rng: np.random.Generator) -> Array:
        """Columns of the tiles' indexes, each shuffled by sorting on random keys."""
        keys = rng.integers(2**32, size=(count, len(self.tiles)), dtype=np.uint32)
        keys &= ~np.uint32(63)
        keys |= np.arange(len(self.tiles), dtype=np.uint32)  # the last six bits name the tile
        keys.sort(axis=1)
        return (keys.astype(np.uint8) & 63).T.copy()

    def pips_in(self, hands: Array) -> Array:
        """All the pips in each hand."""
        pips = np.zeros(hands.shape, np.int16)
        for digit in self._pip_digits:
            pips += pips + np.bitwise_count(hands & digit)
        return pips

    def _table(self, values: list[Any], dtype: Any) -> Array:
        return np.pad(np.array(values, dtype), (0, 65 - len(values)))


masks_for = cache(Masks)


@cache
def sieves(taste: Taste, highest: int) -> list[Any]:
    """Masks that leave a bot's favourite tiles, when each is applied unless it would leave none."""
    masks = masks_for(highest)
    order = sorted(set(map(taste, masks.tiles)))
    return masks.digits([order.index(taste(tile)) for tile in masks.tiles])


def favourites(tiles: Array, sieves: list[Any]) -> Array:
    """The best of the tiles in each mask."""
    for sieve in sieves:
        kept = tiles & sieve
        tiles = kept | tiles * (kept == 0)
    return tiles


def union(masks: Array) -> Any:
    """All the tiles in any row."""
    return np.bitwise_or.reduce(masks)


def index(tile: Array) -> Array:
    """Which bit is set in each mask of one tile."""
    return np.asarray(np.bitwise_count(tile - 1), np.intp)


def pick(fits: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Choose evenly among the bits of all rows: the tile, and a flag on the row that it is in.

    `fits` has a row for each end. Where it is empty there is no tile, and no flag.
    """
    counts = np.bitwise_count(fits)
    total = counts.sum(axis=0, dtype=np.uint8)
    skips = np.empty_like(counts)
    skips[0] = rng.random(len(total), np.float32) * total
    for end in range(1, len(fits)):
        skips[end] = skips[end - 1] - counts[end - 1]  # wraps round to over 200 once it is passed
    on = skips < counts
    tiles, skip = union(fits * on), union(skips * on)
    for dropped in range(skip.max()):
        tiles &= tiles - (skip > dropped)  # drops the lowest bit
    return tiles & -tiles, on
