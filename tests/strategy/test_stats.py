import numpy as np
import pytest

from domino import DominoError
from domino.strategy import stats


def test_a_histogram_has_a_bar_for_each_possible_value():
    chart = stats.histogram([0, 5, 5, 15])
    assert chart.edges.tolist() == [-2.5, 2.5, 7.5, 12.5, 17.5]
    assert chart.shares.tolist() == [0.25, 0.5, 0, 0.25]
    for results in (range(1000), [3], [0.5, 0.25], [True, False]):
        shares = stats.histogram(results).shares
        assert len(shares) <= stats.MOST_BARS
        assert shares.sum() == pytest.approx(1)


def test_settling_follows_the_results_in_order():
    estimates = stats.settling(np.arange(1000) < 100).estimates
    assert (estimates[100].value, estimates[1000].value) == (1, 0.1)


def test_repeats_counts_the_intervals_that_hold():
    chart = stats.repeats([True] * 20 + [True, False] * 200, size=20)
    assert (chart.hits, len(chart.estimates)) == (20, 21)


@pytest.mark.parametrize(
    ("ask", "said"),
    [
        (lambda: stats.estimate([]), "no results"),
        (lambda: stats.estimate(0.5), "Give a list"),
        (lambda: stats.estimate(["a"]), "Give a list"),
        (lambda: stats.estimate([[1], [1, 2]]), "Give a list"),
        (lambda: stats.estimate([[1, 2]]), "several columns"),
        (lambda: stats.estimate([float("nan")]), "not numbers"),
        (lambda: stats.compare([1, 2]), "by name"),
        (lambda: stats.compare({"a": [True], "b": [2]}), "one kind"),
        (lambda: stats.settling([1, 2]), "20 results"),
        (lambda: stats.repeats([1, 2, 3]), "need 200 results"),
    ],
)
def test_bad_results_get_a_sentence(ask, said):
    with pytest.raises(DominoError, match=said):
        ask()
