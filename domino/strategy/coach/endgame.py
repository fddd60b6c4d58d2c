"""Best play when nothing is hidden any more: two players, and every unseen tile in the other hand.

Playing out by a rule of thumb misleads most here, where one deal stands for all.
"""

from collections.abc import Hashable
from math import inf

import numpy as np

from domino.engine import Move, Round, Sheet, View
from domino.strategy.fast.masks import Array
from domino.strategy.playouts import Outcomes, imagined, shape
from domino.strategy.prospects import chance

MOST_POSITIONS = 6000
_POINT = 4  # in a value, a point counts for more than winning the round (+1) or losing it (-1)


class _TooLong(Exception):
    pass


def solved(view: View) -> Outcomes | None:
    """Each move's outcome if both play their best; None if that cannot be had, or not quickly."""
    if (values := _values(view, _Search())) is None:
        return None
    points = np.round(values / _POINT)
    wins = (values - _POINT * points + 1) / 2
    lead = view.scores[view.seat] - view.scores[1 - view.seat]
    return Outcomes(wins, points + lead)


def solved_for_the_match(view: View) -> Array | None:
    """The same if both play for the match: the seat's chance in it, after each move."""
    values = _values(view, _Search(for_the_match=True))
    return None if values is None else (values + 1) / 2


def _values(view: View, search: "_Search") -> Array | None:
    rules, seat = view.rules, view.seat
    if rules.players != 2 or len(view.unseen) != view.hand_sizes[1 - seat] or not view.layout.laid:
        return None
    game = imagined(view, [view.hand if each == seat else view.unseen for each in range(2)])
    try:
        return np.array([[search.after(game, move, -inf, inf)] for move in view.legal_moves])
    except _TooLong:
        return None


class _Search:
    """Alpha-beta search. A value is what is still to come, for the player whose turn it is."""

    def __init__(self, *, for_the_match: bool = False) -> None:
        self.for_the_match = for_the_match  # then a value runs from -1, lost, to 1, won
        self.bounds: dict[Hashable, tuple[float, float]] = {}
        self.positions = 0

    def after(self, game: Round, move: Move, least: float, most: float) -> float:
        """The value of a move. Outside `least` to `most` it is only a bound."""
        self.positions += 1
        if self.positions > MOST_POSITIONS:
            raise _TooLong
        seat, game = game.turn, game.play(move)
        gain = 0 if self.for_the_match else _POINT * game.history[-1].points
        if not (result := game.result):
            return gain - self.best(game, gain - most, gain - least)
        if self.for_the_match:
            sheet = Sheet.empty(game.rules, game.setup.before)
            return 2 * chance(sheet.settled(result, game.view(0).scores, None), seat) - 1
        if game.rules.scorer:
            gain += _POINT * (result.points[seat] - result.points[1 - seat])
        return gain + (result.winner == seat) - (result.winner == 1 - seat)

    def best(self, game: Round, least: float, most: float) -> float:
        """The value of the best move."""
        totals = game.view(game.turn).totals if self.for_the_match or game.rules.exact else ()
        key = game.hands, game.turn, shape(game.layout, game.rules), totals
        low, high = self.bounds.get(key, (-inf, inf) if game.rules.scorer else (-1, 1))
        if low >= most or low == high:
            return low
        if high <= least:
            return high
        least, most, value = max(least, low), min(most, high), -inf
        for move in sorted(game.legal_moves, key=lambda move: -sum(t.pips for t in move.tiles)):
            value = max(value, self.after(game, move, max(least, value), most))
            if value >= most:
                break
        self.bounds[key] = (value if value > least else low, value if value < most else high)
        return value
