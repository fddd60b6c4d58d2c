"""A mat of loose tiles with no rules: drag them, turn them, flip them and group them."""

from dataclasses import replace

from markupsafe import Markup

from domino.arguments import seeded
from domino.drawing import Spot, Still, bounds, render, svg
from domino.engine import Hand, Tile, full_set, wording
from domino.engine.tiles import TilesLike
from domino.errors import DominoError
from domino.text import _, listed, ngettext
from domino.widgets.activities.activity import poster
from domino.widgets.mat.spread import Loose, Spread
from domino.widgets.panel.panel import Panel

UNDOS = 200


class Mat(Panel):
    """Loose tiles from one set, to show a class. It begins with `tiles`.

    The buttons act on the tiles that were pressed, or with none pressed on all.
    """

    def __init__(
        self, tiles: TilesLike = "2-1 4-0 3-2 3-3 6-1 5-4", *, seed: int | None = None
    ) -> None:
        self._first, self._chance = Hand(tiles), seeded(seed)
        for tile in self._first:
            if tile not in full_set():
                raise DominoError("The mat's set stops at 6-6, so it has no {tile}.", tile=tile)
            if self._first.count(tile) > 1:
                raise DominoError("A set has only one {tile}.", tile=tile)
        self.spread = Spread().with_tiles(self._first)
        self.earlier: list[Spread] = []
        self.chosen: set[int] = set()
        self._is_choice_used = False  # then the next press on a tile begins a new one
        self.is_box_open = False
        self.stamp = 0  # of the page's last slide
        super().__init__()
        self.refresh()

    @property
    def meant(self) -> list[Loose]:
        """The tiles that a button acts on."""
        return [each for each in self.spread.tiles if each.id in self.chosen or not self.chosen]

    @property
    def are_grouped(self) -> bool:
        """Whether Group has become Ungroup: the chosen tiles share a group, or there is any."""
        homes = {self.spread.pile_of(each.id) for each in self.meant}
        has_group = any(pile and pile.tiles[1:] for pile in homes)
        return has_group and (len(homes) == 1 or not self.chosen)

    def on_choose(self, id: str) -> None:
        """Choose a tile, or let it go. With no tile, let all go."""
        if not id or (self._is_choice_used and self.chosen != {int(id)}):
            self.chosen = set()
        if id and self.spread.pile_of(int(id)):
            self.chosen ^= {int(id)}
        self._is_choice_used = False

    def on_slide(self, text: str) -> None:
        """A pile was dragged. Dropped on a group, it joins it."""
        id, x, y, stamp, other = text.split(":")
        self.stamp = max(self.stamp, int(stamp))
        if pile := self.spread.pile_of(int(id)):
            pile = pile._replace(x=max(0, min(float(x), 100)), y=max(0, min(float(y), 100)))
            under = self.spread.pile_of(int(other)) if other else None
            if under and under.tiles[1:] and under.id != pile.id:
                pile = under._replace(tiles=under.tiles + pile.tiles)
            self._lay(self.spread.with_on_top(pile), _("Moved."))

    def on_turn(self, _value: str) -> None:
        """A quarter turn clockwise."""
        self._lay(self.spread.turned(self._ids), _("Turned."))

    def on_flip(self, _value: str) -> None:
        """Face up, unless they all are; then face down."""
        down = not any(each.is_down for each in self.meant)
        shown = _("Face up: {tiles}.", tiles=listed(wording.tile_words(t.tile) for t in self.meant))
        flipped = self.spread.changed(self._ids, lambda each: each._replace(is_down=down))
        self._lay(flipped, _("Face down.") if down else shown)

    def on_group(self, _value: str) -> None:
        """Put them in one ring, which moves as one."""
        if len(self._ids) > 1:
            words = ngettext("A group of {n} tile.", "A group of {n} tiles.", len(self._ids))
            self._lay(self.spread.grouped(self._ids), words)

    def on_ungroup(self, _value: str) -> None:
        """Take them out of their rings."""
        self._lay(self.spread.parted(self._ids), _("Ungrouped."))

    def on_remove(self, _value: str) -> None:
        """Put them back in the box."""
        self._lay(self.spread.without(self._ids), _("Put back."))

    def on_shuffle(self, _value: str) -> None:
        """Shuffle all that are on the mat, face down."""
        self.chosen = set()
        self._lay(self.spread.shuffled(self._chance), _("Shuffled, face down."))

    def on_tidy(self, _value: str) -> None:
        """Stand them all in rows."""
        self._lay(self.spread.tidied(), _("Tidied."))

    def on_undo(self, _value: str) -> None:
        """Take back the last change."""
        if self.earlier:
            self.spread = self.earlier.pop().reshaped(is_narrow=self.spread.is_narrow)
            self.chosen = set()
            self.announce(_("Undone."))

    def on_box(self, state: str) -> None:
        """Open or shut the box of tiles."""
        self.is_box_open = state == "open"

    def on_take(self, text: str) -> None:
        """Take a tile from the box, or put it back. With no tile, take all the rest."""
        out = {each.tile: each.id for each in self.spread.tiles}
        if not text:
            whole = self.spread.with_tiles(tile for tile in full_set() if tile not in out)
            self._lay(whole, _("The whole set is on the mat."))
            self.is_box_open = False
        elif (tile := Tile(text)) in out:
            self._lay(self.spread.without({out[tile]}), _("Put back."))
        else:
            self._lay(self.spread.with_tiles([tile]), _("It is on the mat."))

    def on_clear(self, _value: str) -> None:
        """Put every tile back."""
        self._lay(replace(self.spread, piles=()), _("The mat is empty."))

    def on_narrow(self, text: str) -> None:
        """A phone's mat has another shape. Tiles that nobody has moved are laid out for it."""
        self.spread = self.spread.reshaped(is_narrow=text == "true")
        if not self.earlier:
            self.spread = self.spread.tidied()

    @property
    def _ids(self) -> set[int]:
        return {each.id for each in self.meant}

    def _lay(self, spread: Spread, words: str) -> None:
        if spread != self.spread:
            self.earlier = [*self.earlier[1 - UNDOS :], self.spread]
            self.spread = spread
            self.announce(words)
        self.chosen &= {each.id for each in spread.tiles}
        self._is_choice_used = True

    def render(self) -> str:
        """The mat, or the box over it, and the buttons."""
        out = {each.tile for each in self.spread.tiles}
        values = {"box": full_set(), "out": out, "drawn": _drawn, "named": wording.tile_words}
        return render("widgets/mat/mat.html", it=self, **values)

    def still(self) -> Still:
        """The tiles that it begins with."""
        body, box = svg.row(self._first)
        words = listed(map(wording.tile_words, self._first)) or _("The mat is empty.")
        size = box.width * svg.UNIT, box.height * svg.UNIT
        return poster(_("Loose tiles to drag, turn, flip and group."), body, size, words)


def _drawn(loose: Loose) -> Markup:
    spot = Spot(0, 1j ** (loose.turns + 1))
    return svg.inline(svg.tile(None if loose.is_down else loose.tile, spot), bounds([spot]))
