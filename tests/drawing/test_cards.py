"""The rules card says what the rules say, for any rules."""

import re
from itertools import product

import pytest

import domino
from domino import ALL_FIVES, BLOCK, CLASSIC, KOZEL, MUGGINS, TELEPHONE, RulesError, rules_card
from domino.engine.presets import PRESETS
from domino.engine.rules import CHOICES


@pytest.mark.parametrize(
    ("rules", "heading", "words"),
    [
        (CLASSIC, "Deal", "Take 7 each and keep them hidden (three or four players take 5)."),
        (CLASSIC, "Open", "1-1 lays it. If nobody does, try 2-2, 3-3, 4-4, 5-5, 6-6, 0-0,"),
        (CLASSIC, "Open", "With no double: 1-0, 2-0 … 6-0, 2-1 and so on."),
        (CLASSIC.replace(opening="highest-double"), "Open", "6-6 lays it"),
        (CLASSIC.replace(blocked_by="tiles"), "Fish", "fewest tiles"),
        (CLASSIC.replace(highest=9), "Deal", "55 tiles, 0-0 to 9-9"),
        (KOZEL, "Scoring", "A hand of only 0-0 counts 25."),
        (KOZEL, "The match", "101 or more. The highest total is the Goat"),
        (KOZEL.replace(players=4, teams=True), "Nothing fits", "Pass."),
        (KOZEL.replace(winner_opens=True), "Open", "the last winner opens"),
        (TELEPHONE, "The house", "2 to 4 doubles may be one move"),
        (TELEPHONE, "The house", "Cover its flanks"),
        (TELEPHONE, "Scoring", "1 makes 0, 2 makes 0, 22 makes 20, 23 makes 25"),
        (TELEPHONE.replace(rounding="up"), "Scoring", "21 makes 25"),
        (MUGGINS, "Scoring", "1 makes 5, 6 makes 10, 12 makes 10, 13 makes 15"),
        (MUGGINS, "Claim", "Muggins!"),
        (MUGGINS, "Claim", "A draw or a pass also ends the chance to call."),
        (BLOCK, "Deal", "The rest stay out of play."),
        (ALL_FIVES, "Open", "any tile"),
    ],
)
def test_it_states_the_rule(rules, heading, words):
    assert words in rules_card(rules).lines[heading]


def test_it_leaves_out_what_a_game_does_not_have():
    assert not {"The house", "The count", "Scoring", "The match"} & rules_card(CLASSIC).lines.keys()
    assert "Claim" not in rules_card(ALL_FIVES).lines
    assert "may be one move" not in str(rules_card(ALL_FIVES))


def test_only_changed_rules_are_called_house_rules():
    assert rules_card(KOZEL.replace(players=4, teams=True)).title == "Kozel"
    assert rules_card(KOZEL.replace(target=50)).title == "Kozel, with house rules"
    assert rules_card(KOZEL.replace(hand_size=3)).title == "Kozel, with house rules"


@pytest.mark.parametrize("opening", CHOICES["opening"])
def test_children_read_of_no_pips(opening):
    card = rules_card(domino.pictures("fruit").replace(opening=opening))
    assert not re.search(r"pip|number|\d-\d|boneyard", str(card))
    assert "pips" not in re.sub(r"base64,[^\"]*", "", card.html())


def test_every_playable_game_has_a_card_whose_example_is_from_its_set():
    made = 0
    for rules, highest, opening in product(PRESETS.values(), range(2, 10), CHOICES["opening"]):
        try:
            rules = rules.replace(highest=highest, opening=opening, hand_size=2)
        except RulesError:
            continue
        shown = re.search(r'alt="([^"]*)"', rules_card(rules).html())[1]
        tiles = re.findall(r"\d-\d", shown)
        assert len(set(tiles)) == len(tiles)
        assert set(domino.Hand(tiles)) <= set(rules.tiles)
        made += 1
    assert made > 100


def test_names_and_labels_stay_text():
    rules = domino.pictures(dict(zip(["<b>x</b>", *"bcdefg"], "🦊🐙🦉🐢🐳🦋🐌", strict=True)))
    html = rules_card(rules.replace(name="<script>"))._repr_html_()
    assert "<script>" not in html and "<b>" not in html
    assert "&lt;script&gt;" in html


def test_what_is_not_a_game_gets_a_sentence():
    with pytest.raises(RulesError, match="'chess' is not a game"):
        rules_card("chess")


def test_no_line_breaks_inside_a_tile():
    assert '<span style="white-space: nowrap">1-1</span> lays it' in rules_card(KOZEL).html()
