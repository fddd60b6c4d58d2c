"""The tiles on the table as SVG, and the marks that point at them."""

from collections.abc import Iterable
from functools import cached_property

from domino.drawing import svg
from domino.drawing.geometry import Box, Point, Spot, bounds, label_box, plan
from domino.engine import ENDS, Count, Layout, Rules, Tile, end_name
from domino.text import pgettext

END_COLOURS = {"left": "#ffd166", "right": "#8fdcff", "up": "#f9b8ff", "down": "#bff59a"}

HOUSE = svg.Paint("#3d2c08", svg.GOLD, svg.GOLD)
_SHADE = "#144536"
_READABLE = 33  # pixels to a half, at which a label the size of its slot can be read


class Board:
    """One layout, placed, from which the pieces of a picture are taken.

    `room` is about the width and height, in pixels, at which it will be seen. As the tiles shrink
    to fit that, the labels of the open ends keep their size.
    """

    def __init__(self, layout: Layout, rules: Rules, room: tuple[int, int] = (600, 300)) -> None:
        self.layout, self.rules, self.room = layout, rules, room
        reach = max(6, rules.highest) + 3
        self.spots, self.slots = plan(layout, branches=rules.house, reach=reach)

    def box(self, least: tuple[float, float] = (0, 0), *, labels: bool = True) -> Box:
        """What must be in sight: the tiles, the slots for the next ones, and their labels."""
        corners = map(Spot.filling, self.labels.values()) if labels else ()
        return bounds([*self.spots, *self.slots.values(), *corners], least=least, margin=0.4)

    @cached_property
    def labels(self) -> dict[str, Box]:
        """The outline of each open end: its slot, grown if that is too small to read."""
        box = self.box(labels=False)
        half = min(self.room[0] / (box.width + 1), self.room[1] / (box.height + 1))
        taken = [bounds([spot]) for spot in self.spots]
        for slot in self.slots.values():
            taken.append(label_box(slot, max(1, _READABLE / half), taken))
        return dict(zip(self.slots, taken[len(self.spots) :], strict=True))

    def tile(self, at: int) -> str:
        """One laid tile. The house has golden pips."""
        laid = self.layout.laid[at]
        paint = HOUSE if at == self.layout.house and not self.rules.pictures else None
        halves = laid.inner, laid.outer
        return svg.tile(halves, self.spots[at], pictures=self.rules.pictures, paint=paint)

    def tiles(self) -> str:
        """Every laid tile."""
        return "".join(map(self.tile, range(len(self.spots))))

    def slot(self, end: str, *, counted: bool = False) -> str:
        """An open end: the outline of a next tile, with what it must match and the end's name.

        Where the ends are `counted`, a double's says that it counts twice.
        """
        spot, box, colour = self.slots[end], self.labels[end], END_COLOURS[end]
        number, name, centre = self.layout.ends[end], _end_label(end), box.centre * svg.UNIT
        way, is_lying = spot.outer - spot.inner, box.width > 1.5 * box.height
        if is_lying:  # the number is on the side of the tile that it matches
            zoom, along = box.width / 2, complex(way.real or 1)
            first, second = centre - 23 * zoom * along, centre + 13 * zoom * along
        else:
            zoom, along = min(box.width, box.height) / 1.25, -1j if way == -1j else 1j
            first, second = centre - 8 * zoom * along, centre + 13 * zoom * along
        style = 'text-anchor="middle" font-weight="700"'
        if self.rules.pictures:
            wanted = svg.face(number, 0, pictures=self.rules.pictures)
            wanted, name = svg.placed(wanted, centre.real, centre.imag, zoom), ""
        elif counted and self._counts_twice(end):
            if is_lying:
                first, second = centre - 8j * zoom, centre + 8j * zoom
            wanted = svg.text(
                f"{number}+{number}", first.real, first.imag, 18 * zoom, colour, style
            )
        else:
            wanted = svg.text(str(number), first.real, first.imag, 27 * zoom, colour, style)
        alike = ("left", "right") if end in ("left", "right") else ("up", "down")
        size = min(16, *(82 / svg.letters(_end_label(each)) for each in alike)) * zoom
        outline = f'fill="{_SHADE}" stroke="{colour}" stroke-dasharray="5 4"'
        return (
            svg.rectangle(box, f'class="outline" {outline}', grow=-2)
            + wanted
            + svg.text(name, second.real, second.imag, size, colour, 'text-anchor="middle"')
        )

    def _counts_twice(self, end: str) -> bool:
        at = self.layout.tips[ENDS.index(end)]
        return at is not None and self.layout.laid[at].tile.is_double and len(self.spots) > 1

    def open_half(self, end: str) -> Spot:
        """The half, or the whole double, that shows at an end."""
        at = self.layout.tips[ENDS.index(end)]
        at = self.layout.house or 0 if at is None else at
        spot = self.spots[at]
        if self.layout.laid[at].tile.is_double:
            return spot
        half = spot.inner if at == 0 and end == "left" else spot.outer
        return Spot(half, half)

    def counted(self) -> str:
        """A ring around each term of the count, in the colour of its end."""
        return "".join(
            ring(self.open_half(term.end), END_COLOURS[term.end], f'data-lit-by="{term.end}"')
            for term in Count.of(self.layout, self.rules).terms
        )

    def joint(self, at: int) -> str:
        """A tick where a tile meets the one that it matched."""
        laid, spot = self.layout.laid[at], self.spots[at]
        if laid.on is None:
            return ""
        mine = sum(spot) / 2 if laid.tile.is_double else spot.inner
        theirs = min(
            [*self.spots[laid.on], sum(self.spots[laid.on]) / 2], key=lambda p: abs(p - mine)
        )
        return badge((mine + theirs) / 2, fits=True, size=0.62)

    def clash(self, tile: Tile | None, ends: Iterable[str]) -> str:
        """Ends that do not match, ringed; and the tile that was tried, lying against one."""
        marks = ""
        for end in ends:
            spot, half = self.slots[end], self.open_half(end)
            if tile:
                marks += svg.tile(tile, spot, pictures=self.rules.pictures)
                marks += ring(Spot(spot.inner, spot.inner), svg.ALARM)
            marks += ring(half, svg.ALARM)
            marks += badge(spot.inner - (spot.outer - spot.inner) / 2, False)
        return marks


def ring(spot: Spot, colour: str, extra: str = "") -> str:
    """A bright outline around a half or a tile."""
    attributes = f'class="ring" fill="none" stroke="{colour}" stroke-width="3" {extra}'
    return svg.rectangle(bounds([spot]), attributes, grow=-0.5)


def badge(centre: Point, fits: bool, size: float = 0.9) -> str:
    """A tick or a cross in a disc, so that colour is never the only sign."""
    fill, sign = ("#bff59a", "M-5 0l4 4l6-8") if fits else (svg.ALARM, "M-4-4l8 8m0-8l-8 8")
    body = (
        f'<circle r="10" fill="{fill}" stroke="#16171b"/>'
        f'<path d="{sign}" fill="none" stroke="#16171b" stroke-width="2.6" stroke-linecap="round"/>'
    )
    return svg.placed(body, centre.real * svg.UNIT, centre.imag * svg.UNIT, size)


def arrow(spot: Spot) -> str:
    """An arrow that points down at a spot."""
    box = bounds([spot])
    shape = f'<path d="M0 4l-12-13h7v-11h10v11h7z" fill="{svg.GOLD}" stroke="#16171b"/>'
    return svg.placed(shape, (box.x + box.width / 2) * svg.UNIT, box.y * svg.UNIT)


def _end_label(end: str) -> str:
    return pgettext("written on that end", "{end}", end=end_name(end))
