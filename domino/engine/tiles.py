"""Tiles, hands and sets."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, Self, TypeAlias

from domino.engine.display import Drawable
from domino.engine.errors import NotationError

MOST_PIPS = 9
"""The most that a half can show: the largest set is the double-nine."""

# Unicode has the double-six set twice, lying and standing, each in the order 0-0, 0-1 … 6-6.
_LYING, _STANDING = 0x1F031, 0x1F063
TILE_PATTERN = (
    r"[\[(]?\s*\d{1,9}\s*[-:|/‐‑‒–—−]\s*\d{1,9}(?!\d)(?:\s*[\])])?"
    r"|[\U0001f031-\U0001f061\U0001f063-\U0001f093]"
)


class Tile(Drawable, tuple[int, int]):
    """Two halves, the higher first. A tile equals its flip, and `6 in tile` asks for a half."""

    __slots__ = ()

    def __new__(cls, one: int, other: int) -> Self:
        try:
            low, high = sorted((operator.index(one), operator.index(other)))
        except TypeError:
            raise NotationError(
                f"A tile is two whole numbers, as in Tile(6, 5), not {one!r} and {other!r}."
            ) from None
        if low < 0 or high > MOST_PIPS:
            raise NotationError(
                f"There is no tile {one}-{other}: a half shows 0 to 6 pips, "
                f"or up to {MOST_PIPS} in the largest set."
            )
        return super().__new__(cls, (high, low))

    @classmethod
    def parse(cls, text: TileLike) -> Tile:
        """Read one tile as people type it: `6-5`, `5:6`, `[6|5]`, `6/5` or a domino character."""
        if isinstance(text, Tile):
            return text
        if isinstance(text, tuple | list) and len(text) == 2:
            return Tile(*text)
        if not isinstance(text, str) or not re.fullmatch(TILE_PATTERN, text.strip()):
            raise NotationError(f"{quote(text)} is not a tile. Write two numbers, as in 6-5.")
        if len(text.strip()) == 1:
            code = ord(text.strip())
            return Tile(*divmod(code - (_STANDING if code >= _STANDING else _LYING), 7))
        return Tile(*map(int, re.findall(r"\d+", text)))

    @property
    def high(self) -> int:
        """The higher half."""
        return self[0]

    @property
    def low(self) -> int:
        """The lower half."""
        return self[1]

    @property
    def pips(self) -> int:
        """Both halves added up."""
        return self[0] + self[1]

    @property
    def is_double(self) -> bool:
        """Whether the halves are alike."""
        return self[0] == self[1]

    def other(self, half: int) -> int:
        """The half that is left open when `half` is matched."""
        return self[1] if half == self[0] else self[0]

    def __getnewargs__(self) -> tuple[int, int]:
        return self[0], self[1]

    def __str__(self) -> str:
        return f"{self[0]}-{self[1]}"

    def __repr__(self) -> str:
        return f"Tile({self[0]}, {self[1]})"


TileLike: TypeAlias = Tile | str | tuple[int, int]
TilesLike: TypeAlias = str | Iterable[TileLike]


class Hand(Drawable, tuple[Tile, ...]):
    """Some tiles in order: `Hand("6-5 3-1")`."""

    __slots__ = ()

    def __new__(cls, tiles: TilesLike = ()) -> Self:
        if isinstance(tiles, Tile):
            tiles = [tiles]
        elif isinstance(tiles, str):
            tiles = re.findall(rf"{TILE_PATTERN}|[^\s,;]+", tiles)
        elif not isinstance(tiles, Iterable):
            raise NotationError(f'{quote(tiles)} is not a list of tiles, such as "6-5 3-1".')
        return super().__new__(cls, map(Tile.parse, tiles))

    @property
    def pips(self) -> int:
        """All the pips added up."""
        return sum(map(sum, self))

    def without(self, tile: Tile) -> Hand:
        """The hand less one of its tiles."""
        at = self.index(tile)
        return tuple.__new__(Hand, self[:at] + self[at + 1 :])

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand({str(self)!r})"


@cache
def full_set(highest: int = 6) -> Hand:
    """Every tile from 0-0 up to the double `highest`."""
    Tile(highest, highest)
    return Hand(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))


def quote(value: Any) -> str:
    """What somebody gave us, short enough for a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:59] + "…"
