"""The drawings in a worksheet's questions, in black on white. Lengths are in halves of a tile."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from domino.drawing import svg
from domino.drawing.cards import laid_out
from domino.drawing.geometry import Box, Point, Spot, bounds
from domino.engine import wording
from domino.engine.presets import CLASSIC
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.engine.tiles import Tile
from domino.text import listed

ROOM = (84, 43)  # mm that a question leaves for its figure
SMALLEST, LARGEST = 5.4, 15  # mm to a half: pips must be easy to count
_GAP, _LABEL = 0.6, 0.75
_LARGEST_LABELLED = 10
_DASHED = 'fill="none" stroke="#000" stroke-dasharray="4 4"'


class Part(NamedTuple):
    """A drawing, the box that it fills, what it shows in words, and a label to print above it."""

    body: str
    box: Box
    words: str
    label: str = ""


class Figure(NamedTuple):
    """Some parts arranged, and how many millimetres a half gets."""

    html: str = "<figure></figure>"
    scale: float = LARGEST


def figure(*parts: Part, stacked: bool = False) -> Figure:
    """Parts in centred rows, broken wherever that lets them be largest."""
    widths = [0] if stacked else [20, 14, 10, 7, 0]
    return max((_arranged(parts, width) for width in widths), key=lambda each: each.scale)


def _arranged(parts: Sequence[Part], widest: float) -> Figure:
    rows: list[list[Part]] = [[]]
    for part in parts:
        if rows[-1] and _width([*rows[-1], part]) > widest:
            rows.append([])
        rows[-1].append(part)
    body, width, y = "", max(map(_width, rows)), 0.0
    for row in rows:
        y += _LABEL * any(part.label for part in row)
        x = (width - _width(row)) / 2
        for part in row:
            if part.label:
                body += svg.text(part.label, x * svg.UNIT, (y - 0.4) * svg.UNIT, 19, "#000")
            body += svg.placed(part.body, (x - part.box.x) * svg.UNIT, (y - part.box.y) * svg.UNIT)
            x += _width([part]) + 2 * _GAP
        y += max(part.box.height for part in row) + _GAP
    box = Box(-0.1, -0.1, width + 0.2, y - _GAP + 0.2)
    largest = _LARGEST_LABELLED if any(part.label for part in parts) else LARGEST
    scale = min(largest, ROOM[0] / box.width, ROOM[1] / box.height)
    words = ". ".join(f"{part.label}: {part.words}" if part.label else part.words for part in parts)
    size = f'width="{box.width * scale:.1f}mm" height="{box.height * scale:.1f}mm"'
    drawn = svg.inline(body, box, f'{size} role="img" aria-label="{escape(words)}"')
    return Figure(f"<figure>{drawn}</figure>", scale)


def _width(row: Sequence[Part]) -> float:
    widths = [max(part.box.width, len(part.label) * 0.25) for part in row]
    return sum(widths) + 2 * _GAP * (len(row) - 1)


def hand(
    tiles: Sequence[Tile], label: str = "", *, rules: Rules = CLASSIC, gap: float = 0.25
) -> Part:
    """Tiles standing in a row."""
    spots = [Spot(at * (1 + gap), at * (1 + gap) + 1j) for at in range(len(tiles))]
    return _tiles(tiles, spots, rules, label)


def lying(tiles: Sequence[tuple[int, int]], *, rules: Rules = CLASSIC, gap: float = 0.5) -> Part:
    """Tiles lying in a row, each with its first half on the left."""
    spots = [Spot(at * (2 + gap), at * (2 + gap) + 1) for at in range(len(tiles))]
    return _tiles(tiles, spots, rules, "")


def _tiles(tiles: Sequence[tuple[int, int]], spots: list[Spot], rules: Rules, label: str) -> Part:
    body = "".join(
        svg.tile(tile, spot, pictures=rules.pictures, paint=svg.INK)
        for tile, spot in zip(tiles, spots, strict=True)
    )
    words = " ".join("-".join(wording.half_name(n, rules) for n in tile) for tile in tiles)
    return Part(body, bounds(spots), words, label)


def hands(game: Round) -> list[Part]:
    """Each player's tiles under their name."""
    return [
        hand(tiles, name, rules=game.rules) if tiles else words("out", name)
        for name, tiles in zip(game.names, game.hands, strict=True)
    ]


def table(game: Round) -> Part:
    """The tiles that have been laid."""
    body, box = laid_out(game.layout, game.rules, svg.INK)
    laid = (f"{tile} {end or ''}".strip() for tile, end in game.layout.placements)
    return Part(body, box, f"On the table: {', '.join(laid)}")


def words(text: str, label: str = "") -> Part:
    """A word in the place of some tiles."""
    body = svg.text(text, 0, svg.UNIT, 22, "#000", 'font-style="italic"')
    return Part(body, Box(0, 0, len(text) * 0.3, 2), text, label)


def how_many(half: int, rules: Rules) -> Part:
    """A picture and a question mark, for a child who cannot read."""
    body = svg.face(half, 0, pictures=rules.pictures) + svg.text("?", 24, 0, 26, "#000")
    return Part(
        body, Box(-0.5, -0.5, 1.5, 1), f"How many show the {wording.half_name(half, rules)}"
    )


def to_draw(given: int | None = None, *, tiles: int = 1) -> Part:
    """Dashed tiles for a pupil to draw the pips in. The first half may be `given`."""
    places = [at * 2.5 + half for at in range(tiles) for half in (0, 1)]
    body = "".join(_square(x, given if x == 0 else None, radius=4) for x in places)
    shown = "An empty tile" if given is None else f"A tile with {given} and an empty half"
    return Part(body, bounds([Spot(0, places[-1])]), shown)


def dice(*faces: int) -> Part:
    """Dice that have been thrown."""
    body = "".join(_square(at * 1.3, face, radius=10) for at, face in enumerate(faces))
    box = bounds([Spot(0, 1.3 * (len(faces) - 1))])
    return Part(body, box, f"Dice that show {listed(faces)}")


def _square(centre: Point, pips: int | None, radius: float) -> str:
    box = bounds([Spot(centre, centre)])
    if pips is None:
        return svg.rectangle(box, _DASHED, radius=0)
    outline = svg.rectangle(box, 'fill="none" stroke="#000"', radius=radius)
    return outline + svg.face(pips, centre, colour="#000", lying=True)


def points(highest: int = 6) -> Part:
    """The numbers round a circle, on which to draw Euler's graph."""
    body = ""
    for number in range(highest + 1):
        at = -1j * 1j ** (4 * number / (highest + 1)) * 1.9 * svg.UNIT
        body += f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="14" fill="none" stroke="#000"/>'
        body += svg.text(str(number), at.real, at.imag, 18, "#000", 'text-anchor="middle"')
    return Part(body, Box(-2.3, -2.3, 4.6, 4.5), f"The numbers 0 to {highest} in a circle")
