"""A round with tiles to pick and lay: what the table and the challenges have in common."""

from typing import Any

from markupsafe import Markup

from domino.engine import DRAW, PASS, Move, Placement, Round, Tile, Verdict, single
from domino.text import _
from domino.widgets.panel.panel import Panel
from domino.widgets.tabletop.felt import Felt, Picking


class Tabletop(Panel):
    """Turns picks, drags and drops into moves. The engine judges each; a subclass plays it."""

    def __init__(self) -> None:
        super().__init__()
        self.narrow = False
        self._arrow: Move | None = None
        self.picking = Picking()

    @property
    def game(self) -> Round:
        """The round on the table."""
        raise NotImplementedError

    @property
    def can_move(self) -> bool:
        """Whether the learner may move now, for the seat whose turn it is."""
        return not self.game.is_over

    def play(self, move: Move) -> None:
        """The learner made this legal move."""
        raise NotImplementedError

    def refused(self, verdict: Verdict) -> None:
        """The learner tried a move that is not legal. The felt already shows it."""

    def felt(self, *, arrow: Move | None = None, over: bool | None = None, **rest: Any) -> Markup:
        """The table as HTML. The arguments are those of `Felt`, which needs `seat` and `shown`."""
        self._arrow = arrow
        over = self.game.is_over if over is None else over
        picking = self.picking if self.can_move else None
        return Felt(self.game, picking, self.narrow, arrow, over, **rest).html()

    def on_narrow(self, value: str) -> None:
        """The page has become as narrow as a phone, or wide again."""
        self.narrow = value == "true"

    def put_down(self) -> None:
        """Forget what was picked, as when the position changes."""
        self.picking = Picking()

    def on_tile(self, text: str) -> None:
        """Pick a tile; with one way to play it, that plays it."""
        tile, staged = Tile.parse(text), self.picking.staged
        if any(each.tile == tile for each in staged):
            self.picking = Picking(staged=tuple(each for each in staged if each.tile != tile))
        else:
            self._place(tile, None)

    def on_lift(self, text: str) -> None:
        """Begin to drag a tile, which lights the ends that it fits."""
        if self.can_move:
            self.picking = Picking(Tile.parse(text), self.picking.staged)

    def on_drop(self, text: str) -> None:
        """Let a tile go at an end, or anywhere else on the table."""
        tile, _, end = text.partition(":")
        self._place(Tile.parse(tile), end or None)

    def on_end(self, end: str) -> None:
        """Lay the picked tile at an end; with none picked, the tile that an arrow points at."""
        pointed = self._arrow.placements if self._arrow else ()
        tile = self.picking.tile or next((t for t, at in pointed if (at or "") == end), None)
        if tile:
            self._place(tile, end or None)
        elif self.can_move:
            self.end_without_a_tile()

    def end_without_a_tile(self) -> None:
        """The learner pressed an end before picking a tile."""
        self._ask(self.picking._replace(prompt=_("Pick one of your tiles first.")))

    def on_lay(self, _: str) -> None:
        """Lay the doubles that are waiting, and no more."""
        if self.picking.staged:
            self._attempt(Move.lay(self.picking.staged))

    def on_draw(self, _: str) -> None:
        """Draw a tile. Quick presses draw until a tile fits, and one too many is no mistake."""
        if not self.is_repeat or self.game.check(DRAW).legal:
            self._attempt(DRAW)

    def on_pass(self, _: str) -> None:
        self._attempt(PASS)

    def _place(self, tile: Tile, end: str | None) -> None:
        if not self.can_move:
            return
        staged = tuple(each for each in self.picking.staged if each.tile != tile)
        verdict = self.game.check(Move.lay([*staged, Placement(tile, end)]))
        chosen = set(verdict.move.placements)
        more = verdict.legal and [m for m in self.game.legal_moves if chosen < set(m.placements)]
        if more:
            prompt = _("You may add another double to this move. Pick it, or lay what you have.")
            self._ask(Picking(staged=verdict.move.placements, prompt=prompt))
        elif verdict.rule == "which-end":
            self._ask(Picking(tile, staged, prompt=str(self.game.check(single(tile, None)))))
        else:
            self._attempt(verdict.move, Picking(tile, staged))

    def _ask(self, picking: Picking) -> None:
        self.picking = picking
        self.announce(picking.prompt)

    def _attempt(self, move: Move, picking: Picking | None = None) -> None:
        if not self.can_move:
            return
        verdict = self.game.check(move)
        if verdict.legal:
            self.put_down()
            self.play(verdict.move)
        else:
            self.picking = (picking or Picking())._replace(refusal=verdict)
            self.announce(str(verdict))
            self.refused(verdict)
