"""The coach's hint on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from domino.drawing import Box, svg
from domino.engine import Move, View, move_name
from domino.text import _
from domino.widgets.table.aids.aid import Aid

if TYPE_CHECKING:
    from domino.strategy.coach.hints import Hint, Option


class Hints(Aid):
    """A hint for the position in sight, worked out when it is asked for."""

    name = "hint"
    move_name = staticmethod(move_name)
    _asked: View | None = None
    _answer: Hint | None = None

    @property
    def is_asked(self) -> bool:
        """Whether a hint was asked for in this very position."""
        return self._asked is not None and self.table.can_move and self._asked == self.table.view

    @property
    def hint(self) -> Hint | None:
        """The hint for this position, once it is ready."""
        answer = self._answer
        return answer if self.is_asked and answer and answer.view == self._asked else None

    @property
    def call(self) -> str:
        """Points that lie unclaimed come before any move, which would end the chance to call."""
        game = self.table.game
        if game.unclaimed and self.table.front in self.table.callers:
            return _('First call "Muggins!" {count} They were not claimed.', count=game.count)
        return ""

    def on_ask(self, _: str) -> None:
        """Ask for a hint, or put it away."""
        view = self.table.view
        self._asked = view if self.table.can_move and not self.is_asked else None
        if self._asked and (excuse := self.excuse("coach")):
            self.table.announce(excuse)
        elif view and self._asked:
            self.table.later(lambda: _work_out(view), self._show)

    def _show(self, answer: Hint) -> None:
        if answer.view == self._asked:
            self._answer = answer
            words = self.for_a_child(answer) if answer.view.rules.pictures else repr(answer)
            self.table.announce(f"{self.call} {words}")

    def arrow(self) -> Move | None:
        """The best move."""
        return self.hint.best if self.hint else None

    def for_a_child(self, hint: Hint) -> str:
        """The advice with no figures."""
        move = move_name(hint.best, hint.view.rules)
        if hint.best.tiles:
            return _("Try {move}.", move=move)
        return _("Nothing fits: {move}.", move=move)

    def gauge(self, option: Option, hint: Hint) -> Markup:
        """A move's worth and its error, drawn."""
        from domino.drawing.hints import GAUGE, gauge

        box = Box(0, 0, *(side / svg.UNIT for side in GAUGE))
        body = gauge(option, hint, "currentColor")
        return svg.inline(body, box, 'class="gauge" aria-hidden="true"')


def _work_out(view: View) -> Hint:
    from domino.strategy.coach.hints import hint

    return hint(view)
