"""Playing for the match: what the end of a round is worth, where the totals decide.

A sheet that ends the match is worth all or nothing. Any other is judged as a race to the target.
The rounds that a side needs spread about as the square root of the points that it needs, so the
race is decided by the gap between those roots, measured in the spread of one round's scores.
"""

from functools import lru_cache
from math import exp, sqrt

import numpy as np

from domino.engine import Rules, Sheet, Standing, View
from domino.strategy.fast.masks import Array
from domino.strategy.habits import THUMB
from domino.strategy.starts import NewDeals
from domino.support import supports

DECISIVE = 0.05  # the share of a move's playouts that must end the match, for the totals to decide
_LOGISTIC = 1.7  # stretches a logistic curve to fit the normal one


def match_chances(view: View, leaders: Array, scores: Array, eggs: Array) -> Array | None:
    """By move and deal, the seat's `chance` once the round has ended so; none if it is far off."""
    rules, side = view.rules, view.rules.side(view.seat)
    is_in_a_match = rules.target and (rules.exact or view.before != Standing())
    if not (is_in_a_match and supports("fast", rules)):
        return None
    winners = np.where(leaders.sum(axis=-1) == 1, leaders.argmax(axis=-1), -1)
    rows = np.dstack([winners, eggs, scores]).reshape(winners.size, -1)
    endings, which = np.unique(rows, axis=0, return_inverse=True)
    now = Sheet.empty(rules, view.before._replace(totals=view.totals))
    sheets = [now.after(s, None if won < 0 else won, eggs) for won, eggs, *s in endings.tolist()]
    which = which.reshape(winners.shape)
    if np.array([sheet.is_over for sheet in sheets])[which].mean(axis=1).max() < DECISIVE:
        return None
    return np.asarray(np.array([chance(sheet, side) for sheet in sheets])[which])


def chance(sheet: Sheet, side: int) -> float:
    """The chance that a side wins the match; where there is a Goat, that it is not the Goat."""
    rules = sheet.rules
    if sheet.is_over:
        return float(sheet.goat != side if rules.has_penalties else sheet.winner == side)
    overshoot, spread = _pace(rules)
    lost = (total + held / 2 for total, held in zip(sheet.totals, sheet.remembered, strict=True))
    roots = [sqrt(max(0, min((rules.target or 0), 10**9) - each) + overshoot) for each in lost]
    odds = [exp(_LOGISTIC * (min(roots) - root) / spread) for root in roots]
    first = odds[side] / sum(odds)
    return 1 - first if rules.has_penalties else first


@lru_cache(maxsize=16)
def _pace(rules: Rules) -> tuple[float, float]:
    """From some rounds: how far a side's last one carries it past a mark, and the race's spread."""
    rng, habits = np.random.default_rng(0), [THUMB] * rules.players
    start = NewDeals(rules, (), np.full(2000, -1, np.int8))
    batch = start.batch(start.places(rng))
    batch.greedy = bool(rules.scorer)
    start.play(batch, habits, rng)
    scores = batch.ending().scores.astype(float)
    mean, gap = max(scores.mean(), 0.01), max(np.mean((scores[0] - scores[1]) ** 2), 0.01)
    waiting = 2 * mean * rules.exact  # for the one score that fits; fitted to simulated matches
    return float(np.mean(scores**2) / (2 * mean) + waiting), sqrt(gap / (4 * mean))
