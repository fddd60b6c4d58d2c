"""Practice in the topics that belong to no game."""

import re

import pytest

import domino
from tests.widgets.challenge.solving import press, solve


def menu(widget):
    return re.findall('<option value="(.*?)"', widget.html)


@pytest.mark.parametrize("topic", ["bonds", "probability"])
def test_the_menu_leads_to_a_topic_and_back(topic):
    widget = domino.Practice(seed=1)
    assert topic in menu(widget)
    widget.act(f"topic:{topic}")
    for _ in range(7):
        assert widget.challenge.id == topic
        solve(widget)
        press(widget, "next")
    assert widget.best == 7
    widget.act("topic:all")
    assert widget.challenge.id == "opener"


def test_a_game_or_a_list_of_topics_offers_only_its_own():
    assert menu(domino.Practice("fits", "fish")) == ["all", "fits", "fish"]
    assert not {"bonds", "probability"} & set(menu(domino.Practice(rules=domino.KOZEL)))


def test_no_tile_in_number_bonds_looks_like_taking_away():
    widget = domino.Practice("bonds", seed=2)
    for _ in range(10):
        seen = [widget.html]
        for act in ("hint", "solution", "choose:0", "choose:1", "choose:2"):
            widget.act(act)
            seen.append(widget.html)
        read = re.findall(r'aria-label="(.*?)"|>([^<]+)<', " ".join(seen))
        assert not re.findall(r"\d-\d", " ".join(map("".join, read)))
        press(widget, "next")
