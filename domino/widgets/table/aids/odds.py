"""Odds on the table: what a draw may bring, and who may hold each hidden tile."""

from __future__ import annotations

from functools import lru_cache
from html import escape

from domino.chance.hidden.clues import DRAWS, certainties, gave_away, next_draw
from domino.chance.hidden.holders import holders
from domino.drawing.triangles import KEY, triangles
from domino.engine.moves import DRAW
from domino.engine.view import View
from domino.widgets.panel.controls import button
from domino.widgets.table.aids.aid import Aid


class DrawOdds(Aid):
    """The odds of a draw, whenever the learner has to make one."""

    name = "draw"

    def beside(self) -> str:
        """A sentence, with what it assumes folded under it."""
        view = self.table.view
        if not (view and self.table.can_move) or view.rules.pictures:
            return ""
        return _draw_odds(view) if view.legal_moves == (DRAW,) else ""


class Triangles(Aid):
    """A triangle of the set for each other player, shaded by what the learner can work out."""

    name = "odds"
    can_start_open = True

    def on_toggle(self, _: str) -> None:
        """Show the triangles, or put them away."""
        self.is_open = not self.is_open

    def buttons(self) -> str:
        """The switch. Pictures have no odds."""
        if self.table.game.rules.pictures:
            return ""
        return button("Who holds what?", "odds.toggle", pressed=self.is_open)

    def below(self) -> str:
        """The triangles, until the hands are turned over."""
        view = self.table.view
        if not self.is_open or not view or view.rules.pictures:
            return ""
        if self.table.is_settled:
            return (
                '<p class="soft">Every hand is face up. Step back to see what you could tell.</p>'
            )
        return _triangles(view)


# A table is drawn many times for one position: at each pick, and while a bot thinks.
@lru_cache(maxsize=4)
def _draw_odds(view: View) -> str:
    return (
        f'<div class="card draw-odds" data-key="draw-odds"><p>{escape(str(next_draw(view)))}</p>'
        f'<details class="soft"><summary>What this assumes</summary>'
        f"<p>{escape(DRAWS['assumes'])}</p></details></div>"
    )


@lru_cache(maxsize=4)
def _triangles(view: View) -> str:
    chances = holders(view)
    drawings = "".join(each.html() for each in triangles(chances))
    last, *earlier = (escape(gave_away(view, at)) for at in _news(view))
    clues = "".join(f"<p>Before that: {clue}</p>" for clue in earlier)
    return (
        '<div class="felt stack holders" data-key="holders"><div class="clues">'
        f"<p><b>{last}</b> {escape(certainties(chances))}</p>{clues}</div>"
        f'<div class="triangles" style="--rows: {view.rules.highest + 1}">{drawings}</div>'
        f"<p><small>{KEY} {escape(DRAWS['assumes'])}</small></p></div>"
    )


def _news(view: View) -> list[int]:
    """The last move; then any telling turn of another player since this seat's own."""
    history = view.history
    news = [-1]
    for at in range(len(history) - 2, -1, -1):
        step = history[at]
        if view.seat in (step.seat, history[-1].seat):
            break
        drew = at > 0 and history[at - 1].move.kind == "draw"
        opened = at == 0 and view.by_opening_rule
        if step.seat != history[at + 1].seat and (step.move.kind == "pass" or drew or opened):
            news.append(at)
    return news
