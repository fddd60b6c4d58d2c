"""A chain puzzle in progress: what is laid, what is left, and whether it can be finished."""

from __future__ import annotations

from typing import NamedTuple

from domino.chance.chains import graph
from domino.engine import Hand, Tile, fits


class Laying(NamedTuple):
    """A line that grows at its left and right ends."""

    rest: Hand
    goal: str  # a "line", or a "ring", whose ends must match at the finish
    laid: tuple[tuple[int, int], ...] = ()
    start: int = 0  # how far left the line has grown, so that no tile need move in a picture

    @property
    def ends(self) -> dict[str, int]:
        """The number that each end shows."""
        return {"left": self.laid[0][0], "right": self.laid[-1][1]} if self.laid else {}

    @property
    def is_closed(self) -> bool:
        """Whether the two ends match."""
        return len(set(self.ends.values())) == 1

    @property
    def is_solved(self) -> bool:
        """Whether every tile is down, as the goal asks."""
        return not self.rest and (self.is_closed or self.goal == "line")

    @property
    def can_be_finished(self) -> bool:
        """The line so far is as good as one long tile, so ask Euler about that and the rest."""
        found = graph([*self.rest, *([Tile(*self.ends.values())] if self.laid else [])])
        return found.has_ring if self.goal == "ring" else found.has_line

    def ends_for(self, tile: Tile) -> list[str]:
        """The ends at which a tile can go, the right end first."""
        ends = self.ends
        return [end for end in ("right", "left") if fits(tile, [ends[end]])] if ends else ["right"]

    @property
    def moves(self) -> list[tuple[Tile, str]]:
        """Each tile that can be laid, with its end."""
        return [(tile, end) for tile in self.rest for end in self.ends_for(tile)]

    def lay(self, tile: Tile, end: str) -> Laying:
        """The puzzle with one more tile down."""
        rest, inner = self.rest.without(tile), self.ends.get(end, tile.low)
        if end == "right":
            return self._replace(rest=rest, laid=(*self.laid, (inner, tile.other(inner))))
        laid = ((tile.other(inner), inner), *self.laid)
        return self._replace(rest=rest, laid=laid, start=self.start - 1)

    def good_move(self) -> tuple[Tile, str] | None:
        """A move after which the puzzle can still be finished."""
        moves = sorted(self.moves, key=lambda move: (not move[0].is_double, move[1] != "right"))
        return next((move for move in moves if self.lay(*move).can_be_finished), None)

    def reopened(self) -> Laying | None:
        """A ring that closed too soon, cut at a join where one of the other tiles fits."""
        for at, (number, _) in enumerate(self.laid if self.is_closed else ()):
            if any(fits(tile, [number]) for tile in self.rest):
                return self._replace(laid=self.laid[at:] + self.laid[:at])
        return None
