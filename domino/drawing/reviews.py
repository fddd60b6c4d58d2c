"""A review as a plot: a player's chance of winning after each of their moves."""

from dataclasses import replace

from domino.chance.estimates import Estimate
from domino.drawing import svg
from domino.drawing.picture import Still, draw
from domino.drawing.scenes import PAD, WIDTH, framed, wrapped
from domino.strategy.coach.hints import Option
from domino.strategy.coach.reviews import Review
from domino.text import N_, _, figure, percent

MOST_COMMENTS = 3
LEFT, TALL, SIZE = 80, 170, 18  # where a plot begins, its height, and the size of its letters
CENTRED = 'text-anchor="middle"'

# Each mark's label, and its outline. Their shapes differ as well as their colours.
PLAYED = N_("after your move"), f'<circle r="4.5" fill="{svg.CHALK}"/>'
FOUND = N_("well played"), f'<path d="M0-14L8 11-13-4H13L-8 11z" fill="{svg.GOLD}"/>'
SLIP = N_("slip"), f'<path d="M-8-8L8 8M8-8L-8 8" stroke="{svg.ALARM}" stroke-width="6"/>'
BEST = N_("best move"), f'<circle r="7" fill="{svg.FELT}" stroke="{svg.GOLD}" stroke-width="2"/>'


def chances_plot(review: Review) -> Still:
    """The chances move by move. Where moves are judged by points, those get a plot underneath."""
    played = [turn.played for turn in review.turns]
    body, y = wrapped(review.summary, PAD, 20, 'font-weight="600"')
    marks = [PLAYED, *(SLIP if turn.is_slip else FOUND for turn in review.mattered)]
    x = PAD + 10.0
    for label, mark in dict.fromkeys(marks + [BEST] * (SLIP in marks)):
        body += svg.placed(mark + svg.text(_(label), 18, 0, SIZE), x, y + 14)
        x += 46 + 0.55 * SIZE * len(_(label))
    chances = ", ".join(percent(each.chance.value, 0, plain=True) for each in played)
    words = [_("Your chance of winning the round after each move: {chances}.", chances=chances)]
    body += svg.placed(_plot(review, by_points=False), 0, y := y + 84)
    if played[0].points:
        body += svg.placed(_plot(review, by_points=True), 0, y := y + TALL + 80)
        leads = ", ".join(replace(each, match=None).figure for each in played)
        words.append(_("The lead to expect: {leads}.", leads=leads))
    body += svg.text(_("Your moves, in order"), WIDTH / 2, y + TALL + 52, SIZE, extra=CENTRED)
    return framed(body, y + TALL + 66, " ".join([review.summary, *words]))


def _plot(review: Review, *, by_points: bool) -> str:
    """A figure for each move, in a band as wide as its error."""

    def measured(option: Option) -> Estimate:
        return option.points if by_points and option.points else option.chance

    turns = review.turns
    figures = [measured(turn.played) for turn in turns]
    ticks = {share: percent(share) for share in (0, 0.25, 0.5, 0.75, 1)}
    if by_points:
        both = [*figures, *(measured(turn.hint.options[0]) for turn in turns)]
        low, high = min(each.low for each in both), max(each.high for each in both)
        step = 5 * (int(high - low) // 20 + 1)
        rungs = range(int(low // step), int(high // step) + 2)
        ticks = {step * rung: figure(step * rung) for rung in rungs}

    def at(number: float, value: float) -> tuple[float, float]:
        across = LEFT + (WIDTH - PAD - LEFT) * (number - 0.5) / len(turns)
        return round(across, 1), round(TALL * (max(ticks) - value) / (max(ticks) - min(ticks)), 1)

    def line(points: list[tuple[float, float]], style: str, fill: str = "none") -> str:
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        return f'<polyline points="{path}" stroke="{svg.CHALK}" fill="{fill}" {style}/>'

    body = svg.text(_("Lead in points") if by_points else _("Chance of winning"), PAD, -30, SIZE)
    for value, label in ticks.items():
        body += line([at(0.5, value), at(len(turns) + 0.5, value)], 'opacity=".2"')
        body += svg.text(label, LEFT - 8, at(0, value)[1], SIZE, extra='text-anchor="end"')
    for number in range(1, len(turns) + 1, len(turns) // 20 + 1):
        body += svg.text(str(number), at(number, 0)[0], TALL + 24, SIZE, extra=CENTRED)
    spans = [[at(n, y) for y in (it.low, it.value, it.high)] for n, it in enumerate(figures, 1)]
    lows, values, highs = map(list, zip(*spans, strict=True))
    body += line(lows + highs[::-1], 'opacity=".3"', svg.CHALK) + line(values, 'stroke-width="3"')
    body += "".join(svg.placed(PLAYED[1], *point) for point in values)
    for turn in review.mattered if by_points == bool(turns[0].played.points) else ():
        had, best = values[turn.number - 1], at(turn.number, measured(turn.hint.options[0]).value)
        if turn.is_slip:  # above it goes what the best move would have had
            body += line([had, best], 'stroke-dasharray="2 4"') + svg.placed(BEST[1], *best)
        body += svg.placed((SLIP if turn.is_slip else FOUND)[1], *had)
    return body


@draw.register
def _review(review: Review) -> Still:
    return chances_plot(review)._replace(caption=tuple(map(repr, review.mattered[:MOST_COMMENTS])))
