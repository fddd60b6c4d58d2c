from xml.etree import ElementTree

import pytest

from domino import KOZEL, MUGGINS, bots, tournament
from domino.drawing.picture import picture
from domino.strategy import stats

ODD_NAME = "<b>$x$ & y"
COIN = [True, False] * 100


def words(thing):
    return " ".join(" ".join(ElementTree.fromstring(picture(thing).image).itertext()).split())


@pytest.mark.parametrize(
    ("make", "title"),
    [
        (lambda: stats.compare({"a": COIN, "b": [True] * 50}, "Fish"), "Fish: highest for b"),
        (lambda: stats.compare({"a": COIN, "b": COIN}), "luck can explain every gap"),
        (
            lambda: stats.compare({"a": COIN, "b": COIN, "c": [False] * 50}),
            "a and b are too close to call",
        ),
        (lambda: stats.compare({ODD_NAME: [3]}), ODD_NAME),
        (lambda: stats.histogram([1, 2, 3], "Tiles"), "Tiles: from 1 to 3, on average 2"),
        (lambda: stats.settling(COIN, "Heads"), "settles at 50% ± 7%"),
        (lambda: stats.repeats(COIN, size=10), "20 of 20 intervals hold"),
        (lambda: tournament(KOZEL, ["random", "heaviest"], 9000), "heaviest beats random"),
        (lambda: tournament(MUGGINS, {ODD_NAME: "random", "b": bots.random}, 2), "no clear winner"),
    ],
)
def test_the_title_states_the_point(make, title):
    assert title in words(make())


def test_the_description_gives_the_figures():
    result = tournament(KOZEL, ["random", "heaviest"], 100)
    assert str(result.duels[0].wins) in picture(result).description
