"""What the keeper says of a match, where the engine has no sentence for it."""

from domino.drawing.cards import rules_card
from domino.engine import Rules, Tile, sheet_words, tile_name, wording
from domino.text import _, either, ngettext, pgettext
from domino.widgets.keeper.ending import Reckoning, one_name
from domino.widgets.keeper.pad import PadRow, Scored, ScorePad


def title(rules: Rules) -> str:
    """The game."""
    return rules_card(rules).title


def totals(pad: ScorePad) -> str:
    """Each side's total."""
    return wording.by_side(pad.rules, pad.names, pad.totals)


def cell(row: PadRow, side: int) -> tuple[str, str]:
    """A side's place in a row: what the round did, and the total that it made."""
    before, after = row.before, row.after
    if not after.rules.has_points:
        return "", pgettext("round", "won") if row.result and row.result.winner == side else "–"
    if added := after.totals[side] - before.totals[side]:
        return f"+{added}", str(after.totals[side])
    return (row.result and sheet_words.entry(before, after, side)) or "–", ""


def standing(pad: ScorePad) -> list[str]:
    """How the match ended; or what waits on the sheet, and who opens."""
    if pad.is_over:
        return [sheet_words.standing(pad.sheet, pad.names)]
    sheet, target = pad.sheet, pad.rules.target
    is_worth_saying = not sheet.played or (target and max(sheet.totals) >= target)
    goal = (
        [sheet_words.standing(sheet, pad.names)] if is_worth_saying and pad.rules.has_points else []
    )
    opens = [] if pad.round(pad.now).plays else [_who_opens(pad)]
    return [*sheet_words.unwritten(sheet, pad.names), *goal, *opens]


def _who_opens(pad: ScorePad) -> str:
    rules, sheet, said = pad.rules, pad.sheet, pad.round(pad.now).opened_by
    if (seat := pad.opener(sheet) if said is None else said) is not None:
        return _("{player} opens, with any tile.", player=pad.names[seat])
    if sheet.played and pad.hangs_on("last_by"):
        return _("Whoever laid the last tile opens.")
    if sheet.played and pad.hangs_on("opened_by"):
        return _("The opening moves one seat on.")
    if not rules.openers:
        return _("{player} opens, with any tile.", player=pad.names[0])
    first, second = (tile_name(tile, rules) for tile in rules.openers[:2])
    return _("{first} opens; if nobody has it, {second}, and so on.", first=first, second=second)


def late(pad: ScorePad) -> str:
    """A warning of the entries that a correction has left after the end of the match."""
    if not (entries := sum(row.late for row in pad.rows)):
        return ""
    return ngettext(
        "{n} entry comes after the end of the match. It is kept, and does not count.",
        "{n} entries come after the end of the match. They are kept, and do not count.",
        entries,
    )


def news(pad: ScorePad, at: int | None) -> list[str]:
    """What a screen reader says after a change in a round."""
    for number in (number for number, row in enumerate(pad.rows) if row.is_unclear):
        return [unclear(pad, number)]
    arithmetic = pad.rows[at].words if at is not None and at < len(pad.rows) else ()
    now = _("The totals are now: {totals}.", totals=totals(pad))
    return [*arithmetic, now, *standing(pad), late(pad)]


def unclear(pad: ScorePad, at: int) -> str:
    """The question whether a round's last points and its going out were one move."""
    side, points = pad.rounds[at].plays[-1]
    return _(
        "Round {number}: did {player} score that last {points} with the tile that went out? So "
        "near {target}, it matters.",
        number=at + 1,
        player=one_name(side, pad.rules, pad.names),
        points=points,
        target=pad.rules.target,
    )


def question(it: Reckoning, at: int, tile: Tile) -> str:
    """The question whether typed pips are a lone tile."""
    gaps = {"player": it.whose(at), "tile": tile, "pips": int(it.end.hands[at].pips)}
    if not gaps["pips"]:
        return _("0 pips: did {player} go out, or keep only {tile}?", **gaps)
    return _(
        "Is {player} left with only {tile}, which counts {value}, or with other tiles that make "
        "{pips}?",
        value=it.special[tile],
        **gaps,
    )


def seats(pad: ScorePad) -> dict[int | str, str]:
    """A menu of the players, for a question that need not be answered."""
    return {"": _("skip"), **dict(enumerate(pad.names))}


def play(pad: ScorePad, scored: Scored, is_lost: bool) -> str:
    """Some points in play, on their button."""
    entry = f"{one_name(scored.side, pad.rules, pad.names)} +{scored.points}"
    return _("{entry} (not counted)", entry=entry) if is_lost else entry


def arithmetic(pad: ScorePad, at: int) -> list[str]:
    """All that can be said of a round, even of one that does not count."""
    row, end = pad.rows[at], pad.rounds[at].end
    if not row.counts:
        return wording.result(Reckoning(pad.rules, pad.names, end).result()) if end else []
    after = wording.by_side(pad.rules, pad.names, row.after.totals)
    lines = row.words if row.result else [_("This round’s end has not been entered.")]
    return [*lines, *[_("The totals after it: {totals}.", totals=after)] * pad.rules.has_points]


def caution(it: Reckoning) -> str:
    """What a pair's pips cannot show."""
    if not (it.is_pooled and it.special):
        return ""
    return _("If a hand is only {tiles}, count each by itself.", tiles=either(it.special))
