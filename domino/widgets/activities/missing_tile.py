"""One tile is hidden from the set. Which?"""

from __future__ import annotations

from domino.arguments import seeded, whole_number
from domino.drawing import svg
from domino.drawing.picture import Still
from domino.engine.tiles import MOST_PIPS, Tile, full_set
from domino.widgets.activities.activity import (
    Activity,
    drawn_at,
    lying,
    poster,
    rows,
    set_sizes,
    triangle,
)
from domino.widgets.panel.controls import button


class MissingTile(Activity):
    """Name the tile that was taken from a jumbled set, which runs up to the double `highest`."""

    def __init__(self, highest: int = 3, *, seed: int | None = None) -> None:
        self._first = self.highest = whole_number(highest, "highest", 2, MOST_PIPS)
        super().__init__(seed)
        self.on_again("")
        self.refresh()

    def on_again(self, _: str) -> None:
        """Hide another tile."""
        self.hidden, *self.shown = self.chance.sample(
            full_set(self.highest), len(full_set(self.highest))
        )
        self.halves: list[int] = []
        self.tidy = False
        self.say("One tile is hiding. Press its two halves, one after the other.")

    def on_size(self, text: str) -> None:
        """Begin again with another set."""
        self.highest = int(text)
        self.on_again("")

    def on_tidy(self, _: str) -> None:
        """Lay the tiles out as the triangle, where the gap shows."""
        self.tidy = True
        self.say("Now there is a gap. Look at the tiles next to it. What belongs there?")

    def on_half(self, text: str) -> None:
        """Name one half; the second makes a guess."""
        if self.guess == self.hidden:
            return
        self.halves = [int(text)] if self.guess else [*self.halves, int(text)]
        if self.guess is None:
            self.say(f"One half is {text}. And the other?")
        elif self.guess == self.hidden:
            self.say(f"You found it! {self.hidden} was hiding.", "good")
        else:
            self.say(f"{self.guess} is still here: it has a ring round it. Look again.", "bad")

    @property
    def guess(self) -> Tile | None:
        """The tile that was named, once both halves have been."""
        return Tile(*self.halves) if len(self.halves) == 2 else None

    def render(self) -> str:
        """The tiles, the guess so far, and a button for each half."""
        found = self.guess == self.hidden
        if self.tidy:
            tiles = triangle(self.highest, self._cell)
        else:
            tiles = rows("".join(map(self._cell, self.shown)), self.highest + 1)
        named = [*map(svg.half_icon, self.halves), *['<span class="blank">?</span>'] * 2][:2]
        keys = "".join(
            button(
                "",
                f"half:{n}",
                icon=svg.half_icon(n),
                name=f"Half {n}",
                enabled=not found,
                once=False,
            )
            for n in range(self.highest + 1)
        )
        felt = (
            f'{tiles}<div class="offer"><b>{"★ Found:" if found else "Hiding:"}</b>'
            f'<span class="guess">{"".join(named)}</span></div>'
            f'<div class="keys" data-group>{keys}</div>'
        )
        return self.page(
            felt,
            button("Tidy up", "tidy", enabled=not self.tidy and not found),
            button("Hide another", "again", kind="primary" * found),
            set_sizes(self.highest, sorted({2, 3, 4, 6, self._first})),
        )

    def _cell(self, tile: Tile) -> str:
        if tile == self.hidden != self.guess:
            return '<span class="piece empty" role="img" aria-label="a gap"></span>'
        turned = not self.tidy and self.shown.index(tile) % 2
        return lying((tile.low, tile.high) if turned else tile, "latest" * (tile == self.guess))

    def still(self) -> Still:
        """A jumbled set that lacks one tile."""
        tiles, across = full_set(self._first), self._first + 2
        shown = seeded(1).sample(tiles, len(tiles) - 1)
        body = "".join(drawn_at(t, at % across, at // across) for at, t in enumerate(shown))
        size = across * 86, -(-len(shown) // across) * 46
        words = f"These are here: {' '.join(map(str, shown))}."
        return poster("Which tile is hiding?", body, size, words)
