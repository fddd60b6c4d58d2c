"""The expert: imagine deals, favour those that explain the play so far, and try each move."""

from random import Random

import numpy as np

from domino.chance.hidden.holders import sample_masks
from domino.engine import Move, View
from domino.strategy.fast.masks import Array, masks_for, union
from domino.strategy.habits import HABITS
from domino.strategy.playouts import affordable, try_moves

IMAGINED = 4000
PLAYED_OUT = 1500
SLIP = 0.15  # how often a player with a habit is taken to break it
A_WIN = 100  # points: where going out is the aim, points only settle close calls
A_MATCH = 100_000  # likewise, where the totals decide


def best_move(view: View, rng: Random) -> Move:
    """The move that does best on average."""
    chance = np.random.default_rng(rng.getrandbits(64))
    hands, boneyard = sample_masks(view, IMAGINED, chance)
    weights, deals = np.cumsum(plausibility(view, hands)), affordable(PLAYED_OUT, view.rules)
    kept = np.searchsorted(weights, (np.arange(deals) + 0.5) / deals * weights[-1])
    wins, points, match = try_moves(view, hands[kept], boneyard[kept], chance)
    worth = points if view.rules.scorer else A_WIN * wins + points / 10
    worth = worth if match is None else A_MATCH * match + worth
    return view.legal_moves[int(worth.mean(axis=1).argmax())]


def plausibility(view: View, hands: Array) -> Array:
    """For each deal, in proportion, the chance that the others would have chosen as they did.

    Nobody's habit is known. Each player may lay any tile, the heaviest, or doubles first, and is
    judged by their own moves: one who keeps shedding heavy tiles and then lays a light one
    probably had nothing heavier that fitted.
    """
    rules, masks = view.rules, masks_for(view.rules)
    weights = np.ones(len(hands))
    for seat in sorted({*range(rules.players)} - {view.seat}):
        hand = hands[:, seat].astype(masks.dtype)
        by_habit = np.ones((len(HABITS), len(hands)))
        for step in reversed([step for step in view.history if step.seat == seat]):
            if step.move.kind == "draw":
                break  # we cannot tell which tiles they held before it
            hand |= (laid := masks.of(step.move.tiles))
            if len(step.move.tiles) == 1 and step.numbers:
                fitting = hand & union(masks.suits[list(step.numbers)])
                slip = SLIP / np.bitwise_count(fitting)
                liked = np.vstack([masks.favourites(fitting[None], it) for it in HABITS.values()])
                by_habit *= slip + (1 - SLIP) * (liked & laid != 0) / np.bitwise_count(liked)
        weights *= by_habit.sum(axis=0)
    return weights
