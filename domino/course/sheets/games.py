"""A game's rules card and its score sheet."""

from __future__ import annotations

from domino.course.sheets.page import blank, heading, page, table
from domino.drawing.cards import Card
from domino.engine.rules import Rules

ROUNDS = 16
SCORES = 32


def card_page(rules: Rules) -> str:
    """The rules on one side of paper."""
    return page(Card(rules).html(paper=True))


def score_page(rules: Rules) -> str:
    """A sheet with the columns that this game needs, and a reminder of how it is scored."""
    card = Card(rules)
    sides = 2 if rules.two_sides or rules.teams else 4
    who = "Pair" if rules.teams else "Player or pair" if rules.two_sides else "Player"
    names = "".join(blank(f"{who} {letter}" if sides == 2 else letter) for letter in "ABCD"[:sides])
    below, grid = _grid(rules, "ABCD"[:sides])
    wanted = ("The count", "Scoring", "The match") if rules.has_points else ("Fish", "All stuck")
    reminder = " ".join(words for name, words in card.lines.items() if name in wanted)
    top = heading(f"{card.title}: score sheet", below=below)
    return page(f'{top}<div class="replies">{names}</div>{grid}', reminder)


def _grid(rules: Rules, letters: str) -> tuple[str, str]:
    """What to do, and the table to do it in."""
    if not rules.has_points:
        rows = [[str(number), *"☆" * len(letters)] for number in range(1, 13)]
        grid = table(["Round", *letters], [*rows, ["Stars", *[""] * len(letters)]], "fill stars")
        return "Write the names. Colour a star for the winner of each round.", grid
    head = [f"{letter} {what}" for letter in letters for what in ("adds", "total")]
    if rules.fives:
        below = "Whenever you score, use your next line: write the points, then your new total."
        return below, table(head, [[""] * len(head)] * SCORES, "fill")
    rows = [[str(number), *[""] * len(head)] for number in range(1, ROUNDS + 1)]
    below = "After each round write what everybody adds, then the new totals."
    return below, table(["Round", *head], rows, "fill")
