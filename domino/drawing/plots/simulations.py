"""Plots of simulations and tournaments."""

import math
import textwrap
from itertools import combinations

import numpy as np
from matplotlib.axes import Axes

from domino.chance.estimates import Estimate
from domino.drawing.plots import style as plots
from domino.drawing.scenes import shortened
from domino.engine import game_name
from domino.strategy.stats import Bars, Histogram, Repeats, Settling
from domino.strategy.tournaments import Tournament
from domino.text import N_, _, ngettext, pgettext


@plots.paint.register
def _compared(chart: Bars, axes: Axes) -> str:
    (top, best), *others = sorted(chart.estimates.items(), key=lambda each: -each[1].value)
    rows, label = chart.estimates, chart.label
    if not others:
        title = f"{label}: {best}"
    elif not any(_differ(*pair) for pair in combinations(rows.values(), 2)):
        title = _("{label}: luck can explain every gap", label=label)
    elif _differ(best, others[0][1]):
        title = _("{label}: highest for {top}", label=label, top=top)
    else:
        said = N_("{label}: {top} and {next} are too close to call")
        title = _(said, label=label, top=top, next=others[0][0])
    x = _("{label}, with its 95% interval", label=label)
    plots.label(axes, title, x=x, y=_("Experiment"), size=_size(rows))
    _rows(axes, rows, start=0)
    return repr(chart)


@plots.paint.register
def _tournament(result: Tournament, axes: Axes) -> str:
    first, *others = result.ranking
    even, x = 0.5, _("The first bot's share of decided rounds")
    if result.rules.scorer:
        even, x = 0, _("The first bot's lead in points a round")
    closest = min(result.duels[: len(others)], key=lambda duel: duel.worth.low)
    said = (
        N_("{game}: {bot} beats every other bot")
        if others[1:]
        else N_("{game}: {bot} beats {rival}")
    )
    if not closest.worth.low > even:
        said = N_("{game}: no clear winner between {bot} and {rival}")
    title = _(said, game=game_name(result.rules), bot=first, rival=closest.rival)
    rows = {_("{name}\nv. {rival}", **vars(duel)): duel.worth for duel in result.duels}
    rounds = ngettext("{n} round", "{n} rounds", result.rounds)
    x = "\n".join([x, _("({rounds}, with the 95% interval)", rounds=rounds)])
    plots.label(axes, title, x=x, y=_("Duel"), size=_size(rows))
    _rows(axes, rows, start=even)
    left, right = axes.get_xlim()
    axes.set_xlim(min(left, even - (right - even) / 5), right)
    axes.axvline(even, color=plots.INK, linestyle="--", linewidth=1)
    level = pgettext("neither side leads", "level")
    axes.text(even, 1, level, transform=axes.get_xaxis_transform(), ha="center", va="bottom")
    return f"{title}. {'. '.join(map(repr, result.duels))}."


@plots.paint.register
def _histogram(chart: Histogram, axes: Axes) -> str:
    title = _("{label}: from {least} to {most}, on average {mean}", **vars(chart))
    plots.label(axes, title, x=chart.label, y=_("How often"))
    width = chart.edges[1] - chart.edges[0]
    axes.bar(chart.edges[:-1] + width / 2, chart.shares, 0.85 * width, color=plots.BLUE)
    axes.axvline(chart.mean.value, color=plots.RED, linestyle="--", label=_("the average"))
    axes.legend()
    plots.per_cent(axes)
    if width >= 1:
        plots.whole_numbers(axes)
    return repr(chart)


@plots.paint.register
def _settling(chart: Settling, axes: Axes) -> str:
    sizes, last = list(chart.estimates), chart.estimates[max(chart.estimates)]
    values, lows, highs = np.array([(e.value, e.low, e.high) for e in chart.estimates.values()]).T
    title = _("{label}: the estimate settles at {estimate}", label=chart.label, estimate=last)
    x = _("Results so far (each mark is ten times more)")
    plots.label(axes, title, x=x, y=chart.label)
    axes.plot(sizes, values, color=plots.BLUE, label=_("the estimate so far"))
    band = _("its 95% interval")
    axes.fill_between(sizes, lows, highs, color=plots.SKY, alpha=0.35, label=band)
    axes.set_xscale("log")
    axes.legend()
    plots.whole_numbers(axes)
    if last.is_share:
        plots.per_cent(axes)
    return repr(chart)


@plots.paint.register
def _repeats(chart: Repeats, axes: Axes) -> str:
    truth, each = chart.overall.value, chart.estimates
    title = _("{hits} of {n} intervals hold the overall figure", hits=chart.hits, n=len(each))
    x = ngettext("Experiment ({n} result each)", "Experiment ({n} results each)", chart.size)
    values, lows, highs = np.array([(e.value, e.low, e.high) for e in each]).T
    numbers, holds = np.arange(1, len(each) + 1), (lows <= truth) & (truth <= highs)
    plots.label(axes, title, x=x, y=chart.label, size=(5.8, 3.8))
    for rows, colour, width, marker, label in (
        (holds, plots.BLUE, 0.8, ".", _("holds it")),
        (~holds, plots.RED, 1.8, "X", _("misses it")),
    ):
        if rows.any():
            axes.vlines(numbers[rows], lows[rows], highs[rows], colour, linewidth=width)
            axes.plot(numbers[rows], values[rows], marker, color=colour, label=label)
    overall = _("overall: {estimate}", estimate=chart.overall)
    axes.axhline(truth, color=plots.INK, linewidth=1.2, label=overall)
    if plots.is_still(axes):
        axes.figure.legend(loc="outside lower center", ncols=3)
    else:
        axes.legend()
    plots.whole_numbers(axes)
    if chart.overall.is_share:
        plots.per_cent(axes)
    return repr(chart)


def _differ(one: Estimate, other: Estimate) -> bool:
    """Whether two independent estimates are further apart than chance would put them."""
    return abs(one.value - other.value) > math.hypot(one.error, other.error)


def _size(rows: dict[str, Estimate]) -> tuple[float, float]:
    return 6.2, 1.5 + 0.5 * len(rows)


def _rows(axes: Axes, rows: dict[str, Estimate], start: float) -> None:
    """A bar from `start` for each row, with its interval, and its figures at the right."""
    for row, each in enumerate(rows.values()):
        axes.barh(row, each.value - start, 0.55, left=start, color=plots.SKY)
        if math.isfinite(each.error):
            reach = [[each.value - each.low], [each.high - each.value]]
            axes.errorbar(each.value, row, xerr=reach, color=plots.INK, capsize=4, linewidth=1.2)
        figures = textwrap.fill(str(each), 20)
        axes.text(1.02, row, figures, transform=axes.get_yaxis_transform(), va="center")
    names = ["\n".join(shortened(line, 24) for line in name.splitlines()) for name in rows]
    axes.set_yticks(range(len(rows)), [*map(plots.literal, names)])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.grid(False)
    axes.grid(True, axis="x")
    if next(iter(rows.values())).is_share:
        plots.per_cent(axes, "x")
