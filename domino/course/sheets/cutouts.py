"""Tiles to cut out at their true size, and a ruler that shows whether the printer kept it."""

from __future__ import annotations

from collections.abc import Sequence

from domino.course.sheets.page import heading, page
from domino.drawing import svg
from domino.engine.pictures import Picture
from domino.engine.rules import Rules
from domino.engine.tiles import Tile

HALF = 20  # mm; a tile is two of these
GAP = 5
ACROSS, DOWN = 4, 7
_PER_MM = svg.UNIT / HALF


def tile_pages(title: str, rules: Rules) -> list[str]:
    """A whole set, 28 tiles to a page."""
    tiles, most = rules.tiles, ACROSS * DOWN
    size = f"{2 * HALF} × {HALF} mm"
    advice = (
        f"One set of {len(tiles)} tiles, each {size}. Print on card, or glue the page to card so "
        "that nothing shows through, and cut along the outlines."
    )
    check = (
        "<p>Hold a ruler to this one. If they differ, print again with the scale at 100% "
        "(“Actual size”), not “Fit to page”.</p>"
    )
    return [
        page(heading(title, below=advice) + _tiles(tiles[at : at + most], rules) + ruler() + check)
        for at in range(0, len(tiles), most)
    ]


def _tiles(tiles: Sequence[Tile], rules: Rules) -> str:
    across, down = 2 * HALF + GAP, HALF + GAP
    body = "".join(
        svg.placed(
            _tile(tile, rules.pictures),
            at % ACROSS * across + GAP / 2,
            at // ACROSS * down + GAP / 2,
            1 / _PER_MM,
        )
        for at, tile in enumerate(tiles)
    )
    return _in_millimetres(body, ACROSS * across, DOWN * down, f"{len(tiles)} tiles to cut out")


def _tile(tile: Tile, pictures: Sequence[Picture]) -> str:
    """The outline is the line to cut. The bar stops short of it, so that nobody cuts there."""
    side = svg.UNIT
    body = f'<rect width="{2 * side}" height="{side}" fill="none" stroke="#000" stroke-width=".5"/>'
    body += f'<path d="M{side} 5V{side - 5}" stroke="#000" stroke-width="1.2"/>'
    for at, half in enumerate(tile):
        # A word under each picture keeps an apple and an orange apart in black and white.
        named = (
            pictures and not pictures[half].is_image and pictures[half].label != pictures[half].art
        )
        centre = complex(at + 0.5, 0.44 if named else 0.5)
        body += svg.face(half, centre, pictures=pictures, colour="#000", lying=True)
        if named:
            label = pictures[half].label
            size = min(5.5, 56 / len(label))
            body += svg.text(label, centre.real * side, side - 4, size, "#000", _CENTRED)
    return body


def ruler() -> str:
    """Ten centimetres above the line, and four inches below it."""
    marks = "".join(f"M{5 + mm} 9v-{4 if mm % 10 == 0 else 3 - (mm % 5 > 0)}" for mm in range(101))
    marks += "".join(f"M{5 + 25.4 * at / 4:g} 9v{2 if at % 4 else 4}" for at in range(17))
    body = f'<path d="M5 9H106.6{marks}" stroke="#000" stroke-width=".2"/>'
    body += "".join(svg.text(str(cm), 5 + 10 * cm, 2.5, 3, "#000", _CENTRED) for cm in range(11))
    body += "".join(svg.text(str(n), 5 + 25.4 * n, 15.5, 3, "#000", _CENTRED) for n in range(5))
    body += svg.text("cm", 110, 2.5, 3, "#000") + svg.text("inches", 110, 15.5, 3, "#000")
    return _in_millimetres(body, 122, 18, "A ruler of 10 centimetres and 4 inches")


def _in_millimetres(body: str, width: float, height: float, label: str) -> str:
    return (
        f'<svg class="cut" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" '
        f'role="img" aria-label="{label}">{body}</svg>'
    )


_CENTRED = 'text-anchor="middle"'
