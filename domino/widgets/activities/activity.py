"""What the small activities share: a felt with a remark beside it, and a still picture's frame."""

from collections.abc import Iterable

from domino.arguments import seeded
from domino.drawing import PAD, STILL_NOTE, WIDTH, Spot, Still, framed, render, svg
from domino.engine import Tile, wording
from domino.text import _
from domino.widgets.panel.panel import Panel

CENTRED = 'text-anchor="middle" font-weight="600"'


class Activity(Panel):
    """A panel that answers each press with a remark. Its `on_again` begins it."""

    template: str  # one that extends `activity.html`
    highest = 6
    named = staticmethod(wording.tile_words)  # since there are sums about

    def __init__(self, *, seed: int | None = None) -> None:
        self.chance = seeded(seed)
        super().__init__()
        self.act("again")

    def on_size(self, text: str) -> None:
        """Begin again with another set."""
        self.highest = int(text)
        self.handler("again")("")

    def all_named(self, tiles: Iterable[Tile]) -> str:
        """Some tiles in words."""
        return ", ".join(map(self.named, tiles))

    def render(self) -> str:
        """The template, which knows the activity as `it`."""
        return render(f"widgets/activities/{self.template}", it=self)


def grid_spot(column: float, row: float) -> Spot:
    """Where a tile lies in a grid of tiles."""
    corner = complex(column * 2.15 + 0.5, row * 1.15 + 0.5)
    return Spot(corner, corner + 1)


def poster(title: str, body: str, size: tuple[float, float], description: str) -> Still:
    """An activity's still picture: a title over a drawing of this size, which is made to fit."""
    scale = min(1, (WIDTH - 2 * PAD) / size[0])
    drawing = svg.placed(body, (WIDTH - size[0] * scale) / 2, 52, scale)
    heading = svg.text(title, PAD, PAD + 8, 17, extra=svg.BOLD)
    return framed(heading + drawing, 58 + size[1] * scale, f"{title} {description}", _(STILL_NOTE))
