import numpy as np
import pytest

from domino.chance.estimates import estimate


@pytest.mark.parametrize(("hits", "trials"), [(81, 263), (1, 29), (0, 20), (20, 20)])
def test_shares_get_wilsons_interval(hits, trials):
    """Its ends are the chances from which the share seen is 1.96 standard deviations away."""
    found = estimate(np.arange(trials) < hits)
    assert found.low < found.high
    for end in (found.low, found.high):
        deviation = (end * (1 - end) / trials) ** 0.5
        assert abs(hits / trials - end) == pytest.approx(1.96 * deviation, abs=1e-5)


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (4, 3.182), (11, 2.228), (101, 1.984)])
def test_means_get_students_interval(size, t):
    found = estimate(range(size))
    assert found.error == pytest.approx(t * ((size + 1) / 12) ** 0.5, rel=0.01)


@pytest.mark.parametrize(
    ("results", "text"),
    [
        ([True, False] * 5000, "50.0% ± 1.0%"),
        ([False] * 20, "0% (from 0% to 16%)"),
        ([7, 7, 7], "7"),
        ([7], "7 (too few results for an error)"),
        ([0, 2] * 200, "1.00 ± 0.10"),
    ],
)
def test_figures_show_no_more_digits_than_they_know(results, text):
    assert f"{estimate(results)}" == text
