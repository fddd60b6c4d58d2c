"""The double-ten to double-twelve sets: for odds and chains, and not for games."""

from fractions import Fraction
from itertools import pairwise
from math import comb

import pytest

from domino import CLASSIC, DominoError, Hand, Round, Tile, chains, explore, full_set, odds


def test_the_double_twelve_set():
    assert (len(full_set(12)), full_set(12).pips) == (91, 1092)
    assert Hand("10-12, [11|0]") == (Tile(12, 10), Tile(11, 0))


def test_odds_by_formula():
    assert odds.doubles(15, 12)[0] == Fraction(comb(78, 15), comb(91, 15))
    assert odds.pips(15, 12).mean == 15 * 12
    assert odds.reply("12-12", 12, 12) == 1 - Fraction(comb(78, 12), comb(90, 12))
    assert odds.numbers(2, 12) == odds.distribution(lambda h: len({*h[0], *h[1]}), 2, 12)


def test_the_opening_tile():
    dealt = {"highest": 12, "players": 4, "hand_size": 15}
    assert odds.opener(**dealt)["1-1"] == Fraction(60, 91)
    assert odds.opener(**dealt, opening="highest-double")["11-11"] == Fraction(31 * 60, 91 * 90)
    assert odds.opener(**dealt, opening="11-12")["12-11"] == Fraction(60, 91)
    with pytest.raises(DominoError, match="no 12-12 in the double-ten"):
        odds.opener(highest=10, opening="12-12")
    with pytest.raises(DominoError, match="from 1 to 45, not 46"):
        odds.opener(highest=12, hand_size=46)


def test_chains_are_found():
    ring = chains.ring(full_set(12))
    assert sorted(Hand(ring)) == sorted(full_set(12))
    assert all(one[1] == other[0] for one, other in pairwise([*ring, ring[0]]))
    assert chains.line(full_set(11)) is None and chains.count_lines(11) == 0


def test_counts_stop_at_the_double_ten(monkeypatch):
    # OEIS A135388: the Euler circuits of the complete graph on 11 points.
    assert chains.count_rings(10, doubles=False) == 257326999238092967427785160130560
    with pytest.raises(DominoError, match="too many ways"):
        chains.count_lines(12)
    monkeypatch.setattr("domino.chance.circuits.MOST_GRAPHS", 100)
    with pytest.raises(DominoError, match="too many ways"):
        chains.count_rings(8)
    with pytest.raises(DominoError, match="Simulate it instead"):
        odds.chance(bool, 7, 12)


@pytest.mark.parametrize("make", [explore.doubles, explore.pips, explore.numbers, explore.opener])
def test_an_explorer_slides_to_the_double_twelve(make):
    explorer = make()
    for action in ("set:highest:12", "set:hand_size:45", "deal:1"):
        explorer.act(action)
    assert not explorer.trouble and "double-twelve" in explorer.exact.question.title


def test_the_puzzle_and_the_trick():
    for puzzle in (explore.puzzle(12), explore.hidden_tile(10)):
        puzzle.act("finish")
        assert puzzle.is_solved


def test_a_game_has_no_such_tile():
    with pytest.raises(DominoError, match="no 12-3"):
        Round.from_hands(CLASSIC, ["12-3", "1-1"])
    assert "no 12-3" in str(Round.deal(CLASSIC, 1).check("12-3"))
