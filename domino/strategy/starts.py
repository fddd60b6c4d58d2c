"""Where simulated rounds begin: at a fresh deal, or at a position that is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from domino.chance.hidden.holders import sample_masks
from domino.chance.hidden.rewind import opener, rewound
from domino.engine import Hand, Layout, Round, Rules, Standing, View
from domino.engine.setup import Setup
from domino.strategy.fast.batch import Batch
from domino.strategy.fast.masks import Array, deals, drawing_order, masks_for, union
from domino.strategy.habits import Habit


class Places(NamedTuple):
    """Where the tiles are, as masks with a column a round."""

    hands: Array  # by seat
    order: Array  # the boneyard, with a row for each tile to draw

    def of(self, number: int, rules: Rules) -> tuple[tuple[Hand, ...], Hand]:
        """One round's hands and boneyard."""
        masks, order = masks_for(rules), self.order[:, number].tolist()
        hands = tuple(map(masks.tiles_in, self.hands[:, number].tolist()))
        return hands, Hand([masks.tiles[bit.bit_length() - 1] for bit in order])


@dataclass(frozen=True, eq=False)
class NewDeals:
    """Rounds that are shuffled and dealt."""

    rules: Rules
    names: tuple[str, ...]
    first: Array  # by round, the seat that opens with any tile, or -1 to leave it to the rules
    before: Sequence[Standing] = ()  # by round, where a match's totals can change the play
    so_far = 0, 0  # tiles laid, and tiles drawn

    def __len__(self) -> int:
        return len(self.first)

    def places(self, rng: np.random.Generator) -> Places:
        """Deal them all."""
        rules = self.rules
        decks = masks_for(rules).bits(deals(rules, len(self), rng))
        dealt, order = np.split(decks, [rules.players * rules.hand_size])
        return Places(
            union(dealt.reshape(rules.players, rules.hand_size, -1).swapaxes(0, 1)), order
        )

    def round(self, number: int, places: Places) -> Round:
        """One of them, in the engine."""
        (hands, boneyard), first = places.of(number, self.rules), int(self.first[number])
        before = self.before[number] if self.before else Standing()
        seat = None if first < 0 else first
        setup = Setup(self.rules, self.names, hands, boneyard, Layout(), seat, before)
        return Round(setup, hands, boneyard, setup.table, setup.turn, (), False)

    def batch(self, places: Places) -> Batch:
        """All of them, on the fast path."""
        batch = Batch.at(self.rules, Layout(), places.hands.copy(), places.order)
        if self.before and self.rules.exact:
            batch.count_from([each.totals or (0,) * self.rules.sides for each in self.before])
        return batch

    def play(self, batch: Batch, habits: Sequence[Habit], rng: np.random.Generator) -> Array:
        """Play a batch to the end, and say who opened."""
        opened: Array = batch.open(self.first, habits, rng)
        batch.play(opened + 1, habits, rng)
        return opened


@dataclass(frozen=True, eq=False)
class Resumed:
    """One position, many times over. From a view, the hidden tiles are dealt anew each time."""

    position: Round | View
    size: int

    def __len__(self) -> int:
        return self.size

    @property
    def view(self) -> View:
        """What is public about the position."""
        return self.position.view(0) if isinstance(self.position, Round) else self.position

    @property
    def so_far(self) -> tuple[int, int]:
        """How many tiles have been laid, and how many drawn."""
        view = self.view
        return len(view.layout.laid), sum(step.move.kind == "draw" for step in view.history)

    def places(self, rng: np.random.Generator) -> Places:
        """The round's own tiles, or deals that fit the view."""
        game, masks = self.position, masks_for(self.position.rules)
        if isinstance(game, View):
            hands, boneyards = sample_masks(game, self.size, rng)
            held = hands.T.astype(masks.dtype, order="C")
            order = drawing_order(game.rules, boneyards, rng).T if game.boneyard_size else held[:0]
            return Places(held, order.copy())
        held = np.array([*map(masks.of, game.hands)], masks.dtype)
        order = np.array([masks.of([tile]) for tile in game.boneyard], masks.dtype)
        return Places(*(np.repeat(each[:, None], self.size, axis=1) for each in (held, order)))

    def round(self, number: int, places: Places) -> Round:
        """One of them, in the engine, with all its moves so far."""
        game = self.position
        return game if isinstance(game, Round) else rewound(game, *places.of(number, game.rules))

    def batch(self, places: Places) -> Batch:
        """All of them, on the fast path."""
        view = self.view
        batch = Batch.at(view.rules, view.layout, places.hands.copy(), places.order)
        batch.count_from([view.before.totals or (0,) * view.rules.sides])
        batch.points[:] = np.array(view.scores)[:, None]
        batch.passes[:] = sum(step.move.kind == "pass" for step in view.history)
        batch.last[:] = [-1, *(step.seat for step in view.history if step.move.placements)][-1]
        return batch

    def play(self, batch: Batch, habits: Sequence[Habit], rng: np.random.Generator) -> Array:
        """Play a batch to the end, and say who opened."""
        view = self.view
        if not view.layout.laid:
            batch.open(np.full(self.size, -1 if view.by_opening_rule else view.turn), habits, rng)
        batch.play(view.turn + (not view.layout.laid), habits, rng)
        return np.full(self.size, opener(view), np.int8)
