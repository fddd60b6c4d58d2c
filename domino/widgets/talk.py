"""What is said about a move or a finished round, as HTML. Matches are shown as well as told."""

from __future__ import annotations

from html import escape

from domino.drawing import svg
from domino.engine import wording
from domino.engine.judge import Verdict
from domino.engine.round import Round
from domino.engine.scoring import Result
from domino.widgets.felt import Picking
from domino.widgets.html import notice


def picking_html(picking: Picking) -> str:
    """Why the move just tried is not allowed, or what to pick next; nothing if neither."""
    if picking.refusal is not None:
        return notice(str(picking.refusal), "bad", extra=comparison(picking.refusal))
    return notice(picking.prompt)


def comparison(verdict: Verdict) -> str:
    """The halves that match or clash, side by side."""
    view, tile = verdict.view, verdict.tile
    if tile is None or verdict.rule not in ("matches", "no-match"):
        return ""
    pictures = view.rules.pictures
    numbers = [view.ends[verdict.end]] if verdict.end else dict.fromkeys(view.layout.numbers)
    ends = "".join(svg.half_icon(number, pictures=pictures) for number in numbers)
    match = view.ends[verdict.end] if verdict.legal and verdict.end else tile.high
    held = svg.icon((tile.other(match), match), pictures=pictures, lying=True)
    sign = "=" if verdict.legal else "≠"
    kind = "comparison" + " large" * bool(pictures)
    return f'<div class="{kind}" aria-hidden="true">{held}<b>{sign}</b>{ends}</div>'


def move_words(before: Round, after: Round, *, count: bool = True) -> list[str]:
    """Who did what; why it was legal; and if asked, the count and who got its points."""
    step, rules = after.history[-1], after.rules
    words = [wording.step(step, rules, after.names), str(before.check(step.move))]
    if count and rules.fives and step.move.placements:
        words.append(f"{after.count} {wording.step_points(step, rules, after.names)}".strip())
    return words


def move_html(before: Round, after: Round, *, count: bool = True, latest: bool = True) -> str:
    """A legal move with its reason: the `latest` in full, an earlier one quietly."""
    what, *why = move_words(before, after, count=count)
    if not latest:
        return f'<p class="soft earlier"><b>{escape(what)}</b> {escape(" ".join(why))}</p>'
    shown = comparison(before.check(after.history[-1].move))
    reason, *points = (f"<p>{escape(line)}</p>" for line in why)
    return notice(what, "good", extra=reason + shown + "".join(points))


def claim_words(claimed: int, game: Round) -> str:
    """Whether a claim for the last move was right, with the count that decides."""
    if claimed == game.count.points:
        return f"Right: {game.count}"
    return f"{f'Not {claimed}' if claimed else 'You missed some'}: {game.count}"


def result_html(result: Result, *more: str) -> str:
    """How a round ended, with its arithmetic, and any `more` lines."""
    head, *lines = [*wording.result(result), *more]
    sign = "🐟" if result.blocked else "🏆"
    body = "".join(f"<p>{escape(line)}</p>" for line in lines)
    return (
        f'<div class="card stack result"><h3><span aria-hidden="true">{sign}</span> '
        f"{escape(head)}</h3>{body}</div>"
    )
