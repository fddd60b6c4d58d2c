"""What each legal move leads to, over deals that fit a seat's view.

After the move, everybody follows a rule of thumb: score if you can, and lay doubles first and then
heavy tiles.
"""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from domino.engine import Count, Hand, Layout, Move, Round, Rules, Tile, View
from domino.engine.setup import Setup
from domino.strategy.fast.batch import Batch
from domino.strategy.fast.masks import Array, drawing_order, masks_for
from domino.strategy.habits import THUMB
from domino.strategy.prospects import match_chances
from domino.support import supports

MOST_IN_THE_ENGINE = 100  # deals, for rules that the fast path does not know


class Outcomes(NamedTuple):
    """A row for each legal move and a column a deal. Every move is tried on the same deals."""

    wins: Array  # 1 if the seat's side won, 0 if it lost, and a share of 1 for a tied fish
    points: Array  # the side's `lead` over the whole round
    match: Array | None = None  # its chance in the match, if the totals decide


def affordable(deals: int, rules: Rules) -> int:
    """As many of these deals as can be played out while somebody waits."""
    return deals if supports("fast", rules) else min(deals, MOST_IN_THE_ENGINE)


def try_moves(view: View, hands: Array, boneyard: Array, rng: np.random.Generator) -> Outcomes:
    """Play out each legal move on deals, given as masks with a row a deal."""
    rules, side = view.rules, view.rules.side(view.seat)
    order = drawing_order(rules, boneyard, rng)
    play = _in_step if supports("fast", rules) else _in_the_engine
    leaders, scores, eggs = play(view, hands, order, rng)
    wins = leaders[..., side] / leaders.sum(axis=-1)
    points = lead(rules, scores + np.array(view.scores), [side])
    return Outcomes(wins, points, match_chances(view, leaders, scores, eggs))


def imagined(view: View, hands: Iterable[Iterable[Tile]], boneyard: Iterable[Tile] = ()) -> Round:
    """The rest of the round as a round of its own, with these tiles. Points so far are totals."""
    held, rest = tuple(map(Hand, hands)), Hand(boneyard)
    before = view.before._replace(totals=view.totals)
    setup = Setup(view.rules, view.names, held, rest, view.layout, view.seat, before)
    return Round(setup, held, rest, view.layout, view.seat, (), False)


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
    """By move, deal and side: who led, and the points; then the eggs. Like moves play once."""
    rules, masks = view.rules, masks_for(view.rules)
    batches: dict[Hashable, Batch] = {}
    rows = []
    for move in view.legal_moves:
        layout = view.layout.after(move.placements, view.rules)
        if (effect := (frozenset(move.tiles), shape(layout, rules))) not in batches:
            held = hands.T.astype(masks.dtype, order="C")
            held[view.seat] ^= masks.of(move.tiles)
            batch = batches[effect] = Batch.at(rules, layout, held, order.T)
            gain = view.gain(move, layout)
            batch.points[rules.side(view.seat)] = gain.points
            batch.ends *= not gain.wins
            batch.count_from([view.totals])
        rows.append(list(batches).index(effect))
    batch = Batch.join([*batches.values()])
    batch.greedy = bool(rules.scorer)
    batch.play(view.seat + (move.kind != "draw"), [THUMB] * rules.players, rng)
    ending = batch.ending()
    found = ending.leaders, ending.scores, ending.eggs
    return [x.T.reshape(len(batches), len(hands), -1)[rows] for x in found]


def _in_the_engine(view: View, hands: Array, order: Array, rng: np.random.Generator) -> list[Array]:
    """The same, a round at a time."""
    rules, masks = view.rules, masks_for(view.rules)
    found = np.zeros((2, len(view.legal_moves), len(hands), rules.sides), int)
    eggs = np.zeros((len(view.legal_moves), len(hands), 1), int)
    for deal, held in enumerate(hands):
        boneyard = [tile for bit in order[deal] for tile in masks.tiles_in(bit)]
        start = imagined(view, map(masks.tiles_in, held), boneyard)
        for row, move in enumerate(view.legal_moves):
            game = start.play(move)
            while not (result := game.result):
                moves = [each for each in game.legal_moves if len(each.tiles) < 2]
                rng.shuffle(moves)
                game = game.play(max(moves, key=partial(_liking, game.view(game.turn))))
            found[:, row, deal] = np.isin(range(rules.sides), result.leaders), game.scores
            eggs[row, deal] = result.eggs
    return [*found, eggs]


def _liking(view: View, move: Move) -> tuple[object, ...]:
    """The rule of thumb. Like the fast path, it takes a count of 0 for one that scores."""
    count = Count.of(view.layout.after(move.placements, view.rules), view.rules)
    return bool(count.scorer and (count.points or not count.total)), *map(THUMB, move.tiles)
