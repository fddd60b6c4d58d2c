import random
import re
from fractions import Fraction

import pytest

from domino import DominoError, explore, odds

EXPLORERS = [explore.doubles, explore.pips, explore.numbers, explore.opener, explore.draws]


def plotted(explorer):
    return re.search(r'<img alt="([^"]*)"', explorer.html)[1]


def test_guess_deal_and_compare():
    explorer = explore.doubles(seed=1)
    for action in ("guess:1", "deal:1", "deal:10"):
        explorer.act(action)
    assert explorer.experiment.trials == 11
    assert "36.1%" not in explorer.html and "427,329" not in explorer.html
    explorer.act("deal:10000")
    explorer.act("reveal")
    assert explorer.experiment.gap < 0.015
    assert "The best guess is 2 doubles, at 36.1%" in explorer.html and "427,329" in explorer.html
    explorer.act("guess:2")
    assert "Well guessed" in explorer.html
    explorer.act("clear")
    assert explorer.experiment.trials == 0 and "36.1%" not in explorer.html


def test_a_seed_repeats_the_hands():
    one, other = explore.pips(seed=5), explore.pips(seed=5)
    one.act("deal:100")
    other.act("deal:100")
    assert one.experiment.tally == other.experiment.tally


def test_the_plot_follows_a_slider():
    explorer = explore.doubles(seed=1)
    explorer.act("set:hand_size:1")
    assert "0: exact 75%. 1: exact 25%." in plotted(explorer)
    explorer.act("deal:100")
    explorer.act("set:highest:2")
    assert explorer.exact == {0: Fraction(1, 2), 1: Fraction(1, 2)}
    assert explorer.experiment.trials == 100


@pytest.mark.parametrize("make", EXPLORERS)
def test_no_slider_reaches_an_impossible_question(make):
    explorer, rng = make(seed=1), random.Random(1)
    explorer.act("deal:1")
    pattern = r'data-change="(set:\w+)" min="(\d+)" max="(\d+)" value="(\d+)"'
    moves = [(at, "max") for at in range(3)] + [(0, "min")]
    for at, way in moves + [(rng.randrange(3), rng.choice(["min", "max"])) for _ in range(3)]:
        sliders = re.findall(pattern, explorer.html)
        assert all(int(least) <= int(value) <= int(most) for _, least, most, value in sliders)
        name, least, most, _ = sliders[at % len(sliders)]
        explorer.act(f"{name}:{most if way == 'max' else least}")
        assert explorer.trouble == ""


def test_putting_back():
    explorer = explore.draws(1, 4, seed=1)
    explorer.act("set:put_back:true")
    explorer.act("deal:100")
    assert explorer.exact[2] == Fraction(3, 16) and "5+" in plotted(explorer)


def test_a_class_compares_its_tallies(monkeypatch):
    explorer, files = explore.doubles(seed=1), []
    monkeypatch.setattr(explorer, "download", lambda *file: files.append(file))
    explorer.act("deal:10")
    explorer.act("compare", tallies="Doubles\tHands\n0\t3\n1\t9\n2\t12\n3\t6")
    assert "After 30 hands" in plotted(explorer) and "luck explains" in explorer.html
    explorer.act("export")
    assert files[0][0] == "domino-doubles.csv" and "\r\n2,12,0.4,0.360908,427329," in files[0][1]
    explorer.act("compare", tallies="0 3\n1 <b>")
    assert "Line 2: &#39;&lt;b&gt;&#39; is not a count" in explorer.html
    assert explorer.experiment.trials == 30
    explorer.act("compare", tallies="0 30\n1 2")
    assert "Check the shuffle" in explorer.html
    explorer.act("source:computer")
    assert explorer.experiment.trials == 10


def test_how_usual_a_gap_is():
    coin = odds.doubles(1, 2)
    run = type(coin.experiment(1))(coin, {0: 8, 1: 2})
    assert run.how_usual() == pytest.approx(2 * (1 + 10 + 45) / 1024, abs=0.02)


def test_the_still_picture_never_varies():
    used = explore.doubles()
    used.act("deal:10")
    used.act("set:highest:4")
    assert used.still() == explore.doubles().still()
    assert "exact" not in used.still().description


@pytest.mark.parametrize("ask", [lambda: explore.doubles(29), lambda: explore.draws(5, 4)])
def test_an_impossible_start_gets_a_sentence(ask):
    with pytest.raises(DominoError, match="only"):
        ask()
