"""How much each simple bot likes a tile, for the bots, the fast path and the expert alike."""

from collections.abc import Callable

from domino.engine import Tile

Habit = Callable[[Tile], tuple[int, ...]]

HABITS: dict[str, Habit] = {
    "random": lambda tile: (),
    "heaviest": lambda tile: (tile.pips,),
    "doubles_first": lambda tile: (tile.is_double, tile.pips),
}
THUMB = HABITS["doubles_first"]  # everybody's habit in a round that is only imagined
