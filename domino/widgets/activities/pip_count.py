"""Count all the pips of the set, one number at a time."""

from __future__ import annotations

from domino.drawing import svg
from domino.drawing.board import ring
from domino.drawing.geometry import Spot, bounds
from domino.drawing.picture import Still
from domino.engine.tiles import Tile, full_set
from domino.engine.wording import added
from domino.widgets.activities.activity import Activity, poster, triangle
from domino.widgets.panel.controls import button

_NUMBERS = range(7)


class PipCount(Activity):
    """Light up every half that shows a number. All the numbers together give the set's pips."""

    def __init__(self) -> None:
        super().__init__()
        self.on_again("")
        self.refresh()

    def on_number(self, text: str) -> None:
        """Count the halves that show a number."""
        self.lit = number = int(text)
        self.counted.add(number)
        words = (
            f"{_halves(number)} halves show {number}. The double has two of them. "
            f"Their pips make {_halves(number)} × {number} = {_halves(number) * number}."
        )
        if len(self.counted) == len(_NUMBERS):
            pips = added([_halves(n) * n for n in _NUMBERS])
            words = f"Every number is on {_halves(number)} halves! The set has {pips} pips."
        self.say(words, "good")

    def on_again(self, _: str) -> None:
        """Forget what was counted."""
        self.lit = -1
        self.counted: set[int] = set()
        self.say("Press a number. Every half that shows it lights up. Count them!")

    def render(self) -> str:
        """The triangle, and under it a button and a subtotal for each number."""
        keys = ""
        for n in _NUMBERS:
            key = button(
                "", f"number:{n}", icon=svg.half_icon(n), name=f"Count {n}s", pressed=n == self.lit
            )
            keys += f"<div>{key}<b>{_halves(n) * n if n in self.counted else '?'}</b></div>"
        total = sum(_halves(n) * n for n in self.counted)
        ending = "in all" if len(self.counted) == len(_NUMBERS) else "so far"
        felt = (
            f'{triangle(6, self._cell)}<div class="keys" data-group>{keys}</div>'
            f'<div class="offer"><b>{total} pips {ending}</b></div>'
        )
        return self.page(felt, button("Start again", "again"))

    def _cell(self, tile: Tile) -> str:
        spot, dim = Spot(0, 1), " dim" * (self.lit >= 0 and self.lit not in tile)
        kind = f'class="piece{dim}" role="img" aria-label="{tile}"'
        return svg.inline(_marked(tile, spot, self.lit), bounds([spot]), kind)

    def still(self) -> Still:
        """The set with its fives lit."""
        corners = {t: complex(t.low * 2.15 + 0.5, t.high * 1.15 + 0.5) for t in full_set()}
        body = "".join(_marked(t, Spot(at, at + 1), 5) for t, at in corners.items())
        return poster("How many halves show 5?", body, (602, 322), "They are ringed in gold.")


def _halves(number: int) -> int:
    return sum(tile.count(number) for tile in full_set())


def _marked(tile: Tile, spot: Spot, number: int) -> str:
    """A tile with a ring round each half that shows the number."""
    lit = (at for half, at in zip(tile, spot, strict=True) if half == number)
    return svg.tile(tile, spot) + "".join(ring(Spot(at, at), svg.GOLD) for at in lit)
