"""Tiles to cut out at their true size, and a ruler that shows whether the printer kept it."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from domino.drawing import svg
from domino.engine import Picture, Rules, Tile
from domino.text import _, ngettext

HALF = 20  # mm; a tile is two of these
GAP = 5
ACROSS, DOWN = 4, 7
_CENTRED = 'text-anchor="middle"'


def pages(rules: Rules) -> Iterator[Markup]:
    """A whole set, 28 tiles to a page."""
    across, down = 2 * HALF + GAP, HALF + GAP
    for first in range(0, len(rules.tiles), ACROSS * DOWN):
        body, tiles = "", rules.tiles[first : first + ACROSS * DOWN]
        for at, tile in enumerate(tiles):
            x, y = at % ACROSS * across + GAP / 2, at // ACROSS * down + GAP / 2
            body += svg.placed(_tile(tile, rules.pictures), x, y, HALF / svg.UNIT)
        label = ngettext("{n} tile to cut out", "{n} tiles to cut out", len(tiles))
        yield _in_millimetres(body, ACROSS * across, DOWN * down, label)


def _tile(tile: Tile, pictures: Sequence[Picture]) -> str:
    """The outline is the line to cut. The bar stops short of it, so that nobody cuts there."""
    side = svg.UNIT
    body = f'<rect width="{2 * side}" height="{side}" fill="none" stroke="#000" stroke-width=".5"/>'
    body += f'<path d="M{side} 5V{side - 5}" stroke="#000" stroke-width="1.2"/>'
    for at, half in enumerate(tile):
        # A word under each picture keeps an apple and an orange apart in black and white.
        it = pictures[half] if pictures else None
        word = it.name if it and not it.is_image and it.label != it.art else ""
        centre = complex(at + 0.5, 0.44 if word else 0.5)
        body += svg.face(half, centre, pictures=pictures, colour="#000", lying=True)
        if word:
            size = min(5.5, 56 / len(word))
            body += svg.text(word, centre.real * side, side - 4, size, "#000", _CENTRED)
    return body


def ruler() -> Markup:
    """Ten centimetres above the line, and four inches below it."""
    marks = "".join(f"M{5 + mm} 9v-{4 if mm % 10 == 0 else 3 - (mm % 5 > 0)}" for mm in range(101))
    marks += "".join(f"M{5 + 25.4 * at / 4:g} 9v{2 if at % 4 else 4}" for at in range(17))
    body = f'<path d="M5 9H106.6{marks}" stroke="#000" stroke-width=".2"/>'
    body += "".join(svg.text(str(cm), 5 + 10 * cm, 2.5, 3, "#000", _CENTRED) for cm in range(11))
    body += "".join(svg.text(str(n), 5 + 25.4 * n, 15.5, 3, "#000", _CENTRED) for n in range(5))
    body += svg.text(_("cm"), 110, 2.5, 3, "#000") + svg.text(_("inches"), 110, 15.5, 3, "#000")
    return _in_millimetres(body, 122, 18, _("A ruler of 10 centimetres and 4 inches"))


def _in_millimetres(body: str, width: float, height: float, label: str) -> Markup:
    tag = '<svg class="cut" width="{0}mm" height="{1}mm" viewBox="0 0 {0} {1}" role="img"'
    return Markup(tag + ' aria-label="{2}">{3}</svg>').format(width, height, label, Markup(body))
