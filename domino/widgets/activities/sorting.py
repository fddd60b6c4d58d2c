"""Put a shuffled set in order, a tile at a time: as a triangle, or in towers by pips."""

from domino.arguments import whole_number
from domino.drawing import Spot, Still, svg
from domino.engine import MOST_IN_A_GAME, Tile, added, full_set
from domino.text import N_, _, ngettext
from domino.widgets.activities.activity import CENTRED, Activity, grid_spot, poster


class Sorting(Activity):
    """A `pile` of tiles, each lying either way round. The last is on offer."""

    invitation: str

    def why_not(self, place: str, one: int, other: int) -> str:
        """Why a tile does not go in a place; no words if it does."""
        raise NotImplementedError

    def reason(self, one: int, other: int) -> str:
        """Why a tile goes where it does."""
        raise NotImplementedError

    def discovery(self) -> str:
        """What the whole set shows once it is in order."""
        raise NotImplementedError

    def on_again(self, _value: str) -> None:
        """Shuffle and begin again."""
        tiles = full_set(self.highest)
        self.pile = [(tile.high, tile.low)[:: self.chance.choice((1, -1))] for tile in tiles]
        self.chance.shuffle(self.pile)
        self.placed: list[Tile] = []
        self.say(_(self.invitation))

    def on_place(self, place: str) -> None:
        """Try the tile on offer in a place."""
        if self.pile and (words := self.why_not(place, *self.pile[-1])):
            self.say(words, "bad")
        else:
            self.on_help("")

    def on_help(self, _value: str) -> None:
        """Put the tile on offer in its place."""
        if self.pile:
            halves = self.pile.pop()
            self.placed.append(Tile(*halves))
            self.say(self.reason(*halves) if self.pile else self.discovery(), "good")
        if self.pile:
            self.announce(_("The next tile is {tile}.", tile=self.named(self.pile[-1])))

    def on_finish(self, _value: str) -> None:
        """Put all the rest in their places."""
        self.placed += [Tile(*halves) for halves in self.pile]
        self.pile = []
        self.say(self.discovery(), "good")


class Triangle(Sorting):
    """Put each tile where its row and its column meet. The set runs up to the double `highest`."""

    template = "triangle.html"
    invitation = N_(
        "Find one half down the side and the other along the top. Press where they meet."
    )

    def __init__(self, highest: int = 6, *, seed: int | None = None) -> None:
        self.first = self.highest = whole_number(highest, "highest", 2, MOST_IN_A_GAME)
        super().__init__(seed=seed)

    def why_not(self, place: str, one: int, other: int) -> str:
        """Both of a tile's two squares are right."""
        if Tile.parse(place) == (tile := Tile(one, other)):
            return ""
        words = N_(
            "That square is for {place}. Your tile is {tile}: "
            "find {high} down the side and {low} along the top."
        )
        square, yours = self.named(map(int, place.split("-"))), self.named((one, other))
        return _(words, place=square, tile=yours, high=tile.high, low=tile.low)

    def reason(self, one: int, other: int) -> str:
        """A double has one square, and any other tile has two."""
        words = N_(
            "Turn {tile} round, and it is {turned}: the same tile. "
            "We keep it once, with the bigger half first."
        )
        if one == other:
            words = N_("The tile {tile} is a double. Turn it round and nothing changes.")
        return _(words, tile=self.named((one, other)), turned=self.named((other, one)))

    def discovery(self) -> str:
        """The rows, added up."""
        return ngettext(
            "A triangle! Each row has one more tile than the row above: {sum} tile.",
            "A triangle! Each row has one more tile than the row above: {sum} tiles.",
            len(self.placed),
            sum=added(range(1, self.highest + 2)),
        )

    def square(self, row: int, column: int) -> tuple[str, str]:
        """How a square looks, and what a screen reader calls it."""
        tile, name = Tile(row, column), self.named((row, column))
        if tile not in self.placed:
            return "empty", _("{square}, empty", square=name)
        latest = " latest" if self.pile and tile == self.placed[-1] else ""
        if row < column:
            return f"turned{latest}", _("{square}, turned", square=name)
        return f"filled{latest}", _("{square}, filled", square=name)

    def still(self) -> Still:
        """The finished triangle, with the length of each row."""
        rows = range(1, self.first + 2)
        body = "".join(svg.tile(t, grid_spot(t.low, t.high)) for t in full_set(self.first))
        body += "".join(
            svg.text(str(n), n * 86 + 14, n * 46 - 26, 20, svg.GOLD, CENTRED) for n in rows
        )
        words = _("Its rows hold {lengths} tiles.", lengths=", ".join(map(str, rows)))
        size = len(rows) * 86 + 30, len(rows) * 46
        return poster(_("The set makes a triangle."), body, size, words)


class PipSort(Sorting):
    """Count each tile's pips, and put it on the tower with that number."""

    template = "pip_sort.html"
    invitation = N_("Count the pips on both halves. Then press that number.")
    totals = range(13)

    def why_not(self, place: str, one: int, other: int) -> str:
        """The likeliest slip."""
        tower, (high, low) = int(place), Tile(one, other)
        if tower == low + high:
            return ""
        if not high or (not low and tower == high + 1):
            return _("Not {tower}. A blank half has no pips, so it adds nothing.", tower=tower)
        if tower in (low, high):
            return _("{tower} is just one half. Count the other half too.", tower=tower)
        miss = N_("{tower} is too many.") if tower > low + high else N_("{tower} is too few.")
        count_on = _("Start at {high} and count on {low} more.", high=high, low=low)
        return " ".join(
            [_(miss, tower=tower), count_on if low else _("Count the pips one by one.")]
        )

    def reason(self, one: int, other: int) -> str:
        return _("Yes! {sum}.", sum=added([one, other]))

    def discovery(self) -> str:
        """The tallest tower, and the mirror."""
        return _(
            "A hill! The top is at 6 pips, with 4 tiles, and each side is a mirror of the other."
        )

    def still(self) -> Still:
        """The finished towers."""
        body = ""
        for pips in self.totals:
            x = pips * 1.5 + 0.5
            body += svg.text(str(pips), x * svg.UNIT, 360, 24, svg.GOLD, CENTRED)
            for level, tile in enumerate(t for t in full_set() if t.pips == pips):
                top = complex(x, 6.8 - level * 2.1)
                body += svg.tile(tile, Spot(top, top + 1j))
        words = _("The towers rise to the middle and fall again.")
        return poster(_("The set, sorted by pips."), svg.placed(body, 0, 0, 0.8), (608, 304), words)
