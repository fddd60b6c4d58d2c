"""How a round begins: who holds what, and who moves first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from domino.arguments import clean_text
from domino.engine import wording
from domino.engine.layout import Layout
from domino.engine.moves import Move, MoveLike, Placement, parse_moves, single
from domino.engine.presets import as_rules
from domino.engine.rules import Rules
from domino.engine.scoring import side_out
from domino.engine.sheet import Standing
from domino.engine.tiles import Hand, TilesLike
from domino.engine.view import View
from domino.errors import RulesError
from domino.text import _, ngettext, quote

TableLike: TypeAlias = str | Iterable[MoveLike] | Layout
TotalsLike: TypeAlias = Standing | Iterable[int] | None


@dataclass(frozen=True)
class Setup:
    """Everything about a round that is settled before its first move."""

    rules: Rules
    names: tuple[str, ...]
    hands: tuple[Hand, ...]
    boneyard: Hand
    table: Layout  # tiles that are already down; usually none
    first: int | None  # who moves first, with any tile; None leaves it to the opening rule
    # Rounds that differ only in this are equal, unless it changes what a move scores.
    before: Standing = field(default=Standing(), compare=False)
    _scored_from: tuple[int, ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_scored_from", self.before.totals if self.rules.exact else ())

    @staticmethod
    def read(
        rules: Rules,
        hands: Iterable[TilesLike],
        boneyard: TilesLike,
        table: TableLike,
        first: int | None,
        names: Iterable[str] | None,
        totals: TotalsLike = None,
    ) -> Setup:
        """A set-up from what somebody typed, once it is known to be playable."""
        rules = as_rules(rules)
        if isinstance(hands, str) or not isinstance(hands, Iterable):
            raise RulesError(
                'Give a list of hands, such as ["1-1 6-4", "3-1 5-5"], not {hands}.',
                hands=quote(hands),
            )
        held, rest = tuple(map(Hand, hands)), Hand(boneyard)
        if len(held) != rules.players:
            raise RulesError(
                ngettext(
                    "These rules are for {n} player, so they need {n} hand, not {given}. "
                    "The option `players` changes that.",
                    "These rules are for {n} players, so they need {n} hands, not {given}. "
                    "The option `players` changes that.",
                    rules.players,
                    given=len(held),
                )
            )
        seats = seat_names(names, rules.players)
        placements = _placements(table)
        first = None if first is None else rules.seat(first)
        can_be_out = placements and side_out([*map(len, held)], rules) is None  # a partner plays on
        for seat, name in enumerate(seats):
            if not held[seat] and not (can_be_out and seat != (first or 0)):
                raise RulesError("{name} has no tiles. Every player needs at least one.", name=name)
        dealt = [*(tile for hand in held for tile in hand), *rest, *(p.tile for p in placements)]
        for tile, times in Counter(dealt).items():
            if tile.high > rules.highest:
                raise RulesError(wording.no_such_tile(tile, rules))
            if times > 1:
                raise RulesError(
                    "{tile} is dealt twice, and a set has only one of each tile.", tile=tile
                )
        layout, before = _lay_out(placements, rules, seats), Standing.read(totals, rules)
        return Setup(rules, seats, held, rest, layout, first, before)

    @cached_property
    def by_opening_rule(self) -> bool:
        """Whether the opening rule chooses who begins, and with what."""
        return self.first is None and not self.table.laid and self.rules.opening != "any"

    @property
    def turn(self) -> int:
        """Who moves first."""
        if not self.by_opening_rule:
            return self.first or 0
        seats = [*enumerate(self.hands)]
        return next(seat for tile in self.rules.openers for seat, hand in seats if tile in hand)


def seat_names(names: Iterable[str] | None, players: int) -> tuple[str, ...]:
    """A name for each seat: those given, or else A, B, C and D."""
    if names is None:
        return tuple("ABCD"[:players])
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise RulesError(
            'Give the names as a list, such as ["Ada", "Boris"], not {names}.', names=quote(names)
        )
    cleaned = tuple(clean_text(name, _("A player's name")) for name in names)
    if len(cleaned) != players:
        raise RulesError(
            ngettext(
                "{n} player needs {n} name, not {given}.",
                "{n} players need {n} names, not {given}.",
                players,
                given=len(cleaned),
            )
        )
    return cleaned


def _placements(table: TableLike) -> tuple[Placement, ...]:
    if isinstance(table, Layout):
        return table.placements
    if not isinstance(table, Iterable):
        raise RulesError(
            'Give the table as moves, such as "6-6, 6-3 left", not {table}.', table=quote(table)
        )
    moves = parse_moves(table) if isinstance(table, str) else list(map(Move.parse, table))
    if not all(move.placements for move in moves):
        raise RulesError("The table holds only tiles, not a draw or a pass.")
    return tuple(each for move in moves for each in move.placements)


def _lay_out(placements: Iterable[Placement], rules: Rules, names: tuple[str, ...]) -> Layout:
    """Lay tiles that belong to nobody, each judged as if it were a player's only tile."""
    layout = Layout()
    for tile, end in placements:
        view = View(rules, names, 0, Hand([tile]), layout, (), (1,), 0, 0, False, False)
        verdict = view.check(single(tile, end))
        if not verdict.legal:
            raise RulesError("The table cannot be laid. {why}", why=wording.fault(verdict))
        layout = layout.lay(tile, verdict.move.end, branches=rules.house)
    return layout
