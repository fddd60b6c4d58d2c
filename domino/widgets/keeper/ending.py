"""How a round ended, as people enter it, and how that is read as the engine's `Result`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from domino.engine import Hand, Left, Result, Rules, Tile, hand_value, tile_name, wording
from domino.errors import DominoError
from domino.text import _, quote

LONGEST_BOX = 12
UNSEEN = Left(1, 0)  # a hand that nobody has to count
EMPTY = Left(0, 0)


class Counted(NamedTuple):
    """What a hand was left with. Tiles that were tapped stand in for anything typed."""

    tiles: Hand = Hand()
    pips: str = ""
    size: str = ""
    is_sure: bool = False  # whether the pips were asked about, and are no lone tile


class RoundEnd(NamedTuple):
    """All that was entered about a round's end. What the ending does not need is kept, unread."""

    out: int | None  # the seat that went out; none after a fish
    hands: tuple[Counted, ...]  # one for each seat, and then one for each pair
    together: bool = False  # whether the pairs' are the ones to read
    last: int | None = None  # who made the fish
    with_points: bool | None = None  # whether the last points in play came with going out

    @staticmethod
    def blank(out: int | None, rules: Rules) -> RoundEnd:
        """An ending with no hand entered."""
        return RoundEnd(out, (Counted(),) * (rules.players + 2 * rules.teams))

    def with_hand(self, at: int, **changes: Any) -> RoundEnd:
        """The same, with one hand changed."""
        hand = self.hands[at]._replace(**changes)
        return self._replace(hands=(*self.hands[:at], hand, *self.hands[at + 1 :]))


class PairsResult(Result):
    """A result with one hand for each pair, whose `last` is the pair that went out, if one did."""

    @staticmethod
    def of(
        rules: Rules, names: tuple[str, ...], left: Iterable[Left], out: int | None, reached: bool
    ) -> Result:
        """The engine settles and words it as a game for two."""
        for_two = rules.replace(players=2, teams=False, hand_size=rules.hand_size)
        pairs = tuple(one_name(side, rules, names) for side in range(2))
        return PairsResult(for_two, pairs, tuple(left), out, reached)

    @property
    def blocked(self) -> bool:
        return self.last is None

    @property
    def leaders(self) -> tuple[int, ...]:
        return super().leaders if self.last is None else (self.last,)


def one_name(side: int, rules: Rules, names: tuple[str, ...]) -> str:
    """A side, for a sentence that speaks of one player."""
    return _("{player}’s pair", player=names[side]) if rules.teams else names[side]


@dataclass(frozen=True)
class Reckoning:
    """An ending, read by some rules: what must be entered, what is unclear, and the result."""

    rules: Rules
    names: tuple[str, ...]
    end: RoundEnd

    @cached_property
    def _unseen(self) -> tuple[Left, ...]:
        """What is known of each seat's hand before any is counted."""
        rules, out = self.rules, self.end.out
        gone = () if out is None else rules.seats(rules.side(out)) if rules.both_out else (out,)
        return tuple(EMPTY if seat in gone else UNSEEN for seat in range(rules.players))

    @cached_property
    def _seats(self) -> list[int]:
        """The seats whose hands matter."""
        if self.end.out is None:
            return [*range(self.rules.players)] * self.rules.fish_matters
        awards = Result(self.rules, self.names, self._unseen, self.end.out).awards
        return sorted(seat for award in awards for seat in award.seats)

    @property
    def can_pool(self) -> bool:
        """Whether partners may count together. They may not if the lighter hand must be known."""
        rules = self.rules
        by_hand = self.end.out is None and (
            rules.blocked_by == "lightest-hand" or rules.winner_opens
        )
        return rules.teams and bool(self._seats) and not (by_hand or rules.both_out)

    @property
    def is_pooled(self) -> bool:
        """Whether they do."""
        return self.end.together and self.can_pool

    @cached_property
    def wanted(self) -> list[int]:
        """Which of the ending's `hands` must be entered."""
        if not self.is_pooled:
            return self._seats
        sides = [[seat for seat in self.rules.seats(s) if seat in self._seats] for s in range(2)]
        return [self.rules.players + each[0] if each[1:] else each[0] for each in sides if each]

    @property
    def boxes(self) -> list[str]:
        """What is typed for a hand whose tiles are not tapped: its "pips", its "size", or both."""
        rules = self.rules
        by_size = self.end.out is None and rules.blocked_by == "tiles"
        by_pips = not by_size or rules.settlement != "none" or (rules.teams and rules.winner_opens)
        return ["pips"] * (by_pips and not rules.pictures) + ["size"] * by_size

    def whose(self, at: int) -> str:
        """Who holds one of the `hands`."""
        if self._is_pair(at):
            return one_name(at - self.rules.players, self.rules, self.names)
        return self.names[at]

    def shown(self, at: int, box: str) -> str:
        """What a hand's box holds: what was typed there, or what its tiles make."""
        hand = self.end.hands[at]
        return str(getattr(Left.of(hand.tiles) if hand.tiles else hand, box))

    def holder(self, tile: Tile) -> int | None:
        """The hand in which a tile was tapped."""
        return next((at for at in self.wanted if tile in self.end.hands[at].tiles), None)

    @cached_property
    def special(self) -> dict[Tile, int]:
        """The tiles that are worth something else on their own, and what."""
        values = {tile: hand_value(Hand([tile]), self.rules) for tile in self.rules.tiles}
        counts = self.rules.settlement != "none"
        return {tile: value for tile, value in values.items() if counts and value != tile.pips}

    def question(self) -> tuple[int, Tile] | None:
        """A hand whose typed pips may stand for a lone tile, where that would change anything."""
        left = self._left()
        lone = {at: tile for at in self.wanted if (tile := self._lone(at, left[at]))}
        for at in (at for at in lone if not left[at].pips):
            return at, lone[at]
        readings = product(*((left[at], Left.of(Hand([tile]))) for at, tile in lone.items()))
        results = (self._result(left | dict(zip(lone, each, strict=True))) for each in readings)
        is_unclear = len({(each.points, each.seat, each.eggs) for each in results}) > 1
        return next(iter(lone.items())) if is_unclear else None

    def answered(self, at: int, tile: Tile, is_lone: bool) -> RoundEnd:
        """The ending once that is cleared up. No pips and no lone tile mean going out."""
        if is_lone:
            self.refuse_if_held(tile)
            return self.end.with_hand(at, tiles=Hand([tile]))
        if int(self.end.hands[at].pips) or self._plays_on:
            return self.end.with_hand(at, is_sure=True)
        if self.end.out is not None:
            raise DominoError(
                "{player} went out, which ended the round, so {other} cannot be out too. If it "
                "was {other}, change who went out.",
                player=self.names[self.end.out],
                other=self.names[at],
            )
        return self.end._replace(out=at).with_hand(at, pips="")

    def refuse_if_held(self, tile: Tile) -> None:
        """A tile is in one hand at most."""
        if (at := self.holder(tile)) is not None:
            raise DominoError(
                "{player} has {tile} already, and a set has only one of each tile.",
                player=self.whose(at),
                tile=tile_name(tile, self.rules),
            )

    def result(self) -> Result:
        """The result; or a refusal, if no round could have ended so."""
        rules, left = self.rules, self._left()
        for tile, times in Counter(t for each in left.values() for t in each.tiles).items():
            if tile not in rules.tiles:
                raise DominoError(wording.no_such_tile(tile, rules))
            if times > 1:
                self.refuse_if_held(tile)
        if (pips := sum(each.pips for each in left.values())) > rules.tiles.pips:
            raise DominoError(
                "That makes {pips} pips, and the whole set has only {most}.",
                pips=pips,
                most=rules.tiles.pips,
            )
        if sum(each.size for each in left.values()) >= len(rules.tiles):
            raise DominoError("That is the whole set or more, and leaves no tile on the table.")
        for side in range(rules.sides):
            if all(left.get(seat) == EMPTY for seat in rules.seats(side)):
                raise DominoError(
                    "If {side} had no tiles left, they went out. Change who went out.",
                    side=wording.side_name(side, rules, self.names),
                )
        return self._result(left)

    def _result(self, left: dict[int, Left]) -> Result:
        rules, out = self.rules, self.end.out
        if self.is_pooled:
            by_side = {rules.side(at): each for at, each in left.items()}
            pairs = (by_side.get(side, EMPTY) for side in range(2))
            return PairsResult.of(rules, self.names, pairs, out and rules.side(out), False)
        hands = tuple(left.get(seat, each) for seat, each in enumerate(self._unseen))
        return Result(rules, self.names, hands, self.end.last if out is None else out)

    @property
    def _plays_on(self) -> bool:
        """Whether a player can be out while the round goes on."""
        return self.rules.teams and self.rules.both_out

    def _is_pair(self, at: int) -> bool:
        return at >= self.rules.players

    def _lone(self, at: int, left: Left) -> Tile | None:
        """The tile that typed pips may mean: people type its pips, or what it is worth."""
        hand = self.end.hands[at]
        if hand.tiles or hand.is_sure or "pips" not in self.boxes or left.size > 1:
            return None
        tiles = (tile for tile in self.special if self.holder(tile) is None)
        meant = (t for t in tiles if left.pips in (t.pips, self.special[t]))
        return next(meant, None) if left.pips else Tile(0, 0)

    def _left(self) -> dict[int, Left]:
        return {at: self._read(at) for at in self.wanted}

    def _read(self, at: int) -> Left:
        """One hand, once it is known that somebody could hold it."""
        rules, hand, player = self.rules, self.end.hands[at], self.whose(at)
        holders = 1 + self._is_pair(at)
        typed = {} if hand.tiles else {b: _number(getattr(hand, b), player) for b in self.boxes}
        size, pips = typed.get("size"), typed.get("pips")
        left = Left.of(hand.tiles) if hand.tiles else Left(typed.get("size", holders), pips or 0)
        if self._plays_on and not pips and (size == 0 or hand.is_sure):
            return EMPTY
        if left.size < holders or (holders > 1 and pips == 0):
            raise DominoError(
                "That would leave an empty hand for {player}. Whoever has no tiles went out, so "
                "change who went out.",
                player=player,
            )
        for tile in (tile for tile in self.special if holders > 1 and tile in left.tiles):
            raise DominoError(
                "On its own {tile} counts {value}, so enter each partner’s hand by itself.",
                tile=tile,
                value=self.special[tile],
            )
        spare = (len(rules.tiles) - rules.players * rules.hand_size) * rules.draw
        if left.size > (room := holders * rules.hand_size + spare):
            raise DominoError(
                "{player} cannot hold so many tiles in this game: {most} is the most.",
                player=player,
                most=room,
            )
        weights = sorted(tile.pips for tile in rules.tiles)
        least, most = sum(weights[: left.size]), sum(weights[-(size or room) :])
        if pips is not None and not (least <= pips <= most or self._lone(at, left)):
            raise DominoError(
                "{player} cannot be left with {pips}: such a hand has {least} to {most} pips.",
                player=player,
                pips=pips,
                least=least,
                most=most,
            )
        return left


def _number(typed: str, player: str) -> int:
    if not typed.strip():
        raise DominoError("What was {player} left with? Tap the tiles, or type it.", player=player)
    if not typed.strip().isdecimal():
        raise DominoError(
            "{typed}, for {player}, is not a whole number. Type one number, or tap the tiles.",
            typed=quote(typed),
            player=player,
        )
    return int(typed)
