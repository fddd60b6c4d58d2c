"""A hint as a picture: each move with its estimate, the error, and the reasons."""

from domino.drawing import svg
from domino.drawing.picture import Still, draw
from domino.drawing.scenes import PAD, WIDTH, framed, wrapped
from domino.engine import move_name
from domino.strategy.coach.hints import Hint, Option

GAUGE = 200, 14
"""The width and height of a gauge."""


def gauge(option: Option, hint: Hint, colour: str) -> str:
    """A dot at a move's worth, and a bar across its error, on one scale for the whole hint."""
    worths = [each.worth for each in hint.options]
    low, high = 0.0, 1.0
    if option.is_in_points:
        low, high = min(-1, *(w.low for w in worths)), max(1, *(w.high for w in worths))
    zero, left, middle, right = (
        6 + (GAUGE[0] - 12) * (value - low) / (high - low)
        for value in (0, option.worth.low, option.worth.value, option.worth.high)
    )
    return (
        f'<g stroke="{colour}" fill="{colour}">'
        f'<path d="M6 7H{GAUGE[0] - 6}M{zero:.1f} 0v14" opacity=".35"/>'
        f'<path d="M{zero:.1f} 7H{middle:.1f}" stroke-width="8" opacity=".45"/>'
        f'<path d="M{left:.1f} 1v12m0-6H{right:.1f}m0-6v12" stroke-width="1.5"/>'
        f'<circle cx="{middle:.1f}" cy="7" r="2"/></g>'
    )


@draw.register
def _hint(hint: Hint) -> Still:
    rules, bold = hint.view.rules, 'font-weight="600"'
    body, y = wrapped(hint.advice, PAD, 17, bold)
    for option in hint.options:
        colour = svg.GOLD if option.is_close else svg.CHALK
        tiles, box = svg.row(option.move.tiles, pictures=rules.pictures)
        body += f'<path d="M{PAD} {y + 4:g}H{WIDTH - PAD}" stroke="{svg.CHALK}" opacity=".2"/>'
        body += svg.placed(tiles, PAD, y + 12, 0.55)
        name, x = move_name(option.move, rules), PAD + box.width * svg.UNIT * 0.55 + 12
        body += svg.text(name, x, y + 34, min(17, 440 / len(name)), colour, bold)
        body += svg.placed(gauge(option, hint, colour), WIDTH - PAD - 360, y + 27)
        figure = f"{option.figure} {option.margin}"
        body += svg.text(figure, WIDTH - PAD, y + 34, 16, colour, 'text-anchor="end"')
        lines, y = wrapped(" ".join(option.reasons), y + 64, 14)
        body += lines
    method, y = wrapped(hint.method, y + 10, 12, 'opacity=".85"')
    return framed(body + method, y, " ".join([*repr(hint).splitlines(), hint.method]))
