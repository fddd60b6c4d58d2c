"""Plots of simulations and tournaments."""

from __future__ import annotations

import math

import numpy as np
from matplotlib.axes import Axes

from domino.chance.estimates import Estimate
from domino.drawing.picture import Still, draw
from domino.drawing.plots import style as plots
from domino.strategy.stats import Comparison, Histogram, Repeats, Settling
from domino.strategy.tournaments import Tournament


@draw.register
def _(chart: Comparison) -> Still:
    (top, best), *others = sorted(chart.estimates.items(), key=lambda each: -each[1].value)
    if not others:
        point = str(best)
    elif _differ(best, others[0][1]):
        point = f"highest for {top}"
    else:
        point = f"{top} and {others[0][0]} are too close to call"
    rows, x = chart.estimates, f"{chart.label}, with its 95% interval"
    with plots.plot(f"{chart.label}: {point}", x=x, y="Experiment", size=_size(rows)) as axes:
        _bars(axes, rows, start=0)
        return plots.still(axes, repr(chart))


@draw.register
def _(result: Tournament) -> Still:
    first, second, *_ = result.ranking
    by_points = result.rules.fives
    even = 0 if by_points else 0.5
    if all(result.measure(duel).low > even for duel in result.duels if duel.name == first):
        point = f"{first} beats {second if len(result.ranking) == 2 else 'every other bot'}"
    else:
        closest = min(result.duels[: len(result.ranking) - 1], key=lambda d: result.measure(d).low)
        point = f"no clear winner between {first} and {closest.rival}"
    rows = {f"{duel.name}\nv. {duel.rival}": result.measure(duel) for duel in result.duels}
    figure = "lead in points a round" if by_points else "share of decided rounds"
    x = f"The first bot's {figure}\n({result.rounds:,} rounds, with the 95% interval)"
    with plots.plot(f"{result.rules.name}: {point}", x=x, y="Duel", size=_size(rows)) as axes:
        _bars(axes, rows, start=even)
        left, right = axes.get_xlim()
        axes.set_xlim(min(left, even - (right - even) / 5), right)
        axes.axvline(even, color=plots.INK, linestyle="--", linewidth=1)
        axes.text(even, 1, "level", transform=axes.get_xaxis_transform(), ha="center", va="bottom")
        return plots.still(axes, f"{point}. {'. '.join(map(repr, result.duels))}.")


@draw.register
def _(chart: Histogram) -> Still:
    title = f"{chart.label}: from {chart.least:g} to {chart.most:g}, on average {chart.mean}"
    with plots.plot(title, x=chart.label, y="How often") as axes:
        width = chart.edges[1] - chart.edges[0]
        axes.bar(chart.edges[:-1] + width / 2, chart.shares, 0.85 * width, color=plots.BLUE)
        axes.axvline(chart.mean.value, color=plots.RED, linestyle="--", label="the average")
        axes.legend()
        plots.per_cent(axes)
        if width >= 1:
            plots.whole_numbers(axes)
        return plots.still(axes, repr(chart))


@draw.register
def _(chart: Settling) -> Still:
    sizes, last = list(chart.estimates), chart.estimates[max(chart.estimates)]
    values, lows, highs = np.array([(e.value, e.low, e.high) for e in chart.estimates.values()]).T
    title = f"{chart.label}: the estimate settles at {last}"
    with plots.plot(title, x="Results so far (each mark is ten times more)", y=chart.label) as axes:
        axes.plot(sizes, values, color=plots.BLUE, label="the estimate so far")
        axes.fill_between(sizes, lows, highs, color=plots.SKY, alpha=0.35, label="its 95% interval")
        axes.set_xscale("log")
        axes.legend()
        plots.whole_numbers(axes)
        if last.is_share:
            plots.per_cent(axes)
        return plots.still(axes, repr(chart))


@draw.register
def _(chart: Repeats) -> Still:
    truth = chart.overall.value
    title = f"{chart.hits} of {len(chart.estimates)} intervals hold the overall figure"
    x = f"Experiment ({chart.size:,} results each)"
    with plots.plot(title, x=x, y=chart.label, size=(5.8, 3.8)) as axes:
        for holds, colour, marker in ((True, plots.BLUE, "."), (False, plots.RED, "X")):
            rows = [
                (number, each.value, each.low, each.high)
                for number, each in enumerate(chart.estimates, 1)
                if (truth in each) == holds
            ]
            if rows:
                numbers, values, lows, highs = zip(*rows, strict=True)
                axes.vlines(numbers, lows, highs, colour, linewidth=0.8 if holds else 1.8)
                label = "holds it" if holds else "misses it"
                axes.plot(numbers, values, marker, color=colour, label=label)
        axes.axhline(truth, color=plots.INK, linewidth=1.2, label=f"overall: {chart.overall}")
        axes.figure.legend(loc="outside lower center", ncols=3)
        plots.whole_numbers(axes)
        if chart.overall.is_share:
            plots.per_cent(axes)
        return plots.still(axes, repr(chart))


def _differ(one: Estimate, other: Estimate) -> bool:
    """Whether two independent estimates are further apart than chance would put them."""
    return abs(one.value - other.value) > math.hypot(one.error, other.error)


def _size(rows: dict[str, Estimate]) -> tuple[float, float]:
    return 6.2, 1.5 + 0.5 * len(rows)


def _bars(axes: Axes, rows: dict[str, Estimate], start: float) -> None:
    """A bar from `start` for each row, with its interval, and its figures at the right."""
    for row, each in enumerate(rows.values()):
        axes.barh(row, each.value - start, 0.55, left=start, color=plots.SKY)
        if math.isfinite(each.error):
            reach = [[each.value - each.low], [each.high - each.value]]
            axes.errorbar(each.value, row, xerr=reach, color=plots.INK, capsize=4, linewidth=1.2)
        figures = str(each).replace(" (", "\n(")
        axes.text(1.02, row, figures, transform=axes.get_yaxis_transform(), va="center")
    names = [
        "\n".join(line if len(line) <= 24 else line[:23] + "…" for line in lines)
        for lines in map(str.splitlines, rows)
    ]
    axes.set_yticks(range(len(rows)), names)
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.grid(False)
    axes.grid(True, axis="x")
    if next(iter(rows.values())).is_share:
        plots.per_cent(axes, "x")
