"""What each legal move leads to, over deals that fit a seat's view.

After the move, everybody follows a rule of thumb: score if you can, and lay doubles first and then
heavy tiles.
"""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

import numpy as np

from domino.engine import Count, Layout, Move, Round, Rules, View
from domino.strategy.fast.batch import Batch
from domino.strategy.fast.masks import Array, masks_for, shuffles
from domino.strategy.habits import HABITS
from domino.support import supports

MOST_IN_THE_ENGINE = 100  # deals, for rules that the fast path does not know
_HABIT = HABITS["doubles_first"]


class Outcomes(NamedTuple):
    """A row for each legal move and a column a deal. Every move is tried on the same deals."""

    wins: Array  # 1 if the seat's side won, 0 if it lost, and a share of 1 for a tied fish
    points: Array  # the side's `lead` over the whole round


def affordable(deals: int, rules: Rules) -> int:
    """As many of these deals as can be played out while somebody waits."""
    return deals if supports("fast", rules) else min(deals, MOST_IN_THE_ENGINE)


def try_moves(view: View, hands: Array, boneyard: Array, rng: np.random.Generator) -> Outcomes:
    """Play out each legal move on deals, given as masks with a row a deal."""
    rules, side, deals = view.rules, view.rules.side(view.seat), len(hands)
    decks = masks_for(rules).bits(shuffles(rules, deals, rng)).T
    order = decks[decks & boneyard[:, None] != 0].reshape(deals, -1)
    play = _in_step if supports("fast", rules) else _in_the_engine
    leaders, scores = play(view, hands, order, rng)
    wins = leaders[..., side] / leaders.sum(axis=-1)
    return Outcomes(wins, lead(rules, scores + np.array(view.scores), [side]))


def lead(rules: Rules, scores: Array, sides: list[int]) -> Array:
    """How far some sides are ahead of the rest on average. The last axis runs over the sides."""
    gap = scores[..., sides].mean(axis=-1) - np.delete(scores, sides, axis=-1).mean(axis=-1)
    return np.asarray(0 - gap if rules.has_penalties else gap)


def shape(layout: Layout, rules: Rules) -> Hashable:
    """All about a layout that can matter later, whichever way round it lies."""
    ends = []
    for number, at in zip(layout.numbers, layout.tips, strict=True):
        counted = layout.laid[at].tile.count(number) if rules.scorer and at is not None else 0
        ends.append((number, counted, at == layout.house))
    return tuple(sorted(ends))


def _in_step(view: View, hands: Array, order: Array, rng: np.random.Generator) -> list[Array]:
    """By move, deal and side: who led, and the points. Moves that are alike are played once."""
    rules, masks = view.rules, masks_for(view.rules)
    batches: dict[Hashable, Batch] = {}
    rows = []
    for move in view.legal_moves:
        layout = view.layout.after(move.placements, view.rules)
        if (effect := (frozenset(move.tiles), shape(layout, rules))) not in batches:
            held = hands.T.astype(masks.dtype, order="C")
            held[view.seat] ^= masks.of(move.tiles)
            batch = batches[effect] = Batch.at(rules, layout, held, order.T)
            batch.points[rules.side(view.seat)] = Count.of(layout, rules).points * bool(move.tiles)
        rows.append(list(batches).index(effect))
    batch = Batch.join([*batches.values()])
    batch.greedy = bool(rules.scorer)
    batch.play(view.seat + (move.kind != "draw"), [_HABIT] * rules.players, rng)
    ending = batch.ending()
    return [
        x.T.reshape(len(batches), len(hands), -1)[rows] for x in (ending.leaders, ending.scores)
    ]


def _in_the_engine(view: View, hands: Array, order: Array, rng: np.random.Generator) -> list[Array]:
    """The same, a round at a time."""
    rules, masks = view.rules, masks_for(view.rules)
    found = np.zeros((2, len(view.legal_moves), len(hands), rules.sides), int)
    for deal, held in enumerate(hands):
        boneyard = [tile for bit in order[deal] for tile in masks.tiles_in(bit)]
        dealt = map(masks.tiles_in, held)
        start = Round.from_hands(rules, dealt, boneyard, table=view.layout, first=view.seat)
        for row, move in enumerate(view.legal_moves):
            game = start.play(move)
            while not (result := game.result):
                moves = [each for each in game.legal_moves if len(each.tiles) < 2]
                rng.shuffle(moves)
                game = game.play(max(moves, key=partial(_liking, game.view(game.turn))))
            found[:, row, deal] = np.isin(range(rules.sides), result.leaders), game.scores
    return list(found)


def _liking(view: View, move: Move) -> tuple[object, ...]:
    """The rule of thumb. Like the fast path, it takes a count of 0 for one that scores."""
    count = Count.of(view.layout.after(move.placements, view.rules), view.rules)
    return bool(count.scorer and (count.points or not count.total)), *map(_HABIT, move.tiles)
