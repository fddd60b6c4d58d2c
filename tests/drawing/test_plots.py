import base64
import re
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import pytest

from domino import chains, full_set, odds
from domino.drawing.picture import picture
from domino.drawing.plots import style as plots


def texts(still):
    return [each.text for each in ElementTree.fromstring(still.image).findall(".//{*}text")]


def test_a_plot_states_its_point_and_labels_its_axes():
    still = picture(odds.doubles())
    assert {"Likeliest: 2 doubles, in 36.1% of hands", "Chance", "9.8%"} <= set(texts(still))
    assert "Doubles in a hand of 7 from the double-six set" in texts(still)
    assert "0: 9.8%, 1: 32.1%" in still.description


def test_a_learners_style_is_neither_used_nor_changed():
    plain = picture(odds.draws())
    with matplotlib.rc_context({"font.size": 30, "axes.facecolor": "black"}):
        assert picture(odds.draws()) == plain
        assert matplotlib.rcParams["font.size"] == 30


def test_a_learners_words_stay_text():
    still = picture(odds.distribution(lambda hand: "<b>$x$" if hand.pips else "日本", 1, 2))
    assert {"<b>$x$", "日本"} <= set(texts(still))


def test_nbval_finds_plots_and_nothing_else():
    settings = (Path(__file__).parents[1] / "plots.nbval.cfg").read_text()
    pattern = re.search("regex: (.*)", settings)[1]
    assert base64.b64encode(plots.MARK.encode()).decode() in pattern
    assert re.search(pattern, picture(odds.doubles()).html())
    assert not re.search(pattern, picture(full_set()).html())


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (odds.doubles(0), "It is always 0 doubles"),
        (odds.draws(1, 4), "4 results are equally likely, each in 25% of turns"),
        (odds.doubles(1, 2), "0 or 1 double, each in 50% of hands"),
        (odds.opener(hand_size=1, highest=9), "Likeliest result: 1-1"),
        (odds.draws(put_back=True), "13+: 5.5%"),
        (odds.pips().experiment(1), "After 1 hand, every bar is within"),
        (odds.hands(2, 2), "15 hands: 0-0 1-0; "),
        (odds.hands(2, where=lambda hand: False), "0 hands: none"),
        (odds.hands(1, 2).given(lambda hand: hand.pips > 2), "6 hands, with 2 left: 2-1; 2-2."),
        (odds.hands(1, 2).given(lambda hand: False).given(len), "6 hands, with 0 left: none"),
        (odds.hands(2), "378 hands, of which these are the first 50: "),
        (chains.line("1-2 2-3"), "A line: 3-2, 2-1."),
        (chains.ring(full_set()), "A ring: "),
        (chains.ring(""), "no tiles"),
        (chains.graph("1-2 1-2 2-2"), "2 at 1 and 4 at 2. A ring"),
        (chains.graph(""), "no tiles"),
    ],
)
def test_odds_and_chains_draw_themselves(thing, words):
    still = picture(thing)
    assert words in still.description
    assert ElementTree.fromstring(still.image).tag.endswith("svg")
