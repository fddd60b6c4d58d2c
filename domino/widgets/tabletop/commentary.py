"""What is said about a move or a finished round, as HTML. Matches are shown as well as told."""

from __future__ import annotations

from html import escape

from domino.drawing import svg
from domino.engine import wording
from domino.engine.judge import Verdict
from domino.engine.match import Match
from domino.engine.round import Round
from domino.engine.scoring import Result
from domino.widgets.panel.controls import notice
from domino.widgets.tabletop.felt import Picking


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


def move_words(
    before: Round, after: Round, *, count: bool = True, brief: bool = False
) -> list[str]:
    """Who did what and why it was legal; then, if asked, the count and who got its points."""
    step, rules = after.history[-1], after.rules
    words = [wording.told(before.check(step.move))]
    if count and rules.fives and step.move.placements:
        points = wording.step_points(step, rules, after.names)
        words.append(f"{wording.count(after.count, brief=brief)} {points}".strip())
    return words


def move_html(before: Round, after: Round, *, count: bool = True, latest: bool = True) -> str:
    """A legal move with its reason: the `latest` in full, an earlier one quietly."""
    what, *points = move_words(before, after, count=count, brief=not latest)
    if not latest:
        return f'<p class="soft earlier">{escape(" ".join([what, *points]))}</p>'
    shown = comparison(before.check(after.history[-1].move))
    return notice(what, "good", extra=shown + "".join(f"<p>{escape(p)}</p>" for p in points))


def match_html(match: Match) -> str:
    """How a match ended."""
    sign = "🏆" if match.goat is None else "🐐"
    words = escape(wording.standing(match))
    return f'<p class="finale"><span aria-hidden="true">{sign}</span> {words}</p>'


def result_html(result: Result, *more: str) -> str:
    """How a round ended, with its arithmetic, and any `more` lines."""
    head, *lines = [*wording.result(result), *more]
    sign = "🐟" if result.blocked else "🏆"
    body = "".join(f"<p>{escape(line)}</p>" for line in lines)
    return (
        f'<div class="card stack result"><h3><span aria-hidden="true">{sign}</span> '
        f"{escape(head)}</h3>{body}</div>"
    )
