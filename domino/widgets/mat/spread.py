"""How loose tiles lie on a mat, as one value. Sizes are in halves, and places in per cent."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, product
from math import hypot
from random import Random
from typing import NamedTuple, Self, TypeVar

from domino.drawing import Box
from domino.engine import Tile

GAP = 0.25  # round each pile, and round the tiles of a group
FEW = 10  # with more tiles than this, all are drawn smaller
WIDE, NARROW = (13.0, 5.4), (6.4, 7.2)
_STEPS = sorted(product(range(-30, 31), range(-15, 16)), key=lambda step: hypot(*step))


class Loose(NamedTuple):
    """A tile. Its `id` says nothing of its pips."""

    id: int
    tile: Tile
    turns: int = 0  # quarter turns clockwise, from standing with the higher half on top
    is_down: bool = False

    @property
    def width(self) -> float:
        return 1 + self.turns % 2

    @property
    def height(self) -> float:
        return 2 - self.turns % 2


class LoosePile(NamedTuple):
    """One tile, or a group that moves as one, and where its centre is."""

    tiles: tuple[Loose, ...]
    x: float = 50
    y: float = 50

    @property
    def id(self) -> int:
        return self.tiles[0].id


T = TypeVar("T")


def _in_rows(things: Iterable[T], width: Callable[[T], float], widest: float) -> list[list[T]]:
    rows: list[list[T]] = []
    for thing in things:
        if not rows or sum(map(width, [*rows[-1], thing])) > widest:
            rows.append([])
        rows[-1].append(thing)
    return rows


@dataclass(frozen=True)
class Spread:
    """The piles, from the lowest to the one on top."""

    piles: tuple[LoosePile, ...] = ()
    is_narrow: bool = False

    @property
    def tiles(self) -> list[Loose]:
        """Every tile on the mat."""
        return [each for pile in self.piles for each in pile.tiles]

    @cached_property
    def room(self) -> tuple[float, float]:
        """The least width and height that the mat has."""
        width, height = NARROW if self.is_narrow else WIDE
        return (width, height) if len(self.tiles) <= FEW else (width * 1.5, height * 1.35)

    def rows(self, pile: LoosePile) -> list[list[Loose]]:
        """A pile's tiles, in rows that fit the mat."""
        return _in_rows(pile.tiles, lambda each: each.width, self.room[0] - 3 * GAP)

    def size(self, pile: LoosePile) -> tuple[float, float]:
        """A pile's width and height, with a group's rim."""
        rows, rim = self.rows(pile), 2 * GAP * (len(pile.tiles) > 1)
        width = max(sum(each.width for each in row) for row in rows)
        return width + rim, sum(max(each.height for each in row) for row in rows) + rim

    def with_tiles(self, tiles: Iterable[Tile]) -> Self:
        """With more tiles: one in a free place, or several and all tidied."""
        used = {each.id for each in self.tiles}
        ids = (id for id in count() if id not in used)
        new = [LoosePile((Loose(next(ids), tile),)) for tile in tiles]
        if len(new) == 1:
            return self._adding(new)
        return replace(self, piles=(*self.piles, *new)).tidied()

    def without(self, ids: Collection[int]) -> Self:
        """With these tiles back in the box."""
        kept = (
            pile._replace(tiles=tuple(each for each in pile.tiles if each.id not in ids))
            for pile in self.piles
        )
        return replace(self, piles=tuple(pile for pile in kept if pile.tiles))

    def changed(self, ids: Collection[int], change: Callable[[Loose], Loose]) -> Self:
        """With these tiles turned or flipped where they lie."""
        piles = (
            pile._replace(tiles=tuple(change(t) if t.id in ids else t for t in pile.tiles))
            for pile in self.piles
        )
        return replace(self, piles=tuple(piles))

    def turned(self, ids: Collection[int]) -> Self:
        """With these tiles a quarter turn on. One turns where it lies, and several make room."""
        turned = self.changed(ids, lambda each: each._replace(turns=(each.turns + 1) % 4))
        if len(ids) == 1:
            return turned
        piles = [pile for pile in turned.piles if any(each.id in ids for each in pile.tiles)]
        return turned.without({each.id for pile in piles for each in pile.tiles})._adding(piles)

    def pile_of(self, id: int) -> LoosePile | None:
        """The pile that holds a tile."""
        return next((p for p in self.piles if any(each.id == id for each in p.tiles)), None)

    def with_on_top(self, pile: LoosePile) -> Self:
        """With a pile's tiles taken from wherever they were, and laid as it says."""
        return replace(self, piles=(*self.without({t.id for t in pile.tiles}).piles, pile))

    def grouped(self, ids: Collection[int]) -> Self:
        """With these tiles in one group, near where they were."""
        homes = sorted(self.piles, key=lambda pile: pile.x)
        tiles = tuple(each for pile in homes for each in pile.tiles if each.id in ids)
        first = next(pile for pile in homes if tiles[0] in pile.tiles)
        return self.without(ids)._adding([first._replace(tiles=tiles)])

    def parted(self, ids: Collection[int]) -> Self:
        """With these tiles out of their groups."""
        groups = [pile for pile in self.piles if pile.tiles[1:]]
        freed = [p._replace(tiles=(each,)) for p in groups for each in p.tiles if each.id in ids]
        return self.without({pile.id for pile in freed})._adding(freed)

    def reshaped(self, *, is_narrow: bool) -> Self:
        """On a phone's mat, or a wide one, with each pile as near its old place as it can be."""
        if is_narrow == self.is_narrow:
            return self
        return type(self)((), is_narrow)._adding(self.piles)

    def shuffled(self, chance: Random) -> Self:
        """Face down, in rows, and so that no tile can be followed."""
        tiles = chance.sample([each.tile for each in self.tiles], len(self.tiles))
        piles = [LoosePile((Loose(id, tile, is_down=True),)) for id, tile in enumerate(tiles)]
        return self._lined_up(piles)

    def tidied(self) -> Self:
        """Upright in rows: groups, then tiles by their pips, then those that are face down."""

        def order(pile: LoosePile) -> tuple[int, ...]:
            first = pile.tiles[0]
            if pile.tiles[1:] or first.is_down:
                return 2 * (not pile.tiles[1:]), first.id
            return 1, first.tile.pips, first.tile.high

        upright = self.changed({t.id for t in self.tiles}, lambda each: each._replace(turns=0))
        return self._lined_up(sorted(upright.piles, key=order))

    def _lined_up(self, piles: Sequence[LoosePile]) -> Self:
        """From the top, in as few rows as will do, and those as even as they can be."""

        def width(pile: LoosePile) -> float:
            return self.size(pile)[0] + GAP

        across, down = self.room
        fewest = len(_in_rows(piles, width, across))
        narrower = (_in_rows(piles, width, across * share / 20) for share in range(1, 21))
        rows = next(rows for rows in narrower if len(rows) <= fewest)
        heights = [max(self.size(pile)[1] for pile in row) + GAP for row in rows]
        laid, down, y = [], max(down, sum(heights)), 0.0
        for row, height in zip(rows, heights, strict=True):
            x = (across - sum(map(width, row))) / 2
            for pile in row:
                centre = 100 * (x + width(pile) / 2) / across, 100 * (y + height / 2) / down
                laid.append(LoosePile(pile.tiles, *centre))
                x += width(pile)
            y += height
        return replace(self, piles=tuple(laid))

    def box(self, pile: LoosePile) -> Box:
        """What a pile covers. It never hangs over the edge."""
        (width, height), (across, down) = self.size(pile), self.room
        x = max(0, min(pile.x * across / 100 - width / 2, across - width))
        return Box(x, max(0, min(pile.y * down / 100 - height / 2, down - height)), width, height)

    def _adding(self, piles: Sequence[LoosePile]) -> Self:
        """Each goes to the nearest place where it covers least."""
        whole, laid = replace(self, piles=(*self.piles, *piles)), list(self.piles)
        for pile in piles:
            taken = [whole.box(each) for each in laid]
            best, least = pile, float("inf")
            for moved in whole._places(pile):
                box = whole.box(moved)
                if (covered := round(sum(map(box.overlap, taken)), 6)) < least:
                    best, least = moved, covered
                if not covered:
                    break
            laid.append(best)
        return replace(self, piles=tuple(laid))

    def _places(self, pile: LoosePile) -> Iterator[LoosePile]:
        """Where it is, and then further and further off."""
        across, down = (50 * (1 + GAP) / side for side in self.room)
        for right, below in _STEPS:
            x, y = pile.x + right * across, pile.y + below * down
            if 0 <= x <= 100 and 0 <= y <= 100:
                yield LoosePile(pile.tiles, x, y)
