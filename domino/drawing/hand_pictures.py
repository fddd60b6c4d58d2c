"""A list of hands, laid out so that they can be counted by eye."""

from domino.chance.counting import Hands
from domino.chance.distribution import counted
from domino.drawing import svg
from domino.drawing.picture import Still, draw
from domino.drawing.scenes import PAD, WIDTH, framed

_SCALE, _GAP, _ROWS = 0.8, 26, 5


@draw.register
def _hands(hands: Hands) -> Still:
    wrap = 17
    box = svg.row(hands[0] if hands else (), wrap=wrap)[1]
    width, height = (side * svg.UNIT * _SCALE + _GAP for side in (box.width, box.height))
    across = max(1, int((WIDTH - 2 * PAD + _GAP) // width))
    shown = hands[: across * _ROWS]
    title = counted(len(hands), "hand")
    if len(shown) < len(hands):
        title += f", of which these are the first {len(shown)}"
    body, bottom = svg.text(title, PAD, 28, 17, extra='font-weight="600"'), 40.0
    for at, hand in enumerate(shown):
        row, column = divmod(at, across)
        x, y = PAD + column * width, 54 + row * height
        body += svg.placed(svg.row(hand, wrap=wrap)[0], x, y, _SCALE)
        bottom = y + height - _GAP + 10
    return framed(body, bottom, f"{title}: {'; '.join(map(str, shown)) or 'none'}.")
