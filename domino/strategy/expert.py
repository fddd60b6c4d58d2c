"""The expert: imagine deals, favour those that explain the play so far, and try each move."""

from __future__ import annotations

from random import Random

import numpy as np

from domino.chance.hidden.holders import sample_masks
from domino.engine.moves import Move
from domino.engine.view import View
from domino.strategy.bots import TASTES
from domino.strategy.fast.masks import Array, favourites, masks_for, sieves, union
from domino.strategy.fast.playouts import try_moves

IMAGINED = 4000
PLAYED_OUT = 1500
SLIP = 0.15  # how often a player with a habit is taken to break it
A_WIN = 100  # points: where going out is the aim, points only settle close calls


def best_move(view: View, rng: Random) -> Move:
    """The move that does best on average."""
    chance = np.random.default_rng(rng.getrandbits(64))
    hands, boneyard = sample_masks(view, IMAGINED, chance)
    weights = np.cumsum(plausibility(view, hands))
    kept = np.searchsorted(weights, (np.arange(PLAYED_OUT) + 0.5) / PLAYED_OUT * weights[-1])
    tried = try_moves(view, hands[kept], boneyard[kept], chance)
    worth = tried.points if tried.by_points else A_WIN * tried.wins + tried.points / 10
    return tried.moves[int(worth.mean(axis=1).argmax())]


def plausibility(view: View, hands: Array) -> Array:
    """For each deal, in proportion, the chance that the others would have chosen as they did.

    Nobody's habit is known. Each player may lay any tile, the heaviest, or doubles first, and is
    judged by their own moves: one who keeps shedding heavy tiles and then lays a light one
    probably had nothing heavier that fitted.
    """
    rules, masks = view.rules, masks_for(view.rules.highest)
    weights = np.ones(len(hands))
    for seat in sorted({*range(rules.players)} - {view.seat}):
        hand = hands[:, seat].astype(masks.dtype)
        by_habit = np.ones((len(TASTES), len(hands)))
        for step in reversed([step for step in view.history if step.seat == seat]):
            if step.move.kind == "draw":
                break  # we cannot tell which tiles they held before it
            hand |= (laid := masks.of(step.move.tiles))
            if len(step.move.tiles) == 1 and step.numbers:
                fitting = hand & union(masks.suits[list(step.numbers)])
                slip = SLIP / np.bitwise_count(fitting)
                for habit, taste in enumerate(TASTES.values()):
                    liked = favourites(fitting, sieves(taste, rules.highest))
                    by_habit[habit] *= slip + (1 - SLIP) * (liked & laid != 0) / np.bitwise_count(
                        liked
                    )
        weights *= by_habit.sum(axis=0)
    return weights
