"""Sort the set by pips, into towers that make a bar chart."""

from __future__ import annotations

from collections import Counter

from domino.drawing import svg
from domino.drawing.geometry import Spot
from domino.drawing.picture import Still
from domino.engine.tiles import full_set
from domino.widgets.activities.activity import CENTRED, Sorting, poster

_TOTALS = range(13)


class PipSort(Sorting):
    """Count each tile's pips, and put it on the tower with that number."""

    invitation = "Count the pips on both halves. Then press that number."

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__(seed)
        self.shuffle(6)
        self.refresh()

    def on_tower(self, text: str) -> None:
        """Try the tile on a tower."""
        if not self.pile:
            return
        low, high = sorted(self.pile[-1])
        if int(text) == low + high:
            self.on_help("")
        else:
            self.say(_why_not(int(text), low, high), "bad")

    def reason(self, one: int, other: int) -> str:
        """The sum."""
        return f"Yes! {one} + {other} = {one + other}."

    def discovery(self) -> str:
        """The tallest tower, and the mirror."""
        [(pips, height)] = Counter(tile.pips for tile in self.placed).most_common(1)
        return (
            f"A hill! The top is at {pips} pips, with {height} tiles, "
            "and each side is a mirror of the other."
        )

    def render(self) -> str:
        """A tower for each total."""
        towers = ""
        for pips in _TOTALS:
            tiles = [tile for tile in self.placed if tile.pips == pips]
            name = f"Tower {pips}: {' '.join(map(str, tiles)) or 'empty'}"
            towers += (
                f'<button type="button" class="tower" data-act="tower:{pips}" aria-label="{name}">'
                f"<b>{pips}</b>{''.join(map(svg.icon, tiles))}</button>"
            )
        felt = f'{self.offer()}<div class="towers" data-group>{towers}</div>'
        return self.page(felt, self.buttons())

    def still(self) -> Still:
        """The finished towers."""
        body = ""
        for pips in _TOTALS:
            x = pips * 1.5 + 0.5
            body += svg.text(str(pips), x * svg.UNIT, 360, 24, svg.GOLD, CENTRED)
            for level, tile in enumerate(t for t in full_set() if t.pips == pips):
                top = complex(x, 6.8 - level * 2.1)
                body += svg.tile(tile, Spot(top, top + 1j))
        words = "The towers rise to the middle and fall again."
        return poster("The set, sorted by pips.", svg.placed(body, 0, 0, 0.8), (608, 304), words)


def _why_not(tower: int, low: int, high: int) -> str:
    """Why a tile does not go on a tower."""
    if not high or (not low and tower == high + 1):
        return f"Not {tower}. A blank half has no pips, so it adds nothing."
    if tower in (low, high):
        return f"{tower} is just one half. Count the other half too."
    way = "many" if tower > low + high else "few"
    how = f"Start at {high} and count on {low} more." if low else "Count the pips one by one."
    return f"{tower} is too {way}. {how}"
