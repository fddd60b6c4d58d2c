"""Diagrams for a pupil to fill in on paper. Lengths are in halves of a tile."""

from collections.abc import Sequence
from itertools import product

from domino.drawing import figures, svg
from domino.drawing.figures import Part
from domino.drawing.geometry import Box, Point
from domino.engine import Tile
from domino.text import _, listed


def _words(words: str, at: Point, size: float = 20, anchor: str = "middle") -> str:
    at *= svg.UNIT
    return svg.text(words, at.real, at.imag, size, "#000", f'text-anchor="{anchor}"')


def _line(start: Point, stop: Point) -> str:
    start, stop = start * svg.UNIT, stop * svg.UNIT
    path = f"M{start.real:g} {start.imag:g}L{stop.real:g} {stop.imag:g}"
    return f'<path d="{path}" stroke="#000" stroke-width="1.6"/>'


def _cell(box: Box, words: str = "") -> str:
    outline = svg.rectangle(box, 'fill="#fff" stroke="#000"', radius=0)
    return outline + (_words(words, box.centre, 24) if words else "")


def ten_frame(filled: int) -> Part:
    """Two rows of five places, with a dot in the first few."""
    cells = [Box(column, row, 1, 1) for row, column in product(range(2), range(5))]
    dots = (svg.rectangle(cell, 'fill="#000"', grow=-11, radius=9) for cell in cells[:filled])
    words = _("Ten places, with a dot in {filled}", filled=filled)
    return Part("".join([*map(_cell, cells), *dots]), Box(0, 0, 5, 2), words)


def scale(steps: int) -> Part:
    """The probability scale in equal steps, with room above it to mark."""
    length, marks = 10, {"0": _("impossible"), "½": _("even chance"), "1": _("certain")}
    ticks = (length * step / steps for step in range(steps + 1))
    body = _line(0, length) + "".join(_line(x - 0.2j, x + 0.2j) for x in ticks)
    size = min(18, 180 / max(svg.letters(marks[end]) for end in "01"))
    for at, (number, word) in enumerate(marks.items()):
        body += _words(number, at * length / 2 + 0.55j) + _words(word, at * length / 2 + 1.1j, size)
    return Part(body, Box(-1.2, -0.6, length + 2.4, 2), _("A scale from 0 to 1"))


def sample_space(tiles: Sequence[Tile], first_row: Sequence[str] = ()) -> Part:
    """A box for each first tile, down the side, with each second tile, along the top."""
    wide, high = 2.3, 1.2
    body = _words(_("2nd →"), wide - 0.1 + 0.25j, 17, "end") + _words(_("1st ↓"), 0.8j, 17, "start")
    for at, tile in enumerate(tiles, 1):
        for x, y in ((0.6, at * high + 0.6), (at * wide + 0.65, 0.5)):
            body += svg.placed(figures.lying([tile]).body, x * svg.UNIT, y * svg.UNIT)
    for row, column in product(range(len(tiles)), repeat=2):
        given = first_row[column] if first_row and not row else ""
        body += _cell(Box((column + 1) * wide, (row + 1) * high, wide, high), given)
    side, words = len(tiles) + 1, _("A grid with {tiles} on each side", tiles=listed(tiles))
    return Part(body, Box(0, 0, side * wide, side * high), words, tiles=frozenset(tiles))


def tree(outcomes: tuple[str, str], firsts: Sequence[str]) -> Part:
    """Two draws, with a box on each branch. Those of the first draw may be filled in."""

    def branch(start: Point, rise: float, outcome: str, given: str = "") -> str:
        stop = start + 3.4 + rise * 1j
        box = Box(start.real + 1.3, stop.imag - 0.6, 1.7, 1.2)
        lines = _line(start, complex(box.x, stop.imag)) + _line(complex(box.x, stop.imag), stop)
        return lines + _cell(box, given) + _words(outcome, stop + 0.15, size, "start")

    body, size = "", min(20, 130 / max(map(svg.letters, outcomes)))
    for side, outcome, given in zip((-1, 1), outcomes, firsts, strict=True):
        body += branch(0, 1.45 * side, outcome, given)
        for then, second in zip((-1, 1), outcomes, strict=True):
            body += branch(5.4 + 1.45j * side, 0.7 * then, second)
    return Part(body, Box(0, -2.75, 10.8, 5.5), _("A tree of two draws"))
