"""Lines and rings of tiles on a closed track, and Euler's graph of them."""

import cmath
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from domino.chance.chains import Chain, Graph, why
from domino.drawing import svg
from domino.drawing.board import END_COLOURS
from domino.drawing.felt import on_felt
from domino.drawing.geometry import Box, Spot, bounds
from domino.drawing.picture import Still, draw
from domino.engine import Hand, Tile
from domino.text import _, listed, pgettext

GRAPH_BOX = Box(0, 0, 8.5, 8.5)
_CENTRE, _RADIUS, _POINT = 170 + 170j, 108, 17
_STRAIGHT = 8  # the most tiles in a line that is drawn without corners


def track(places: int, upright: float = 0.33) -> list[Spot]:
    """Places for tiles, clockwise round a rectangle, with the last touching the first.

    `upright` is the share of the way round that runs up or down: one half makes a square.
    """
    places = max(2, places)
    height = 2 if places < 4 else max(3, round((places + 2) * upright))
    width = places + 2 - height
    steps = [1] * (width - 1) + [1j] * (height - 1) + [-1] * (width - 1) + [-1j] * (height - 1)
    cells = [sum(steps[:at], 0.5 + 0.5j) for at in range(len(steps))]
    return [Spot(*cells[at : at + 2]) for at in range(0, len(cells), 2)]


def chain_words(laid: Sequence[tuple[int, int]]) -> str:
    """The tiles in order, each as it lies."""
    return ", ".join(f"{left}-{right}" for left, right in laid) or _("no tiles")


@draw.register
def _chain(chain: Chain) -> Still:
    closed = len(chain) > 2 and chain[0][0] == chain[-1][1]
    if closed or len(chain) > _STRAIGHT:
        spots = track(len(chain) + (not closed), upright=0.42)
    else:
        spots = [Spot(2 * at + 0.5 + 0.5j, 2 * at + 1.5 + 0.5j) for at in range(len(chain) or 1)]
    body = "".join(svg.tile(pair, spot) for pair, spot in zip(chain, spots, strict=False))
    if chain and not closed:
        gold = f'fill="none" stroke="{svg.GOLD}" stroke-width="4"'
        ends = spots[0].inner, spots[len(chain) - 1].outer
        body += "".join(svg.rectangle(bounds([Spot(end, end)]), gold) for end in ends)
    box = bounds(spots, margin=0.4)
    if chain and (scale := (box.height - 3.4) / GRAPH_BOX.height) > 0.8:  # room for its graph
        corner = complex(box.x + box.width / 2, box.y + box.height / 2) * svg.UNIT - _CENTRE * scale
        graph = euler_graph(Graph(Hand(chain)), odd_marked=True)
        body += svg.placed(graph, corner.real, corner.imag, scale)
    tiles = chain_words(chain)
    words = _("A ring: {tiles}.", tiles=tiles) if closed else _("A line: {tiles}.", tiles=tiles)
    return on_felt(body, box, words)


@draw.register
def _graph(graph: Graph) -> Still:
    return on_felt(euler_graph(graph, odd_marked=True), GRAPH_BOX, graph_words(graph, True))


def graph_words(graph: Graph, with_reason: bool) -> str:
    """Euler's graph for a reader who cannot see it."""
    paths = (_("{paths} at {number}", paths=n, number=at) for at, n in graph.halves.items())
    words = _(
        "Euler's graph: a point for each number, a path for each tile. Paths: {paths}.",
        paths=listed(paths) or 0,
    )
    return f"{words} {why(graph.tiles)}" if with_reason else words


def euler_graph(
    graph: Graph,
    *,
    walked: Iterable[tuple[int, int]] | None = None,
    ends: Mapping[str, int] | None = None,
    odd_marked: bool = False,
) -> str:
    """A point for each number and a path for each tile. Paths not yet `walked` are dashed."""
    numbers = [number for group in graph.groups for number in group]
    outwards = {
        number: cmath.rect(1, cmath.tau * (at / len(numbers) - 0.25))
        for at, number in enumerate(numbers)
    }
    done = Counter(graph.tiles if walked is None else Hand(walked))
    solid = f'stroke="{svg.CHALK if walked is None else svg.GOLD}" stroke-width="3.5"'
    dashed = f'stroke="{svg.CHALK}" stroke-width="1.6" stroke-dasharray="5 4"'
    body = "".join(
        f'<path d="{_path(tile, copy, outwards)}" fill="none" '
        f"{solid if copy < done[tile] else dashed}/>"
        for tile, copies in Counter(graph.tiles).items()
        for copy in range(copies)
    )
    odd = pgettext("number", "odd")
    size = min(15, 68 / svg.letters(odd))
    for number, halves in graph.halves.items():
        at = _rounded(_CENTRE + _RADIUS * outwards[number])
        for ring, (end, shown) in enumerate((ends or {}).items()):
            if shown == number:
                colour = f'fill="none" stroke="{END_COLOURS[end]}" stroke-width="3.5"'
                body += f'<circle cx="{at.real:g}" cy="{at.imag:g}" r="{21 + 4 * ring}" {colour}/>'
        body += _point(number, at, is_odd := odd_marked and halves % 2 == 1)
        if is_odd:
            aside = 0.3 + 0.95j if (number, number) in graph.tiles else 1  # clear of a loop
            label = _rounded(at + outwards[number] * aside * 38)
            body += svg.text(odd, label.real, label.imag, size, svg.CHALK, 'text-anchor="middle"')
    return body


def _point(number: int, at: complex, is_odd: bool) -> str:
    """A disc, or for an odd point a square."""
    fill, corner = (svg.ALARM, 3) if is_odd else (svg.CHALK, _POINT)
    centre = Box(at.real / svg.UNIT, at.imag / svg.UNIT, 0, 0)
    shape = svg.rectangle(centre, f'fill="{fill}"', grow=_POINT, radius=corner)
    bold = 'text-anchor="middle" font-weight="700"'
    return shape + svg.text(str(number), at.real, at.imag, 20, svg.BLACK.body, bold)


def _path(tile: Tile, copy: int, outwards: Mapping[int, complex]) -> str:
    """A straight path, a bowed one for a second copy of a tile, or a loop for a double."""
    start, stop = (_CENTRE + _RADIUS * outwards[half] for half in tile)
    if tile.is_double:
        reach = outwards[tile.high] * (52 + 12 * copy)
        bends = [start + reach * (1 + 0.9j), start + reach * (1 - 0.9j)]
    else:
        bow = (stop - start) * 0.12j * ((copy + 1) // 2) * (-1) ** copy
        bends = [start + (stop - start) * part + bow for part in (0.3, 0.7)]
    first, *others = (f"{p.real:g} {p.imag:g}" for p in map(_rounded, [start, *bends, stop]))
    return f"M{first}C{' '.join(others)}"


def _rounded(point: complex) -> complex:
    """To a whole unit, so that the last digit of a sine cannot change a picture."""
    return complex(round(point.real + 0.01), round(point.imag + 0.01))
