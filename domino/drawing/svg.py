"""Tiles and text as SVG. It needs no style sheet, so it looks the same inline and in an image.

The pieces of a drawing are plain strings, to be added up. A whole `<svg>` for a page is `Markup`.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from domino.drawing.geometry import Box, Point, Spot, bounds
from domino.engine import Picture, Tile

UNIT = 40  # the side of a half, in SVG units
FELT, CHALK, GOLD, ALARM = "#1d5c48", "#f4f1e8", "#ffd166", "#ff8a70"
FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
BOLD = 'font-weight="600"'
EMOJI = "'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', sans-serif"


class Paint(NamedTuple):
    """The colours of a tile."""

    body: str
    edge: str
    pips: str


BLACK = Paint("#16171b", "#8b909b", "#ffffff")
IVORY = Paint("#fffaf0", "#8a8372", "#16171b")  # pictures do not show on black
INK = Paint("#ffffff", "#000000", "#000000")  # for paper

# Pips on a 3 × 3 grid numbered in reading order, for a standing tile.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")
_MANY_PIPS = {10: (4, 2, 4), 11: (4, 3, 4), 12: (4, 4, 4)}  # how many in each of three columns


def text(words: str, x: float, y: float, size: float, fill: str = CHALK, extra: str = "") -> str:
    """One line of text, with `y` at its middle. Whatever it holds stays text."""
    return (
        f'<text x="{x:g}" y="{y + size * 0.35:g}" font-size="{size:g}" fill="{fill}" {extra}>'
        f"{escape(words)}</text>"
    )


def letters(words: str) -> float:
    """How many English letters these words are as wide as. Other alphabets run wider."""
    return len(words) + 0.2 * sum(each.isalpha() and not each.isascii() for each in words)


def reworded(image: str, say: Callable[[str], str]) -> str:
    """A picture with its description and each label of words put through `say`."""

    def one(found: re.Match[str]) -> str:
        words = " ".join(found[2].split())
        said = say(words)
        return found[0] if said == words else f"{found[1]}{escape(said)}"

    return re.sub(r"(<(?:text|desc)\b[^>]*>)([^<]*[a-z][^<]*)", one, image)


def rectangle(box: Box, attributes: str, *, grow: float = 0, radius: float = 6) -> str:
    """A rounded rectangle over a box that is measured in halves."""
    x, y, width, height = (value * UNIT for value in box)
    return (
        f'<rect x="{x - grow:g}" y="{y - grow:g}" width="{width + 2 * grow:g}" '
        f'height="{height + 2 * grow:g}" rx="{radius:g}" {attributes}/>'
    )


def face(
    number: int,
    centre: Point,
    *,
    pictures: Sequence[Picture] = (),
    colour: str = BLACK.pips,
    lying: bool = False,
) -> str:
    """The pips or the picture of one half."""
    x, y = centre.real * UNIT, centre.imag * UNIT
    if pictures:
        picture = pictures[number]
        if picture.is_image:
            place = f'x="{x - 16:g}" y="{y - 16:g}" width="32" height="32"'
            return f'<image {place} href="{picture.art}"/>'
        is_word = any(letter.isalpha() for letter in picture.art)
        size = min(26, 52 / len(picture.art)) if is_word else 26
        font = f'text-anchor="middle" font-family="{FONT if is_word else EMOJI}"'
        return text(picture.art, x, y, size, IVORY.pips, font)
    places, width = _pips(number)
    turned = (place[:: 1 if lying else -1] for place in places)
    dots = "".join(f"M{x + right:g} {y + down:g}h.01" for right, down in turned)
    return f'<path d="{dots}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def _pips(number: int) -> tuple[list[tuple[float, float]], float]:
    """How far each pip is from a half's centre, along the tile and across it; and their width."""
    if number not in _MANY_PIPS:
        cells = (divmod(int(cell), 3) for cell in _PIPS[number])
        return [(10 * (row - 1), 10 * (column - 1)) for row, column in cells], 7.4
    return [
        (24 * (at / (pips - 1) - 0.5), 10 * (column - 1))
        for column, pips in enumerate(_MANY_PIPS[number])
        for at in range(pips)
    ], 6


def tile(
    halves: tuple[int, int] | None,
    spot: Spot,
    *,
    pictures: Sequence[Picture] = (),
    paint: Paint | None = None,
) -> str:
    """A tile with its two halves on a spot; with no halves, its back."""
    return _tile(halves, spot, tuple(pictures), paint)


@lru_cache(maxsize=512)  # a table draws the same tiles at every click
def _tile(
    halves: tuple[int, int] | None, spot: Spot, pictures: tuple[Picture, ...], paint: Paint | None
) -> str:
    paint = paint or (IVORY if pictures and halves else BLACK)
    colours = f'fill="{paint.body}" stroke="{paint.edge}" stroke-width="1"'
    body = rectangle(bounds([spot]), colours, grow=-1)
    if halves is None:
        inlay = f'fill="none" stroke="{paint.edge}" stroke-opacity=".45"'
        return body + rectangle(bounds([spot]), inlay, grow=-8, radius=3)
    middle, across = (spot.inner + spot.outer) / 2 * UNIT, (spot.outer - spot.inner) * 14j
    start, stop = middle - across, middle + across
    bar = (
        f'<path d="M{start.real:g} {start.imag:g}L{stop.real:g} {stop.imag:g}" '
        f'stroke="{paint.edge}" stroke-width="1.6" stroke-linecap="round"/>'
    )
    lying = spot.inner.imag == spot.outer.imag
    faces = (
        face(number, centre, pictures=pictures, colour=paint.pips, lying=lying)
        for number, centre in zip(halves, spot, strict=True)
    )
    return body + bar + "".join(faces)


def row(
    tiles: Sequence[Tile | None], *, pictures: Sequence[Picture] = (), wrap: int = 14
) -> tuple[str, Box]:
    """Tiles standing side by side from the origin, `wrap` to a row, and the box they fill."""
    corners = [complex(at % wrap * 1.2, at // wrap * 2.2) for at in range(len(tiles))]
    spots = [Spot(corner + 0.5 + 0.5j, corner + 0.5 + 1.5j) for corner in corners]
    body = "".join(tile(*pair, pictures=pictures) for pair in zip(tiles, spots, strict=True))
    return body, bounds(spots) if spots else Box(0, 0, 1, 2)


def named(words: str, role: str = "img") -> str:
    """The attributes that tell a screen reader what an element is."""
    return f'role="{role}" aria-label="{escape(words)}"'


def inline(body: str, box: Box, attributes: str = 'aria-hidden="true"') -> Markup:
    """An `<svg>` for use inside HTML, sized by the page."""
    view_box = " ".join(f"{value * UNIT:g}" for value in box)
    return Markup(f'<svg viewBox="{view_box}" {attributes}>{body}</svg>')


def icon(
    halves: tuple[int, int] | None, *, pictures: Sequence[Picture] = (), lying: bool = False
) -> Markup:
    """One tile, or its back, for use inside HTML."""
    spot = Spot(0, 1 if lying else 1j)
    kind = f'class="tile-icon {"lying" if lying else "standing"}" aria-hidden="true"'
    return inline(tile(halves, spot, pictures=pictures), bounds([spot]), kind)


def half_icon(number: int, *, pictures: Sequence[Picture] = ()) -> Markup:
    """One half, for use inside HTML."""
    paint, box = IVORY if pictures else BLACK, bounds([Spot(0, 0)])
    body = rectangle(box, f'fill="{paint.body}" stroke="{paint.edge}"', grow=-1)
    kind = 'class="tile-icon half" aria-hidden="true"'
    return inline(body + face(number, 0, pictures=pictures), box, kind)


def document(body: str, width: float, height: float, description: str) -> str:
    """A whole SVG file, measured in SVG units, with its description inside."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="{FONT}" role="img">'
        f"<desc>{escape(description)}</desc>{body}</svg>"
    )


def placed(body: str, x: float, y: float, scale: float = 1) -> str:
    """A drawing moved and scaled."""
    return f'<g transform="translate({x:g} {y:g}) scale({scale:.4g})">{body}</g>'
