"""What the small activities share: a remark, a pile to sort, and the set laid out as a triangle."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from domino.arguments import seeded
from domino.drawing import svg
from domino.drawing.geometry import Spot
from domino.drawing.picture import Still
from domino.drawing.scenes import PAD, STILL_NOTE, WIDTH, framed
from domino.engine.tiles import Tile, full_set
from domino.widgets.panel.controls import button, notice
from domino.widgets.panel.panel import Panel

CENTRED = 'text-anchor="middle" font-weight="600"'


class Activity(Panel):
    """A panel that answers each press with a remark."""

    def __init__(self, seed: int | None = None) -> None:
        self.chance = seeded(seed)
        super().__init__()
        self.remark = ("", "info")

    def say(self, words: str, mood: str = "info") -> None:
        """Show a remark, and have a screen reader say it."""
        self.remark = words, mood
        self.announce(words)

    def page(self, felt: str, *buttons: str, beside: str = "") -> str:
        """The felt, with the remark and the buttons next to it."""
        return (
            f'<div class="activity"><div class="felt stack">{felt}</div>'
            f'<div class="stack aside"><div class="remark">{notice(*self.remark)}</div>{beside}'
            f'<div class="bar" data-key="buttons" data-group>{"".join(buttons)}</div></div></div>'
        )


class Sorting(Activity):
    """A shuffled set whose tiles are put in their places, one at a time."""

    invitation: str

    def shuffle(self, highest: int) -> None:
        """Begin again, with each tile lying either way round."""
        self.highest = highest
        self.pile = [(t.high, t.low)[:: self.chance.choice((1, -1))] for t in full_set(highest)]
        self.chance.shuffle(self.pile)
        self.placed: list[Tile] = []
        self.say(self.invitation)

    def reason(self, one: int, other: int) -> str:
        """Why a tile goes where it does."""
        raise NotImplementedError

    def discovery(self) -> str:
        """What the whole set shows once it is in order."""
        raise NotImplementedError

    def on_help(self, _: str) -> None:
        """Put the tile on offer in its place."""
        if self.pile:
            halves = self.pile.pop()
            self.placed.append(Tile(*halves))
            self.say(self.reason(*halves) if self.pile else self.discovery(), "good")
        if self.pile:
            self.announce("The next tile is {}-{}.".format(*self.pile[-1]))

    def on_finish(self, _: str) -> None:
        """Put all the rest in their places."""
        self.placed += [Tile(*halves) for halves in self.pile]
        self.pile = []
        self.say(self.discovery(), "good")

    def on_again(self, _: str) -> None:
        """Shuffle and begin again."""
        self.shuffle(self.highest)

    def offer(self) -> str:
        """The tile that waits for its place."""
        if not self.pile:
            return f'<div class="offer"><b>★ All {len(self.placed)} tiles are in place.</b></div>'
        one, other = self.pile[-1]
        return (
            f'<div class="offer"><b>Where does it go?</b>{lying((one, other))}'
            f"<span>{len(self.pile)} to go</span></div>"
        )

    def buttons(self) -> str:
        """Help with one tile, with all of them, or a fresh start."""
        return (
            button("Show me", "help", enabled=bool(self.pile))
            + button("Finish for me", "finish", enabled=bool(self.pile))
            + button("Start again", "again")
        )


def lying(halves: tuple[int, int], kind: str = "") -> str:
    """A tile on its side, with its name for a screen reader."""
    name = f'role="img" aria-label="{halves[0]}-{halves[1]}"'
    return f'<span class="piece {kind}" {name}>{svg.icon(halves, lying=True)}</span>'


def triangle(highest: int, cell: Callable[[Tile], str], *, lowest: int = 0) -> str:
    """A set in rows by its higher half; `cell` gives the HTML of each tile's place."""
    ranks = []
    for high in range(lowest, highest + 1):
        cells = "".join(cell(Tile(high, low)) for low in range(lowest, high + 1))
        ranks.append(f'<div class="rank">{cells}</div>')
    return f'<div class="ranks" style="--across: {highest + 1 - lowest}">{"".join(ranks)}</div>'


def rows(cells: str, across: int) -> str:
    """Tiles that flow in rows of equal length."""
    return f'<div class="ranks" style="--across: {across}"><div class="rank">{cells}</div></div>'


def set_sizes(chosen: int, sizes: Iterable[int]) -> str:
    """Buttons that choose a smaller or a larger set."""
    buttons = (button(f"{n}-{n}", f"size:{n}", pressed=n == chosen) for n in sizes)
    label = '<span class="label">The biggest tile in the set</span>'
    return f'<div class="bar sizes" data-key="sizes" data-group>{label}{"".join(buttons)}</div>'


def drawn_at(halves: tuple[int, int], column: float, row: float) -> str:
    """A lying tile at a place in a grid of tiles, as SVG."""
    corner = complex(column * 2.15 + 0.5, row * 1.15 + 0.5)
    return svg.tile(halves, Spot(corner, corner + 1))


def poster(title: str, body: str, size: tuple[float, float], description: str) -> Still:
    """An activity's still picture: a title over a drawing of this size, which is made to fit."""
    scale = min(1, (WIDTH - 2 * PAD) / size[0])
    drawing = svg.placed(body, (WIDTH - size[0] * scale) / 2, 52, scale)
    heading = svg.text(title, PAD, PAD + 8, 17, extra='font-weight="600"')
    return framed(heading + drawing, 58 + size[1] * scale, f"{title} {description}", STILL_NOTE)
