"""A list of hands, laid out so that they can be counted by eye."""

from math import ceil

from domino.chance.counting import Hands
from domino.drawing import svg
from domino.drawing.felt import on_felt
from domino.drawing.geometry import Box
from domino.drawing.picture import Still, draw
from domino.text import _, ngettext, pgettext

_GAP, _TITLE = 0.8, 1.1  # in halves, as are all lengths here
_MOST_TILES, _SHAPE = 100, 1.6  # the best width for a height of 1


@draw.register
def _hands(hands: Hands) -> Still:
    every = hands.among or hands
    box = svg.row(every[0] if every else ())[1]
    shown = every[: max(1, _MOST_TILES // len(every[0]))] if every else []
    width, height = box.width + _GAP, box.height + _GAP
    rows = max(1, min(len(shown), round((len(shown) * width / height / _SHAPE) ** 0.5)))
    across = ceil(len(shown) / rows) or 1
    title = ngettext("{n} hand", "{n} hands", len(every))
    if hands.among:
        title = _("{hands}, with {n} left", hands=title, n=len(hands))
    if len(shown) < len(every):
        title = _("{hands}, of which these are the first {n}", hands=title, n=len(shown))
    body = svg.text(title, -8, -0.8 * svg.UNIT, 22, extra=svg.BOLD)
    for at, hand in enumerate(shown):
        row, column = divmod(at, across)
        mat = svg.rectangle(box, f'fill="{svg.CHALK}" fill-opacity=".22"', grow=8, radius=10)
        tiles = mat + svg.row(hand)[0]
        tiles = tiles if hand in hands else _struck_out(tiles, box)
        body += svg.placed(tiles, column * width * svg.UNIT, row * height * svg.UNIT)
    wide = max(across * width, len(title) * 0.34) + 0.4
    felt = Box(-0.6, -0.4 - _TITLE, wide, ceil(len(shown) / across) * height + 0.2 + _TITLE)
    words = "; ".join(str(hand) for hand in shown if hand in hands) or pgettext("hands", "none")
    return on_felt(body, felt, f"{title}: {words}.")


def _struck_out(drawing: str, box: Box) -> str:
    x, y = box.width * svg.UNIT, box.height * svg.UNIT
    pen = f'stroke="{svg.ALARM}" stroke-width="4" stroke-linecap="round"'
    return f'<g opacity=".45">{drawing}</g><path d="M0 0L{x:g} {y:g}M0 {y:g}L{x:g} 0" {pen}/>'
