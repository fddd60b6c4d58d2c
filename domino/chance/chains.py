"""Lines and rings of tiles. Each number is a point, and each tile a path between two points.

>>> line("1-2 4-1 2-3")
[(4, 1), (1, 2), (2, 3)]
>>> ring("1-2 4-1 2-3") is None
True
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import prod

import networkx as nx

from domino.chance.circuits import count_circuits
from domino.chance.deals import a_set
from domino.chance.distribution import amount
from domino.engine import Drawable, Hand, Tile, TilesLike
from domino.errors import DominoError
from domino.text import N_, _, listed, ngettext

__all__ = ["count_lines", "count_rings", "graph", "line", "ring", "why"]


class Chain(Drawable, list[tuple[int, int]]):
    """Tiles as `(left, right)` pairs, each matching the next."""

    _drawn_by = "chains"


@dataclass(frozen=True, repr=False)
class Graph(Drawable):
    """Euler's picture of some tiles."""

    _drawn_by = "chains"

    tiles: Hand

    @property
    def network(self) -> nx.MultiGraph:
        """The same graph in NetworkX."""
        return nx.MultiGraph([tuple(tile) for tile in self.tiles])

    @property
    def halves(self) -> dict[int, int]:
        """How many halves show each number."""
        return dict(sorted(self.network.degree))

    @property
    def odd(self) -> list[int]:
        """The numbers that show an odd number of times."""
        return [number for number, halves in self.halves.items() if halves % 2]

    @property
    def groups(self) -> list[list[int]]:
        """The numbers, in groups that no tile joins to each other."""
        return sorted(map(sorted, nx.connected_components(self.network)))

    @property
    def has_line(self) -> bool:
        """Whether one line can use every tile."""
        return len(self.groups) <= 1 and len(self.odd) <= 2

    @property
    def has_ring(self) -> bool:
        """Whether one ring can use every tile."""
        return len(self.groups) <= 1 and not self.odd

    def __repr__(self) -> str:
        return f"<Graph: {self.tiles or 'no tiles'}>"


def graph(tiles: TilesLike) -> Graph:
    """Euler's graph of some tiles. It draws itself."""
    return Graph(Hand(tiles))


def line(tiles: TilesLike) -> Chain | None:
    """All the tiles in one line, or None if that cannot be done."""
    found = graph(tiles)
    if not found.has_line:
        return None
    if not found.odd:
        return ring(found.tiles)
    return Chain(nx.eulerian_path(found.network, source=found.odd[-1]))


def ring(tiles: TilesLike) -> Chain | None:
    """All the tiles in a line whose two ends match, or None if that cannot be done."""
    found = graph(tiles)
    if not found.has_ring:
        return None
    return Chain(nx.eulerian_circuit(found.network) if found.tiles else ())


def why(tiles: TilesLike) -> str:
    """Whether the tiles make a ring, only a line, or neither, and the reason."""
    found = graph(tiles)
    odd, groups = found.odd, found.groups
    if not found.tiles:
        return _("There are no tiles to lay.")
    if len(groups) > 1:
        return ngettext(
            "No line and no ring: the tiles fall into {n} group that shares no number ({groups}).",
            "No line and no ring: the tiles fall into {n} groups that share no number ({groups}).",
            len(groups),
            groups="; ".join(map(listed, groups)),
        )
    if len(odd) > 2:
        return _(
            "No line and no ring: {numbers} each show an odd number of times. Halves touch "
            "in pairs, so each of these must be at an end, and a line has only two.",
            numbers=listed(odd),
        )
    if odd:
        return _(
            "A line, but no ring: {numbers} each show an odd number of times. Halves touch "
            "in pairs, so these two must be the ends, and they do not match.",
            numbers=listed(odd),
        )
    return _("A ring: the tiles hang together, and every number shows an even number of times.")


def count_lines(highest: int | TilesLike = 6) -> int:
    """How many lines use a whole set, or all of some tiles. A line's reverse counts as another."""
    found = _to_count(highest)
    if not found.has_line or len(found.tiles) == 0:
        return 0
    if found.odd:  # an imaginary tile that joins the two ends makes a ring
        return _rings((*found.tiles, Tile(*found.odd)))
    return _rings(found.tiles) * len(found.tiles)  # a ring can be cut at any join


def count_rings(highest: int | TilesLike = 6, *, doubles: bool = True) -> int:
    """How many rings use a whole set, or all of some tiles. Each direction counts as another."""
    found = _to_count(highest)
    if not doubles:
        found = graph(tile for tile in found.tiles if not tile.is_double)
    return _rings(found.tiles) if found.has_ring and found.tiles else 0


def _to_count(given: int | TilesLike) -> Graph:
    found = graph(given if isinstance(given, Iterable) else a_set(given))
    for tile, times in Counter(found.tiles).items():
        if times > 1:
            words = N_("{tile} is there {times}. To be counted, all must differ.")
            raise DominoError(words, tile=tile, times=amount(times, "time"))
    return found


def _rings(tiles: tuple[Tile, ...]) -> int:
    """Lay a ring without the doubles. A double then fits at any join that shows its number."""
    plain = tuple(tile for tile in tiles if not tile.is_double)
    if not plain:
        return 1
    joins = (sum(tile.high in each for each in plain) // 2 for tile in tiles if tile.is_double)
    return 2 * count_circuits(plain) * prod(joins)
