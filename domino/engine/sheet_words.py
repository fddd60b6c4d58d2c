"""A match's score sheet in words: what is written and why, what waits, and how it stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from domino.engine.wording import added, by_side, game_name, side_name
from domino.text import N_, _, ngettext

if TYPE_CHECKING:
    from domino.engine.match import Match
    from domino.engine.sheet import Sheet


def written(before: Sheet, after: Sheet, names: Sequence[str]) -> list[str]:
    """Why the sheet takes more or less than a round's own points; nothing, if it takes those."""
    rules, lines = after.rules, []
    winner = None if after.won_by is None else rules.side(after.won_by)
    if before.eggs and after.eggs > before.eggs:
        terms = added([before.eggs, after.eggs - before.eggs])
        lines.append(_("The eggs add up: {sum}.", sum=terms))
    for side, loss in enumerate(after.scores):
        held, gaps = before.remembered[side], {"side": side_name(side, rules, names)}
        if side == winner and held:
            lines.append(_("A win wipes the {held} remembered for {side}.", held=held, **gaps))
        if side == winner or not (loss or (winner is not None and before.eggs)):
            continue
        if before.eggs:
            terms, loss = added([loss, before.eggs]), loss + before.eggs
            lines.append(_("The eggs go to {side}: {sum}.", sum=terms, **gaps))
        if rules.open_at and not before.totals[side]:
            if held:
                lines.append(_("With what was remembered: {sum}.", sum=added([held, loss])))
            fate = N_("The {points} is under the {least} needed to open, so it is forgotten.")
            if after.totals[side]:
                fate = N_("The {points} reaches the {least} needed to open, so it is written.")
            elif after.remembered[side]:
                fate = N_(
                    "The {points} is under the {least} needed to open, so it is only remembered."
                )
            lines.append(_(fate, points=held + loss, least=rules.open_at))
    return lines


def entry(before: Sheet, after: Sheet, side: int) -> str:
    """A round in a side's column: `+15`, `11 remembered`, `eggs: 16`; or nothing."""
    if points := after.totals[side] - before.totals[side]:
        return f"+{points}"
    if after.eggs > before.eggs:
        return _("eggs: {points}", points=after.eggs)
    if after.remembered[side] > before.remembered[side]:
        return _("{points} remembered", points=after.remembered[side])
    return _("{points} forgotten", points=after.scores[side]) if after.scores[side] else ""


def next_opener(sheet: Sheet, names: Sequence[str]) -> list[str]:
    """Who opens the next round and why; nothing, if the opening rule decides or there is none."""
    if sheet.opener is None or sheet.is_over:
        return []
    return [why_opens(sheet.rules.next_opener, names[sheet.opener])]


def why_opens(way: str, player: str) -> str:
    """Why a player opens the next round, by this value of `next_opener`."""
    why = {
        "winner": N_("{player} won, and opens the next round."),
        "last-tile": N_("{player} laid the last tile, and opens the next round."),
        "rotate": N_("The opening moves on one seat, to {player}."),
    }
    return _(why[way], player=player)


def unwritten(sheet: Sheet, names: Sequence[str]) -> list[str]:
    """The points that are remembered, and the eggs that wait."""
    lines = [
        _("Remembered for {side}: {points}.", side=side_name(side, sheet.rules, names), points=held)
        for side, held in enumerate(sheet.remembered)
        if held
    ]
    return lines + ([_("Eggs waiting: {points}.", points=sheet.eggs)] if sheet.eggs else [])


def standing(sheet: Sheet, names: Sequence[str]) -> str:
    """How a match is decided, or how it was."""
    rules = sheet.rules
    if not sheet.is_over:
        if rules.target is None:
            return _("One round decides it.")
        if max(sheet.totals) >= rules.target:
            return _("There is a tie at the top, so another round is played.")
        if rules.has_penalties:
            return _("Whoever reaches {target} is the Goat.", target=rules.target)
        if rules.exact:
            return _("Exactly {target} wins.", target=rules.target)
        return _("The highest total of {target} or more wins.", target=rules.target)
    parts = []
    if sheet.goat is not None:
        goat = N_("{side} are the Goat!") if rules.teams else N_("{side} is the Goat!")
        parts.append(_(goat, side=side_name(sheet.goat, rules, names)))
    if sheet.winner is not None:
        parts.append(_("The match goes to {side}.", side=side_name(sheet.winner, rules, names)))
    return " ".join(parts) or _("Nobody wins this match.")


def outlook(match: Match) -> str:
    """What waits on a match's sheet, and how it is decided."""
    return " ".join([*unwritten(match.sheet, match.names), standing(match.sheet, match.names)])


def sheet(match: Match) -> str:
    """A match's totals and standing."""
    played, totals = len(match.rounds), by_side(match.rules, match.names, match.totals)
    gaps = {"game": game_name(match.rules), "totals": totals}
    head = ngettext(
        "{game}, after one round: {totals}.", "{game}, after {n} rounds: {totals}.", played, **gaps
    )
    head = head if played else _("{game}, no rounds yet: {totals}.", **gaps)
    return " ".join([head, outlook(match)])


def totals(match: Match) -> str:
    """What the last round did to the sheet, and the totals after it."""
    lines = written(match.sheets[-2], match.sheet, match.names) if match.rounds else []
    now = _("The totals are now: {totals}.", totals=by_side(match.rules, match.names, match.totals))
    return " ".join([*lines, now])
