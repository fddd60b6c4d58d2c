"""One tile is hidden from the set. Which?"""

from domino.arguments import seeded, whole_number
from domino.drawing import Still, svg
from domino.engine import MOST_IN_A_GAME, Tile, full_set
from domino.text import N_, _
from domino.widgets.activities.activity import Activity, grid_spot, poster


class MissingTile(Activity):
    """Name the tile that was taken from a jumbled set, which runs up to the double `highest`."""

    template = "missing_tile.html"

    def __init__(self, highest: int = 3, *, seed: int | None = None) -> None:
        self.first = self.highest = whole_number(highest, "highest", 2, MOST_IN_A_GAME)
        super().__init__(seed=seed)

    def on_again(self, _value: str) -> None:
        """Hide another tile."""
        tiles = full_set(self.highest)
        self.hidden, *self.shown = self.chance.sample(tiles, len(tiles))
        self.halves: list[int] = []
        self.tidy = False
        self.say(_("One tile is hiding. Press its two halves, one after the other."))

    def on_tidy(self, _value: str) -> None:
        """Lay the tiles out as the triangle, where the gap shows."""
        self.tidy, self.shown = True, list(full_set(self.highest))
        self.say(_("Now there is a gap. Look at the tiles next to it. What belongs there?"))

    def on_half(self, text: str) -> None:
        """Name one half; the second makes a guess."""
        if self.guess == self.hidden:
            return
        self.halves = [int(text)] if self.guess else [*self.halves, int(text)]
        if (tile := self.guess) is None:
            self.say(_("One half is {half}. And the other?", half=text))
        elif tile == self.hidden:
            self.say(_("You found it! It was {tile}.", tile=self.named(tile)), "good")
        else:
            words = N_("The tile {tile} is still here: it has a ring round it. Look again.")
            self.say(_(words, tile=self.named(tile)), "bad")

    @property
    def guess(self) -> Tile | None:
        """The tile that was named, once both halves have been."""
        return Tile(*self.halves) if len(self.halves) == 2 else None

    def still(self) -> Still:
        """A jumbled set that lacks one tile."""
        tiles, across = full_set(self.first), self.first + 2
        shown = seeded(1).sample(tiles, len(tiles) - 1)
        body = "".join(svg.tile(t, grid_spot(n % across, n // across)) for n, t in enumerate(shown))
        size = across * 86, -(-len(shown) // across) * 46
        words = _("These are here: {tiles}.", tiles=self.all_named(shown))
        return poster(_("Which tile is hiding?"), body, size, words)
