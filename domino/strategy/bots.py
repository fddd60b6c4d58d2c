"""A ladder of bots. A bot is a function from a seat's view and a source of chance to a move."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from domino.engine.errors import DominoError
from domino.engine.moves import Move
from domino.engine.view import View

__all__ = ["Bot", "doubles_first", "heaviest", "random"]

Bot: TypeAlias = Callable[[View, Random], Move]


def random(view: View, rng: Random) -> Move:
    """Lay any tile that fits, on any end that it fits."""
    return rng.choice(_one_tile_moves(view))


def heaviest(view: View, rng: Random) -> Move:
    """Lay the tile with the most pips."""
    return _best(view, rng, lambda move: (sum(tile.pips for tile in move.tiles),))


def doubles_first(view: View, rng: Random) -> Move:
    """Lay a double if one fits, and otherwise the tile with the most pips."""
    return _best(
        view, rng, lambda move: tuple(n for t in move.tiles for n in (t.is_double, t.pips))
    )


def _one_tile_moves(view: View) -> list[Move]:
    """The legal moves that lay a single tile; or the draw or pass, when that is all there is."""
    moves = [move for move in view.legal_moves if len(move.placements) < 2]
    if not moves:
        raise DominoError("This seat has no move: it is not its turn, or the round is over.")
    return moves


def _best(view: View, rng: Random, worth: Callable[[Move], tuple[int, ...]]) -> Move:
    """The move that is worth most; chance settles a tie."""
    moves = _one_tile_moves(view)
    most = max(map(worth, moves))
    return rng.choice([move for move in moves if worth(move) == most])
