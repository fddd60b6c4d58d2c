"""Bar charts of exact chances, and of experiments beside them."""

import textwrap
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from domino.chance.distribution import Distribution, Experiment, amount
from domino.drawing.plots import style as plots
from domino.drawing.svg import GOLD
from domino.text import _, either, figure, ngettext, percent

_LABELLED = 9  # the most bars that have room for their figures
_DESCRIBED = 16  # the most results that a description lists
_UPRIGHT = 16  # the most labels that stand on end along the bottom
_LETTERS = 52  # the most that fit along the bottom
_ROOMY = 4.9  # the inches that those take


@plots.paint.register
def _chances(exact: Distribution, axes: Axes) -> str:
    title, top = _likeliest(exact), max(exact.values())
    plots.label(axes, title, x=_subject(exact), y=_("Chance"))
    _bars(axes, list(exact.values()), plots.BLUE)
    has_room = len(exact) <= (_LABELLED if plots.is_still(axes) else plots.inches(axes) / 0.55)
    for at, chance in enumerate(exact.values() if has_room else ()):
        label = percent(chance, brief=True)
        axes.text(at, float(chance + top / 50), label, ha="center", size=10)
    _scales(axes, exact, top)
    chances = ", ".join(f"{value}: {percent(exact[value])}" for value in _main_values(exact))
    return f"{_introduction(exact, title)} {chances}."


@plots.paint.register
def _comparison(
    experiment: Experiment,
    axes: Axes,
    *,
    exact_shown: bool = True,
    guess: Any = None,
    note: str = "",
) -> str:
    """An experiment's shares as bars, with the exact chances as diamonds and a guess as a star."""
    exact, trials, question = experiment.exact, experiment.trials, experiment.exact.question
    shares = [experiment.share(value) for value in exact]
    is_judged = exact_shown and question.is_exact
    if trials or exact_shown:
        title = _finding(experiment, is_judged) if trials else _likeliest(exact)
        figures = (_figures(experiment, value, exact_shown) for value in _main_values(exact))
        words = [_introduction(exact, title), *figures]
    else:
        title = _("Which bar will be the tallest?")
        words = [_("Bar chart. {subject}.", subject=question.title), title]
    plots.label(axes, title, x=_subject(exact), y=_("Share of {all}", all=question.units))
    top = max([*shares, *(exact.values() if exact_shown else ())]) or Fraction(1, 2)
    if trials:
        _bars(axes, shares, plots.SKY, amount(trials, question.unit))
    elif not exact_shown and guess is None:
        prompt = _("Make a guess, then try it.")
        axes.text(0.5, 0.5, prompt, ha="center", color=plots.GREY, transform=axes.transAxes)
    if exact_shown:
        tops, size = list(map(float, exact.values())), min(7, max(2.5, 200 / len(exact)))
        label = _("Exact chance") if question.is_exact else _("In the long run")
        axes.plot(tops, "D", color=plots.INK, ms=size, label=label, clip_on=False)
    if guess is not None and guess in exact:
        at, height = list(exact).index(guess), float(top) * 1.1
        star: dict[str, Any] = {"color": plots.ORANGE, "mec": plots.INK, "ms": 14, "mew": 0.7}
        axes.vlines(at, 0, height, plots.ORANGE, "dotted")
        axes.plot(at, height, "*", label=_("Your guess"), **star)
    _scales(axes, exact, top * Fraction(6, 5))
    if axes.get_legend_handles_labels()[0]:
        axes.legend(loc="upper right", ncols=3, borderpad=0, borderaxespad=0, columnspacing=1)
    if note:
        strip = {"boxstyle": "round,pad=0.4", "fc": GOLD, "ec": "none"}
        axes.figure.supxlabel(note, size=9.5, bbox=strip)
    elif plots.is_still(axes):
        _fix_margins(axes)
    return " ".join([*words, note]).strip()


def _introduction(exact: Distribution, finding: str) -> str:
    return _("Bar chart. {subject}. {finding}.", subject=exact.question.title, finding=finding)


def _figures(experiment: Experiment, value: Any, exact_shown: bool) -> str:
    found, exact = percent(experiment.share(value)), percent(experiment.exact[value])
    if not experiment.trials:
        return _("{value}: exact {exact}.", value=value, exact=exact)
    if not exact_shown:
        return _("{value}: found {found}.", value=value, found=found)
    if not experiment.exact.question.is_exact:
        gaps = {"value": value, "found": found, "usual": exact}
        return _("{value}: found {found}, in the long run {usual}.", **gaps)
    return _("{value}: found {found}, exact {exact}.", value=value, found=found, exact=exact)


def _finding(experiment: Experiment, exact_shown: bool) -> str:
    question, most = experiment.exact.question, max(experiment.tally.values())
    leaders = [question.say(value) for value, count in experiment.tally.items() if count == most]
    gaps = {"trials": amount(experiment.trials, question.unit), "result": leaders[0]}
    if not exact_shown and len(leaders) == 1:
        return _("After {trials}, the commonest result is {result}", **gaps)
    if not exact_shown:
        return ngettext(
            "After {trials}, {n} result shares the lead",
            "After {trials}, {n} results share the lead",
            len(leaders),
            **gaps,
        )
    if not experiment.gap:
        return _("After {trials}, every bar is right on its exact chance", **gaps)
    gap = ceil(1000 * experiment.gap) / 10
    whole = ngettext("{n} percentage point", "{n} percentage points", int(gap))
    gaps["points"] = _("{gap} percentage points", gap=figure(gap)) if gap % 1 else whole
    return _("After {trials}, every bar is within {points} of its exact chance", **gaps)


def _likeliest(exact: Distribution) -> str:
    (*tied, best), question = exact.likeliest, exact.question
    share = _("{share} of {all}", share=percent(exact[best]), all=question.units)
    gaps = {"best": either([*tied, question.say(best)]), "share": share}
    if len(exact) == 1:
        return _("It is always {best}", **gaps)
    if len(tied) > 2:
        return ngettext(
            "{n} result is equally likely, each in {share}",
            "{n} results are equally likely, each in {share}",
            len(tied) + 1,
            **gaps,
        )
    if tied:
        return _("Likeliest: {best}, each in {share}", **gaps)
    if question.noun:
        return _("Likeliest: {best}, in {share}", **gaps)
    return _("Likeliest result: {best}, in {share}", **gaps)


def _subject(exact: Distribution) -> str:
    """The label along the bottom, on two lines if it is long."""
    title = exact.question.title
    return title if len(title) < 60 else textwrap.fill(title, len(title) * 2 // 3)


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
    axes.add_collection(PolyCollection(corners, fc=colour, ec=plots.BLUE, lw=edge, label=label))


def _scales(axes: Axes, exact: Distribution, top: Fraction) -> None:
    """A place for each result, and as many of their labels as there is room for."""
    labels = [str(value)[:16] for value in exact]
    needed = len(labels) * (max(map(len, labels)) + 1) / _LETTERS
    needed *= 1 if plots.is_still(axes) else max(1, _ROOMY / plots.inches(axes))
    if all(type(value) is int for value in exact) and max(exact) - min(exact) < len(exact):
        step = next(step for step in (1, 2, 5, 10, 20, 50, 100) if step >= min(100, needed * 1.2))
        places = [at for at, value in enumerate(exact) if value % step == 0]
    else:
        places = list(range(0, len(labels), ceil(len(labels) / _UPRIGHT)))
        places[-1] = len(labels) - 1
        axes.tick_params("x", labelrotation=90 if needed > 1 else 0)
    axes.set_xticks(
        places, [plots.literal(labels[at]) for at in places], size=10 if needed > 0.8 else 11
    )
    axes.set_xlim(-0.7, len(labels) - 0.3)
    axes.set_ylim(0, float(top) * 1.12)
    plots.per_cent(axes)
    axes.set_yticks([share for share in axes.get_yticks() if share <= min(1, float(top) * 1.12)])


def _fix_margins(axes: Axes) -> None:
    """Margins that need no measuring: a redraw takes half the time, and the axes hold still."""
    page = axes.figure
    assert isinstance(page, Figure)
    labels = [tick.label1 for tick in axes.xaxis.majorTicks]
    upright = max(len(each.get_text()) for each in labels) if labels[0].get_rotation() else 0
    bottom = 0.15 + 0.055 * axes.get_xlabel().count("\n") + max(0, 0.023 * upright - 0.024)
    page.set_layout_engine(None)
    axes.set_position((0.135, bottom, 0.85, 0.845 - bottom))
    axes.xaxis.set_label_coords(0.54, 0.015, page.transFigure)
    axes.xaxis.label.set_verticalalignment("bottom")
    axes.yaxis.set_label_coords(0.04, (bottom + 0.845) / 2, page.transFigure)
