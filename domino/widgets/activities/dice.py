"""Two dice become tiles: the throws, then the Chinese set or the European."""

from __future__ import annotations

from domino.challenges.language.quantities.tiles import CHINESE_TWICE, THROWS
from domino.drawing import svg
from domino.drawing.geometry import Box
from domino.drawing.picture import Still
from domino.engine.tiles import Tile, full_set
from domino.widgets.activities.activity import (
    CENTRED,
    Activity,
    drawn_at,
    lying,
    poster,
    rows,
    triangle,
)
from domino.widgets.panel.controls import button

_DIE = Box(-0.5, -0.5, 1, 1)


class TwoDice(Activity):
    """Roll until every throw has its tile; then add the Chinese copies or the European blanks."""

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__(seed)
        self.on_again("")
        self.refresh()

    def on_again(self, _: str) -> None:
        """Put all the tiles away."""
        self.found: set[Tile] = set()
        self.dice: tuple[int, int] | None = None
        self.rolls, self.set = 0, ""
        self.say("Roll the dice. Push them together, and you have a tile.")

    def on_roll(self, text: str) -> None:
        """Roll so many times, or with no number until every throw has come up."""
        before, start = len(self.found), self.rolls
        while len(self.found) < len(THROWS) and (not text or self.rolls < start + int(text)):
            self.dice = self.chance.randint(1, 6), self.chance.randint(1, 6)
            self.found.add(Tile(*self.dice))
            self.rolls += 1
        new = len(self.found) - before
        if len(self.found) == len(THROWS):
            words = f"That is all {len(THROWS)} throws, in {self.rolls} rolls. Now choose a set."
        elif text == "1" and self.dice:
            news = "a new tile!" if new else f"you have {Tile(*self.dice)} already."
            words = f"{self.dice[0]} and {self.dice[1]}: {news}"
        else:
            words = f"New tiles in {text} rolls: {new}."
        self.say(words, "good" if new else "info")

    def on_set(self, name: str) -> None:
        """Turn the throws into the "chinese" set or the "european"."""
        self.set, throws = name, len(THROWS)
        if name == "chinese":
            more = len(CHINESE_TWICE)
            words = f"The Chinese set has {more} of the throws twice, and no blanks"
        else:
            more = len(full_set()) - throws
            words = f"The European set has each throw once, and {more} tiles with a blank"
        self.say(f"{words}: {throws} + {more} = {throws + more} tiles.", "good")

    def render(self) -> str:
        """The dice over the tiles found so far."""
        done = len(self.found) == len(THROWS)
        dice = "".join(
            svg.inline(_die(n), _DIE, f'class="die" data-key="{self.rolls}" aria-hidden="true"')
            for n in self.dice or (6, 1)
        )
        more = {"chinese": len(CHINESE_TWICE), "european": len(full_set()) - len(THROWS)}
        count = f"Tiles: {len(self.found) + more.get(self.set, 0)}"
        if done:
            buttons = [
                button(f"The {name.capitalize()} set", f"set:{name}", pressed=name == self.set)
                for name in more
            ]
        else:
            buttons = [
                button("Roll", "roll:1", kind="primary"),
                button("Roll 10 times", "roll:10"),
                button("Roll until I have all", "roll"),
            ]
        felt = (
            f'<div class="offer">{dice}<b>{count}</b></div>'
            f'<div class="bar middle" data-group>{"".join(buttons)}</div>'
            f"{triangle(6, self._cell, lowest=int(self.set != 'european'))}"
        )
        if self.set == "chinese":
            copies = "".join(lying(tile, "latest") for tile in sorted(CHINESE_TWICE))
            felt += f'<p class="bar middle">And a second copy of these</p>{rows(copies, 6)}'
        return self.page(felt, button("Start again", "again"))

    def _cell(self, tile: Tile) -> str:
        if not tile.low:
            return lying(tile, "latest")
        if tile not in self.found:
            return '<span class="piece empty"></span>'
        is_latest = not self.set and self.dice and tile == Tile(*self.dice)
        return lying(tile, "latest" if is_latest else "")

    def still(self) -> Still:
        """Two dice, and the Chinese set."""
        body = svg.placed(_die(5), 330, 24) + svg.placed(_die(3), 378, 24)
        body += svg.text("→", 424, 24, 24, extra=CENTRED) + svg.placed(
            drawn_at((5, 3), 0, 0), 448, 4
        )
        body += "".join(drawn_at(tile, tile.low - 1, tile.high - 1) for tile in THROWS)
        body += svg.text("And a second copy of these", 255, 294, 15, svg.GOLD, CENTRED)
        for at, tile in enumerate(sorted(CHINESE_TWICE)):
            body += drawn_at(tile, at % 6, 6.8 + at // 6)
        words = f"{len(THROWS)} throws, and a second copy of {CHINESE_TWICE}."
        return poster("Two dice make the Chinese set.", body, (528, 402), words)


def _die(number: int) -> str:
    body = svg.rectangle(_DIE, f'fill="{svg.IVORY.body}"', grow=-1, radius=9)
    return body + svg.face(number, 0, colour=svg.IVORY.pips)
