"""Odds on the table: what a draw may bring, and who may hold each hidden tile."""

from functools import lru_cache

from markupsafe import Markup

from domino.drawing import Macros
from domino.engine import DRAW, View
from domino.text import _
from domino.widgets.table.aids.aid import Aid
from domino.widgets.table.bare import BareTable

_HTML = Macros("widgets/table/aids/odds.html")


class TableOdds(Aid):
    """The odds of a draw that the learner has to make, and the triangles if they are asked for."""

    name = "odds"

    def __init__(self, table: BareTable) -> None:
        super().__init__(table)
        # A table is drawn many times for one position: at each pick, and while a bot thinks.
        self.draw_odds, self.triangles = lru_cache(4)(_draw_odds), lru_cache(4)(_triangles)

    def on_toggle(self, _: str) -> None:
        """Show the triangles, or put them away."""
        self.is_open = not self.is_open

    @property
    def must_draw(self) -> bool:
        """Whether the learner has to draw."""
        return self.table.can_move and self.table.game.legal_moves == (DRAW,)


def _draw_odds(view: View) -> Markup:
    """A sentence, with what it assumes folded under it."""
    from domino.chance.hidden.clues import assumes, next_draw

    return _HTML.draw_odds(next_draw(view), assumes(view))


def _triangles(view: View) -> Markup:
    """A triangle of the set for each other player, shaded by what the learner can work out."""
    from domino.chance.hidden.clues import assumes, certainties, gave_away
    from domino.chance.hidden.holders import holders
    from domino.drawing.triangles import KEY, triangles

    chances, clues = holders(view), [gave_away(view, at) for at in _news(view)]
    notes = _(KEY), assumes(view)
    return _HTML.triangles(clues, certainties(chances), triangles(chances), view.rules, notes)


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
