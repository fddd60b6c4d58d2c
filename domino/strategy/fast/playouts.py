"""What each legal move leads to, over deals that fit a seat's view."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from domino.arguments import seeded, whole_number
from domino.chance.hidden.holders import sample_masks
from domino.engine.layout import Layout
from domino.engine.moves import Move
from domino.engine.rules import Rules
from domino.engine.scoring import Count
from domino.engine.view import View
from domino.strategy.bots import TASTES, doubles_first, moves_of
from domino.strategy.fast.batch import Batch
from domino.strategy.fast.masks import Array, masks_for


class Outcomes(NamedTuple):
    """A row a move and a column a deal. Every move is tried on the same deals."""

    moves: tuple[Move, ...]
    wins: Array  # 1 if the seat's side won, 0 if it lost, and a share of 1 for a tied fish
    points: Array  # the side's `lead` over the whole round
    by_points: bool  # whether points matter more than who goes out

    @property
    def worth(self) -> Array:
        """The figures by which moves are ranked in this game."""
        return self.points if self.by_points else self.wins


def outcomes(view: View, *, seed: int | None = None, deals: int = 1000) -> Outcomes:
    """Play out each legal move on deals drawn evenly from all that fit the view."""
    moves_of(view)
    rng = np.random.default_rng(seeded(seed).getrandbits(64))
    hands, boneyard = sample_masks(view, whole_number(deals, "deals", 1, 100_000), rng)
    return try_moves(view, hands, boneyard, rng)


def try_moves(view: View, hands: Array, boneyard: Array, rng: np.random.Generator) -> Outcomes:
    """Play out each legal move on deals, given a row each.

    After the move, everybody scores if they can, and lays doubles first and then heavy tiles.
    """
    rules, masks, moves = view.rules, masks_for(view.rules.highest), moves_of(view)
    side, deals = rules.side(view.seat), len(hands)
    decks = masks.bits(masks.shuffles(deals, rng)).T
    order = decks[decks & boneyard[:, None] != 0].reshape(deals, -1).T
    batches: dict[Hashable, Batch] = {}
    likenesses = []
    for move in moves:
        layout = view.layout
        for tile, end in move.placements:
            layout = layout.lay(tile, end, branches=rules.house)
        likenesses.append(likeness := (frozenset(move.tiles), _shape(layout, rules)))
        if likeness not in batches:
            held = hands.T.astype(masks.dtype, order="C")
            held[view.seat] ^= masks.of(move.tiles)
            batch = batches[likeness] = Batch.at(rules, layout, held, order)
            batch.points[side] = Count.of(layout, rules).points if move.tiles else 0
    batch = Batch.join([*batches.values()])
    batch.greedy = rules.fives
    turn = view.seat if moves[0].kind == "draw" else view.seat + 1
    batch.play(turn, [TASTES[doubles_first]] * rules.players, rng)
    ending = batch.ending()
    wins = ending.leaders[side] / ending.leaders.sum(axis=0)
    points = lead(rules, ending.scores.T + np.array(view.scores), [side])
    rows = [list(batches).index(likeness) for likeness in likenesses]
    wins, points = wins.reshape(-1, deals), points.reshape(-1, deals)
    return Outcomes(moves, wins[rows], points[rows], rules.fives)


def lead(rules: Rules, scores: Array, sides: list[int]) -> Array:
    """How far some sides are ahead of the rest on average, given scores with a row a round."""
    gap = scores[:, sides].mean(axis=1) - np.delete(scores, sides, axis=1).mean(axis=1)
    return np.asarray(0 - gap if rules.settlement == "losers" else gap)


def _shape(layout: Layout, rules: Rules) -> Hashable:
    """All about a layout that can matter later, whichever way round it lies."""
    ends = []
    for number, at in zip(layout.numbers, layout.tips, strict=True):
        counted = rules.fives and at is not None
        halves = layout.laid[at or 0].tile.count(number) if counted else 0
        ends.append((number, halves, at is not None and at == layout.house))
    return tuple(sorted(ends))
