"""The drawings in a printed question, in black on white. Lengths are in halves of a tile."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from domino.drawing import svg
from domino.drawing.cards import laid_out
from domino.drawing.geometry import Box, Point, Spot, bounds
from domino.engine import CLASSIC, Round, Rules, Tile, wording
from domino.text import _, listed, pgettext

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
    ends_row: bool = False
    tiles: frozenset[Tile] = frozenset()


@lru_cache(maxsize=2048)  # a figure is arranged to be judged, and again to be printed
def arranged(parts: tuple[Part, ...]) -> tuple[Markup, float]:
    """Parts in centred rows, broken wherever that lets them be largest; and the mm to a half."""
    ways = [_in_rows(parts, width) for width in (20, 14, 10, 7, 0) if parts]
    return max(ways, key=lambda each: each[1], default=(Markup(), LARGEST))


def _in_rows(parts: Sequence[Part], widest: float) -> tuple[Markup, float]:
    rows = [[parts[0]]]
    for part in parts[1:]:
        if rows[-1][-1].ends_row or _width([*rows[-1], part]) > widest:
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
    size = Markup('width="{:.1f}mm" height="{:.1f}mm" role="img" aria-label="{}"')
    return svg.inline(body, box, size.format(box.width * scale, box.height * scale, words)), scale


def _width(row: Sequence[Part]) -> float:
    widths = [max(part.box.width, svg.letters(part.label) * 0.25) for part in row]
    return sum(widths) + 2 * _GAP * (len(row) - 1)


def beside(*parts: Part) -> Part:
    """Parts of one height, kept together in a row."""
    body, x = "", 0.0
    for part in parts:
        body += svg.placed(part.body, (x - part.box.x) * svg.UNIT, -part.box.y * svg.UNIT)
        x += part.box.width + _GAP / 2
    box, words = Box(0, 0, x - _GAP / 2, parts[0].box.height), ". ".join(p.words for p in parts)
    return Part(body, box, words, tiles=frozenset(tile for part in parts for tile in part.tiles))


def sign(words: str, height: float = 1) -> Part:
    """A number or a sign, as large as a half."""
    width = 0.42 * len(words) + 0.2
    body = svg.text(words, 0, 0, 30, "#000", f'text-anchor="middle" {svg.BOLD}')
    return Part(body, Box(-width / 2, -height / 2, width, height), words)


def hand(
    tiles: Sequence[tuple[int, int]], label: str = "", *, rules: Rules = CLASSIC, gap: float = 0.25
) -> Part:
    """Tiles standing in a row."""
    return _row(tiles, 1 + gap, 1j, rules)._replace(label=label)


def lying(tiles: Sequence[tuple[int, int]], *, rules: Rules = CLASSIC, gap: float = 0.5) -> Part:
    """Tiles lying in a row, each with its first half on the left."""
    return _row(tiles, 2 + gap, 1, rules)


def _row(tiles: Sequence[tuple[int, int]], step: float, along: Point, rules: Rules) -> Part:
    spots = [Spot(at * step, at * step + along) for at in range(len(tiles))]
    body = "".join(
        svg.tile(tile, spot, pictures=rules.pictures, paint=svg.INK)
        for tile, spot in zip(tiles, spots, strict=True)
    )
    words = " ".join("-".join(wording.half_name(n, rules) for n in tile) for tile in tiles)
    return Part(body, bounds(spots), words, tiles=frozenset(Tile(*tile) for tile in tiles))


def hands(game: Round) -> list[Part]:
    """Each player's tiles under their name, or a word for one who has none."""
    out = pgettext("hand", "out")
    # Its room is the same in every language, since a figure's size decides whether it is asked.
    word = svg.text(out, 0, svg.UNIT, min(22, 72 / svg.letters(out)), "#000", 'font-style="italic"')
    gone = Part(word, Box(0, 0, 0.9, 2), out)
    return [
        hand(tiles, name, rules=game.rules) if tiles else gone._replace(label=name)
        for name, tiles in zip(game.names, game.hands, strict=True)
    ]


def table(game: Round) -> Part:
    """The tiles that have been laid."""
    laid = ", ".join(wording.placed(game.layout.placements, game.rules))
    words, tiles = _("On the table: {tiles}", tiles=laid), (each.tile for each in game.layout.laid)
    return Part(*laid_out(game.layout, game.rules, svg.INK), words, tiles=frozenset(tiles))


def my_turn(game: Round) -> tuple[Part, Part]:
    """The table, and the tiles of whoever is to play."""
    return table(game), hand(game.hands[game.turn], _("Your tiles"), rules=game.rules)


def how_many(half: int, rules: Rules) -> Part:
    """A picture and a question mark, for a child who cannot read."""
    body = svg.face(half, 0, pictures=rules.pictures) + svg.text("?", 24, 0, 26, "#000")
    words = _("How many show the {picture}", picture=wording.half_name(half, rules))
    return Part(body, Box(-0.5, -0.5, 1.5, 1), words, ends_row=True)


def to_draw(given: int | None = None, *, tiles: int = 1) -> Part:
    """Dashed tiles for a pupil to draw the pips in. The first half may be `given`."""
    places = [at * 2.5 + half for at in range(tiles) for half in (0, 1)]
    body = "".join(_square(x, given if x == 0 else None, radius=4) for x in places)
    begun = _("A tile with {number} and an empty half", number=given)
    return Part(body, bounds([Spot(0, places[-1])]), _("An empty tile") if given is None else begun)


def dice(one: int, other: int) -> Part:
    """Two dice that have been thrown."""
    body = _square(0, one, radius=10) + _square(1.3, other, radius=10)
    words = _("Dice that show {numbers}", numbers=listed([one, other]))
    return Part(body, bounds([Spot(0, 1.3)]), words)


def _square(centre: Point, pips: int | None, radius: float) -> str:
    box = bounds([Spot(centre, centre)])
    if pips is None:
        return svg.rectangle(box, _DASHED, radius=0)
    outline = svg.rectangle(box, 'fill="none" stroke="#000"', radius=radius)
    return outline + svg.face(pips, centre, colour="#000", lying=True)


def points(highest: int) -> Part:
    """The numbers round a circle, on which to draw Euler's graph."""
    body, words = "", _("The numbers 0 to {highest} in a circle", highest=highest)
    for number in range(highest + 1):
        at = -1j * 1j ** (4 * number / (highest + 1)) * 1.9 * svg.UNIT
        body += f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="14" fill="none" stroke="#000"/>'
        body += svg.text(str(number), at.real, at.imag, 18, "#000", 'text-anchor="middle"')
    return Part(body, Box(-2.3, -2.3, 4.6, 4.5), words)
