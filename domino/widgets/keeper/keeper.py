"""The score keeper."""

from collections.abc import Iterable

from domino.drawing import CONTROLS, PAD, STILL_NOTE, WIDTH, Still, framed, svg
from domino.drawing.scenes import shortened
from domino.engine import CLASSIC, Rules, as_rules, game_name, seat_names, wording
from domino.text import _, listed
from domino.widgets.activities.activity import CENTRED
from domino.widgets.panel.panel import Panel


class ScoreKeeper(Panel):
    """A score sheet for a game with real tiles."""

    def __init__(
        self, rules: Rules | str | None = None, *, names: Iterable[str] | None = None
    ) -> None:
        self._given = None if rules is None else as_rules(rules)
        self._names = seat_names(names, (self._given or CLASSIC).players)
        super().__init__()
        self.refresh()

    def render(self) -> str:
        return CONTROLS.notice(_("Score keeper"))

    def still(self) -> Still:
        """An empty sheet."""
        rules = self._given or CLASSIC
        sides = wording.side_names(rules, self._names)
        title = _("Keep the score of a game with real tiles.")
        if self._given:
            title = _("{game}: the score sheet", game=game_name(rules))
        body, step = svg.text(title, PAD, 30, 17, extra=svg.BOLD), (WIDTH - 2 * PAD) / len(sides)
        for side, name in enumerate(sides):
            x = PAD + step * (side + 0.5)
            body += svg.text(shortened(name, 56 // len(sides)), x, 74, 17, extra=CENTRED)
            body += svg.text("0", x, 122, 48, svg.GOLD, CENTRED)
        words = _("An empty score sheet for {sides}.", sides=listed(sides))
        return framed(body, 160, words, _(STILL_NOTE))

    def __repr__(self) -> str:
        return f"<ScoreKeeper: {game_name(self._given)}>" if self._given else "<ScoreKeeper>"
