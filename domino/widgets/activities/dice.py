"""Two dice become tiles: the throws, then the Chinese set or the European."""

from domino.challenges.language.quantities.tiles import CHINESE_TWICE, THROWS
from domino.drawing import Box, Still, svg
from domino.engine import Hand, Tile, added, full_set
from domino.text import N_, _, listed, ngettext
from domino.widgets.activities.activity import CENTRED, Activity, grid_spot, poster

_DIE = Box(-0.5, -0.5, 1, 1)


class TwoDice(Activity):
    """Roll until every throw has its tile; then add the Chinese copies or the European blanks."""

    template = "dice.html"

    def on_again(self, _value: str) -> None:
        """Put all the tiles away."""
        self.dice, self.rolls, self.set = (6, 1), 0, ""
        self.places, self.twice = THROWS, Hand()
        self.found: set[Tile] = set()
        self.latest: Tile | None = None
        self.say(_("Roll the dice. Push them together, and you have a tile."))

    @property
    def has_all(self) -> bool:
        """Whether every throw has come up."""
        return len(self.found) == len(THROWS)

    def on_roll(self, text: str) -> None:
        """Roll 1 or 10 times, or with no number until every throw has come up."""
        before, start = len(self.found), self.rolls
        while not self.has_all and (not text or self.rolls < start + int(text)):
            self.dice = self.chance.randint(1, 6), self.chance.randint(1, 6)
            self.latest = Tile(*self.dice)
            self.found.add(self.latest)
            self.rolls += 1
        new = len(self.found) - before
        if self.has_all:
            words = ngettext(
                "That is all 21 throws, in {n} roll. Now choose a set.",
                "That is all 21 throws, in {n} rolls. Now choose a set.",
                self.rolls,
            )
        elif text != "1":
            words = _("New tiles in 10 rolls: {new}.", new=new)
        elif new:
            words = _("{dice}: a new tile!", dice=listed(self.dice))
        else:
            words = _("{dice}: you have {tile} already.", dice=listed(self.dice), tile=self.latest)
        self.say(words, "good" if new else "info")

    def on_set(self, name: str) -> None:
        """Turn the throws into the "chinese" set or the "european"."""
        self.set, self.latest = name, None
        if name == "chinese":
            self.places, self.twice = THROWS, CHINESE_TWICE
            words = N_("The Chinese set has 11 of the throws twice, and no blanks: {sum} tiles.")
        else:
            self.places, self.twice = full_set(), Hand()
            words = N_(
                "The European set has each throw once, and 7 tiles with a blank: {sum} tiles."
            )
        more = len(self.places) + len(self.twice) - len(THROWS)
        self.say(_(words, sum=added([len(THROWS), more])), "good")

    def die(self, number: int) -> str:
        """A die as SVG. It tumbles at each roll, since its key is new."""
        kind = f'class="die" data-key="{self.rolls}" aria-hidden="true"'
        return svg.inline(_die(number), _DIE, kind)

    def still(self) -> Still:
        """Two dice, and the Chinese set."""
        body = svg.placed(_die(5), 330, 24) + svg.placed(_die(3), 378, 24)
        body += svg.text("→", 424, 24, 24, extra=CENTRED)
        body += svg.placed(svg.tile((5, 3), grid_spot(0, 0)), 448, 4)
        body += "".join(svg.tile(tile, grid_spot(tile.low - 1, tile.high - 1)) for tile in THROWS)
        body += svg.text(_("And a second copy of these"), 255, 294, 15, svg.GOLD, CENTRED)
        for at, tile in enumerate(sorted(CHINESE_TWICE)):
            body += svg.tile(tile, grid_spot(at % 6, 6.8 + at // 6))
        words = _("21 throws, and a second copy of {tiles}.", tiles=CHINESE_TWICE)
        return poster(_("Two dice make the Chinese set."), body, (528, 402), words)


def _die(number: int) -> str:
    body = svg.rectangle(_DIE, f'fill="{svg.IVORY.body}"', grow=-1, radius=9)
    return body + svg.face(number, 0, colour=svg.IVORY.pips)
