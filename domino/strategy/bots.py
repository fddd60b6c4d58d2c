"""A ladder of bots. A bot is a function from a seat's view and a source of chance to a move."""

from collections.abc import Callable
from random import Random

from domino.engine import Move, View
from domino.errors import DominoError
from domino.strategy.habits import HABITS, Habit
from domino.text import quote

__all__ = ["Bot", "doubles_first", "expert", "heaviest", "random"]

Bot = Callable[[View, Random], Move]


def random(view: View, rng: Random) -> Move:
    """Lay any tile that fits, on any end that it fits."""
    moves = _moves(view, rng)
    if view.rules.several_doubles:
        moves = tuple(move for move in moves if len(move.placements) < 2)
    return rng.choice(moves)


def heaviest(view: View, rng: Random) -> Move:
    """Lay the tile with the most pips."""
    return _favourite(view, rng, HABITS["heaviest"])


def doubles_first(view: View, rng: Random) -> Move:
    """Lay a double if one fits, and otherwise the tile with the most pips."""
    return _favourite(view, rng, HABITS["doubles_first"])


def expert(view: View, rng: Random) -> Move:
    """Imagine many deals that fit what this seat has seen, and make the move that does best."""
    from domino.strategy.expert import best_move  # only this bot needs NumPy

    moves = _moves(view, rng)
    return moves[0] if len(moves) == 1 else best_move(view, rng)


SIMPLE = (random, heaviest, doubles_first)  # those with a habit, under the same name


def _moves(view: View, rng: Random) -> tuple[Move, ...]:
    """A seat's legal moves, once a bot is known to have all that it needs to choose one."""
    if not isinstance(rng, Random):
        raise DominoError(
            "A bot needs a source of chance, such as random.Random(1), not {rng}.", rng=quote(rng)
        )
    if not isinstance(view, View):
        raise DominoError(
            "This needs what one seat can see, such as game.view(game.turn), not {view}.",
            view=quote(view),
        )
    if not (moves := view.legal_moves):
        raise DominoError("This seat has no move: it is not its turn, or the round is over.")
    return moves


def _favourite(view: View, rng: Random, habit: Habit) -> Move:
    """Of the moves that lay one tile at most, the one that is liked best; chance settles a tie."""
    liking = {move: [*map(habit, move.tiles)] for move in _moves(view, rng) if len(move.tiles) < 2}
    most = max(liking.values())
    return rng.choice([move for move in liking if liking[move] == most])
