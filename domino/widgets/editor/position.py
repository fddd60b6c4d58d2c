"""A position as somebody has described it: the line, the tiles face up, and numbers for the rest.

Its tiles are always possible, since an edit that breaks that is refused. Its numbers may be wrong
for a while, as they are put right one by one: `faults` has those.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import add
from random import Random
from typing import Any, NamedTuple

from domino.engine import Hand, Layout, Move, Placement, Round, Rules, Tile, View, fits, wording
from domino.engine.scoring import side_out
from domino.engine.setup import Setup, _lay_out, seat_names
from domino.engine.sheet import Standing
from domino.errors import RulesError
from domino.text import _

BY_SIDE = ("totals", "remembered", "scored")
MOST_POINTS = 99_999
_ACROSS: dict[str | None, str] = {"left": "right", "right": "left"}


class Holding(NamedTuple):
    """A hand: its tiles that are face `up`, and how many are face `down`."""

    up: Hand = Hand()
    down: int | None = None  # None is one or more, with the number not given

    @property
    def least_down(self) -> int:
        """The fewest that may be face down."""
        return 1 if self.down is None else self.down

    @property
    def least(self) -> int:
        """The fewest tiles that it may have in all."""
        return len(self.up) + self.least_down


@dataclass(frozen=True)
class Position:
    """Each edit gives a new one. A tile that is nowhere, nor in the boneyard, is out of play."""

    rules: Rules
    names: tuple[str, ...]
    line: tuple[Placement, ...]
    hands: tuple[Holding, ...]
    boneyard: int | None  # None is every tile that is left, as far as the deal allows
    turn: int | None  # None leaves it to the opening rule, or else to the first seat
    # By side. One that the game has no use for is kept, for the next game that has.
    totals: tuple[int, ...]  # before this round
    remembered: tuple[int, ...]
    scored: tuple[int, ...]  # in this round
    eggs: int = 0
    layout: Layout = field(init=False, compare=False)

    def __post_init__(self) -> None:
        held, seen = [tile for hand in self.hands for tile in hand.up], set()
        for tile in (*(each.tile for each in self.line), *held):
            if tile not in self.rules.tiles:
                raise RulesError(wording.no_such_tile(tile, self.rules))
            if tile in seen:
                raise RulesError(self._taken(tile))
            seen.add(tile)
        object.__setattr__(self, "layout", _lay_out(self.line, self.rules, self.names))

    @staticmethod
    def of(start: Rules | Round) -> Position:
        """An empty table with hands that are not known, or a round as it stands."""
        rules = start.rules if isinstance(start, Round) else start
        zeros = (0,) * rules.sides
        if not isinstance(start, Round):
            names, hands = seat_names(None, rules.players), (Holding(),) * rules.players
            return Position(rules, names, (), hands, None, None, zeros, zeros, zeros)
        before, by_rule = start.setup.before, start.setup.by_opening_rule and not start.layout.laid
        given = Position(
            rules,
            start.names,
            start.layout.placements,
            tuple(Holding(hand, 0) for hand in start.hands),
            len(start.boneyard) if rules.draw else None,
            None if by_rule else start.turn,
            before.totals or zeros,
            before.remembered or zeros,
            start.view(0).scores,
            before.eggs,
        )
        rest = replace(given, boneyard=None)  # which follows the edits
        return rest if given.boneyard and rest.to_draw == given.boneyard else given

    # What follows from it.

    @cached_property
    def holders(self) -> dict[Tile, int]:
        """The seat of each tile that is face up in a hand."""
        return {tile: seat for seat, hand in enumerate(self.hands) for tile in hand.up}

    @cached_property
    def unseen(self) -> Hand:
        """The tiles that are neither in the line nor face up."""
        seen = {*self.holders, *(each.tile for each in self.line)}
        return Hand(tile for tile in self.rules.tiles if tile not in seen)

    @property
    def hidden(self) -> list[int]:
        """The seats that have tiles face down."""
        return [seat for seat, hand in enumerate(self.hands) if hand.down != 0]

    @property
    def uncounted(self) -> list[int]:
        """Those of them whose number is not given."""
        return [seat for seat, hand in enumerate(self.hands) if hand.down is None]

    @property
    def open_ended(self) -> list[int]:
        """Those of these who were given some tiles, with no word on whether that is all."""
        return [seat for seat in self.uncounted if self.hands[seat].up]

    @property
    def sizes(self) -> tuple[int, ...]:
        """The fewest tiles that each seat may hold."""
        return tuple(hand.least for hand in self.hands)

    @property
    def spare(self) -> int:
        """The most unseen tiles that may be in nobody's hand."""
        return len(self.unseen) - sum(hand.least_down for hand in self.hands)

    @property
    def undealt(self) -> int:
        """How many tiles the deal leaves over."""
        return len(self.rules.tiles) - self.rules.players * self.rules.hand_size

    @property
    def has_boneyard(self) -> bool:
        """Whether this game ever has a tile to draw."""
        return self.rules.draw and self.undealt > 0

    @property
    def to_draw(self) -> int | None:
        """How many tiles can be drawn; None if that hangs on a hand that is not counted."""
        if not self.has_boneyard:
            return 0
        if self.boneyard is not None:
            return self.boneyard
        return None if self.uncounted and self.spare > 0 else self._rest

    @property
    def missing(self) -> int:
        """How many tiles a real round would have in play, that this one surely has nowhere."""
        elsewhere = self.to_draw if self.has_boneyard else self.undealt
        return 0 if self.uncounted or elsewhere is None else max(0, self.spare - elsewhere)

    @property
    def _rest(self) -> int:
        return max(0, min(self.spare, self.undealt))

    @property
    def figures(self) -> list[str]:
        """The numbers of the score sheet that this game has a use for."""
        rules = self.rules
        uses = {
            "totals": rules.has_points,
            "scored": rules.scorer,
            "remembered": rules.remembers,
            "eggs": rules.eggs,
        }
        return [name for name, is_used in uses.items() if is_used]

    @property
    def standing(self) -> Standing:
        """What the round brought with it."""
        eggs = self.eggs if "eggs" in self.figures else 0
        return Standing(self._used("totals"), self._used("remembered"), eggs)

    @property
    def in_play(self) -> tuple[int, ...]:
        """What each side has scored in this round."""
        return self._used("scored")

    def _used(self, name: str) -> tuple[int, ...]:
        by_side: tuple[int, ...] = getattr(self, name)
        return by_side if name in self.figures else (0,) * self.rules.sides

    @property
    def by_opening_rule(self) -> bool:
        """Whether the opening rule says who is to play."""
        return self.turn is None and not self.line and bool(self.rules.openers)

    @property
    def mover(self) -> int:
        """Who is to play, as far as the face-up tiles tell. A player who is out is skipped."""
        if self.by_opening_rule:
            return next((self.holders[t] for t in self.rules.openers if t in self.holders), 0)
        seats = [(at + (self.turn or 0)) % self.rules.players for at in range(self.rules.players)]
        return next((seat for seat in seats if self.sizes[seat]), seats[0])

    @cached_property
    def view(self) -> View:
        """What that player knows, less any of their own tiles that are face down."""
        seat, now = self.mover, tuple(map(add, self.standing.totals, self.in_play))
        return View(
            self.rules,
            self.names,
            seat,
            self.hands[seat].up,
            self.layout,
            (),
            self.sizes,
            (self.to_draw or 0) if self.has_boneyard else self._rest,
            seat,
            False,
            self.by_opening_rule,
            self.standing._replace(totals=now),
        )

    def fitting(self, tiles: Iterable[Tile]) -> Hand:
        """Those of the tiles that could be laid."""
        return Hand(tile for tile in tiles if not self.line or fits(tile, self.layout.numbers))

    @property
    def is_locked(self) -> bool | None:
        """Whether nobody holds a tile that fits; None if that hangs on tiles that are face down."""
        fitting = len(self.fitting(self.unseen))
        if self.fitting(self.holders) or fitting > max(0, self.spare):
            return False
        return None if fitting and self.hidden else True

    @property
    def is_over(self) -> bool | None:
        """Whether the round has ended; None if that hangs on something that is not given."""
        if side_out(self.sizes, self.rules) is not None or self.view.is_reached:
            return True
        if self.to_draw or self.is_locked is False:
            return False
        return self.is_locked if self.to_draw == 0 else None

    @property
    def is_fish(self) -> bool:
        """Whether it has surely ended, with nobody able to lay a tile."""
        return replace(self.view, is_over=bool(self.is_over)).is_fish

    def forced(self) -> Position:
        """With a hand turned up, if every unseen tile must be in it."""
        if len(self.hidden) != 1 or self.spare:
            return self
        (seat,) = self.hidden
        return self.holding(seat, Holding(Hand((*self.hands[seat].up, *self.unseen)), 0))

    def face_up(self) -> Round:
        """A round of the face-up tiles alone. It is for drawing and picking only."""
        hands, seat = tuple(hand.up for hand in self.hands), self.mover
        first = None if self.by_opening_rule else seat
        setup = Setup(self.rules, self.names, hands, Hand(), self.layout, first, self.view.before)
        return Round(setup, hands, Hand(), self.layout, seat, (), bool(self.is_over))

    def dealt(self, chance: Random) -> Round:
        """A round to play, with the face-down tiles dealt from the unseen. All must be counted."""
        pool = iter(chance.sample(self.unseen, len(self.unseen)))
        hands = [[*up, *(next(pool) for _tile in range(down or 0))] for up, down in self.hands]
        return Round.from_hands(
            self.rules,
            hands,
            [*pool][: self.view.boneyard_size],
            table=self.layout,
            first=None if self.by_opening_rule else self.mover,
            names=self.names,
            totals=self.view.before,
        )

    # Edits.

    def holding(self, seat: int, hand: Holding) -> Position:
        """With another hand at a seat."""
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def given(self, seat: int, tile: Tile) -> Position:
        """With a tile face up in a hand, in place of one that was face down."""
        self.check_free(tile)
        up, down = self.hands[seat]
        return self.holding(seat, Holding(Hand((*up, tile)), down and down - 1))

    def completed(self) -> Position:
        """With no more tiles in the hands that are `open_ended`."""
        hands = (Holding(up, 0 if up and down is None else down) for up, down in self.hands)
        return replace(self, hands=tuple(hands))

    def laid(self, placements: Iterable[Placement]) -> Position:
        """With more tiles in the line."""
        return replace(self, line=(*self.line, *placements))

    def without(self, tile: Tile) -> Position:
        """With a tile taken back, or turned down in a hand that has others face down.

        A hand that this empties is not known, rather than out.
        """
        if (seat := self.holders.get(tile)) is not None:
            up, down = self.hands[seat]
            down = down + 1 if down else down if up[1:] else None
            return self.holding(seat, Holding(up.without(tile), down))
        laid = self.layout.laid
        if (at := next((n for n, each in enumerate(laid) if each.tile == tile), None)) is None:
            return self
        beyond = [each for each in laid if each.on == at]
        house = self.layout.house
        is_flank = laid[at].end in (None, *_ACROSS) and house in (
            laid[at].on,
            *(laid.index(each) for each in beyond),
        )
        has_arms = any(each.end not in (None, *_ACROSS) for each in laid)
        if len(beyond) > (at == 0) or (has_arms and is_flank):
            raise RulesError(
                "{tile} holds other tiles in place. Take those back first.",
                tile=wording.tile_name(tile, self.rules),
            )
        line = [each for each in self.layout.placements if each.tile != tile]
        if beyond:  # the next tile becomes the first, which lies with its higher half to the left
            turns = (beyond[0].inner == beyond[0].tile.high) != (beyond[0].end == "right")
            turns &= not beyond[0].tile.is_double
            line = [Placement(t, _ACROSS.get(end, end) if turns else end) for t, end in line]
            line[0] = Placement(line[0].tile)
        return replace(self, line=tuple(line))

    def played(self, move: Move) -> Position:
        """After the player to move has laid some face-up tiles."""
        seat, scored = self.mover, [*self.scored]
        scored[self.rules.side(seat)] += self.view.gain(move).points
        up, down = self.hands[seat]
        after = self.holding(seat, Holding(Hand(t for t in up if t not in move.tiles), down))
        turn = (seat + 1) % self.rules.players
        return replace(after.laid(move.placements), turn=turn, scored=tuple(scored))

    def under(self, rules: Rules) -> Position:
        """The same tiles in another game, or at another number of seats."""
        for seat in (seat for seat in self.holders.values() if seat >= rules.players):
            raise RulesError(
                "{player} would have no seat. Take back that hand's tiles first.",
                player=self.names[seat],
            )
        empty = Position.of(rules)
        by_place: dict[str, Any] = {}
        for name in ("names", "hands", *BY_SIDE):
            mine, usual = getattr(self, name), getattr(empty, name)
            by_place[name] = (*mine[: len(usual)], *usual[len(mine) :])
        turn = self.turn if (self.turn or 0) < rules.players else None
        return replace(self, rules=rules, turn=turn, **by_place)

    def check_free(self, tile: Tile) -> None:
        """Refuse a tile that has a place already."""
        if tile in self.rules.tiles and tile not in self.unseen:
            raise RulesError(self._taken(tile))

    def _taken(self, tile: Tile) -> str:
        name = wording.tile_name(tile, self.rules)
        if any(each.tile == tile for each in self.line):
            return _("{tile} is in the line already, and a set has only one.", tile=name)
        player = next(self.names[at] for at, hand in enumerate(self.hands) if tile in hand.up)
        return _("{player} holds {tile} already, and a set has only one.", player=player, tile=name)
