"""A ladder of bots. A bot is a function from a seat's view and a source of chance to a move."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from domino.engine.moves import Move
from domino.engine.tiles import Tile
from domino.engine.view import View
from domino.errors import DominoError
from domino.text import quote

__all__ = ["Bot", "doubles_first", "expert", "heaviest", "random"]

Bot: TypeAlias = Callable[[View, Random], Move]
Taste: TypeAlias = Callable[[Tile], tuple[int, ...]]


def random(view: View, rng: Random) -> Move:
    """Lay any tile that fits, on any end that it fits."""
    moves = _one_tile_moves(view, rng)
    return rng.choice(moves)


def heaviest(view: View, rng: Random) -> Move:
    """Lay the tile with the most pips."""
    return _best(view, rng, TASTES[heaviest])


def doubles_first(view: View, rng: Random) -> Move:
    """Lay a double if one fits, and otherwise the tile with the most pips."""
    return _best(view, rng, TASTES[doubles_first])


def expert(view: View, rng: Random) -> Move:
    """Imagine many deals that fit what this seat has seen, and make the move that does best."""
    from domino.strategy.expert import best_move  # only this bot needs NumPy

    moves = moves_of(view)
    _need_chance(rng)
    return moves[0] if len(moves) == 1 else best_move(view, rng)


# How much each simple bot likes a tile. The simulator's fast path plays by the same functions.
TASTES: dict[Bot, Taste] = {
    random: lambda tile: (),
    heaviest: lambda tile: (tile.pips,),
    doubles_first: lambda tile: (tile.is_double, tile.pips),
}


def moves_of(view: View) -> tuple[Move, ...]:
    """A seat's legal moves, once it is known to have any."""
    if not isinstance(view, View):
        raise DominoError(
            f"This needs what one seat can see, such as game.view(game.turn), not {quote(view)}."
        )
    if not (moves := view.legal_moves):
        raise DominoError("This seat has no move: it is not its turn, or the round is over.")
    return moves


def _need_chance(rng: object) -> None:
    if not isinstance(rng, Random):
        raise DominoError(
            f"A bot needs a source of chance, such as random.Random(1), not {quote(rng)}."
        )


def _one_tile_moves(view: View, rng: Random) -> list[Move]:
    """The legal moves that lay a single tile; or the draw or pass, when that is all there is."""
    _need_chance(rng)
    return [move for move in moves_of(view) if len(move.placements) < 2]


def _best(view: View, rng: Random, taste: Taste) -> Move:
    """The move whose tile is liked most; chance settles a tie."""
    worth = {move: [*map(taste, move.tiles)] for move in _one_tile_moves(view, rng)}
    most = max(worth.values())
    return rng.choice([move for move in worth if worth[move] == most])
