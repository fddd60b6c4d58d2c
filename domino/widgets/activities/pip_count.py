"""Count all the pips of the set, one number at a time."""

from domino.drawing import Spot, Still, bounds, svg
from domino.drawing.board import ring
from domino.engine import Tile, added, full_set
from domino.text import N_, _
from domino.widgets.activities.activity import Activity, grid_spot, poster


class PipCount(Activity):
    """Light up every half that shows a number. All the numbers together give the set's pips."""

    template, tiles = "pip_count.html", full_set()

    def __init__(self) -> None:
        super().__init__()

    def on_again(self, _value: str) -> None:
        """Forget what was counted."""
        self.lit: int | None = None
        self.pips: dict[int, int] = {}  # on the halves of each number that was counted
        self.say(_("Press a number. Every half that shows it lights up. Count them!"))

    def on_number(self, text: str) -> None:
        """Count the halves that show a number."""
        self.lit = n = int(text)
        self.pips[n] = sum(half for tile in self.tiles for half in tile if half == n)
        words = N_(
            "8 halves show {n}. The double has two of them. Their pips make 8 × {n} = {pips}."
        )
        if len(self.pips) == 7:
            words = N_("Every number is on 8 halves! The set has {sum} pips.")
        self.say(_(words, n=n, pips=self.pips[n], sum=added(sorted(self.pips.values()))), "good")

    def piece(self, tile: Tile) -> str:
        """A tile as SVG, dimmed if it lacks the number that is lit."""
        spot, dim = Spot(0, 1), "" if self.lit in (None, *tile) else " dim"
        kind = f'class="piece{dim}" {svg.named(self.named(tile))}'
        return svg.inline(_ringed(tile, spot, self.lit), bounds([spot]), kind)

    def still(self) -> Still:
        """The set with its fives lit."""
        body = "".join(_ringed(tile, grid_spot(tile.low, tile.high), 5) for tile in self.tiles)
        return poster(_("How many halves show 5?"), body, (602, 322), _("They are ringed in gold."))


def _ringed(tile: Tile, spot: Spot, number: int | None) -> str:
    """A tile with a ring round each half that shows the number."""
    lit = (at for half, at in zip(tile, spot, strict=True) if half == number)
    return svg.tile(tile, spot) + "".join(ring(Spot(at, at), svg.GOLD) for at in lit)
