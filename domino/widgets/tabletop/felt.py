"""The playing surface: the seats, the tiles laid, the count and the learner's hand."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from domino.drawing import Macros, Spot, bounds, svg
from domino.drawing.board import END_COLOURS, Board, arrow
from domino.engine import Layout, Move, Placement, Round, Tile, Verdict, wording
from domino.engine.scoring import Count, Term, hand_value
from domino.text import _

_HTML = Macros("widgets/tabletop/felt.html")
_FIRST_SPOT = Spot(-0.5, 0.5)
_ROOM, _PHONE_ROOM = (470, 270), (350, 175)  # about the least that a board is given, in pixels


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
    picking: Picking | None  # None while the learner may not move
    narrow: bool  # whether the screen is a phone's
    arrow: Move | None  # a move to point at
    over: bool  # whether to show the round as finished
    seat: int  # who sits at the bottom
    shown: Collection[int]
    count: bool = True  # whether to give the count away, in a game that has one
    tags: Sequence[str] = ()  # a word beside each name, such as "you"
    controls: Markup | None = None  # in place of the Draw and Pass buttons
    waits_for: int | None = None  # a seat that must act before the turn moves on

    def html(self) -> Markup:
        return _HTML.whole(self)

    @property
    def others(self) -> list[int]:
        """The other seats, in the order of play."""
        return [*range(self.seat + 1, self.game.rules.players), *range(self.seat)]

    @property
    def active(self) -> int | None:
        """The seat that is to act."""
        if self.waits_for is not None or self.game.is_over:
            return self.waits_for
        return self.game.turn

    @property
    def has_boneyard(self) -> bool:
        """Whether there are tiles apart, or were any to draw."""
        return bool(self.game.boneyard or (self.game.rules.draw and self.game.setup.boneyard))

    @property
    def buttons(self) -> Markup:
        """What stands beside the learner's hand."""
        if self.controls is not None:
            return Markup(self.controls)
        return Markup() if self.over else move_buttons(self.game, self.picking, self.arrow)

    @property
    def sum(self) -> Count:
        """The count, with any doubles that are waiting."""
        return Count.of(self._layout(), self.game.rules)

    @property
    def points(self) -> int:
        """What that count scored: nothing, if it would have passed an exact target."""
        laid = [step for step in self.game.history if step.move.placements]
        is_void = laid and not laid[-1].points and not (self.picking and self.picking.staged)
        return 0 if is_void else self.sum.points

    def terms(self, count: Count) -> Iterator[tuple[Term, str, str]]:
        """Each term of a count, with its name and its end's colour."""
        for term in count.terms:
            end = wording.end_name(term.end)
            has_room = len(count.terms) <= 2 and not self.narrow
            name = _("{end} double", end=end) if term.pips[1:] and has_room else end
            yield term, _("house") if term.is_house else name, END_COLOURS[term.end]

    def has_won(self, seat: int) -> bool:
        """Whether a seat gets the cup."""
        result = self.game.result if self.over else None
        if result is None or not (self.game.rules.fish_matters or result.reached):
            return False
        return result.winner == self.game.rules.side(seat)

    def held(self, seat: int) -> Iterator[tuple[Tile, str, Markup]]:
        """Each tile of a hand, with its name and its picture."""
        rules = self.game.rules
        for tile in self.game.hands[seat]:
            yield tile, wording.tile_name(tile, rules), svg.icon(tile, pictures=rules.pictures)

    def worth(self, tile: Tile, seat: int) -> int:
        """What a tile that is left in a hand counts for."""
        hand, result = self.game.hands[seat], self.game.result
        is_valued = result and (result.eggs or any(seat in each.seats for each in result.awards))
        return hand_value(hand, self.game.rules) if is_valued and len(hand) == 1 else tile.pips

    def states(self, tile: Tile) -> str:
        """The classes of a tile that can be picked."""
        picked, staged, refusal, _prompt = self.picking or Picking()
        states = {
            "staged": any(each.tile == tile for each in staged),
            "wrong": refusal is not None and tile == picked,
            "fits": refusal is not None and tile != picked and tile in refusal.fitting,
            "pointed": self.arrow is not None and tile in self.arrow.tiles,
            "picked": tile == picked,
        }
        return " ".join(state for state, is_so in states.items() if is_so)

    def board(self) -> Markup:
        """The tiles laid, the open ends, and the marks on them."""
        game, refusal = self.game, self.picking.refusal if self.picking else None
        board = Board(self._layout(), game.rules, _PHONE_ROOM if self.narrow else _ROOM)
        down = len(game.layout.laid)
        just = len(game.history[-1].move.tiles) if game.history else 0
        body = "".join(
            f'<g data-key="{at} {laid.tile}" '
            f'class="laid{" new" * (down - just <= at < down)}{" staged" * (at >= down)}">'
            f"{board.tile(at)}</g>"
            for at, laid in enumerate(board.layout.laid)
        )
        is_counted = self.count and bool(game.rules.scorer)
        marks = board.counted() if is_counted else ""
        marks += "".join(map(board.joint, range(down - just, down)))
        if refusal is not None and refusal.rule == "no-match":
            end = refusal.end
            marks = board.clash(refusal.tile if end else None, [end] if end else game.ends)
        for _tile, end in self.arrow.placements if self.arrow and self.picking else ():
            marks += arrow(Spot.filling(board.labels[end]) if end else _FIRST_SPOT)
        # A claim is counted from the tiles, and an end's number would hide that a double is two.
        slots = "" if self.over or self.waits_for is not None else self._slots(board, is_counted)
        body += f'<g data-key="ends" data-group>{slots}</g>'
        body += f'<g data-key="marks" class="marks">{marks}</g>'
        label = svg.named(wording.position(game.view(self.seat)), "group")
        box = board.box(least=(7, 3.6), labels=not self.over)
        return svg.inline(body, box, f'class="board" data-zoom data-drop="" {label}')

    def _layout(self) -> Layout:
        return self.game.layout.after((self.picking or Picking()).staged, self.game.rules)

    def _slots(self, board: Board, is_counted: bool) -> str:
        game, picked = self.game, self.picking.tile if self.picking else None
        if not board.slots:
            outline = f'class="outline" fill="#fff1" stroke="{svg.CHALK}" stroke-dasharray="5 4"'
            act = ' data-act="end:"' if self.picking else ""
            return f"<g{act}>{svg.rectangle(bounds([_FIRST_SPOT]), outline, grow=-2)}</g>"
        slots = ""
        for end, number in board.layout.ends.items():
            fits = picked is not None and end in game.layout.ends_for(picked)
            gaps = {"end": wording.end_name(end), "half": wording.half_name(number, game.rules)}
            name = _("{end} end, shows {half}", **gaps)
            name = _("{end} end, shows {half}, fits", **gaps) if fits else name
            live = (
                f'data-act="end:{end}" data-drop="{end}" {svg.named(name, "button")} '
                f'tabindex="{0 if picked else -1}"{" data-focus" * fits}'
            )
            reach = svg.rectangle(board.labels[end], 'fill="transparent"', grow=15)
            slots += (
                f'<g data-key="{end}" class="slot{" fits" * fits}" {live if self.picking else ""}>'
                f"{reach}{board.slot(end, counted=is_counted)}</g>"
            )
        return slots


def move_buttons(game: Round, picking: Picking | None, pointed: Move | None = None) -> Markup:
    """Draw and Pass, or the button that lays waiting doubles."""
    staged = [each.tile for each in picking.staged] if picking else []
    # After a mistake, and for a child who cannot read, the button that is needed stands out.
    helps = picking is not None and (picking.refusal is not None or bool(game.rules.pictures))
    due = [
        move.kind for move in (pointed, *(game.legal_moves if helps else ())) if move and picking
    ]
    return _HTML.move_buttons(staged, game.rules.draw, due, picking is not None)
