"""Points: the count in play, and the settlement when a round ends."""

from __future__ import annotations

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


def rounded(pips: int, rounding: str) -> int:
    """Pips rounded to a five: to the `"nearest"`, `"up"`, or the `"muggins"` way (up below ten)."""
    goes_up = rounding == "up" or (rounding == "muggins" and pips < 10)
    return (pips + (4 if goes_up else 2)) // 5 * 5


def hand_value(hand: Hand, rules: Rules) -> int:
    """What a hand is worth in the settlement: its pips, unless it is the lone 0-0."""
    return rules.lone_blank if hand == (Tile(0, 0),) else hand.pips


class Award(NamedTuple):
    """What a side adds when the round ends: the hands at `seats`, worth `values`, make `points`."""

    side: int
    seats: tuple[int, ...]
    values: tuple[int, ...]
    points: int


@dataclass(frozen=True, repr=False)
class Result:
    """How a round ended. It is worked out from the hands that are left."""

    rules: Rules
    names: tuple[str, ...]
    hands: tuple[Hand, ...]

    @property
    def blocked(self) -> bool:
        """Whether it was a fish: nobody went out."""
        return all(self.hands)

    @property
    def weights(self) -> tuple[int, ...]:
        """What decides a fish, by side: plain pips, or tiles."""
        by_tiles = self.rules.blocked_by == "tiles"
        each = [len(hand) if by_tiles else hand.pips for hand in self.hands]
        return tuple(sum(each[side :: self.rules.sides]) for side in range(self.rules.sides))

    @property
    def leaders(self) -> tuple[int, ...]:
        """The side that won, or the sides that tied a fish."""
        if not self.blocked:
            return (self.rules.side(self.hands.index(Hand())),)
        weights = self.weights
        return tuple(side for side, weight in enumerate(weights) if weight == min(weights))

    @property
    def winner(self) -> int | None:
        """The side that won; none after a tied fish."""
        leaders = self.leaders
        return leaders[0] if len(leaders) == 1 else None

    @property
    def seat(self) -> int | None:
        """Who won for that side: the player who went out, or after a fish its lightest hand."""
        if self.winner is None:
            return None
        seats = self.rules.seats(self.winner)
        return min(seats, key=lambda seat: (bool(self.hands[seat]), self.hands[seat].pips))

    @property
    def awards(self) -> tuple[Award, ...]:
        """The settlement, sum by sum."""
        rules, leaders = self.rules, self.leaders
        values = [hand_value(hand, rules) for hand in self.hands]
        if rules.has_penalties:
            sums = {side: rules.seats(side) for side in range(rules.sides) if side not in leaders}
        elif rules.settlement == "winner" and len(leaders) == 1:
            losers = (seat for seat in range(rules.players) if rules.side(seat) not in leaders)
            sums = {leaders[0]: tuple(losers)}
        else:
            sums = {}
        awards = []
        for side, seats in sums.items():
            terms = tuple(values[seat] for seat in seats)
            rounds = rules.settlement == "winner"
            points = rounded(sum(terms), rules.rounding) if rounds else sum(terms)
            awards.append(Award(side, seats, terms, points))
        return tuple(awards)

    @property
    def points(self) -> tuple[int, ...]:
        """What the settlement adds, by side."""
        added = {award.side: award.points for award in self.awards}
        return tuple(added.get(side, 0) for side in range(self.rules.sides))

    def __repr__(self) -> str:
        return "\n".join(wording.result(self))
