"""The playing surface as HTML: the seats, the tiles laid, the count and the learner's hand."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from domino.drawing import svg
from domino.drawing.board import END_COLOURS, Board, arrow
from domino.drawing.geometry import Spot, bounds
from domino.engine import wording
from domino.engine.judge import Verdict
from domino.engine.moves import DRAW, PASS, Move, Placement
from domino.engine.round import Round
from domino.engine.scoring import Count, Term, hand_value
from domino.engine.tiles import Tile
from domino.text import listed
from domino.widgets.panel.controls import button

_BACK = svg.icon(None)
_FIRST_SPOT = Spot(-0.5, 0.5)


class Picking(NamedTuple):
    """A move in the making."""

    tile: Tile | None = None  # picked, and waiting for an end
    staged: tuple[Placement, ...] = ()  # doubles that wait to be laid together
    refusal: Verdict | None = None  # the mistake that was just tried
    prompt: str = ""


@dataclass(frozen=True)
class Felt:
    """One drawing of the table. Only the hands that are `shown` reach the page."""

    game: Round
    seat: int  # who sits at the bottom
    shown: Collection[int]
    picking: Picking | None  # None while the learner may not move
    count: bool  # whether to give the count away, in a game that has one
    tags: Sequence[str]  # a word beside each name, such as "you"
    arrow: Move | None  # a move to point at
    controls: str | None  # HTML in place of the Draw and Pass buttons
    over: bool  # whether to show the round as finished
    narrow: bool = False  # whether the screen calls for short rows
    waits_for: int | None = None  # a seat that must act before the turn moves on

    def html(self) -> Markup:
        """The whole felt."""
        rules, controls = self.game.rules, self._controls()
        others = [(self.seat + step) % rules.players for step in range(1, rules.players)]
        return Markup(
            f'<div class="felt tabletop{" pictures" * bool(rules.pictures)}" data-narrow>'
            f'<div class="seats">{"".join(map(self._other, others))}{self._boneyard()}</div>'
            f"{self._board()}{self._count()}"
            f'<div class="near{" with-controls" * bool(controls)}">{self._own()}'
            f'<div class="bar controls" data-group>{controls}</div></div></div>'
        )

    @property
    def _active(self) -> int | None:
        if self.waits_for is not None or self.game.is_over:
            return self.waits_for
        return self.game.turn

    def _label(self, seat: int) -> str:
        game = self.game
        tag = f" <small>{escape(self.tags[seat])}</small>" if self.tags and self.tags[seat] else ""
        result = game.result if self.over else None
        if result and result.winner == game.rules.side(seat):
            mark = '<span class="cup" role="img" aria-label="the winner">🏆</span> '
        elif seat == self._active:
            mark = '<span class="turn" role="img" aria-label="to play:"></span>'
        else:
            mark = ""
        return f'<div class="who">{mark}<b>{escape(game.names[seat])}</b>{tag}</div>'

    def _face_up(self, tile: Tile, worth: int) -> str:
        """A tile that cannot be picked; at the end of a round, with what it is worth."""
        rules = self.game.rules
        name = escape(wording.tile_name(tile, rules))
        pips = f"<small>{worth}</small>" if self.over and not rules.pictures else ""
        return (
            f'<span class="held" data-key="{tile}" role="img" aria-label="{name}">'
            f"{svg.icon(tile, pictures=rules.pictures)}{pips}</span>"
        )

    def _resting(self, seat: int) -> str:
        hand = self.game.hands[seat]
        if seat in self.shown:
            awards = self.game.result.awards if self.game.result else ()
            alone = len(hand) == 1 and any(seat in award.seats for award in awards)
            tiles = "".join(
                self._face_up(tile, hand_value(hand, self.game.rules) if alone else tile.pips)
                for tile in hand
            )
            return f'<div class="hand" data-key="up">{tiles}</div>'
        words = f"tiles face down: {len(hand)}"
        return (
            f'<div class="hand down" data-key="down" role="img" aria-label="{words}">'
            f"{_BACK * len(hand)}<small>{len(hand)}</small></div>"
        )

    def _other(self, seat: int) -> str:
        active = " active" * (seat == self._active)
        return f'<div class="seat{active}">{self._label(seat)}{self._resting(seat)}</div>'

    def _boneyard(self) -> str:
        size, rules = len(self.game.boneyard), self.game.rules
        if not size and not (rules.draw and self.game.setup.boneyard):
            return ""
        act = ' data-act="draw:pile" data-repeats' if self.picking and rules.draw else ""
        return (
            f'<div class="seat boneyard" data-key="boneyard"{act}>'
            f'<div class="who">{"Boneyard" if rules.draw else "Not dealt"}</div>'
            f'<div class="hand down">{_BACK * min(size, 4)}<small>{size or "empty"}</small></div>'
            "</div>"
        )

    def _board(self) -> str:
        game, picking = self.game, self.picking or Picking()
        layout, down = game.layout, len(game.layout.laid)
        for tile, end in picking.staged:
            layout = layout.lay(tile, end, branches=game.rules.house)
        board = Board(layout, game.rules, narrow=self.narrow)
        just = len(game.history[-1].move.tiles) if game.history else 0
        body = "".join(
            f'<g data-key="{at} {laid.tile}" '
            f'class="laid{" new" * (down - just <= at < down)}{" staged" * (at >= down)}">'
            f"{board.tile(at)}</g>"
            for at, laid in enumerate(layout.laid)
        )
        marks = "".join(map(board.joint, range(down - just, down)))
        if self.count and game.rules.fives:
            marks = board.counted() + marks
        if picking.refusal is not None and picking.refusal.rule == "no-match":
            tried, end = picking.refusal.tile, picking.refusal.end
            marks = board.clash(tried if end else None, [end] if end else game.ends)
        if self.arrow and self.picking:
            ends = [end for _, end in self.arrow.placements]
            marks += "".join(board.arrow(end) if end else arrow(_FIRST_SPOT) for end in ends)
        # A claim is counted from the tiles, and an end's number would hide that a double is two.
        slots = "" if self.over or self.waits_for is not None else self._slots(board)
        body += f'<g data-key="ends" data-group>{slots}</g>'
        body += f'<g data-key="marks" class="marks">{marks}</g>'
        label = escape(wording.position(game.view(self.seat)))
        kind = "board branching" if game.rules.house else "board"
        attributes = f'class="{kind}" data-zoom data-drop="" role="group" aria-label="{label}"'
        return svg.inline(body, board.box(least=(7, 4)), attributes)

    def _slots(self, board: Board) -> str:
        game, picked = self.game, self.picking.tile if self.picking else None
        if not board.slots:
            outline = f'class="outline" fill="#fff1" stroke="{svg.CHALK}" stroke-dasharray="5 4"'
            act = ' data-act="end:"' if self.picking else ""
            return f"<g{act}>{svg.rectangle(bounds([_FIRST_SPOT]), outline, grow=-2)}</g>"
        slots = ""
        for end, number in board.layout.ends.items():
            fits = picked is not None and game.ends.get(end) in picked
            name = f"{end} end, shows {wording.half_name(number, game.rules)}{', fits' * fits}"
            live = (
                f'data-act="end:{end}" data-drop="{end}" role="button" aria-label="{escape(name)}" '
                f'tabindex="{0 if picked else -1}"{" data-focus" * fits}'
            )
            reach = svg.rectangle(bounds([board.slots[end]]), 'fill="transparent"', grow=18)
            slots += (
                f'<g data-key="{end}" class="slot{" fits" * fits}" {live if self.picking else ""}>'
                f"{reach}{board.slot(end, counted=self.count and game.rules.fives)}</g>"
            )
        return slots

    def _count(self) -> str:
        game = self.game
        if not game.rules.fives:
            return ""
        layout = game.layout
        for tile, end in self.picking.staged if self.picking else ():
            layout = layout.lay(tile, end, branches=game.rules.house)
        count = Count.of(layout, game.rules)
        if not count.terms:
            return '<div class="count"></div>'
        if not self.count:
            return '<div class="count"><span class="unknown">Add up the ends yourself.</span></div>'
        points = f'<span class="points">★ {count.points} points</span>' if count.points else ""
        return (
            f'<div class="count" role="group" aria-label="The count: {count}">'
            f"{'<span>+</span>'.join(map(_term, count.terms))}"
            f"<span>=</span><b>{count.total}</b>{points}</div>"
        )

    def _own(self) -> str:
        game = self.game
        if self.picking:
            refusal = self.picking.refusal
            fitting = () if refusal is None else refusal.fitting
            hand = game.hands[game.turn]
            tiles = "".join(self._pickable(t, t in fitting, t == hand[0]) for t in hand)
            tiles = f'<div class="hand" data-key="up" data-group>{tiles}</div>'
        else:
            tiles = self._resting(self.seat)
        active = " active" * (self.seat == self._active)
        return f'<div class="seat own{active}">{self._label(self.seat)}{tiles}</div>'

    def _pickable(self, tile: Tile, would_fit: bool, first: bool) -> str:
        rules, picking = self.game.rules, self.picking or Picking()
        staged = any(each.tile == tile for each in picking.staged)
        wrong = picking.refusal is not None and picking.tile == tile
        pointed = self.arrow is not None and tile in self.arrow.tiles
        states = {"staged": staged, "wrong": wrong, "fits": would_fit and not wrong}
        states |= {"pointed": pointed, "picked": tile == picking.tile}
        kinds = " ".join(kind for kind, is_so in states.items() if is_so)
        takes_keyboard = first and not picking.tile
        return (
            f'<button type="button" class="held {kinds}" data-key="{tile}" data-act="tile:{tile}" '
            f'data-drag="{tile}" aria-label="{escape(wording.tile_name(tile, rules))}" '
            f'aria-pressed="{str(staged or tile == picking.tile).lower()}"'
            f"{' data-focus' * takes_keyboard}>{svg.icon(tile, pictures=rules.pictures)}</button>"
        )

    def _controls(self) -> str:
        if self.controls is not None:
            return self.controls
        return "" if self.over else move_buttons(self.game, self.picking, self.arrow)


def move_buttons(game: Round, picking: Picking | None, pointed: Move | None = None) -> Markup:
    """Draw and Pass, or the button that lays waiting doubles."""
    if picking and picking.staged:
        tiles = listed(each.tile for each in picking.staged)
        return Markup(button(f"Lay just {tiles}", "lay", kind="primary"))
    # After a mistake, and for a child who cannot read, the button that is needed stands out.
    helps = picking is not None and (picking.refusal is not None or bool(game.rules.pictures))
    due = (pointed, *(game.legal_moves if helps else ()))
    buttons: list[tuple[str, Move, str]] = [("Draw", DRAW, _BACK)] if game.rules.draw else []
    buttons.append(("Pass", PASS, '<span aria-hidden="true">↷</span>'))
    html = "".join(
        button(
            label,
            move.kind,
            icon=icon,
            kind="primary due" if picking and move in due else "",
            enabled=picking is not None,
        )
        for label, move, icon in buttons
    )
    return Markup(html)


def _term(term: Term) -> str:
    """One term of the count, in the colour of the ring around its halves."""
    name = "house" if term.is_house else f"{term.end} double" if term.pips[1:] else term.end
    return (
        f'<span class="term" data-lights="{term.end}" style="--end: {END_COLOURS[term.end]}">'
        f"<b>{' + '.join(map(str, term.pips))}</b><small>{name}</small></span>"
    )
