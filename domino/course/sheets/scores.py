"""A score sheet with the columns that a game needs, and a reminder of how it is scored."""

from domino.drawing.cards import Card
from domino.text import N_, _

STARS, ROUNDS, SCORES = 12, 16, 32  # lines to a page


def score_sheet(card: Card) -> dict[str, object]:
    """What `scores.html` shows: the names to fill in, what to do, and the table to do it in."""
    rules = card.rules
    letters = "AB" if rules.two_sides or rules.teams else "ABCD"
    name = N_("Pair {side}") if rules.teams else N_("Player or pair {side}")
    names = letters if len(letters) > 2 else [_(name, side=letter) for letter in letters]
    wanted = [_("The count"), _("Scoring"), _("{n} to open", n=rules.open_at), _("Eggs")]
    wanted += [_("The match"), _("Going out") if rules.out_bonus else ""]
    points = N_("{side} loses") if rules.defers_losses else N_("{side} adds")
    head = [_(what, side=side) for side in letters for what in (points, N_("{side} total"))]
    head += [_("Eggs")] if rules.eggs else []
    if not rules.has_points:
        advice = _("Write the names. Colour a star for the winner of each round.")
        head, wanted = [_("Round"), *letters], [_("Fish"), _("All stuck")]
        rows = [[str(number), *"☆" * len(letters)] for number in range(1, STARS + 1)]
        rows.append([_("Stars"), *[""] * len(letters)])
    elif rules.scorer:
        advice = _("Whenever you score, use your next line: write the points, then your new total.")
        rows = [[""] * len(head)] * SCORES
    else:
        advice = _("After each round write what everybody adds, then the new totals.")
        if rules.remembers:
            advice = _("After each round write the loss, and ring it if it is only remembered.")
        rows = [[str(number), *[""] * len(head)] for number in range(1, ROUNDS + 1)]
        head = [_("Round"), *head]
    foot = " ".join(words for heading, words in card.lines.items() if heading in wanted)
    return {"card": card, "names": names, "below": advice, "head": head, "rows": rows, "foot": foot}
