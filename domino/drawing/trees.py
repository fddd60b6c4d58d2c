"""The tree diagram of drawing until a tile fits."""

from fractions import Fraction

from domino.chance.bazaar import Tree
from domino.chance.distribution import amount
from domino.drawing import svg
from domino.drawing.felt import on_felt
from domino.drawing.geometry import Box
from domino.drawing.picture import Still, draw
from domino.text import _

_ROW, _FIT, _TERM = 96, 130, 56  # between draws; along to a fit; between the terms of a product
_CENTRED = 'text-anchor="middle"'


@draw.register
def _tree(tree: Tree) -> Still:
    """Misses run down the left. Each fit branches off, and has its product beside it."""
    lines = marks = ""
    runs = tree.runs
    for at, run in enumerate(runs):
        y, (fitting, left) = at * _ROW, run[-1]
        lines += _branch(0, y, _FIT, y, svg.GOLD) + fraction(fitting, left, _FIT / 2, y - 27, 18)
        if fitting < left:
            lines += _branch(0, y, 0, y + _ROW, svg.ALARM)
            lines += fraction(left - fitting, left, -30, y + _ROW / 2, 18)
        marks += _mark("✕", 0, y, svg.ALARM) if at else _mark("", 0, y, svg.CHALK)
        marks += _mark("✓", _FIT, y, svg.GOLD) + _product(run, tree.chance(at + 1), y)
    bottom = (len(runs) - 1) * _ROW
    if fitting < left:
        bottom += _ROW
        marks += _mark("✕", 0, bottom, svg.ALARM) + svg.text(_("and so on"), 30, bottom, 18)
    box = (-64, -68, _FIT + _TERM * (len(runs) + 1) + 130, bottom + 112)
    words = _("A tree diagram of drawing until a tile fits. {runs}.", runs=repr(tree))
    return on_felt(lines + marks, Box(*(side / svg.UNIT for side in box)), words)


def _product(run: list[tuple[int, int]], chance: Fraction, y: float) -> str:
    body = svg.text(amount(len(run), "draw"), _FIT + 34, y - 38, 15, svg.GOLD)
    x = _FIT + 52.0
    for at, term in enumerate(run, 1):
        body += fraction(*term, x, y, 21)
        body += svg.text("×" if at < len(run) else "=", x + _TERM / 2, y, 20, extra=_CENTRED)
        x += _TERM
    return body + fraction(*chance.as_integer_ratio(), x + 10, y, 21, svg.GOLD)


def fraction(top: int, bottom: int, x: float, y: float, size: int, ink: str = svg.CHALK) -> str:
    """One number over another, made smaller if they are long."""
    digits = len(str(bottom))
    small = size * min(1, 2.6 / digits)
    reach = small * (0.32 * digits + 0.1)
    return (
        svg.text(str(top), x, y - small * 0.62, small, ink, _CENTRED)
        + f'<path d="M{x - reach:g} {y:g}h{2 * reach:g}" stroke="{ink}" stroke-width="1.5"/>'
        + svg.text(str(bottom), x, y + small * 0.66, small, ink, _CENTRED)
    )


def _branch(x: float, y: float, to_x: float, to_y: float, ink: str) -> str:
    return f'<path d="M{x:g} {y:g}L{to_x:g} {to_y:g}" stroke="{ink}" stroke-width="3"/>'


def _mark(sign: str, x: float, y: float, fill: str) -> str:
    disc = f'<circle cx="{x:g}" cy="{y:g}" r="{18 if sign else 9}" fill="{fill}"/>'
    return disc + svg.text(sign, x, y, 20, svg.BLACK.body, _CENTRED)
