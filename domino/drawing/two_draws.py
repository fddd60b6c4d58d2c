"""Two draws as a sample-space grid and as a tree diagram. A pale tile is of the kind wanted."""

import textwrap
from collections.abc import Callable, Collection
from itertools import product
from typing import NamedTuple

from domino.chance.two_draws import ROUTES, Pile, Route
from domino.drawing import svg
from domino.drawing.geometry import Box, Spot
from domino.drawing.trees import fraction
from domino.engine import Hand, Tile

GRID, TREE = Box(0, 0, 11.6, 11.2), Box(0, 0, 14.8, 10.4)
MOST_DRAWN = 6  # tiles; more are shown as squares and dots
_CENTRED = 'text-anchor="middle" font-weight="600"'
_LEFT, _TOP, _SIDE = 92, 76, 368  # of the grid's squares
_MAT = 'fill="#fff" fill-opacity=".16"'


class Diagram(NamedTuple):
    """What both pictures show. `control` gives the attributes of a route's part of one."""

    pile: Pile
    tiles: Hand  # the good ones first; none if the pile is not of tiles
    draws: tuple[str, str]  # what the first and the second are called
    kinds: tuple[str, str]  # and a good result and the other
    lit: Collection[Route]
    control: Callable[[Route], str] = lambda route: ""

    @property
    def has_tiles(self) -> bool:
        """Whether each tile is drawn."""
        return 0 < len(self.tiles) <= MOST_DRAWN

    def places(self, is_good: bool) -> range:
        """Where the good things stand in the pile, or the others."""
        return range(self.pile.good) if is_good else range(self.pile.good, self.pile.size)

    def tile(self, at: int, x: float, y: float, scale: float) -> str:
        """One of the tiles, lying with its middle at a point."""
        return _tile(self.tiles[at], at < self.pile.good, x, y, scale)


def grid(diagram: Diagram, *, folded: bool = False) -> str:
    """A row for each first draw and a column for each second. `folded` has each pair just once."""
    step = _SIDE / diagram.pile.size
    first, second = diagram.draws
    body = svg.text(second, _LEFT + _SIDE / 2, 12, 19, extra=_CENTRED)
    body += _upright(svg.text(first, 0, 0, 19, extra=_CENTRED), 12, _TOP + _SIDE / 2)
    body += _headings(diagram, step)
    for route in ROUTES:
        squares = product(diagram.places(route[0]), diagram.places(route[1]))
        block = "".join(_square(diagram, *at, route in diagram.lit, folded) for at in squares)
        body += f"<g {diagram.control(route)}>{block}</g>"
    return body


def _headings(diagram: Diagram, step: float) -> str:
    body = ""
    if diagram.has_tiles:
        for at in range(diagram.pile.size):
            along = (at + 0.5) * step
            body += diagram.tile(at, _LEFT + along, _TOP - 24, 0.7)
            body += diagram.tile(at, _LEFT - 34, _TOP + along, 0.7)
        return body
    for is_good, kind in zip((True, False), diagram.kinds, strict=True):
        places = diagram.places(is_good)
        along, width = (places.start + places.stop) / 2 * step, len(places) * step - 3
        label = _label(f"{kind} ({len(places)})", is_good, width)
        body += svg.placed(label, _LEFT + along, _TOP - 26)
        body += _upright(label, _LEFT - 26, _TOP + along)
    return body


def _square(diagram: Diagram, row: int, column: int, is_lit: bool, folded: bool) -> str:
    step = _SIDE / diagram.pile.size
    x, y, reach = _LEFT + (column + 0.5) * step, _TOP + (row + 0.5) * step, step * 0.46
    if row == column and not diagram.pile.put_back:
        arm = reach * (0.4 if diagram.has_tiles else 0.6)
        cross = f"M{x - arm:.1f} {y - arm:.1f}l{2 * arm:.1f} {2 * arm:.1f}m0 {-2 * arm:.1f}"
        cross += f"l{-2 * arm:.1f} {2 * arm:.1f}"
        return f'<path d="{cross}" stroke="{svg.ALARM}" stroke-width="{max(1.5, step / 20):.1f}"/>'
    is_twin = folded and row > column
    paint = f'fill="{svg.GOLD}"' if is_lit else _MAT
    corner = f'x="{x - reach:.1f}" y="{y - reach:.1f}" rx="{step / 9:.1f}"'
    body = f'<rect {corner} width="{2 * reach:.1f}" height="{2 * reach:.1f}" {paint}/>'
    if diagram.has_tiles:
        body += diagram.tile(row, x, y - step * 0.19, step / 112)
        body += diagram.tile(column, x, y + step * 0.19, step / 112)
    return f'<g opacity="{0.13 if is_twin else 1}">{body}</g>' if row > column else body


def tree(diagram: Diagram, grown: int = 3) -> str:
    """The pile, its first branches, its second, and the products: `grown` parts after the pile."""
    pile = diagram.pile
    parts = [_pile(diagram, range(pile.size), 36, 226), "", ""]
    for at, (draw, x) in enumerate(zip(diagram.draws, (182, 342), strict=True), 1):
        parts[at] += svg.text(draw, x, 14, 19, extra=_CENTRED)
    buds = ["", "", ""]
    for first, y in ((True, 130), (False, 322)):
        buds[1] += _twig(72, 226, 136, y)
        parts[1] += _branch(72, 226, 136, y, pile.branch(first), first)
        parts[1] += svg.placed(_label(diagram.kinds[not first], first, 92), 182, y)
        gone = None if pile.put_back else diagram.places(first)[0]
        left = [at for at in range(pile.size) if at != gone]
        parts[1] += _pile(diagram, left, 182, y + (-57 if first else 57), across=2)
        for second, leaf in ((True, y - 48), (False, y + 48)):
            buds[2] += _twig(228, y, 296, leaf)
            parts[2] += _branch(228, y, 296, leaf, pile.after(first).branch(second), second)
            parts[2] += svg.placed(_label(diagram.kinds[not second], second, 92), 342, leaf)
    parts.append("".join(_product(diagram, route, 82 + 96 * at) for at, route in enumerate(ROUTES)))
    shown = (f'<g class="chance-part">{part}</g>' for part in parts[1 : grown + 1])
    return "".join([parts[0], *shown, *buds[grown + 1 :]])


def _curve(x: float, y: float, to_x: float, to_y: float) -> str:
    middle = (x + to_x) / 2
    return f'd="M{x} {y}C{middle:g} {y} {middle:g} {to_y} {to_x} {to_y}" fill="none"'


def _twig(x: float, y: float, to_x: float, to_y: float) -> str:
    """Where a branch will grow."""
    pen = f'stroke="{svg.CHALK}" stroke-opacity=".3" stroke-width="2" stroke-dasharray="3 6"'
    return f"<path {_curve(x, y, to_x, to_y)} {pen}/>"


def _branch(
    x: float, y: float, to_x: float, to_y: float, chance: tuple[int, int], is_upper: bool
) -> str:
    """The likelier it is, the thicker."""
    pen = f'stroke="{svg.CHALK}" stroke-width="{1 + 9 * chance[0] / chance[1]:.1f}"'
    line = f'<path class="chance-branch" pathLength="1" {_curve(x, y, to_x, to_y)} {pen}/>'
    return line + fraction(*chance, x + 19, to_y + (-2 if is_upper else 2), 22, svg.GOLD)


def _product(diagram: Diagram, route: Route, y: float) -> str:
    is_lit, pile = route in diagram.lit, diagram.pile
    paint, ink = (f'fill="{svg.GOLD}"', svg.BLACK.body) if is_lit else (_MAT, svg.CHALK)
    body = f'<rect x="396" y="{y - 38}" width="192" height="76" rx="12" {paint}/>'
    terms = [*pile.branches(route), (pile.ways([route]), pile.outcomes)]
    for term, x, sign in zip(terms, (424, 486, 554), ("×", "=", ""), strict=True):
        body += fraction(*term, x, y, 23, ink) + svg.text(sign, x + 31, y, 21, ink, _CENTRED)
    return f"<g {diagram.control(route)}>{body}</g>"


def _pile(diagram: Diagram, places: Collection[int], x: float, y: float, across: int = 1) -> str:
    """What there is to draw from, around a point: tiles if they are few, or else dots."""
    scale = 0.8 if across == 1 else 0.5
    width, height = 84 * scale, 43 * scale
    if not diagram.has_tiles:
        across, width, height = 4 * across - (across > 1), 12, 12
    rows, body = -(-len(places) // across), ""
    for order, at in enumerate(places):
        row, column = divmod(order, across)
        spot = x + (column - (across - 1) / 2) * width, y + (row - (rows - 1) / 2) * height
        if diagram.has_tiles:
            body += diagram.tile(at, *spot, scale)
        else:
            paint = _colours(at < diagram.pile.good)
            body += f'<circle cx="{spot[0]:g}" cy="{spot[1]:g}" r="5" {paint}/>'
    return body


def _label(words: str, is_good: bool, width: float) -> str:
    """Words on a pale or a dark card, around the origin."""
    lines = textwrap.wrap(words, max(9, int(width / 9.5)), max_lines=2, placeholder="…")
    size = min(18, 1.5 * width / max(map(svg.letters, lines)))
    box = f'x="{-width / 2:g}" y="-21" width="{width:g}" height="42" rx="9"'
    body, ink = f"<rect {box} {_colours(is_good)}/>", _paint(is_good).pips
    for at, line in enumerate(lines):
        body += svg.text(line, 0, (at - (len(lines) - 1) / 2) * 18 - 1, size, ink, _CENTRED)
    return body


def _paint(is_good: bool) -> svg.Paint:
    return svg.IVORY if is_good else svg.BLACK


def _colours(is_good: bool) -> str:
    return f'fill="{_paint(is_good).body}" stroke="{_paint(is_good).edge}"'


def _tile(tile: Tile, is_good: bool, x: float, y: float, scale: float) -> str:
    return svg.placed(svg.tile(tile, Spot(-0.5, 0.5), paint=_paint(is_good)), x, y, scale)


def _upright(body: str, x: float, y: float) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate(-90)">{body}</g>'
