"""Games compared in one table, worded from the fields of their `Rules`."""

from __future__ import annotations

from html import escape

from domino.drawing.rule_words import VALUES, title
from domino.engine.presets import PRESETS, as_rules
from domino.engine.rules import Rules

_CELL = "padding: 0.45em 0.6em; text-align: left; vertical-align: top"
_MARK = "background-color: #ffd166; color: #16171b; font-weight: 700"


class Comparison:
    """A column for each game; by default all of them. What differs from the first is marked."""

    def __init__(self, *games: Rules) -> None:
        self.games = tuple(map(as_rules, games or PRESETS.values()))

    def _repr_html_(self) -> str:
        # Plain HTML with inline styles, so that it shows before the notebook is run or trusted.
        columns = [features(rules) for rules in self.games]
        rows = "".join(
            f'<tr><th scope="row" style="{_CELL}">{feature}</th>'
            + "".join(
                f'<td style="{_CELL}{f"; {_MARK}" * (each[feature] != first)}">{each[feature]}</td>'
                for each in columns
            )
            + "</tr>"
            for feature, first in columns[0].items()
        )
        heads = "".join(
            f'<th scope="col" style="{_CELL}">{escape(title(rules))}</th>' for rules in self.games
        )
        return (
            '<div class="mathjax_ignore" style="overflow: auto" tabindex="0">'
            f'<table style="font-size: 1em; table-layout: auto"><thead><tr><td></td>{heads}</tr>'
            f"</thead><tbody>{rows}</tbody></table></div>"
        )

    def __repr__(self) -> str:
        return f"<Comparison: {', '.join(map(title, self.games))}>"


def features(rules: Rules) -> dict[str, str]:
    """A few words on each way in which games differ."""
    for_two, for_more, in_pairs = rules.usual_hands
    more = str(for_more) + f"; {in_pairs} in pairs" * (in_pairs != for_more)
    if rules.hand_size_given or (for_two == in_pairs and (rules.two_sides or for_two == for_more)):
        hand = str(rules.hand_size)
    else:
        hand = f"{for_two} for two, else {more}"
    fives = "multiples of five" + ", if claimed" * rules.claims
    settlements = {
        "none": "no points",
        "losers": "losers add their own pips",
        "winner": "winner adds losers’ pips",
    }
    aim = "is the Goat" if rules.settlement == "losers" else "wins"
    return {
        "Players": "2, or two pairs" if rules.two_sides else "2 to 4, or two pairs",
        "Tiles each": hand,
        "Opens with": VALUES["opening"][rules.opening] if rules.openers else "any tile",
        "Nothing fits": VALUES["draw"][rules.draw],
        "Layout": "four arms" if rules.house else "a line",
        "One move": "one tile, or 2 to 4 doubles" if rules.several_doubles else "one tile",
        "Points in play": fives if rules.fives else "none",
        "A fish goes to": VALUES["blocked_by"][rules.blocked_by],
        "End of round": settlements[rules.settlement],
        "Rounding": VALUES["rounding"][rules.rounding] if rules.settlement == "winner" else "none",
        "Match": f"{rules.target} {aim}" if rules.target else "one round",
    }
