"""Moves, and how they are written."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

from domino.engine.tiles import TILE_PATTERN, Tile
from domino.errors import NotationError
from domino.text import ngettext, quote

ENDS = ("left", "right", "up", "down")


class Placement(NamedTuple):
    """A tile and the end it goes on. The opening tile has no end."""

    tile: Tile
    end: str | None = None

    def __str__(self) -> str:
        return f"{self.tile} {self.end}" if self.end else str(self.tile)


class Move(NamedTuple):
    """A `"lay"` of one tile or several doubles, a `"draw"` or a `"pass"`."""

    kind: str
    placements: tuple[Placement, ...] = ()

    @staticmethod
    def lay(placements: Iterable[Placement]) -> Move:
        """Lay these tiles as one move. The order in which they are named makes no difference."""
        order = (*ENDS, None)
        return Move("lay", tuple(sorted(placements, key=lambda each: order.index(each.end))))

    @staticmethod
    def parse(text: MoveLike) -> Move:
        """Read `6-5`, `6-5 left`, `3-3 left + 5-5 up`, `draw` or `pass`."""
        if isinstance(text, Move):
            return text
        if isinstance(text, Tile):
            return single(text, None)
        if not isinstance(text, str) or not (moves := parse_moves(text)):
            raise NotationError(
                '{text} is not a move. Try "6-5 left", "draw" or "pass".', text=quote(text)
            )
        if len(moves) == 1:
            return moves[0]
        if any(move.kind != "lay" for move in moves):
            raise NotationError(
                ngettext(
                    "{text} is {n} move. Make one at a time.",
                    "{text} is {n} moves. Make one at a time.",
                    len(moves),
                    text=quote(text),
                )
            )
        return Move.lay(each for move in moves for each in move.placements)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles laid; none for a draw or a pass."""
        return tuple(each.tile for each in self.placements)

    @property
    def tile(self) -> Tile | None:
        """The first tile laid, if any."""
        return self.placements[0].tile if self.placements else None

    @property
    def end(self) -> str | None:
        """Where the first tile goes, if anywhere."""
        return self.placements[0].end if self.placements else None

    def __str__(self) -> str:
        return " + ".join(map(str, self.placements)) or self.kind

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


MoveLike: TypeAlias = Move | Tile | str
DRAW, PASS = Move("draw"), Move("pass")


class Moves(tuple[Move, ...]):
    """Some moves. `"6-5 left" in moves` asks for one by its text."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        return tuple.__contains__(self, Move.parse(move) if isinstance(move, str) else move)


@cache
def single(tile: Tile, end: str | None) -> Move:
    """The move that lays one tile."""
    return Move("lay", (Placement(tile, end),))


def parse_moves(text: str) -> list[Move]:
    """Read any number of moves, as in `6-6, 6-3 left, draw`."""
    moves: list[Move] = []
    words = deque(re.findall(rf"{TILE_PATTERN}|\+|[^\s,;+]+", text.lower()))
    laying: list[Placement] = []
    while words:
        word = words.popleft()
        if word in ("draw", "pass") and not laying:
            moves.append(Move(word))
            continue
        if word in ENDS:
            raise NotationError('Name the tile and then its end, as in "6-5 {word}".', word=word)
        if word.isalpha():
            raise NotationError(
                '{word} is not a move. Try "6-5 left", "draw" or "pass".', word=quote(word)
            )
        tile, end = Tile.parse(word), None
        if words and words[0].isalpha() and words[0] not in ("draw", "pass"):
            end = words.popleft()
            if end not in ENDS:
                raise NotationError(
                    "{end} is not an end. The ends are left, right, up and down.", end=quote(end)
                )
        laying.append(Placement(tile, end))
        if words and words[0] == "+":
            words.popleft()
        else:
            moves.append(Move.lay(laying))
            laying = []
    if laying:
        raise NotationError('A tile must follow the "+" in {text}.', text=quote(text))
    return moves
