"""Games compared in one table, worded from the fields of their `Rules`."""

from markupsafe import Markup

from domino.drawing import Still, render
from domino.drawing.option_words import LABELS, idle, menu, title
from domino.drawing.rule_words import in_brief
from domino.engine import CLASSIC, PRESETS, Rules
from domino.storage.my_rules import named
from domino.text import _
from domino.widgets.panel.panel import Panel

# These have a row only where the games differ in them.
_FINE_POINTS = ("highest", "redeal_at", "lone_blank", "lone_six", "open_at", "remember", "eggs")


class _Text(Still):
    """A still that is HTML already, so that it can be read and copied before it is run."""

    def html(self) -> Markup:
        return Markup(self.image)


class Comparison(Panel):
    """A column for each game; by default all of them. What differs from the first is marked."""

    def __init__(self, *games: Rules | str) -> None:
        self.games = tuple(map(named, games or PRESETS.values()))
        self.beside = 1  # the one column that a phone has room for, after the first
        super().__init__()
        self.refresh()

    def on_beside(self, place: str) -> None:
        """Choose the game that a phone shows beside the first."""
        self.beside = int(place)

    def _table(self, *, is_live: bool) -> Markup:
        titles, columns = list(map(title, self.games)), _columns(self.games)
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


def _columns(games: tuple[Rules, ...]) -> list[dict[str, str]]:
    fine = [*map(_fine_points, games)]
    rows = [row for row in fine[0] if len({each[row] for each in fine}) > 1]
    return [
        in_brief(rules) | {row: each[row] for row in rows}
        for rules, each in zip(games, fine, strict=True)
    ]


def _fine_points(rules: Rules) -> dict[str, str]:
    bonus = _("adds {n}", n=rules.out_bonus) if rules.out_bonus else _("adds nothing")
    rows = {_("Going out"): bonus}
    for option in _FINE_POINTS:
        value = getattr(CLASSIC if idle(option, rules) else rules, option)
        rows[_(LABELS[option])] = menu(option, value)[value]
    return rows | ({_(LABELS["remember"]): "–"} if idle("remember", rules) else {})
