"""Two draws from one pile, counted as a grid counts them and multiplied as a tree does."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple, TypeAlias

Route: TypeAlias = tuple[bool, bool]
"""A way through the tree: whether the first draw is of the kind wanted, and whether the second."""

ROUTES: tuple[Route, ...] = ((True, True), (True, False), (False, True), (False, False))


class Pile(NamedTuple):
    """So many things, of which some are `good`. The first that is drawn may be put back.

    >>> pile = Pile(good=2, size=5)
    >>> pile.branches((True, False)), pile.ways([(True, False)]), pile.outcomes
    ([(2, 5), (3, 4)], 6, 20)
    """

    good: int
    size: int
    put_back: bool = False

    def after(self, is_good: bool) -> "Pile":
        """What the second draw is made from."""
        return self if self.put_back else Pile(self.good - is_good, self.size - 1)

    def branch(self, is_good: bool) -> tuple[int, int]:
        """The chance of one draw, as a top and a bottom that are not cancelled."""
        return self.good if is_good else self.size - self.good, self.size

    def branches(self, route: Route) -> list[tuple[int, int]]:
        """The chance of each draw along a route."""
        first, second = route
        return [self.branch(first), self.after(first).branch(second)]

    def ways(self, routes: Iterable[Route]) -> int:
        """How many of the outcomes take one of these routes."""
        return sum(prod(top for top, _ in self.branches(route)) for route in routes)

    @property
    def outcomes(self) -> int:
        """How many pairs can be drawn, in order."""
        return self.ways(ROUTES)
