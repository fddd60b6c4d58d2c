"""The table as HTML: scores, the felt, what is said about each move, and the controls."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from domino.engine import wording
from domino.engine.match import Match
from domino.engine.moves import Move
from domino.engine.rules import Rules
from domino.widgets.panel.controls import button, checkbox, notice, select
from domino.widgets.tabletop import commentary as talk
from domino.widgets.tabletop.felt import move_buttons

if TYPE_CHECKING:
    from domino.widgets.table.table import Table

MOVES_TOLD = 3
_GLYPH = '<svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d="{}"/></svg>'
_STEPS = (
    ("first", "Go to the start", "M3 3v10M13 3L6 8l7 5z"),
    ("back", "Step back", "M11 3L4 8l7 5z"),
    ("forward", "Step forward", "M5 3l7 5l-7 5z"),
    ("last", "Go to the latest move", "M13 3v10M3 3l7 5l-7 5z"),
)


def page(table: Table) -> str:
    """The whole widget."""
    aids, sheet = table.aids.values(), table.match
    arrow = next(filter(None, (aid.arrow() for aid in aids)), None)
    if table.game.rules.pictures and table.can_move and not table.game.layout.laid:
        arrow = table.game.legal_moves[0]  # a child cannot be asked to work out who opens
    felt = table.felt(
        seat=table.front,
        shown=table.shown,
        count=not table.hides_count,
        tags=_tags(table),
        arrow=arrow,
        controls=_controls(table, sheet, arrow),
        over=table.is_settled,
        waits_for=table.front if table.waiting == "claim" else None,
    )
    beside = "".join(aid.beside() for aid in aids)
    buttons = "".join(aid.buttons() for aid in aids)
    return (
        f"{_head(table, sheet)}"
        f'<div class="playing">{felt}<div class="stack talk">{_talk(table, sheet, beside)}</div>'
        f'<div class="bar spread tools">{_steps(table)}<div class="bar">{buttons}</div></div></div>'
        f'<div class="stack" data-key="below">{"".join(aid.below() for aid in aids)}</div>'
        f"{_more(table)}"
    )


def _tags(table: Table) -> list[str]:
    rules = table.game.rules
    if table.seats.is_shared:
        return [""] * rules.players
    ours = rules.seats(rules.side(table.seat))
    return [
        "you" if seat == table.seat else "partner" if seat in ours else "bot"
        for seat in range(rules.players)
    ]


def _round_scores(table: Table) -> tuple[int, ...]:
    """This round's points, without a settlement that is not yet shown."""
    return table.game.scores if table.is_settled else table.game.view(table.front).scores


def _head(table: Table, sheet: Match) -> str:
    game, rules = table.game, table.game.rules
    aim = f"Round {table.sitting.number + 1}. {wording.standing(sheet)}" if rules.target else ""
    totals = sheet.totals
    if not table.is_settled:
        totals = tuple(map(sum, zip(totals, _round_scores(table), strict=True)))
    scores = "".join(
        f'<span class="score" style="--share: {min(100, 100 * total // (rules.target or 10**9))}%">'
        f"<span>{escape(wording.side_name(side, rules, game.names))}</span><b>{total}</b></span>"
        for side, total in enumerate(totals)
    )
    return (
        f'<div class="bar spread head"><div class="bar"><h3>{escape(rules.name)}</h3>'
        f'<span class="soft">{escape(aim)}</span></div>'
        f'<div class="bar">{scores if rules.has_points else ""}</div></div>'
    )


def _claims(rules: Rules) -> range:
    """Every multiple of five that a count could be: at most, the highest doubles at all ends."""
    most = sum(2 * max(0, rules.highest - end) for end in range(4 if rules.house else 2))
    return range(5, most + 1, 5)


def _controls(table: Table, sheet: Match, arrow: Move | None) -> str:
    game, sitting = table.game, table.sitting
    if table.waiting == "claim":
        claims = (
            button(str(n), f"claim:{n}", name=f"Claim {n} points") for n in _claims(game.rules)
        )
        none = button("No points", "claim:0", focus=True)
        return f'<b class="ask">What do you claim?</b>{"".join(claims)}{none}'
    callers = table.callers
    calls = "".join(
        button(
            f"{game.names[seat]}: Muggins!" if table.seats.is_shared else "Muggins!",
            f"muggins:{seat}",
            kind="call",
        )
        for seat in callers
    )
    if table.waiting == "call":
        return calls + button("Go on", "go-on", kind="primary", focus=True)
    if table.is_settled and sitting.is_live:
        label = "Play again" if sheet.is_over else "Next round"
        icon = f'<span aria-hidden="true">{"↻" if sheet.is_over else "→"}</span>'
        return button(label, "deal", kind="primary", icon=icon, focus=True)
    if game.is_over:
        return ""
    if not table.shown:
        label = f"I am {game.names[game.turn]}: show my tiles"
        icon = '<span aria-hidden="true">👀</span>'
        return button(label, "uncover", kind="primary", icon=icon, focus=True) + calls
    if not sitting.is_live and not table.can_move:
        return button("Play on from here", "branch")
    return f"{move_buttons(game, table.picking if table.can_move else None, arrow)}{calls}"


def _prompt(table: Table) -> str:
    """What happens next, when nothing else is being said."""
    game, name = table.game, table.game.names[table.game.turn]
    if table.waiting == "claim":
        return "Add up the open ends. If they make a multiple of five, claim it."
    if table.callers:
        last = game.names[game.history[-1].seat]
        turn = f"it is {name}'s turn" if table.seats.is_shared else "take your turn"
        otherwise = "go on" if table.waiting else turn
        return (
            f'{last} claimed nothing. Do the ends make a multiple of five? Then call "Muggins!" '
            f"If not, {otherwise}."
        )
    if game.is_over:
        return ""
    if not table.sitting.is_live:
        return "You are looking back. Step forward, or play on from here in another way."
    if not table.shown:
        return f"It is {name}'s turn. Everybody else, look away!"
    if not table.can_move:
        return "" if table.stuck else f"{name} is thinking…"
    turn = f"{name}'s turn" if table.seats.is_shared else "Your turn"
    if game.layout.laid:
        return f"{turn}. Pick a tile, or drag it to an end."
    if game.view(game.turn).opener:
        return f"{turn}: you hold the tile that opens. Which is it?"
    return f"{turn}. Open with any tile."


def _talk(table: Table, sheet: Match, aids: str) -> str:
    sitting, result = table.sitting, table.game.result
    said = f"{talk.picking_html(table.picking)}{notice(*table.remark)}"
    prompt = "" if talk.picking_html(table.picking) else _prompt(table)
    parts = [f'<p class="prompt">{escape(prompt)}</p>' if prompt else "", said]
    if table.was_seen:
        anew = f"<div>{button('Deal this round anew', 'deal-anew')}</div>"
        parts.append(notice("Some tiles have been face up. Did anybody see them?", extra=anew))
    if result and table.is_settled:
        totals = [wording.totals(sheet)] if sheet.rules.has_points else []
        if sheet.is_over and sheet.rules.target:
            parts.append(talk.match_html(sheet))
        parts.append(talk.result_html(result, *totals))
    quiet = bool(said or table.is_settled)
    moves = [
        talk.move_html(
            sitting.line[at - 1],
            sitting.line[at],
            count=at < sitting.at or not table.hides_count,
            latest=at == sitting.at and not quiet,
        )
        for at in range(sitting.at, max(0, sitting.at - (1 if quiet else MOVES_TOLD)), -1)
    ]
    return "".join([*parts, *moves[:1], aids, *moves[1:]])


def _steps(table: Table) -> str:
    sitting = table.sitting
    last = len(sitting.line) - 1
    buttons = "".join(
        button(
            "",
            f"step:{way}",
            name=name,
            icon=_GLYPH.format(path),
            enabled=sitting.at > 0 if way in ("first", "back") else sitting.at < last,
        )
        for way, name, path in _STEPS
    )
    buttons += f'<span class="soft">Move {sitting.at} of {last}</span>'
    if sitting.number < len(sitting.branch.lines) - 1:
        buttons += button("Back to the latest round", f"round:{len(sitting.branch.lines) - 1}")
    return f'<div class="bar" data-group data-keeps-focus>{buttons}{way_back(table)}</div>'


def way_back(table: Table) -> str:
    """The button for the games that were left behind, if there are any."""
    return button("Return to the game you left", "return") * bool(table.sitting.left)


def _sheet(table: Table) -> str:
    """A row for each round as it was played, whichever position is in sight."""
    sitting, rules = table.sitting, table.game.rules
    if not rules.has_points:
        return ""
    names = (wording.side_name(side, rules, table.game.names) for side in range(rules.sides))
    rows, totals = "", [0] * rules.sides
    for number, scores in enumerate(sitting.branch.scores):
        totals = [total + points for total, points in zip(totals, scores, strict=True)]
        cells = "".join(
            f"<td><b>{total}</b> <small>(+{points})</small></td>"
            for total, points in zip(totals, scores, strict=True)
        )
        name, here = f"Look at round {number + 1}", number == sitting.number
        opener = button(str(number + 1), f"round:{number}", name=name, pressed=here)
        rows += f'<tr><th scope="row">{opener}</th>{cells}</tr>'
    heads = "".join(f'<th scope="col">{escape(name)}</th>' for name in ["Round", *names])
    is_open = " open" * table.is_settled
    return (
        f'<details class="sheet" data-key="sheet{is_open}"{is_open}><summary>Score sheet</summary>'
        f"<table><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table></details>"
    )


def _more(table: Table) -> str:
    opponents, rules = table.opponents, table.game.rules
    settings = [
        select("Against", "opponents", opponents.menu, opponents.choice),
        checkbox("All hands open", "open-hands", table.seats.open_hands),
        checkbox("Claim for me", "auto-claim", table.seats.auto_claim) if rules.claims else "",
        button("New game", "restart"),
    ]
    more = "".join(aid.settings() for aid in table.aids.values())
    return (
        f'<div class="bar settings" data-key="settings" data-keeps-focus>{"".join(settings)}</div>'
        f'<div class="folds" data-key="folds">{_sheet(table)}<details data-key="more">'
        f'<summary>More</summary><div class="bar">{more}</div></details></div>'
    )
