"""What is said about a move or a finished round, as HTML. Matches are shown as well as told."""

from markupsafe import Markup

from domino.drawing import Macros, svg
from domino.engine import Result, Round, Verdict, wording
from domino.widgets.tabletop.felt import Picking

_HTML = Macros("widgets/tabletop/commentary.html")


def picking_html(picking: Picking) -> Markup:
    """Why the move just tried is not allowed, or what to pick next; nothing if neither."""
    if picking.refusal is not None:
        return _HTML.explained(str(picking.refusal), "bad", comparison(picking.refusal))
    return _HTML.explained(picking.prompt, "info")


def comparison(verdict: Verdict) -> Markup:
    """The halves that match or clash, side by side."""
    view, tile = verdict.view, verdict.tile
    if tile is None or verdict.rule not in ("matches", "no-match"):
        return Markup()
    pictures = view.rules.pictures
    numbers = [view.ends[verdict.end]] if verdict.end else dict.fromkeys(view.layout.numbers)
    ends = [svg.half_icon(number, pictures=pictures) for number in numbers]
    match = view.ends[verdict.end] if verdict.legal and verdict.end else tile.high
    held = svg.icon((tile.other(match), match), pictures=pictures, lying=True)
    return _HTML.comparison(held, verdict.legal, ends, bool(pictures))


def move_words(
    before: Round, after: Round, *, count: bool = True, brief: bool = False
) -> list[str]:
    """Who did what and why it was legal; then, if asked, the count and who got its points."""
    step, rules = after.history[-1], after.rules
    words = [wording.told(before.check(step.move))]
    if count and rules.scorer and step.move.placements:
        gain = wording.gain(before.view(step.seat).gain(step.move, after.layout), rules)
        points = wording.step_points(step, rules, after.names)
        words.append(" ".join([wording.count(after.count, brief=brief), *gain, points]).strip())
    return words


def move_html(before: Round, after: Round, *, count: bool = True, latest: bool = True) -> Markup:
    """A legal move with its reason: the `latest` in full, an earlier one quietly."""
    words = move_words(before, after, count=count, brief=not latest)
    if not latest:
        return _HTML.earlier(words)
    shown = comparison(before.check(after.history[-1].move))
    return _HTML.explained(words[0], "good", shown, words[1:])


def result_html(result: Result, *more: str) -> Markup:
    """How a round ended, with its arithmetic, and any `more` lines."""
    return _HTML.result([*wording.result(result), *more], result.blocked)
