"""A review as a plot: a player's chance of winning after each of their moves."""

from __future__ import annotations

import textwrap

from domino.drawing import plots
from domino.drawing.picture import Still, draw
from domino.strategy.coach_reviews import Review

MOST_COMMENTS = 3


def chances_plot(review: Review, caption: str = "") -> Still:
    """The chances move by move, with the turns that mattered marked and numbered."""
    turns = review.turns
    numbers = [turn.number for turn in turns]
    chances = [turn.played.chance for turn in turns]
    lines = [line for text in caption.splitlines() for line in textwrap.wrap(text, 76)]
    with plots.plot(
        review.summary,
        x="Your moves, in order",
        y="Chance of winning the round",
        size=(5.8, 3.5 + 0.17 * len(lines)),
    ) as axes:
        lows, highs = [each.low for each in chances], [each.high for each in chances]
        axes.fill_between(numbers, lows, highs, color=plots.SKY, alpha=0.35, linewidth=0)
        values = [each.value for each in chances]
        axes.plot(numbers, values, "o-", markersize=4, color=plots.BLUE, label="after your move")
        for is_slip, marker, colour, label in (
            (True, "X", plots.RED, "slip"),
            (False, "*", plots.GREEN, "well played"),
        ):
            if marked := [turn.number for turn in review.mattered if turn.is_slip == is_slip]:
                heights = [values[number - 1] for number in marked]
                size = 11 if is_slip else 15
                axes.plot(marked, heights, marker, markersize=size, color=colour, label=label)
        missed = [t for t in review.mattered if t.is_slip and t.played.points is None]
        if missed:
            at, best = [t.number for t in missed], [t.hint.options[0].chance.value for t in missed]
            axes.vlines(at, [values[n - 1] for n in at], best, plots.GREY, "dotted", zorder=1)
            axes.plot(at, best, "o", color=plots.INK, markerfacecolor="white", label="best move")
        axes.set(ylim=(-0.05, 1.05), xlim=(0.5, len(turns) + 0.5))
        plots.per_cent(axes)
        plots.whole_numbers(axes)
        axes.legend(
            loc="lower left", bbox_to_anchor=(0, 0.98), ncols=4, handletextpad=0.3, columnspacing=1
        )
        if lines:
            axes.figure.supxlabel("\n".join(lines), x=0.015, ha="left", fontsize=9.5)
        figures = ", ".join(f"{value:.0%}" for value in values)
        words = f"{review.summary} Your chance of winning the round after each move: {figures}."
        return plots.still(axes, " ".join([words, *caption.splitlines()]))


@draw.register
def _review(review: Review) -> Still:
    return chances_plot(review, "\n".join(map(repr, review.mattered[:MOST_COMMENTS])))
