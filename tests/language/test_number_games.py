"""The number games and the mat, in the made-up language, with what they say aloud."""

import re

import pytest

from domino import Mat, activities
from tests.language.pseudo import english
from tests.language.test_activities import each, seen


@pytest.mark.parametrize("name", ["glance", "hidden", "make", "ten", "more"])
def test_a_number_game(name):
    game, shown = activities.NumberGame(name, seed=1), ""
    for _ in range(6):
        shown += seen(game, "tick " + each("pick", game.riddle.answers) + "next")
    assert english(" ".join([shown, *re.findall('data-aloud="(.*?)"', shown)])) == []
    assert 'lang="en"' not in shown


def test_the_mat():
    actions = "flip flip turn choose:0 choose:1 group slide:2:1:1:1: ungroup remove shuffle tidy"
    assert english(seen(Mat(), f"{actions} undo box:open take:0-0 take: clear")) == []
