import random
import re
from fractions import Fraction

import pytest

from domino import DominoError, explore, odds

EXPLORERS = [explore.doubles, explore.pips, explore.numbers, explore.opener, explore.draws]


def plotted(explorer):
    return re.search(r'<img alt="([^"]*)"', explorer.html)[1]


def pressed(explorer, actions):
    for action in actions.split():
        explorer.act(action)
        assert explorer.trouble == ""
    return explorer.html


def test_guess_deal_and_compare():
    explorer = explore.doubles(seed=1)
    assert "36.1%" not in pressed(explorer, "guess:1 deal:1 deal:10")
    assert explorer.experiment.trials == 11
    assert "The best guess is 2 doubles, at 36.1%" in pressed(explorer, "deal:10000 reveal")
    assert explorer.experiment.gap < 0.015
    assert "427,329" in pressed(explorer, "page:working")
    assert "Well guessed" not in pressed(explorer, "guess:2")
    assert "36.1%" not in pressed(explorer, "clear")
    assert explorer.experiment.trials == 0
    assert "Well guessed" in pressed(explorer, "guess:2 reveal")


@pytest.mark.parametrize("make", EXPLORERS)
def test_nothing_gives_the_answer_away_before_a_guess(make, monkeypatch):
    explorer, files = make(seed=1), []
    monkeypatch.setattr(explorer, "download", lambda *file: files.append(file))
    slider = re.search(r'data-change="(set:\w+)"', explorer.html)[1]
    for action in f"reveal deal:10000 {slider}:5 export page:figures page:working".split():
        told = pressed(explorer, action) + explorer.announcement
        shares = re.findall(r"[\d.]+%", re.sub(r'style="[^"]*"', "", told))
        assert set(shares) <= {"0%"} and "C(" not in told
    assert not files and explorer.experiment.trials == 0
    assert "%" not in explorer.still().description


def test_a_slider_that_is_moved_before_the_answer_asks_for_a_new_guess():
    explorer = explore.doubles(seed=1)
    assert "Make your guess" in pressed(explorer, "guess:2 deal:100 set:hand_size:1 reveal")
    assert explorer.experiment.trials == 0 and "%" not in plotted(explorer)


def test_a_seed_repeats_the_hands():
    one, other = explore.pips(seed=5), explore.pips(seed=5)
    for explorer in (one, other):
        pressed(explorer, "guess:40 deal:100")
    assert one.experiment.trials == 100
    assert one.experiment.tally == other.experiment.tally


def test_an_answer_on_show_follows_a_slider():
    explorer = explore.doubles(seed=1)
    pressed(explorer, "guess:2 reveal set:hand_size:1")
    assert "0: exact 75%. 1: exact 25%." in plotted(explorer)
    explorer.act("deal:100")
    explorer.act("set:highest:2")
    assert explorer.exact == {0: Fraction(1, 2), 1: Fraction(1, 2)}
    assert explorer.experiment.trials == 100


@pytest.mark.parametrize("make", EXPLORERS)
def test_no_slider_reaches_an_impossible_question(make):
    explorer, rng = make(seed=1), random.Random(1)
    pressed(explorer, f"guess:{next(iter(explorer.exact))} deal:1 reveal")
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
    pressed(explorer, "set:put_back:true guess:1 deal:100")
    assert explorer.exact[2] == Fraction(3, 16) and "5+" in plotted(explorer)


def test_how_usual_a_gap_is():
    coin = odds.doubles(1, 2)
    run = type(coin.experiment(1))(coin, {0: 8, 1: 2})
    assert run.how_usual() == pytest.approx(2 * (1 + 10 + 45) / 1024, abs=0.02)


def test_the_still_picture_never_varies():
    used = explore.doubles()
    pressed(used, "guess:1 deal:10 reveal set:highest:4")
    assert used.still() == explore.doubles().still()
    assert "exact" not in used.still().description


@pytest.mark.parametrize("ask", [lambda: explore.doubles(29), lambda: explore.draws(5, 4)])
def test_an_impossible_start_gets_a_sentence(ask):
    with pytest.raises(DominoError, match="only"):
        ask()
