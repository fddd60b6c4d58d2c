"""Somebody who uses menus is never answered in Python, and a side is always a team."""

import itertools
import re

import pytest

from domino import CLASSIC, TELEPHONE
from domino.challenges.attempt import Attempt, solution
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import SHIPPED
from domino.drawing.option_words import menu
from domino.engine import OPTIONS, PRESETS
from domino.errors import RulesError
from domino.widgets.activities.house_rules import HouseRules
from tests.widgets.playing import words

PYTHON = re.compile(r"\w=|[a-z]_[a-z]|\b(True|False)\b(?!:)|[a-z]\.[a-z]+\(")
FLANKS = re.compile(r"sides? of the house|(both|its|two) sides (are )?cover|house's (\w+ )?side")


def refusals():
    """What is said to any two choices from the menus, in any game."""
    values = {name: [*menu(name)] or [None, 50, 0, "many"] for name in OPTIONS}
    values["hand_size"] = [None, 1, 8, 27]
    choices = [(name, value) for name in OPTIONS for value in values[name]]
    for rules, changes in itertools.product(PRESETS.values(), itertools.combinations(choices, 2)):
        try:
            rules.replace(**dict(changes))
        except RulesError as error:
            yield str(error)


def test_no_choice_from_the_menus_is_refused_in_python():
    said = set(refusals())
    assert len(said) > 20
    assert [*filter(PYTHON.search, said)] == []


def test_a_programmer_is_told_what_to_write_and_a_player_is_not():
    with pytest.raises(RulesError) as refusal:
        CLASSIC.replace(teams=True)
    [shown] = refusal.value._render_traceback_()
    assert shown == "Two pairs need four players, not 2. Add players=4."
    menus = HouseRules(TELEPHONE)
    menus.act("option:players:3")
    assert "two players or two pairs, not 3 players alone." in words(menus)
    assert not PYTHON.search(words(menus) + menus.announcement)


@pytest.mark.parametrize("file", sorted(SHIPPED.glob("challenges/*.toml")), ids=lambda f: f.stem)
def test_challenges_speak_plainly(file):
    is_for_programmers = int(file.stem[:2]) > 8
    for challenge in read_challenges(file).challenges:
        said = [challenge.task, *challenge.hints, challenge.after, solution(challenge).text]
        said += [Attempt(challenge).choose([at]).text for at in range(len(challenge.choices))]
        assert [*filter(FLANKS.search, said)] == []
        assert is_for_programmers or [*filter(PYTHON.search, said)] == []
