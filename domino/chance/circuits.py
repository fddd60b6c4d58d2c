"""Counting Euler circuits, by taking a graph apart one passage at a time (Tarry's method)."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from domino.errors import DominoError
from domino.text import N_

MOST_EDGES = 55  # as in the double-ten set, less its doubles
MOST_GRAPHS = 40_000  # that one count may meet; the double-ten set meets under 30,000
_TOO_MANY = N_(
    "These tiles can be laid in too many ways for the count to finish. The largest whole set "
    "that can be counted is the double-ten. chains.line(tiles) still finds one of the ways."
)
Links: TypeAlias = tuple[tuple[int, ...], ...]  # how many edges join each point to each other


def count_circuits(edges: Iterable[tuple[int, int]]) -> int:
    """The closed trails along every edge, where a trail and its reverse are one.

    There must be some edges, an even number at each point, and none from a point to itself.
    """
    edges = list(edges)
    if len(edges) > MOST_EDGES:
        raise DominoError(_TOO_MANY)
    size = max(map(max, edges)) + 1
    links = [[0] * size for _ in range(size)]
    for one, other in edges:
        _join(links, one, other, 1)

    @cache
    def circuits(graph: Links) -> int:
        """A trail that comes to point 0 by one edge leaves by another: fuse the two, each way."""
        if not graph:
            return 1
        if circuits.cache_info().misses > MOST_GRAPHS:
            raise DominoError(_TOO_MANY)
        come, total = next(point for point, count in enumerate(graph[0]) if count), 0
        for go, count in enumerate(graph[0]):
            if choices := count - (go == come):
                rest = list(map(list, graph))
                _join(rest, 0, come, -1)
                _join(rest, 0, go, -1)
                if go != come:
                    _join(rest, come, go, 1)
                elif any(map(any, rest)):
                    choices *= sum(rest[go])  # a loop: it fits in any passage, either way round
                total += choices and choices * circuits(_renumbered(rest))
        return total

    return circuits(_renumbered(links))


def _join(links: list[list[int]], one: int, other: int, edges: int) -> None:
    links[one][other] += edges
    links[other][one] += edges


def _renumbered(links: list[list[int]]) -> Links:
    """The points that have edges, fewest first, so that graphs of one shape mostly look alike."""
    kinds = [hash(tuple(sorted(row))) for row in links]
    order = sorted(
        (point for point, row in enumerate(links) if any(row)),
        key=lambda point: (sum(links[point]), sorted(zip(links[point], kinds, strict=True))),
    )
    return tuple(tuple([links[one][other] for other in order]) for one in order)
