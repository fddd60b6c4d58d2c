"""Build the set as a triangle, and see why it has as many tiles as it has."""

from __future__ import annotations

from domino.arguments import whole_number
from domino.drawing import svg
from domino.drawing.picture import Still
from domino.engine.tiles import MOST_PIPS, Tile, full_set
from domino.engine.wording import added
from domino.widgets.activities.activity import CENTRED, Sorting, drawn_at, poster, set_sizes


class Triangle(Sorting):
    """Put each tile where its row and its column meet. The set runs up to the double `highest`."""

    invitation = "Find one half down the side and the other along the top. Press where they meet."

    def __init__(self, highest: int = 6, *, seed: int | None = None) -> None:
        self._first = whole_number(highest, "highest", 2, MOST_PIPS)
        super().__init__(seed)
        self.shuffle(self._first)
        self.refresh()

    def on_square(self, text: str) -> None:
        """Try the tile on a square. Both of its two squares are right."""
        if not self.pile:
            return
        square, (one, other) = Tile.parse(text), self.pile[-1]
        if square == Tile(one, other):
            self.on_help("")
        else:
            self.say(
                f"That square is for {text}. Your tile is {one}-{other}: "
                f"find {max(one, other)} down the side and {min(one, other)} along the top.",
                "bad",
            )

    def on_size(self, text: str) -> None:
        """Begin again with another set."""
        self.shuffle(int(text))

    def reason(self, one: int, other: int) -> str:
        """A double has one square, and any other tile has two."""
        if one == other:
            return f"{one}-{other} is a double. Turn it round and nothing changes."
        return (
            f"{one}-{other} and {other}-{one} are one tile, turned round. "
            "We keep it once, with the bigger half first."
        )

    def discovery(self) -> str:
        """The rows, added up."""
        rows = added(range(1, self.highest + 2))
        return f"A triangle! Each row has one more tile than the row above: {rows} tiles."

    def render(self) -> str:
        """The grid, with a half at the head of each row and column."""
        numbers = range(self.highest + 1)
        rows = ["<span></span>" + "".join(map(_heading, numbers))]
        rows += [_heading(row) + "".join(self._square(row, n) for n in numbers) for row in numbers]
        ranks = "".join(f'<div class="rank">{row}</div>' for row in rows)
        grid = (
            f'<div class="ranks headed" style="--across: {len(numbers)}" data-group>{ranks}</div>'
        )
        sizes = set_sizes(self.highest, sorted({2, 3, 6, 9, self._first}))
        return self.page(self.offer() + grid, self.buttons(), sizes)

    def _square(self, row: int, column: int) -> str:
        name, kind, inside = f"{row}-{column}", "empty", ""
        if Tile(row, column) in self.placed:
            kind = "filled" if row >= column else "turned"
            kind += " latest" * bool(self.pile and Tile(row, column) == self.placed[-1])
            inside = svg.icon((row, column), lying=True)
        return (
            f'<button type="button" class="piece {kind}" data-key="{name}" '
            f'data-act="square:{name}" aria-label="{name}, {kind.split()[0]}">{inside}</button>'
        )

    def still(self) -> Still:
        """The finished triangle, with the length of each row."""
        rows = self._first + 1
        body = "".join(drawn_at(tile, tile.low, tile.high) for tile in full_set(self._first))
        for row in range(rows):
            body += svg.text(
                str(row + 1), (row + 1) * 86 + 14, row * 46 + 20, 20, svg.GOLD, CENTRED
            )
        words = f"Its rows hold {', '.join(map(str, range(1, rows + 1)))} tiles."
        return poster("The set makes a triangle.", body, (rows * 86 + 30, rows * 46), words)


def _heading(number: int) -> str:
    return f'<span class="heading">{svg.half_icon(number)}</span>'
