"""The pictures of a chain puzzle: the track that its tiles are laid on, and its still."""

from markupsafe import Markup

from domino.chance.chains import graph
from domino.chance.laying import Laying
from domino.drawing import PAD, STILL_NOTE, Box, Spot, Still, bounds, framed, svg
from domino.drawing.board import END_COLOURS
from domino.drawing.chains import chain_words, euler_graph, track
from domino.engine import Hand, Tile, end_name
from domino.text import _

_EMPTY = f'fill="none" stroke="{svg.CHALK}" stroke-opacity=".3" stroke-dasharray="5 4"'


def places(now: Laying) -> tuple[list[Spot], Box]:
    """A track that a ring fills, or with a place to spare between a line's ends; and its box."""
    tiles = len(now.laid) + len(now.rest)
    spots = track(tiles if now.goal == "ring" else max(4, tiles + 1))
    return spots, bounds(spots, least=(7, 3), margin=0.3)


def on_track(now: Laying, picked: Tile | None, *, focus: bool) -> Markup:
    """The tiles that are laid, the ends, and the places that are free."""
    spots, box = places(now)
    taken = {(now.start + at) % len(spots): pair for at, pair in enumerate(now.laid)}
    free = [spot for at, spot in enumerate(spots) if at not in taken]
    body = "".join(svg.rectangle(bounds([spot]), _EMPTY, grow=-3) for spot in free)
    for at, pair in taken.items():
        body += f'<g data-key="{at} {pair}" class="laid new">{svg.tile(pair, spots[at])}</g>'
    if free and now.laid:
        fits = now.ends_for(picked) if picked else []
        after = spots[(now.start + len(now.laid)) % len(spots)].inner
        cells = {"right": after, "left": spots[(now.start - 1) % len(spots)].outer}
        slots = (_slot(end, now.ends[end], cells[end], end in fits, focus) for end in cells)
        body += f'<g data-key="ends" data-group>{"".join(slots)}</g>'
    named = svg.named(_("On the table: {tiles}", tiles=chain_words(now.laid)), "group")
    return svg.inline(body, box, f'class="track" data-drop="" {named}')


def _slot(end: str, number: int, cell: complex, fits: bool, focus: bool) -> str:
    """The square next to an end, with the number that it wants."""
    colour, box, at = END_COLOURS[end], bounds([Spot(cell, cell)]), cell * svg.UNIT
    paint = f'class="outline" fill="{colour}" fill-opacity=".1" stroke="{colour}"'
    named = svg.named(_("{end} end, shows {number}", end=end_name(end), number=number), "button")
    centred = 'text-anchor="middle"'
    return (
        f'<g data-key="{end}" class="slot{" fits" * fits}" data-act="end:{end}" data-drop="{end}" '
        f'{named} tabindex="{0 if fits else -1}"{" data-focus" * (fits and focus)}>'
        + svg.rectangle(box, 'fill="transparent"', grow=12)
        + svg.rectangle(box, paint, grow=-2)
        + svg.text(str(number), at.real, at.imag - 5, 22, colour, f'{centred} font-weight="700"')
        + svg.text(end_name(end), at.real, at.imag + 11, 11, colour, centred)
        + "</g>"
    )


def set_out(title: str, tiles: Hand) -> Still:
    """The tiles to be laid, and their graph."""
    row, box = svg.row(tiles, wrap=10 if len(tiles) <= 30 else 14)
    scale = min(1, 420 / (box.width * svg.UNIT))
    body = svg.text(title, PAD, 30, 17, extra=svg.BOLD) + svg.placed(row, PAD, 60, scale)
    body += svg.placed(euler_graph(graph(tiles), walked=()), 455, 30, 0.74)
    words = _("{title}. The tiles {tiles}, and Euler's graph.", title=title, tiles=tiles)
    return framed(body, 285, words, _(STILL_NOTE))
