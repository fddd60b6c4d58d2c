"""Games compared in one table, worded from the fields of their `Rules`."""

from markupsafe import Markup

from domino.drawing import Still, render
from domino.drawing.rule_words import in_brief, title
from domino.engine import PRESETS, Rules, as_rules
from domino.widgets.panel.panel import Panel


class _Text(Still):
    """A still that is HTML already, so that it can be read and copied before it is run."""

    def html(self) -> Markup:
        return Markup(self.image)


class Comparison(Panel):
    """A column for each game; by default all of them. What differs from the first is marked."""

    def __init__(self, *games: Rules) -> None:
        self.games = tuple(map(as_rules, games or PRESETS.values()))
        self.beside = 1  # the one column that a phone has room for, after the first
        super().__init__()
        self.refresh()

    def on_beside(self, place: str) -> None:
        """Choose the game that a phone shows beside the first."""
        self.beside = int(place)

    def _table(self, *, is_live: bool) -> Markup:
        titles, columns = list(map(title, self.games)), list(map(in_brief, self.games))
        games = {"titles": titles, "columns": columns, "others": dict(enumerate(titles[1:], 1))}
        return render("widgets/activities/comparison.html", it=self, is_live=is_live, **games)

    def render(self) -> str:
        return self._table(is_live=True)

    def still(self) -> Still:
        """The whole table."""
        return _Text(self._repr_html_(), repr(self))

    def _repr_html_(self) -> str:
        return self._table(is_live=False)

    def __repr__(self) -> str:
        return f"<Comparison: {', '.join(map(title, self.games))}>"
