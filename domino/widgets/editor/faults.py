"""Numbers that no round could have, each refused with its reason."""

from domino.engine import Sheet, Standing, wording
from domino.engine.scoring import side_out
from domino.errors import RulesError
from domino.text import _, listed, ngettext
from domino.widgets.editor.position import Position


def fault(position: Position) -> str:
    """The first reason why a position is impossible; no words if it is possible."""
    if position.open_ended and (words := fault(position.completed())):
        return words
    try:
        for check in (_set, _deal, _out, _sheet):
            check(position)
    except RulesError as error:
        if position.open_ended:
            return _("First say, under “Ask”, which hands have no more tiles.")
        return _("This position is impossible. {reason}", reason=error)
    return ""


def _set(it: Position) -> None:
    if it.uncounted and not it.unseen:
        raise RulesError(
            "No tile is left to lie face down for {players}. For a player who is out, choose "
            "“none” under “Face down”.",
            players=listed(it.names[seat] for seat in it.uncounted),
        )
    gaps = {"down": len(it.unseen) - it.spare, "unseen": len(it.unseen), "boneyard": it.to_draw}
    if it.spare < 0:
        raise RulesError(
            "Tiles face down: {down}. Tiles that the set has left for them: only {unseen}.", **gaps
        )
    if (it.to_draw or 0) > it.spare:
        raise RulesError(
            "Tiles in the boneyard: {boneyard}. Tiles that the set has left for it: only {spare}.",
            spare=it.spare,
            **gaps,
        )


def _deal(it: Position) -> None:
    rules, size = it.rules, it.rules.hand_size
    if (it.to_draw or 0) > it.undealt:
        raise RulesError(
            ngettext(
                "The deal leaves only {n} tile for the boneyard, not {boneyard}.",
                "The deal leaves only {n} tiles for the boneyard, not {boneyard}.",
                it.undealt,
                boneyard=it.to_draw,
            )
        )
    drawn = it.undealt - (it.boneyard or 0) if it.has_boneyard else 0  # at the most
    if sum(max(0, held - size) for held in it.sizes) > drawn:
        raise RulesError(
            ngettext(
                "A hand is dealt {n} tile, and too few can have been drawn for {players} to "
                "hold so many.",
                "A hand is dealt {n} tiles, and too few can have been drawn for {players} to "
                "hold so many.",
                size,
                players=listed(
                    n for n, held in zip(it.names, it.sizes, strict=True) if held > size
                ),
            )
        )
    if (used := len(it.line) + sum(it.sizes)) > rules.players * size + drawn:
        raise RulesError(
            "The line and the hands have {used} tiles. Only {dealt} are dealt, and nobody draws.",
            used=used,
            dealt=rules.players * size,
        )


def _out(it: Position) -> None:
    rules, empty = it.rules, [seat for seat, size in enumerate(it.sizes) if not size]
    players = listed(it.names[seat] for seat in empty)
    if empty and not it.line:
        raise RulesError("No tile is laid yet, so {players} cannot be out.", players=players)
    # Whoever went out last must have found the round still going on.
    earlier = ([*it.sizes[:seat], 1, *it.sizes[seat + 1 :]] for seat in empty)
    if empty and all(side_out(sizes, rules) is not None for sizes in earlier):
        raise RulesError(
            "{players} cannot all be out: the round ends when the first side is.", players=players
        )


def _sheet(it: Position) -> None:
    rules, standing, now = it.rules, it.standing, it.view.totals
    Standing.read(standing, rules)
    if rules.exact and rules.target and (max(now) > rules.target or now.count(rules.target) > 1):
        raise RulesError(
            "The totals cannot be {totals}: the match ends at exactly {target}.",
            totals=wording.by_side(rules, it.names, now),
            target=rules.target,
        )
    written = Sheet.empty(rules).after(standing.totals, None).totals
    for side in (side for side, total in enumerate(standing.totals) if total != written[side]):
        raise RulesError(
            "With {least} to open, the total for {side} cannot be {total}.",
            least=rules.open_at,
            side=wording.side_name(side, rules, it.names),
            total=standing.totals[side],
        )
