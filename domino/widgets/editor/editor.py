"""The position editor: lay out any line and any hands, and ask who was right."""

from domino.drawing import PAD, STILL_NOTE, Box, Still, framed, svg
from domino.drawing.scenes import centred, scene, wrapped
from domino.engine import CLASSIC, Round, Rules, game_name
from domino.storage import my_rules
from domino.text import _
from domino.widgets.panel.panel import Panel


class PositionEditor(Panel):
    """Lay out a position and ask about it. Give rules, a game's name, or a round to start from."""

    def __init__(self, rules: Rules | str | Round = CLASSIC) -> None:
        self._given = rules if isinstance(rules, Round) else my_rules.named(rules)
        super().__init__()
        self.refresh()

    def render(self) -> str:
        return self.still().html()

    def still(self) -> Still:
        """The round that was given, or else the tiles that wait to be laid out."""
        given = self._given
        if isinstance(given, Round):
            return scene(given, given.hands, note=_(STILL_NOTE))
        words = _("{game}: lay out any position, and ask who was right.", game=game_name(given))
        title, y = wrapped(words, PAD, 17, svg.BOLD)
        tiles, box = svg.row(given.tiles[::-1], pictures=given.pictures)
        tiles, y = centred(tiles, Box(*box), y + 10, tallest=200)
        return framed(title + tiles, y + 10, words, _(STILL_NOTE))

    def __repr__(self) -> str:
        given = self._given
        return f"<PositionEditor: {game_name(given.rules if isinstance(given, Round) else given)}>"
