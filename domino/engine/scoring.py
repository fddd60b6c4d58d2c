"""Points: the count in play, and the settlement when a round ends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from domino.engine import wording
from domino.engine.layout import Layout
from domino.engine.moves import ENDS
from domino.engine.rules import Rules
from domino.engine.scorers import Scorer
from domino.engine.tiles import Hand, Tile


class Term(NamedTuple):
    """One end's share of the count: the `pips` that count on tile number `at` of the layout."""

    end: str
    at: int
    pips: tuple[int, ...]  # one half, or both halves of a double
    is_house: bool

    @property
    def value(self) -> int:
        """What the term adds to the count."""
        return sum(self.pips)


@dataclass(frozen=True, repr=False)
class Count:
    """The sum of the open ends."""

    terms: tuple[Term, ...]
    scorer: Scorer | None  # none, if the count scores nothing in this game

    @staticmethod
    def of(layout: Layout, rules: Rules) -> Count:
        """Count a layout. An empty arm adds nothing, and a lone double is counted once."""
        terms: list[Term] = []
        for end, number, at in zip(ENDS, layout.numbers, layout.tips, strict=False):
            if at is None:
                continue
            if not layout.laid[at].tile.is_double:
                terms.append(Term(end, at, (number,), False))
            elif all(term.at != at for term in terms):
                terms.append(Term(end, at, (number, number), at == layout.house))
        return Count(tuple(terms), rules.scorer)

    @property
    def total(self) -> int:
        """The terms added up."""
        return sum(term.value for term in self.terms)

    @property
    def points(self) -> int:
        """What the count scores."""
        return self.scorer.points(self.total) if self.scorer else 0

    def __repr__(self) -> str:
        return wording.count(self)


class Gain(NamedTuple):
    """What a move scores: the points of its count, and any for going out."""

    counted: int
    bonus: int = 0
    room: int | None = None  # how far its side is from a target that must be hit exactly

    @property
    def is_too_much(self) -> bool:
        """Whether it would pass that target."""
        return self.room is not None and self.counted + self.bonus > self.room

    @property
    def points(self) -> int:
        """What is written."""
        return 0 if self.is_too_much else self.counted + self.bonus

    @property
    def wins(self) -> bool:
        """Whether it hits that target."""
        return self.points == self.room


def rounded(pips: int, rounding: str) -> int:
    """Pips rounded to a five: to the `"nearest"`, `"up"`, or the `"muggins"` way (up below ten)."""
    if rounding == "none":
        return pips
    goes_up = rounding == "up" or (rounding == "muggins" and pips < 10)
    return (pips + (4 if goes_up else 2)) // 5 * 5


def hand_value(hand: Hand, rules: Rules) -> int:
    """What a hand is worth in the settlement: its pips, unless it is the lone 0-0 or 6-6."""
    if hand == (Tile(0, 0),):
        return rules.lone_blank
    return (hand == (Tile(6, 6),) and rules.lone_six) or hand.pips


def side_out(sizes: Sequence[int], rules: Rules) -> int | None:
    """The side that has gone out, given how many tiles each seat holds."""
    if all(sizes):
        return None
    holds = any if rules.both_out else all
    sides = range(rules.sides)
    return next((side for side in sides if not holds(sizes[side :: rules.sides])), None)


class Left(NamedTuple):
    """What a player is left with. At a real table it may be counted, and its tiles never named."""

    size: int
    pips: int
    tiles: Hand = Hand()

    @staticmethod
    def of(hand: Hand) -> Left:
        """These tiles."""
        return Left(len(hand), hand.pips, hand)

    def value(self, rules: Rules) -> int:
        """What it is worth in the settlement."""
        return hand_value(self.tiles, rules) if self.tiles else self.pips


class Award(NamedTuple):
    """What a side adds when the round ends: the hands at `seats`, worth `values`, make `points`."""

    side: int
    seats: tuple[int, ...]
    values: tuple[int, ...]
    points: int


@dataclass(frozen=True, repr=False)
class Result:
    """How a round ended. It is worked out from what is left in the hands."""

    rules: Rules
    names: tuple[str, ...]
    left: tuple[Left, ...]
    last: int | None = None  # who laid the last tile
    reached: bool = False  # whether that tile hit an exact target

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The tiles that are left, by seat."""
        return tuple(each.tiles for each in self.left)

    @property
    def _out(self) -> int | None:
        """The side that ended the round by going out, or by hitting the target."""
        if self.reached and self.last is not None:
            return self.rules.side(self.last)
        return side_out([each.size for each in self.left], self.rules)

    @property
    def blocked(self) -> bool:
        """Whether it was a fish."""
        return self._out is None

    @property
    def weights(self) -> tuple[int, ...]:
        """What decides a fish, by side: plain pips, those of its lightest hand, or tiles."""
        way, sides = self.rules.blocked_by, self.rules.sides
        each = [left.size if way == "tiles" else left.pips for left in self.left]
        parts = (each[side::sides] for side in range(sides))
        return tuple(min(part) if way == "lightest-hand" else sum(part) for part in parts)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The side that won, or the sides that tied a fish."""
        if (out := self._out) is not None:
            return (out,)
        weights = self.weights
        return tuple(side for side, weight in enumerate(weights) if weight == min(weights))

    @property
    def winner(self) -> int | None:
        """The side that won; none after a tied fish."""
        leaders = self.leaders
        return leaders[0] if len(leaders) == 1 else None

    @property
    def seat(self) -> int | None:
        """Who won for that side: whoever laid the last tile, or after a fish its lightest hand."""
        if (winner := self.winner) is None:
            return None
        if self.last is not None and not self.blocked:
            return self.last
        seats = self.rules.seats(winner)
        return min(seats, key=lambda seat: (bool(self.left[seat].size), self.left[seat].pips))

    @property
    def awards(self) -> tuple[Award, ...]:
        """The settlement, sum by sum."""
        rules, leaders = self.rules, self.leaders
        holding = [seat for seat, left in enumerate(self.left) if left.size]
        losing = [seat for seat in holding if rules.side(seat) not in leaders]
        sums: dict[int, list[int]] = {}
        if rules.has_penalties:
            for seat in losing:
                sums.setdefault(rules.side(seat), []).append(seat)
        elif rules.winner_collects and len(leaders) == 1:
            sums[leaders[0]] = holding if rules.settlement == "winner-all" else losing
        awards = []
        for side, seats in sums.items():
            terms = tuple(self.left[seat].value(rules) for seat in seats)
            points = rounded(sum(terms), rules.rounding) if rules.winner_collects else sum(terms)
            awards.append(Award(side, tuple(seats), terms, points))
        return tuple(awards)

    @property
    def points(self) -> tuple[int, ...]:
        """What the settlement adds, by side."""
        added = {award.side: award.points for award in self.awards}
        return tuple(added.get(side, 0) for side in range(self.rules.sides))

    @property
    def eggs(self) -> int:
        """What a tied fish leaves waiting for the next loser."""
        is_laid = self.rules.eggs and self.winner is None
        return sum(left.value(self.rules) for left in self.left) if is_laid else 0

    def __repr__(self) -> str:
        return "\n".join(wording.result(self))
