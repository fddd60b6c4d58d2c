"""The set as a triangle, each tile shaded by the chance that it is in one place."""

from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from domino.chance.distribution import amount
from domino.chance.hidden.clues import certainties, gave_away
from domino.chance.hidden.holders import Holders, OnePlace, Place
from domino.drawing import svg
from domino.drawing.felt import on_felt
from domino.drawing.geometry import Box
from domino.drawing.picture import Still, draw
from domino.drawing.scenes import PAD, WIDTH, framed, shortened, wrapped
from domino.engine import Tile, View
from domino.support import left_out
from domino.text import N_, _, listed, percent

KEY = N_("Each square is a tile, with the chance in per cent that it is there. ✕: it cannot be.")
_UNLIKELY, _SURE = (255, 252, 240), (240, 120, 0)


class ShadedSet(NamedTuple):
    """An SVG drawing in a square of side `size`, and the same in words."""

    body: str
    size: int
    description: str

    def html(self) -> Markup:
        side = self.size / svg.UNIT
        return svg.inline(self.body, Box(0, 0, side, side), svg.named(self.description))


def triangles(chances: Holders) -> list[ShadedSet]:
    """One for each other player, in the order of play, and one for the boneyard if there is any."""
    return [_triangle(chances, place) for place in chances.places]


def _triangle(chances: Holders, place: Place) -> ShadedSet:
    view = chances.view
    size = (view.rules.highest + 1) * svg.UNIT
    name, tiles = _label(place, view)
    squares = "".join(
        _square(tile, chances[tile][place] if tile in chances else None, view)
        for tile in view.rules.tiles
    )
    left = svg.UNIT + 10
    title = svg.text(shortened(name, (size - left) // 9 + 1), left, 10, 16, extra=svg.BOLD)
    title += svg.text(tiles, left, 29, 13)
    groups: dict[str, list[Tile]] = {}
    for tile in sorted(chances, key=lambda tile: -chances[tile][place]):
        groups.setdefault(percent(chances[tile][place], 0), []).append(tile)
    parts = (_("{chance} for {tiles}", chance=p, tiles=listed(some)) for p, some in groups.items())
    odds = "; ".join(parts) or _("nothing is hidden")
    words = _("{place}, {tiles}: {odds}.", place=name, tiles=tiles, odds=odds)
    return ShadedSet(f'<g text-anchor="middle">{squares}</g>{title}', size, words)


def _label(place: Place, view: View) -> tuple[str, str]:
    """Whose triangle it is, and how many tiles are there."""
    rules = view.rules
    if not isinstance(place, int):
        return _("Boneyard") if rules.draw else _("Not dealt"), amount(view.boneyard_size, "tile")
    tiles = amount(view.hand_sizes[place], "tile")
    is_partner = rules.side(place) == rules.side(view.seat)
    return view.names[place], _("partner, {tiles}", tiles=tiles) if is_partner else tiles


def _square(tile: Tile, chance: Fraction | None, view: View) -> str:
    """A tile's place in the triangle. A tile in sight has no chance, and says where it is."""
    box = Box(tile.low, tile.high, 1, 1)
    x, y = (tile.low + 0.5) * svg.UNIT, tile.high * svg.UNIT
    if chance is None:
        paint, ink = 'fill="none" stroke="#ffffff26"', "#b9d6cb"
        figure, size = _("yours") if tile in view.hand else _("laid"), 11
    elif not chance:
        paint, ink, figure, size = 'fill="#0c2c22"', svg.CHALK, "✕", 16
    else:
        shade = (round(a + (b - a) * chance) for a, b in zip(_UNLIKELY, _SURE, strict=True))
        paint, ink = f'fill="#{bytes(shade).hex()}"', svg.BLACK.body
        figure = percent(chance, 0, brief=True)
        size = 14 if len(figure) <= 3 else 12
    return (
        svg.rectangle(box, paint, grow=-1.5, radius=5)
        + svg.text(str(tile), x, y + 11, 12, ink)
        + svg.text(figure, x, y + 27, size, ink, 'font-weight="700"' if chance else "")
    )


@draw.register
def _one_place(one: OnePlace) -> Still:
    """A square picture, which is as easy to read on a phone as on a projector."""
    body, size, words = _triangle(one.chances, one.place)
    side = size / svg.UNIT + 0.6
    return on_felt(body, Box(-0.3, -0.3, side, side), words)


@draw.register
def _holders(chances: Holders) -> Still:
    view, drawings = chances.view, triangles(chances)
    clue = f"{gave_away(view)} {certainties(chances)}".strip()
    title = _("Where the hidden tiles are, as far as {who} can tell", who=view.names[view.seat])
    body, y = wrapped(title, PAD, 17, svg.BOLD)
    lines, y = wrapped(clue, y, 15)
    columns = 3 if len(drawings) == 3 and view.rules.highest <= 6 else 2
    step = (WIDTH - PAD) / columns
    scale = min(1.15, (step - PAD) / drawings[0].size)
    side = scale * drawings[0].size
    for at, drawing in enumerate(drawings):
        row, column = divmod(at, columns)
        top = y + 8 + row * (side + PAD)
        body += svg.placed(drawing.body, PAD + column * step, top, scale)
    key, y = wrapped(" ".join([_(KEY), *left_out(view.rules)]), top + side + 12, 13)
    words = " ".join([f"{title}.", clue, *(drawing.description for drawing in drawings)])
    return framed(body + lines + key, y, words)
