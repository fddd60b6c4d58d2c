"""Bar charts of exact chances, and of experiments beside them."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from domino.chance.distribution import Distribution, Experiment, counted
from domino.drawing.picture import Still, draw
from domino.drawing.plots import style as plots
from domino.drawing.svg import GOLD
from domino.text import either, percent

_LABELLED = 9  # the most bars that have room for their figures
_DESCRIBED = 16  # the most results that a description lists
_UPRIGHT = 16  # the most labels that stand on end along the bottom
_LETTERS = 52  # the most that fit along the bottom


@draw.register
def _(exact: Distribution) -> Still:
    title = _likeliest(exact)
    with plots.plot(title, x=_subject(exact), y="Chance") as axes:
        _bars(axes, list(exact.values()), plots.BLUE)
        if len(exact) <= _LABELLED:
            for at, chance in enumerate(exact.values()):
                label = percent(chance, brief=True)
                above = float(chance + exact[exact.likeliest[0]] / 50)
                axes.text(at, above, label, ha="center", size=10)
        _scales(axes, exact, max(exact.values()))
        chances = ", ".join(f"{value}: {percent(exact[value])}" for value in _main_values(exact))
        return plots.still(axes, f"Bar chart. {_subject(exact, ' ')}. {title}. {chances}.")


@draw.register
def _(experiment: Experiment) -> Still:
    return comparison(experiment)


def comparison(
    experiment: Experiment, *, exact_shown: bool = True, guess: Any = None, note: str = ""
) -> Still:
    """An experiment's shares as bars, with the exact chances as diamonds and a guess as a star."""
    exact, trials = experiment.exact, experiment.trials
    question, values = exact.question, list(exact)
    shares = [experiment.share(value) for value in values]
    title = _finding(experiment, exact_shown)
    with plots.plot(title, x=_subject(exact), y=f"Share of {question.unit}s") as axes:
        top = max([*shares, *(exact.values() if exact_shown else ())]) or Fraction(1, 2)
        if trials:
            _bars(axes, shares, plots.SKY, counted(trials, question.unit))
        elif not exact_shown and guess is None:
            prompt = "Make a guess, then try it."
            axes.text(0.5, 0.5, prompt, ha="center", color=plots.GREY, transform=axes.transAxes)
        if exact_shown:
            heights, size = list(map(float, exact.values())), min(7, max(2.5, 200 / len(exact)))
            axes.plot(heights, "D", color=plots.INK, ms=size, label="Exact chance", clip_on=False)
        if guess in exact:
            at, height = values.index(guess), float(top) * 1.1
            star: dict[str, Any] = {"color": plots.ORANGE, "mec": plots.INK, "ms": 14, "mew": 0.7}
            axes.vlines(at, 0, height, plots.ORANGE, "dotted")
            axes.plot(at, height, "*", label="Your guess", **star)
        _scales(axes, exact, top * Fraction(6, 5))
        if axes.get_legend_handles_labels()[0]:
            axes.legend(loc="upper right", ncols=3, borderpad=0, borderaxespad=0, columnspacing=1)
        if note:
            strip = {"boxstyle": "round,pad=0.4", "fc": GOLD, "ec": "none"}
            axes.figure.supxlabel(note, size=9.5, bbox=strip)
        else:
            _fix_margins(axes)
        figures = []
        for value in _main_values(exact) if trials or exact_shown else ():
            found = [f"found {percent(experiment.share(value))}"] if trials else []
            found += [f"exact {percent(exact[value])}"] if exact_shown else []
            figures.append(f" {value}: {', '.join(found)}.")
        stop = "" if title.endswith("?") else "."
        return plots.still(
            axes,
            f"Bar chart. {_subject(exact, ' ')}. {title}{stop}{''.join(figures)} {note}".strip(),
        )


def _finding(experiment: Experiment, exact_shown: bool) -> str:
    exact, question = experiment.exact, experiment.exact.question
    if not experiment.trials:
        return _likeliest(exact) if exact_shown else "Which bar will be the tallest?"
    after = f"After {counted(experiment.trials, question.unit)}"
    if exact_shown and not experiment.gap:
        return f"{after}, every bar is right on its exact chance"
    if exact_shown:
        gap = ceil(1000 * experiment.gap) / 10
        points = counted(int(gap) if gap.is_integer() else gap, "percentage point")
        return f"{after}, every bar is within {points} of its exact chance"
    most = max(experiment.tally.values())
    leaders = [value for value, count in experiment.tally.items() if count == most]
    if len(leaders) > 1:
        return f"{after}, {len(leaders)} results share the lead"
    return f"{after}, the commonest result is {question.say(leaders[0])}"


def _likeliest(exact: Distribution) -> str:
    best, question = exact.likeliest, exact.question
    share = f"{percent(exact[best[0]])} of {question.unit}s"
    if len(exact) == 1:
        return f"It is always {question.say(best[0])}"
    if len(best) == 1:
        lead = "Likeliest" if question.noun else "Likeliest result"
        return f"{lead}: {question.say(best[0])}, in {share}"
    if len(best) > 3:
        return f"{len(best)} results are equally likely, each in {share}"
    return f"Likeliest: {either([*best[:-1], question.say(best[-1])])}, each in {share}"


def _subject(exact: Distribution, gap: str = "\n") -> str:
    subject, setting = exact.question.subject, exact.question.setting
    return f"{subject}{gap if len(subject + setting) > 58 else ' '}{setting}"


def _main_values(exact: Distribution) -> list[Any]:
    """The likeliest results, in their own order."""
    main = sorted(exact, key=exact.__getitem__, reverse=True)[:_DESCRIBED]
    return [value for value in exact if value in main]


def _bars(axes: Axes, shares: Sequence[Fraction], colour: str, label: str | None = None) -> None:
    """All the bars as one collection, so that two hundred draw as quickly as eight."""
    corners = [
        [(at - 0.4, 0), (at - 0.4, share), (at + 0.4, share), (at + 0.4, 0)]
        for at, share in enumerate(map(float, shares))
    ]
    edge = 1 if len(shares) < 30 else 0
    bars = PolyCollection(corners, fc=colour, ec=plots.BLUE, lw=edge, label=label)
    axes.add_collection(bars)


def _scales(axes: Axes, exact: Distribution, top: Fraction) -> None:
    """A place for each result, and as many of their labels as there is room for."""
    labels = [str(value)[:16] for value in exact]
    needed = len(labels) * (max(map(len, labels)) + 1) / _LETTERS
    if all(type(value) is int for value in exact) and list(exact) == _span(exact):
        step = next(step for step in (1, 2, 5, 10, 20, 50, 100) if step >= min(100, needed * 1.2))
        places = [at for at, value in enumerate(exact) if value % step == 0]
    else:
        places = list(range(0, len(labels), ceil(len(labels) / _UPRIGHT)))
        places[-1] = len(labels) - 1
        axes.tick_params("x", labelrotation=90 if needed > 1 else 0)
    axes.set_xticks(places, [labels[at] for at in places], size=10 if needed > 0.8 else 11)
    axes.set_xlim(-0.7, len(labels) - 0.3)
    axes.set_ylim(0, float(top) * 1.12)
    plots.per_cent(axes)
    axes.set_yticks([share for share in axes.get_yticks() if share <= min(1, float(top) * 1.12)])


def _fix_margins(axes: Axes) -> None:
    """Margins that need no measuring: a redraw takes half the time, and the axes hold still."""
    figure = axes.figure
    assert isinstance(figure, Figure)
    upright = axes.xaxis.majorTicks[0].label1.get_rotation() != 0
    bottom = 0.15 + 0.055 * axes.get_xlabel().count("\n") + 0.045 * upright
    figure.set_layout_engine(None)
    axes.set_position((0.135, bottom, 0.85, 0.845 - bottom))
    axes.xaxis.set_label_coords(0.54, 0.015, figure.transFigure)
    axes.xaxis.label.set_verticalalignment("bottom")
    axes.yaxis.set_label_coords(0.04, (bottom + 0.845) / 2, figure.transFigure)


def _span(exact: Distribution) -> list[int]:
    first = min(exact)
    return list(range(first, first + len(exact)))
