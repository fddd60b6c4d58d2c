"""The picture of a guess: made when it is first needed, and as large as its room allows."""

import re
from functools import cached_property
from typing import Any

from markupsafe import Markup

from domino.drawing import Still, bounds, render, svg
from domino.drawing.board import Board
from domino.drawing.picture import picture
from domino.drawing.scenes import hand_groups, sheet_rows
from domino.engine import Drawable, Hand, Match, Round, Tile, View, sheet_words, wording
from domino.errors import DominoError
from domino.text import quote

_MOST_ROWS = 6  # of a score sheet in type; a longer one is scaled as a picture
_LEAST = 7, 2.8  # halves: a lone tile does not fill the table


class Exhibit:
    """Anything that draws itself, a function that gives such a thing, or None."""

    def __init__(self, given: object, *, young: bool = False) -> None:
        self._young = young
        self._given = given if callable(given) else _checked(given)

    @cached_property
    def _thing(self) -> Any:
        return _checked(self._given()) if callable(self._given) else self._given

    @cached_property
    def still(self) -> Still | None:
        """Its own picture, unless it has none or shows itself as HTML."""
        if isinstance(self._thing, Drawable):
            still = picture(self._thing)
            words = still.description
            return still._replace(description=wording.spelt(words) if self._young else words)
        return self._thing if isinstance(self._thing, Still) else None

    def html(self) -> Markup:
        """Tiles and tables are laid out anew: their stills have one shape, too wide for a phone."""
        thing, parts = self._thing, dict[str, object]()
        if thing is None:
            return Markup()
        if isinstance(thing, Round | View):
            parts = _position(thing)
        elif isinstance(thing, Hand | Tile):
            parts = {"heap": thing if isinstance(thing, Hand) else [thing]}
        elif isinstance(thing, Match) and len(thing.rounds) <= _MOST_ROWS:
            parts = {"rows": sheet_rows(thing), "standing": sheet_words.outlook(thing)}
        elif self.still is None:
            parts = {"paper": Markup(thing._repr_html_())}
        else:
            parts = {"is_upright": _is_upright(self.still)}
        return render("widgets/activities/exhibit.html", still=self.still, **parts)


def _position(game: Round | View) -> dict[str, object]:
    if isinstance(game, Round):
        view, hands = game.view(game.turn), list[Hand | None](game.hands)
    else:
        view = game
        hands = [view.hand if seat == view.seat else None for seat in range(view.rules.players)]
    board, is_counted = Board(view.layout, view.rules), bool(view.rules.scorer and view.layout.laid)
    body = board.tiles() + (board.counted() if is_counted else "")
    box = bounds(board.spots, least=_LEAST, margin=0.3)
    if not view.is_over:
        body += "".join(board.slot(end, counted=is_counted) for end in board.slots)
        box = board.box(_LEAST)
    return {
        "board": svg.inline(body, box) if view.layout.laid else "",
        "is_tall": box.height > max(4, box.width / 2.5),
        "groups": hand_groups(view, hands),
        "pictures": view.rules.pictures,
    }


def _is_upright(still: Still) -> bool:
    """Whether a picture is no wider than 4:3, so that words fit better beside it than under it."""
    size = re.search(r'viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"', str(still.image[:500]))
    return size is not None and 3 * float(size[1]) <= 4 * float(size[2])


def _checked(thing: object) -> object:
    if thing is None or isinstance(thing, Drawable | Still) or hasattr(thing, "_repr_html_"):
        return thing
    raise DominoError("{thing} does not draw itself, as a hand or a plot does.", thing=quote(thing))
