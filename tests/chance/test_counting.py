"""A learner's own questions: conditions, spread and tables."""

import pickle
import statistics
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np
import pytest

from domino import DominoError, full_set, odds


def doubles(hand):
    return sum(a == b for a, b in hand)


def has_a_blank(hand):
    return any(0 in tile for tile in hand)


@pytest.mark.parametrize(("size", "highest"), [(1, 2), (3, 2), (4, 3), (5, 4), (2, 12)])
def test_a_condition_equals_brute_force(size, highest):
    found = [doubles(hand) for hand in combinations(full_set(highest), size) if has_a_blank(hand)]
    exact = odds.distribution(doubles, size, highest, given=has_a_blank)
    assert (exact.ways, exact.total) == (Counter(found), len(found))
    assert exact.variance == statistics.pvariance(map(Fraction, found))
    chance = odds.chance(lambda hand: doubles(hand) == 1, size, highest, given=has_a_blank)
    assert chance == Fraction(found.count(1), len(found))
    assert f"Only {len(found):,} of them meet" in str(exact.working())


def test_an_estimate_counts_only_the_hands_that_pass():
    exact = 1 - Fraction(comb(21, 6), comb(27, 6))
    found = odds.estimate(lambda h: doubles(h) >= 2, hands=20_000, given=lambda h: "6-6" in h)
    assert float(exact) in found
    assert found.error == pytest.approx(1.96 * (exact * (1 - exact) / 5000) ** 0.5, rel=0.05)


@pytest.mark.parametrize("most_listed", [100_000, 10])
def test_an_experiment_deals_only_hands_that_pass(most_listed, monkeypatch):
    monkeypatch.setattr("domino.chance.counting.MOST_LISTED", most_listed)
    exact = odds.distribution(doubles, 3, 4, given=lambda hand: "4-4" in hand)
    for each in (exact, pickle.loads(pickle.dumps(exact))):
        tried = each.experiment(2000)
        assert tried.trials == 2000 and tried.gap < 0.04


def test_a_rare_condition_is_not_waited_for():
    asked = []

    def all_doubles(hand):
        asked.append(hand)
        return doubles(hand) == 4

    odds.distribution(lambda hand: hand.pips, 4, given=all_doubles).experiment(1000)
    assert len(asked) == comb(28, 4)


@pytest.mark.parametrize("ask", [odds.chance, odds.distribution, odds.estimate])
@pytest.mark.parametrize(
    ("given", "words"),
    [
        (lambda hand: hand.pips > 100, "condition (never holds|held for no hand)"),
        (lambda hand: None, "condition gave no answer"),
        (lambda hand: hand.pips, "not True or False"),
        (lambda hand: hand.weight, "condition failed on the hand .*weight"),
        (lambda hand: (tile.is_double for tile in hand), "returned a generator"),
        ("6-6", "given is a function"),
        (False, "given is a function"),
    ],
)
def test_a_slip_in_a_condition_gets_a_sentence(ask, given, words):
    few = {"hands": 100} if ask is odds.estimate else {}
    with pytest.raises(DominoError, match=words):
        ask(has_a_blank, 2, 2, given=given, **few)


def test_variances_agree_with_the_formulas():
    assert odds.doubles().variance == 7 * Fraction(1, 4) * Fraction(3, 4) * Fraction(21, 27)
    assert odds.pips().variance == 7 * 9 * Fraction(21, 27)  # a tile's pips have variance 9
    endless = odds.draws(3, 14, put_back=True)
    assert endless.variance == Fraction(11, 14) / Fraction(3, 14) ** 2
    assert odds.doubles().observed("Doubles, 0, 1, 2 or more\nAll, 2, 7, 11").exact.variance > 1
    assert odds.distribution(lambda hand: np.sum(hand), 1).variance == 9
    assert odds.distribution(lambda hand: hand.pips / 3, 1).variance == 1
    with pytest.raises(DominoError, match="not numbers"):
        _ = odds.opener().variance


def test_distributions_and_experiments_as_pandas():
    series = odds.doubles(2, 2).to_pandas()
    assert series.to_dict() == {0: 0.2, 1: 0.6, 2: 0.2}
    assert (series.dtype, series.index.name) == (float, "Doubles")
    assert odds.opener().to_pandas()["1-1"] == 0.5
    assert odds.draws(1, 2, put_back=True).to_pandas().to_dict() == {1: 0.5, 2: 0.25, "3+": 0.25}
    table = odds.doubles(2, 2).observed("Doubles, 0, 1, 2\nWhole class, 1, 2, 5").to_pandas()
    assert table.loc[2].to_dict() == {"count": 5, "share": 0.625, "chance": 0.2}
