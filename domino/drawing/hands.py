"""A list of hands, laid out so that they can be counted by eye."""

from math import ceil

from domino.chance.counting import Hands
from domino.drawing import svg
from domino.drawing.picture import Still, draw
from domino.drawing.scenes import PAD, WIDTH, framed
from domino.text import _, ngettext, pgettext

_SCALE, _GAP, _ROWS = 0.8, 30, 5


@draw.register
def _hands(hands: Hands) -> Still:
    wrap = 17
    box = svg.row(hands[0] if hands else (), wrap=wrap)[1]
    width, height = (side * svg.UNIT * _SCALE + _GAP for side in (box.width, box.height))
    across = max(1, int((WIDTH - 2 * PAD + _GAP) // width))
    shown = hands[: across * _ROWS]
    across = ceil(len(shown) / ceil(len(shown) / across)) if shown else 1  # even rows
    title = ngettext("{n} hand", "{n} hands", len(hands))
    if len(shown) < len(hands):
        title = _("{hands}, of which these are the first {n}", hands=title, n=len(shown))
    body, bottom = svg.text(title, PAD, 28, 17, extra=svg.BOLD), 40.0
    for at, hand in enumerate(shown):
        row, column = divmod(at, across)
        x, y = PAD + column * width, 54 + row * height
        mat = svg.rectangle(box, f'fill="{svg.CHALK}" fill-opacity=".22"', grow=8, radius=10)
        body += svg.placed(mat + svg.row(hand, wrap=wrap)[0], x + 6, y, _SCALE)
        bottom = y + height - _GAP + 10
    words = "; ".join(map(str, shown)) or pgettext("hands", "none")
    return framed(body, bottom, f"{title}: {words}.")
