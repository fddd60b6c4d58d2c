"""Tiles, hands and sets."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, Self, TypeAlias, cast

from domino.engine.display import Drawable
from domino.errors import NotationError
from domino.text import quote

MOST_PIPS = 12
"""The most that a half can show: the largest set is the double-twelve."""
MOST_IN_A_GAME = 9
"""Games stop at the double-nine, the largest set whose tiles fit in the simulator's 64 bits."""

# Unicode has the double-six set twice, lying and standing, each in the order 0-0, 0-1 … 6-6.
_LYING, _STANDING = 0x1F031, 0x1F063
TILE_PATTERN = (
    r"(?:[\[(]\s*)?\d{1,9}\s*[-:|/‐‑‒–—−]\s*\d{1,9}(?!\d)(?:\s*[\])])?"
    r"|[\U0001f031-\U0001f061\U0001f063-\U0001f093]"
)


class Tile(Drawable, tuple[int, int]):
    """Two halves, the higher first. A tile equals its flip, and `6 in tile` asks for a half."""

    __slots__ = ()

    def __new__(cls, one: int | str, other: int | None = None) -> Self:
        if other is None and isinstance(one, str):
            return cls(*cls.parse(one))
        try:
            first, second = (operator.index(cast(int, half)) for half in (one, other))
        except TypeError:
            raise NotationError(
                "A tile is two whole numbers, as in Tile(6, 5), not {one} and {other}.",
                one=quote(one),
                other=quote(other),
            ) from None
        low, high = sorted((first, second))
        if low < 0 or high > MOST_PIPS:
            raise NotationError(
                "There is no tile {first}-{second}: a half shows 0 to 6 pips, or up to "
                "{most} in the largest set.",
                first=quote(first),
                second=quote(second),
                most=MOST_PIPS,
            )
        return super().__new__(cls, (high, low))

    @classmethod
    def parse(cls, text: TileLike) -> Tile:
        """Read one tile as people type it: `6-5`, `5:6`, `[6|5]`, `6/5` or a domino character."""
        if isinstance(text, Tile):
            return text
        if isinstance(text, tuple | list) and len(text) == 2:
            return Tile(*text)
        if isinstance(text, str) and (tile := _read(text.strip())):
            return tile
        raise NotationError("{text} is not a tile. Write two numbers, as in 6-5.", text=quote(text))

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
        if half not in self:
            raise NotationError(
                "{tile} has no {half}, so it has no other half.", tile=self, half=quote(half)
            )
        return self[1] if half == self[0] else self[0]

    def __getnewargs__(self) -> tuple[int, int]:
        return self[0], self[1]

    def __str__(self) -> str:
        return f"{self[0]}-{self[1]}"

    def __repr__(self) -> str:
        return f"Tile({self[0]}, {self[1]})"


@lru_cache(maxsize=512)
def _read(text: str) -> Tile | None:
    if not re.fullmatch(TILE_PATTERN, text):
        return None
    if len(text) == 1:
        return Tile(*divmod(ord(text) - (_STANDING if ord(text) >= _STANDING else _LYING), 7))
    return Tile(*map(int, re.findall(r"\d+", text)))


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
            raise NotationError(
                '{tiles} is not a list of tiles, such as "6-5 3-1".', tiles=quote(tiles)
            )
        return super().__new__(cls, map(Tile.parse, tiles))

    @property
    def pips(self) -> int:
        """All the pips added up."""
        return sum(map(sum, self))

    def without(self, tile: TileLike) -> Hand:
        """The hand less one of its tiles."""
        rest = [*self]
        try:
            rest.remove(tile if isinstance(tile, Tile) else Tile.parse(tile))
        except ValueError:
            raise NotationError(
                "{tile} is not among the tiles {tiles}.", tile=Tile.parse(tile), tiles=self
            ) from None
        return tuple.__new__(Hand, rest)

    def __contains__(self, wanted: Any) -> bool:
        """`"6-5" in hand` asks for a tile, and `6 in hand` for a half."""
        if type(wanted) is not Tile:
            if isinstance(wanted, int):
                return any(wanted in tile for tile in self)
            if isinstance(wanted, str | tuple | list):
                wanted = Tile.parse(cast(TileLike, wanted))
        return tuple.__contains__(self, wanted)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand({str(self)!r})"


def in_order(tiles: Iterable[Tile]) -> Hand:
    """Tiles as a hand, in the set's own order."""
    return tuple.__new__(Hand, sorted(tiles))


@cache
def full_set(highest: int = 6) -> Hand:
    """Every tile from 0-0 up to the double `highest`."""
    if not hasattr(highest, "__index__") or not 0 <= highest <= MOST_PIPS:
        raise NotationError(
            "A set's highest double is 0 to {most}, not {highest}.",
            most=MOST_PIPS,
            highest=quote(highest),
        )
    return Hand(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))
