"""What one seat knows. Nothing in a view leads to a hidden tile."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

from domino.engine import wording
from domino.engine.display import Drawable
from domino.engine.judge import Verdict, judge, legal_moves
from domino.engine.layout import Layout
from domino.engine.moves import Move, MoveLike
from domino.engine.rules import Rules
from domino.engine.scoring import Count, Gain, side_out
from domino.engine.sheet import Standing
from domino.engine.tiles import Hand, Tile
from domino.text import _, pgettext


class Step(NamedTuple):
    """One move as everybody saw it. A draw does not say which tile was drawn."""

    seat: int
    move: Move
    numbers: tuple[int, ...]  # what the open ends showed before the move
    points: int = 0
    claimed: bool = True
    caller: int | None = None  # who called "Muggins!" on points that were not claimed


def points_in_play(history: Iterable[Step], rules: Rules) -> tuple[int, ...]:
    """What each side has scored with its moves and its calls."""
    points = [0] * rules.sides
    for step in history if rules.scorer else ():
        scorer = step.seat if step.claimed else step.caller
        if scorer is not None:
            points[rules.side(scorer)] += step.points
    return tuple(points)


@dataclass(frozen=True, init=False, repr=False)
class View(Drawable):
    """A seat's own hand, and all that is public."""

    rules: Rules
    names: tuple[str, ...]
    seat: int
    hand: Hand
    layout: Layout
    history: tuple[Step, ...]
    hand_sizes: tuple[int, ...]
    boneyard_size: int
    turn: int
    is_over: bool
    by_opening_rule: bool  # whether the opening rule chose who began, and with what
    before: Standing
    legal_moves: tuple[Move, ...] = field(init=False, compare=False)  # none, out of turn

    def __init__(  # written out, because a frozen dataclass's own takes twice as long
        self,
        rules: Rules,
        names: tuple[str, ...],
        seat: int,
        hand: Hand,
        layout: Layout,
        history: tuple[Step, ...],
        hand_sizes: tuple[int, ...],
        boneyard_size: int,
        turn: int,
        is_over: bool,
        by_opening_rule: bool,
        before: Standing = Standing(),  # noqa: B008 (a tuple)
    ) -> None:
        own = vars(self)
        own.update(
            rules=rules,
            names=names,
            seat=seat,
            hand=hand,
            layout=layout,
            history=history,
            hand_sizes=hand_sizes,
            boneyard_size=boneyard_size,
            turn=turn,
            is_over=is_over,
            by_opening_rule=by_opening_rule,
            before=before,
        )
        own["legal_moves"] = legal_moves(self)

    @property
    def ends(self) -> dict[str, int]:
        """The number that each open end shows."""
        return self.layout.ends

    @property
    def count(self) -> Count:
        """The sum of the open ends."""
        return Count.of(self.layout, self.rules)

    @property
    def scores(self) -> tuple[int, ...]:
        """Points by side from play so far, without the settlement."""
        return points_in_play(self.history, self.rules)

    @property
    def totals(self) -> tuple[int, ...]:
        """The match's totals, with those points."""
        return tuple(map(add, self.before.totals or (0,) * self.rules.sides, self.scores))

    @property
    def is_reached(self) -> bool:
        """Whether a side has hit an exact target."""
        return self.rules.exact and self.rules.target in self.totals

    @property
    def is_fish(self) -> bool:
        """Whether the round is over because nobody can lay a tile."""
        is_out = side_out(self.hand_sizes, self.rules) is not None
        return self.is_over and not (is_out or self.is_reached)

    def goes_out(self, move: Move) -> bool:
        """Whether a legal move ends the round by emptying this hand."""
        sizes = [*self.hand_sizes]
        sizes[self.seat] -= len(move.placements)
        return side_out(sizes, self.rules) is not None

    def gain(self, move: Move, after: Layout | None = None) -> Gain:
        """What a legal move scores. `after` is the layout that it leaves, if that is at hand."""
        rules = self.rules
        if not (rules.scorer and move.placements):
            return Gain(0)
        counted = Count.of(after or self.layout.after(move.placements, rules), rules).points
        bonus = rules.out_bonus if rules.out_bonus and self.goes_out(move) else 0
        if not (rules.exact and rules.target):
            return Gain(counted, bonus)
        return Gain(counted, bonus, rules.target - self.totals[rules.side(self.seat)])

    @property
    def unseen(self) -> Hand:
        """The tiles of the set that are neither in this hand nor on the table."""
        seen = {*self.hand, *(each.tile for each in self.layout.laid)}
        return Hand(tile for tile in self.rules.tiles if tile not in seen)

    @property
    def opener(self) -> Tile | None:
        """The tile that this seat must open with, if the rule asks that of it now."""
        if self.layout.laid or not self.by_opening_rule or self.seat != self.turn:
            return None
        return next((tile for tile in self.rules.openers if tile in self.hand), None)

    @property
    def can_draw(self) -> bool:
        """Whether there is a tile to draw when nothing fits."""
        return self.rules.draw and self.boneyard_size > 0

    def check(self, move: MoveLike) -> Verdict:
        """Whether this seat may make a move, and why."""
        return judge(self, Move.parse(move))

    def __repr__(self) -> str:
        rules, name = self.rules, self.names[self.seat]
        tiles = " ".join(wording.tile_name(tile, rules) for tile in self.hand)
        return _(
            "<View: {player} holds {tiles}; ends: {ends}>",
            player=name,
            tiles=tiles or pgettext("tiles", "nothing"),
            ends=", ".join(wording.ends(self)) or pgettext("ends", "none"),
        )
