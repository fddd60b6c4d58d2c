"""A review as a plot: a player's chance of winning after each of their moves."""

from __future__ import annotations

import textwrap

from matplotlib.axes import Axes

from domino.chance.estimates import Estimate
from domino.drawing.picture import Still, draw
from domino.drawing.plots import style as plots
from domino.strategy.coach.reviews import Review

MOST_COMMENTS = 3
_MOVES = "Your moves, in order"


def chances_plot(review: Review, caption: str = "") -> Still:
    """The chances move by move. Where moves are judged by points, those get a plot underneath."""
    played = [turn.played for turn in review.turns]
    by_points = played[0].points is not None
    lines = [line for text in caption.splitlines() for line in textwrap.wrap(text, 76)]
    height = (4.6 if by_points else 3.5) + 0.17 * len(lines)
    with plots.plot(review.summary, x=_MOVES, y="Chance of winning", size=(5.8, height)) as axes:
        figure, judged = axes.figure, axes
        _line(axes, [each.chance for each in played])
        axes.set_ylim(-0.07, 1.07)
        plots.per_cent(axes)
        chances = ", ".join(f"{each.chance.value:.0%}" for each in played)
        words = [review.summary, f"Your chance of winning the round after each move: {chances}."]
        if by_points:
            grid = figure.add_gridspec(2)
            axes.set_subplotspec(grid[0])
            axes.set_xlabel("")
            judged = figure.add_subplot(grid[1], xlabel=_MOVES, ylabel="Lead in points")
            _line(judged, [each.worth for each in played])
            judged.margins(y=0.12)
            words.append(f"The lead to expect: {', '.join(each.figure for each in played)}.")
        _mark(judged, review)
        axes.legend(
            *judged.get_legend_handles_labels(),
            loc="lower left",
            bbox_to_anchor=(0, 0.98),
            ncols=4,
            handletextpad=0.3,
            columnspacing=1,
        )
        if lines:
            figure.supxlabel("\n".join(lines), x=0.015, ha="left", fontsize=9.5)
        return plots.still(axes, " ".join([*words, *caption.splitlines()]))


def _line(axes: Axes, figures: list[Estimate]) -> None:
    """A figure for each move, in a band as wide as its error."""
    numbers = range(1, len(figures) + 1)
    lows, highs = [each.low for each in figures], [each.high for each in figures]
    axes.fill_between(numbers, lows, highs, color=plots.SKY, alpha=0.35, linewidth=0)
    values = [each.value for each in figures]
    axes.plot(numbers, values, "o-", markersize=4, color=plots.BLUE, label="after your move")
    axes.set_xlim(0.5, len(figures) + 0.5)
    plots.whole_numbers(axes)


def _mark(axes: Axes, review: Review) -> None:
    """The turns that mattered, and above each slip what the best move would have had."""
    slips = [turn for turn in review.mattered if turn.is_slip]
    finds = [turn for turn in review.mattered if not turn.is_slip]
    for turns, marker, size, colour, label in (
        (finds, "*", 15, plots.GREEN, "well played"),
        (slips, "X", 11, plots.RED, "slip"),
    ):
        at, had = [turn.number for turn in turns], [turn.played.worth.value for turn in turns]
        if turns:
            axes.plot(at, had, marker, markersize=size, color=colour, label=label)
    if slips:
        best = [turn.hint.options[0].worth.value for turn in slips]
        axes.vlines(at, had, best, plots.GREY, "dotted", zorder=1)
        axes.plot(at, best, "o", color=plots.INK, markerfacecolor="white", label="best move")


@draw.register
def _review(review: Review) -> Still:
    return chances_plot(review, "\n".join(map(repr, review.mattered[:MOST_COMMENTS])))
