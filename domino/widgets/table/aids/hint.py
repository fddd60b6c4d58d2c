"""The coach's hint on the table."""

from __future__ import annotations

from html import escape

from domino.drawing import svg
from domino.drawing.hints import GAUGE, gauge
from domino.engine.moves import Move
from domino.engine.view import View
from domino.engine.wording import move_name
from domino.strategy.coach.hints import Hint, Option, hint
from domino.widgets.panel.controls import button, notice
from domino.widgets.table.aids.aid import Aid

MOVES_SHOWN = 2


class Hints(Aid):
    """A hint for the position in sight, worked out when it is asked for."""

    name = "hint"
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

    def on_ask(self, _: str) -> None:
        """Ask for a hint, or put it away."""
        view = self.table.view
        if self.is_asked or not (view and self.table.can_move):
            self._asked = None
            return
        self._asked = view
        self.table.later(lambda: hint(view), self._show)

    def _show(self, answer: Hint) -> None:
        if answer.view == self._asked:
            self._answer = answer
            self.table.announce(self._call)
            self.table.announce(
                _for_a_child(answer) if answer.view.rules.pictures else repr(answer)
            )

    def buttons(self) -> str:
        """The button, while there are moves to make."""
        if self.table.is_settled:
            return ""
        return button("Hint", "hint.ask", enabled=self.table.can_move, pressed=self.is_asked)

    def arrow(self) -> Move | None:
        """The best move."""
        return self.hint.best if self.hint else None

    def beside(self) -> str:
        """The advice and the best moves; the others are folded away."""
        if not self.is_asked:
            return ""
        body = _advice(self.hint) if self.hint else "<p>The coach is thinking…</p>"
        call = notice(self._call)
        return f'<div class="card stack coach-hint" data-key="hint">{call}{body}</div>'

    @property
    def _call(self) -> str:
        """Points that lie unclaimed come before any move, which would end the chance to call."""
        game = self.table.game
        if game.unclaimed and self.table.front in self.table.callers:
            return f'First call "Muggins!" {game.count} They were not claimed.'
        return ""


def _for_a_child(hint: Hint) -> str:
    move = move_name(hint.best, hint.view.rules)
    return f"Try {move}." if hint.best.tiles else f"Nothing fits: {move}."


def _advice(hint: Hint) -> str:
    if hint.view.rules.pictures:
        return f'<p class="move">{_icons(hint.best, hint)}<b>{escape(_for_a_child(hint))}</b></p>'
    advice = f"<p><b>{escape(hint.advice)}</b></p>"
    if len(hint.options) == 1:
        return f"{advice}<p>{escape(' '.join(hint.options[0].reasons[:1]))}</p>"
    rows = [_row(option, hint) for option in hint.options]
    rest = "".join(rows[MOVES_SHOWN:])
    more = f"<details><summary>The other moves</summary>{rest}</details>" if rest else ""
    return (
        f"{advice}{''.join(rows[:MOVES_SHOWN])}{more}"
        f'<details class="soft" data-key="method"><summary>What the figures mean</summary>'
        f"<p>{escape(hint.method)}</p></details>"
    )


def _icons(move: Move, hint: Hint) -> str:
    pictures = hint.view.rules.pictures
    return "".join(svg.icon(tile, pictures=pictures, lying=True) for tile in move.tiles)


def _row(option: Option, hint: Hint) -> str:
    name = escape(move_name(option.move, hint.view.rules))
    figure = f"<b>{'' if option.points else 'wins '}{option.figure}</b> {option.margin}"
    return (
        f'<div class="option"><p class="move">{_icons(option.move, hint)}<b>{name}</b>'
        f'<span class="figure">{figure}</span></p>'
        f'<svg class="gauge" viewBox="0 0 {GAUGE[0]} {GAUGE[1]}" aria-hidden="true">'
        f"{gauge(option, hint, 'currentColor')}</svg>"
        f'<p class="soft">{escape(" ".join(option.reasons))}</p></div>'
    )
