"""The one judge. The check that allows a move is the one that explains it.

It sees only a seat's view, so no verdict can give a hidden tile away.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from domino.engine import wording
from domino.engine.layout import ends_for
from domino.engine.moves import DRAW, PASS, Move, Moves, Placement, single
from domino.engine.scoring import Count
from domino.engine.tiles import Tile

if TYPE_CHECKING:
    from domino.engine.view import View

ALLOWED = frozenset({"opens", "opens-freely", "matches", "several-doubles", "draws", "passes"})


@dataclass(frozen=True, slots=True, repr=False)
class Verdict:
    """Why a move is legal or not: the `rule`, and the `tile` and `end` that it is about."""

    rule: str
    move: Move  # a legal move has its ends filled in
    view: View
    tile: Tile | None = None
    end: str | None = None

    @property
    def legal(self) -> bool:
        """Whether the move may be made."""
        return self.rule in ALLOWED

    @property
    def fitting(self) -> tuple[Tile, ...]:
        """The tiles that could be laid."""
        return tuple(dict.fromkeys(tile for move in self.view.legal_moves for tile in move.tiles))

    def __bool__(self) -> bool:
        return self.legal

    def __repr__(self) -> str:
        return wording.verdict(self)


def legal_moves(view: View) -> tuple[Move, ...]:
    """Every tile on every end that it fits, then doubles together; or else a draw or a pass."""
    if view.is_over or view.seat != view.turn:
        return ()
    numbers = view.layout.numbers
    if not numbers:
        opener = view.opener
        return Moves(single(tile, None) for tile in view.hand if opener in (tile, None))
    moves: list[Move] = []
    lays = _lays(numbers)
    for tile in view.hand:
        moves += lays[tile]
    if view.rules.several_doubles and view.layout.house is not None:
        doubles = [each for move in moves for each in move.placements if each.tile.is_double]
        for size in range(2, len(doubles) + 1):
            together = map(Move.lay, combinations(doubles, size))
            moves += [move for move in together if len(set(move.tiles)) == size]
    return Moves(moves or [DRAW if view.can_draw else PASS])


class _Lays(dict[Tile, tuple[Move, ...]]):
    """The moves that lay each tile on ends that show these numbers, worked out when first asked."""

    def __init__(self, numbers: tuple[int, ...]) -> None:
        self.numbers = numbers

    def __missing__(self, tile: Tile) -> tuple[Move, ...]:
        self[tile] = tuple(single(tile, end) for end in ends_for(tile, self.numbers))
        return self[tile]


_lays = lru_cache(maxsize=4096)(_Lays)  # asked of every tile in a hand at every turn


def judge(view: View, move: Move) -> Verdict:
    """Decide whether a seat may make a move."""
    if view.is_over:
        return Verdict("round-over", move, view)
    if view.seat != view.turn:
        return Verdict("not-your-turn", move, view)
    if not move.placements:
        return Verdict(_without_a_tile(view, move), move, view)
    for tile, _ in move.placements:
        if tile not in view.hand:
            exists = tile.high <= view.rules.highest
            return Verdict("not-in-hand" if exists else "no-such-tile", move, view, tile)
    if len(move.placements) > 1:
        return _several(view, move)
    if not view.layout.laid:
        return _opening(view, move)
    return _one(view, move)


def _without_a_tile(view: View, move: Move) -> str:
    (due, *_) = view.legal_moves
    if move.kind == "draw":
        if not view.rules.draw:
            return "no-drawing"
        if due.placements:
            return "draw-while-tile-fits"
        return "draws" if due == DRAW else "boneyard-empty"
    if due.placements:
        return "pass-while-tile-fits"
    return "passes" if due == PASS else "must-draw"


def _opening(view: View, move: Move) -> Verdict:
    tile, end = move.placements[0]
    if view.opener not in (tile, None):
        return Verdict("wrong-opening", move, view, tile)
    if end is not None:
        return Verdict("no-ends-yet", move, view, tile)
    return Verdict("opens-freely" if view.opener is None else "opens", move, view, tile)


def _one(view: View, move: Move) -> Verdict:
    tile, end = move.placements[0]
    ends = view.layout.ends_for(tile)
    if end in ends:
        return Verdict("matches", move, view, tile, end)
    if end is not None:
        closed = "arm-not-open" if view.rules.house else "no-such-end"
        return Verdict("no-match" if end in view.ends else closed, move, view, tile, end)
    if not ends:
        return Verdict("no-match", move, view, tile)
    if len({_outcome(view, tile, each) for each in ends}) > 1:
        return Verdict("which-end", move, view, tile)
    return Verdict("matches", single(tile, ends[0]), view, tile, ends[0])


def _several(view: View, move: Move) -> Verdict:
    if not view.rules.several_doubles:
        return Verdict("one-tile-a-turn", move, view)
    placed: list[Placement] = []
    for tile, end in move.placements:
        if not tile.is_double:
            return Verdict("only-doubles", move, view, tile)
        if view.layout.house is None:
            return Verdict("no-house-yet", move, view)
        if move.tiles.count(tile) > 1:
            return Verdict("same-tile-twice", move, view, tile)
        # Different doubles match different numbers, so no two of them can fit one end.
        alone = _one(view, single(tile, end))
        if not alone.legal:
            return Verdict(alone.rule, move, view, tile, alone.end)
        placed += alone.move.placements
    return Verdict("several-doubles", Move.lay(placed), view)


def _outcome(view: View, tile: Tile, end: str) -> object:
    """All that a choice of end can change: what the ends show, and what they count."""
    rules = view.rules
    after = view.layout.lay(tile, end, branches=rules.house)
    terms = Count.of(after, rules).terms if rules.scorer else ()
    return tuple(sorted(after.numbers)), tuple(sorted((t.pips, t.is_house) for t in terms))
