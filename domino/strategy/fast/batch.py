"""The fast path: many rounds played in step, with hands as bit masks.

It restates the engine's rules for arrays; tests replay its rounds in the engine to hold it to them.
There is almost no `if` about a single round: multiplying by a flag keeps a value or makes it 0.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

import numpy as np

from domino.engine import ENDS, Count, Layout, Rules, Tile, rounded
from domino.strategy.fast.masks import Array, index, masks_for, pick, union
from domino.strategy.habits import Habit

FAR = 30_000  # more points than a round can make, and few enough for 16 bits


class Ending(NamedTuple):
    """How each round ended."""

    blocked: Array
    leaders: Array  # by side: whether it won, or tied a fish
    scores: Array  # by side
    seat: Array  # who won for that side, or -1
    eggs: Array
    last: Array  # who laid the last tile; -1 unless a rule asks


@dataclass
class Batch:
    """Rounds under way. The last axis of every array runs over the rounds."""

    rules: Rules
    hands: Array  # by seat
    boneyard: Array
    stack: Array  # row k holds the first k + 1 tiles to be drawn
    ends: Array  # by end, the suit that fits it; 0 for a closed arm, and once somebody is out
    numbers: Array  # by end, what it shows or will show; kept up only where the count scores
    values: Array  # by end, what it adds to the count; likewise
    house: Array  # the house's suit, or 0
    bare: Array  # for left and right, whether the house is still the tile at that end
    points: Array  # by side, scored in play
    room: Array  # if it has rows: by side, the points in play that hit an exact target
    last: Array  # if it has a row: who laid the last tile
    passes: Array
    record: Array  # if it has rows: by tile, 4 × (the tiles laid up to it) + its end
    greedy: bool = False  # whether everybody scores when they can, whatever their habit

    def __post_init__(self) -> None:
        self.masks = masks_for(self.rules)

    @staticmethod
    def at(rules: Rules, layout: Layout, hands: Array, order: Array) -> Batch:
        """Rounds with one layout and different hands. `order` has a row for each tile to draw."""
        masks, size = masks_for(rules), hands.shape[-1]
        arms = 4 if rules.house else 2

        def each(column: Sequence[Any], rows: int, dtype: Any) -> Array:
            array = np.zeros((rows, size), dtype)
            array[: len(column)] = np.array(column, dtype)[:, None]
            return array

        terms = {term.at: term.value for term in Count.of(layout, rules).terms}
        values = [
            0 if at is None else terms[at] if layout.laid[at].tile.is_double else number
            for number, at in zip(layout.numbers, layout.tips, strict=True)
        ]
        house = [] if layout.house is None else [layout.laid[layout.house].inner]
        ends = each([masks.suits[number] for number in layout.numbers], arms, masks.dtype)
        stack = order.copy() if rules.draw else order[:0]
        for row in range(1, len(stack)):
            stack[row] |= stack[row - 1]
        room = [min(FAR, rules.target)] * rules.sides if rules.exact and rules.target else []
        asks_who = rules.exact or rules.both_out or rules.next_opener == "last-tile"
        return Batch(
            rules,
            hands=hands,
            boneyard=union(stack[-1:]),
            stack=stack,
            ends=ends * ~_out(rules, hands).any(axis=0),
            numbers=each([*layout.numbers, *house, *house][:arms], arms, np.uint8),
            values=each(values, arms, np.uint8),
            house=each([masks.suits[number] for number in house], 1, masks.dtype)[0],
            bare=each([at == layout.house for at in layout.tips[:2]], 2, bool),
            points=each([], rules.sides, np.int16),
            room=each(room, len(room), np.int16),
            last=each([], int(asks_who), np.int8) - 1,
            passes=np.zeros(size, np.uint8),
            record=each([], 0, np.uint8),
        )

    @staticmethod
    def join(batches: Sequence[Batch]) -> Batch:
        """Several batches as one."""
        arrays: dict[str, Any] = {
            name: np.hstack([vars(each)[name] for each in batches]) for name in _ARRAYS
        }
        return replace(batches[0], **arrays)

    def count_from(self, totals: Sequence[Sequence[int]]) -> None:
        """Take the sides' totals, for each round or one for all, where the target is exact."""
        if len(self.room) and (target := self.rules.target):
            self.room[:] = np.minimum(
                target - np.array(totals, object if target > FAR else int).T, FAR
            )

    def open(self, first: Array, habits: Sequence[Habit], rng: np.random.Generator) -> Any:
        """Lay the opening tiles, and say who did. `first` is a seat, or -1 to follow the rule."""
        rules, masks, hands = self.rules, self.masks, self.hands
        if not rules.openers:
            first = np.maximum(first, 0)
        tile = np.zeros_like(self.house)
        for seat in range(first.max() + 1):
            liked = masks.favourites(hands[seat : seat + 1] * (first == seat), habits[seat])
            tile |= pick(liked, rng)[0]
        dealt = union(hands)
        for opener in rules.openers:
            if tile.all():
                break
            tile |= (dealt & masks.of([opener])) * (tile == 0)
        held = hands & tile != 0
        hands &= ~tile
        at, double = index(tile), tile & masks.doubles != 0
        self.numbers[:2] = masks.high[at], masks.low[at]
        self.values[:2] = self.numbers[:2] << double
        self.ends[:2] = masks.suits[self.numbers[:2]]
        if rules.house:
            self.house[:], self.bare[:] = self.ends[0] * double, double
            self.numbers[2:] = self.numbers[0] * double
        for seat, laid in enumerate(held):
            self._after(seat, laid, masks.pips[at] if rules.scorer else None)
        self._note(tile, 0)
        return _which(held)

    def play(self, turn: Array | int, habits: Sequence[Habit], rng: np.random.Generator) -> None:
        """Play every round to its end, lap by lap. Seats before `turn` sit out the first lap."""
        for seat, habit in enumerate(habits):
            if np.any(due := turn <= seat):
                self._turn(seat, self.ends * due, habit, rng)
        while True:
            # A round goes on while an end is open and there is a tile that fits, or one to draw.
            fitting = union(self.ends) & union(self.hands) != 0
            going = np.flatnonzero(fitting | (self.ends[0] != 0) & (self.boneyard != 0))
            if 2 * len(going) < len(self.house):
                break
            for seat, habit in enumerate(habits):
                self._turn(seat, self.ends, habit, rng)
        if len(going):  # most are over, so go on with the others alone
            rest = replace(self, **{name: vars(self)[name].take(going, -1) for name in _ARRAYS})
            rest.play(0, habits, rng)
            for name in ("hands", "boneyard", "points", "last", "passes", "record"):
                vars(self)[name][..., going] = vars(rest)[name]

    def ending(self) -> Ending:
        """Settle the finished rounds."""
        rules, hands = self.rules, self.hands
        pips, ended = self.masks.pips_in(hands), _out(rules, hands)
        if len(self.room):
            ended |= self.points == self.room
        blocked = ~ended.any(axis=0)
        weights = _by_side(rules, np.bitwise_count(hands) if rules.blocked_by == "tiles" else pips)
        if rules.teams and rules.blocked_by == "lightest-hand":
            weights = np.minimum(pips[:2], pips[2:])
        leaders = ended | blocked & (weights == weights.min(axis=0))
        won = leaders & (leaders.sum(axis=0, dtype=np.uint8) == 1)
        values, scores = _by_side(rules, self._values(pips)), self.points
        if rules.has_penalties:
            scores = scores + values * ~leaders
        elif rules.winner_collects:
            taken = values if rules.settlement == "winner-all" else values * ~leaders
            total = taken.sum(axis=0, dtype=np.intp)
            awards = [rounded(each, rules.rounding) for each in range(total.max() + 1)]
            scores = scores + won * np.array(awards, np.int16)[total]
        eggs = (values[0] + values[1]) * ~won.any(axis=0) if rules.eggs else 0 * scores[0]
        if rules.teams:
            lightness = pips - (hands == 0)
            partner = lightness[2:] < lightness[:2]
            won = np.concatenate([won & ~partner, won & partner])
        seat = _which(won)
        if not len(self.last):
            return Ending(blocked, leaders, scores, seat, eggs, np.full_like(seat, -1))
        last = self.last[0]
        return Ending(blocked, leaders, scores, np.where(blocked, seat, last), eggs, last)

    def _values(self, pips: Array) -> Any:
        """What each hand is worth in the settlement."""
        rules = self.rules
        for tile, value in ((Tile(0, 0), rules.lone_blank), (Tile(6, 6), rules.lone_six)):
            if value and tile in rules.tiles:
                pips = pips + (self.hands == self.masks.of([tile])) * np.int16(value - tile.pips)
        return pips

    def _turn(self, seat: int, ends: Array, habit: Habit, rng: np.random.Generator) -> None:
        """One seat's turn in every round: draw if need be, then lay a tile or pass."""
        rules, masks, hand = self.rules, self.masks, self.hands[seat]
        wanted = union(ends)
        if rules.both_out:  # a player who is out neither draws nor passes
            wanted *= hand != 0
        if len(self.stack):
            self._draw(hand, wanted)
        fits = self._scoring(ends & hand) if self.greedy else ends & hand
        tile, on = pick(masks.favourites(fits, habit), rng)
        at = index(tile)
        self.passes += (tile == 0) & (wanted & union(self.hands) != 0)  # or else it is over
        hand ^= tile
        self.ends ^= masks.flip.take(at) * on
        count = None
        if rules.house or rules.scorer:
            double = tile & masks.doubles != 0
            if rules.scorer:
                self.numbers += (masks.pips.take(at) - 2 * self.numbers) * on
                self.values += (self.numbers + self.numbers * double - self.values) * on
                count = self.values.sum(axis=0, dtype=np.uint8)
            if rules.house:
                self._build(double, on[:2])
        self._after(seat, tile, count)
        if len(self.record):
            self._note(tile, _which(on))

    def _after(self, seat: int, laid: Array, count: Array | None) -> None:
        """Score a seat's move where it `laid` a tile, and close the ends of the rounds it ends."""
        rules, side = self.rules, self.rules.side(seat)
        hands = union(self.hands[side :: rules.sides]) if rules.both_out else self.hands[seat]
        goes_on = hands != 0
        if count is not None:
            gain = self.masks.points.take(count)
            if rules.out_bonus:
                gain += np.int16(rules.out_bonus) * ~goes_on
            if len(self.room):
                gain *= gain <= self.room[side] - self.points[side]
            self.points[side] += gain * (laid != 0)
            if len(self.room):
                goes_on &= self.points[side] != self.room[side]
        if len(self.last):
            self.last += (seat - self.last) * (laid != 0)
        self.ends *= goes_on

    def _draw(self, hand: Array, wanted: Array) -> None:
        """Where nothing fits, draw up to the first tile that does, or else all that are left."""
        stuck = np.flatnonzero((hand & wanted == 0) & (wanted != 0) & (self.boneyard != 0))
        if len(stuck):
            takes = self.stack.take(stuck, axis=1) & self.boneyard[stuck]
            drawn = takes[0] | union(takes[1:] * (takes[:-1] & wanted[stuck] == 0))
            hand[stuck] |= drawn
            self.boneyard[stuck] ^= drawn

    def _scoring(self, fits: Array) -> Any:
        """Of the tiles that fit each end, those that score; or all of them, if none does."""
        rest = self.values.sum(axis=0, dtype=np.uint8) - self.values
        scoring = fits & self.masks.scoring.take(
            rest * np.int16(len(self.masks.suits)) + self.numbers
        )
        return scoring | fits * (union(scoring) == 0)

    def _build(self, double: Array, on: Array) -> None:
        """The first double becomes the house, and up and down open when its flanks are covered."""
        was_bare = self.bare.any(axis=0)
        founded = on & double & (self.house == 0)
        self.house |= union(self.ends[:2] * founded)
        self.numbers[2:] += union(self.numbers[:2] * founded)
        self.bare = self.bare & ~on | founded
        self.ends[2:] |= self.house * (was_bare & ~self.bare.any(axis=0))

    def _note(self, tile: Array, end: Array | int) -> None:
        """Add a move to the record, if one is kept."""
        if len(self.record):
            rounds = np.flatnonzero(tile)
            mark = (self.record.max(axis=0) // len(ENDS) + 1) * len(ENDS) + end
            self.record[index(tile[rounds]), rounds] = mark[rounds]


_ARRAYS = [each.name for each in fields(Batch) if each.type == "Array"]


def _out(rules: Rules, hands: Array) -> Any:
    """By side, whether it has gone out."""
    return _by_side(rules, hands) == 0 if rules.both_out else _by_side(rules, hands == 0)


def _by_side(rules: Rules, by_seat: Array) -> Any:
    """Partners' rows added up."""
    return by_seat[:2] + by_seat[2:] if rules.teams else by_seat


def _which(flags: Array) -> Any:
    """The one row that is flagged in each round, or -1."""
    return union(flags * np.arange(1, len(flags) + 1, dtype=np.int8)[:, None]) - 1
