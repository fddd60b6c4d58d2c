"""The tiles on the table: what touches what, and which ends are open."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import NamedTuple, TypeVar

from domino.engine.moves import ENDS, Placement
from domino.engine.rules import Rules
from domino.engine.tiles import Tile

T = TypeVar("T")


def fits(tile: Tile, numbers: Container[int]) -> bool:
    """Whether a tile can be laid where the ends show these numbers: one of its halves matches."""
    return tile[0] in numbers or tile[1] in numbers


def ends_for(tile: Tile, numbers: tuple[int, ...]) -> tuple[str, ...]:
    """Which of the ends that show these numbers a tile fits."""
    return tuple(ENDS[at] for at, number in enumerate(numbers) if fits(tile, (number,)))


def put(item: T, items: tuple[T, ...], at: int) -> tuple[T, ...]:
    """The items, with this one in place of number `at`."""
    changed = [*items]
    changed[at] = item
    return tuple(changed)


class Laid(NamedTuple):
    """A tile on the table. Its `inner` half touches tile number `on` of the layout.

    The opening tile touches nothing; its inner half lies left and its outer half right.
    """

    tile: Tile
    end: str | None
    inner: int
    outer: int
    on: int | None


class Layout(NamedTuple):
    """Tiles in the order laid. `numbers` and `tips` follow `ENDS`, for the ends that are open."""

    laid: tuple[Laid, ...] = ()
    numbers: tuple[int, ...] = ()  # what each end shows
    tips: tuple[int | None, ...] = ()  # the last tile at each end; None for an empty arm
    house: int | None = None  # which tile is the house

    @property
    def ends(self) -> dict[str, int]:
        """The number that each open end shows."""
        return dict(zip(ENDS, self.numbers, strict=False))

    @property
    def placements(self) -> tuple[Placement, ...]:
        """How to lay the same tiles again."""
        return tuple(Placement(each.tile, each.end) for each in self.laid)

    def ends_for(self, tile: Tile) -> tuple[str, ...]:
        """The open ends that a tile fits."""
        return ends_for(tile, self.numbers)

    def lay(self, tile: Tile, end: str | None, *, branches: bool) -> Layout:
        """The layout with a tile that fits added. If it `branches`, the first double is a house."""
        laid, numbers, tips, house = self
        index = len(laid)
        if branches and house is None and tile.is_double:
            house = index
        if end is None:
            return Layout((Laid(tile, None, *tile, None),), tuple(tile), (0, 0), house)
        at = ENDS.index(end)
        inner, outer = numbers[at], tile.other(numbers[at])
        laid += (Laid(tile, end, inner, outer, house if tips[at] is None else tips[at]),)
        numbers, tips = put(outer, numbers, at), put(index, tips, at)
        if house is not None and len(tips) == 2 and house not in tips:
            numbers += laid[house].tile  # both flanks are covered, so up and down open
            tips += (None, None)
        return Layout(laid, numbers, tips, house)

    def after(self, placements: Iterable[tuple[Tile, str | None]], rules: Rules) -> Layout:
        """The layout with some tiles that fit added in turn."""
        for tile, end in placements:
            self = self.lay(tile, end, branches=rules.house)
        return self
