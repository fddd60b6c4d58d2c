"""Every plot goes on a learner's own axes."""

import io

import matplotlib
import pytest
from matplotlib import pyplot as plt
from matplotlib.figure import Figure

from domino import KOZEL, DominoError, odds, stats, tournament

COIN = [True, False] * 100
NAME = r"$\nonsense$"
PLOTS = [
    lambda: odds.distribution(lambda hand: NAME, 1),
    lambda: odds.doubles().experiment(50),
    lambda: stats.compare({NAME: COIN}),
    lambda: stats.histogram([1, 2, 3], NAME),
    lambda: stats.settling(COIN, NAME),
    lambda: stats.repeats(COIN, NAME),
    lambda: tournament(KOZEL, {NAME: "random", "b": "heaviest"}, 10),
]


@pytest.mark.parametrize("make", PLOTS)
def test_a_plot_keeps_to_the_axes_that_it_is_given(make):
    figure = Figure(figsize=(9, 4))
    mine, theirs = figure.subplots(1, 2)
    place, settings = theirs.get_position().bounds, dict(matplotlib.rcParams)
    assert make().plot(ax=theirs) is theirs
    figure.savefig(io.BytesIO())  # a name that was read as a formula would fail here
    assert theirs.has_data() and theirs.get_title() and not mine.has_data()
    assert (theirs.get_position().bounds, [*figure.get_size_inches()]) == (place, [9, 4])
    assert not (figure.texts or figure.legends) and dict(matplotlib.rcParams) == settings


def test_with_no_axes_a_figure_is_made():
    matplotlib.use("agg")
    axes = odds.doubles(2, 2).plot()
    assert axes is plt.gca()
    assert [max(bar.vertices[:, 1]) for bar in axes.collections[0].get_paths()] == [0.2, 0.6, 0.2]
    plt.close(axes.figure)


@pytest.mark.parametrize("chart", [stats.compare, stats.histogram, stats.settling, stats.repeats])
def test_a_chart_that_is_given_axes_is_drawn_there_alone(chart):
    axes = Figure().subplots()
    made = chart({"coin": COIN} if chart is stats.compare else COIN, ax=axes)
    assert axes.has_data() and not made._repr_mimebundle_()


@pytest.mark.parametrize("wrong", [Figure(), Figure().subplots(1, 2), "left"])
def test_what_is_not_axes_is_named(wrong):
    with pytest.raises(DominoError, match="Matplotlib's axes"):
        odds.doubles().plot(wrong)
