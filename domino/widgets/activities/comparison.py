"""Games compared in one table, worded from the fields of their `Rules`."""

from domino.drawing import render
from domino.drawing.rule_words import in_brief, title
from domino.engine import PRESETS, Rules, as_rules


class Comparison:
    """A column for each game; by default all of them. What differs from the first is marked."""

    def __init__(self, *games: Rules) -> None:
        self.games = tuple(map(as_rules, games or PRESETS.values()))

    def _repr_html_(self) -> str:
        titles, columns = map(title, self.games), list(map(in_brief, self.games))
        return render("widgets/activities/comparison.html", titles=titles, columns=columns)

    def __repr__(self) -> str:
        return f"<Comparison: {', '.join(map(title, self.games))}>"
