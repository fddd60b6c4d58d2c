"""The games compared, one deal under two sets of rules, and a control for every option."""

import re

import pytest

from domino import ALL_FIVES, BLOCK, CLASSIC, KOZEL, MUGGINS, TELEPHONE, activities
from domino.drawing.rule_words import in_brief, menu
from domino.engine.rules import CHOICES, OPTIONS
from domino.widgets.activities.twin_matches import (
    MOST_ROUNDS,
    ROUNDS_SEARCHED,
    deal_that_parts,
    first_parting,
    played,
)
from tests.widgets.playing import offered

# A game in which the option matters, a value for it, and what the second table says on parting.
CHANGES = {
    "players": (CLASSIC, 3, "3 players take 5 each from 28"),
    "teams": (CLASSIC.replace(players=4), True, "in pairs"),
    "hand_size": (CLASSIC, 3, "take 3 each"),
    "target": (KOZEL, 30, "The match is over"),
    "highest": (CLASSIC, 9, "from 55 tiles"),
    "opening": (CLASSIC, "highest-double", "opens with"),
    "winner_opens": (KOZEL, True, "opens with"),
    "draw": (CLASSIC, False, "passes|The round is over"),
    "blocked_by": (BLOCK, "tiles", "The round goes to"),
    "rounding": (TELEPHONE, "up", r": \+\d*[05]\."),
}


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_can_make_the_games_part(option):
    rules, value, fact = CHANGES[option]
    pair = rules, rules.replace(**{option: value})
    seed = deal_that_parts(pair, 0)
    parting = first_parting(pair, seed)
    assert re.search(fact, parting.facts[1])
    one, other = (list(played(each, seed)) for each in pair)
    for rounds in zip(one[: parting.round], other, strict=False):
        assert rounds[0].line[-1].history == rounds[1].line[-1].history
    for at in range(parting.moves):
        mine, theirs = one[parting.round].line[at], other[parting.round].line[at]
        assert (mine.hands, mine.history) == (theirs.hands, theirs.history)


@pytest.mark.parametrize("rules", [CLASSIC, KOZEL, TELEPHONE, MUGGINS, BLOCK, ALL_FIVES])
def test_the_same_rules_never_part(rules):
    assert first_parting((rules, rules), 5) is None


def test_a_far_target_stops_the_replay_and_says_so():
    panel = activities.SideBySide(KOZEL, KOZEL.replace(target=10**6))
    panel.act(f"replay.round:{MOST_ROUNDS}")
    panel.act("replay.step:last")
    assert f"The replay stops after {MOST_ROUNDS} rounds" in panel.html
    assert "is the Goat!" in panel.html


def test_stepping_shows_the_games_alike_then_parting_then_parted():
    panel = activities.SideBySide(CLASSIC, BLOCK, seed=3)
    while "So far the two games are the same" in panel.html:
        panel.act("replay.step:forward")
    assert re.findall('class="fact">(.*?)<', panel.html) == ["A draws.", "A passes."]
    assert "Here they part!" in panel.announcement
    moves = panel.replay.moves
    panel.act("replay.step:last")
    assert f"They parted at move {moves}." in panel.html
    panel.act("replay.parting")
    assert panel.replay.moves == moves


def test_a_search_finds_a_parting_or_admits_that_it_did_not():
    panel = activities.SideBySide(CLASSIC, CLASSIC.replace(blocked_by="tiles"))
    assert "On this deal the change makes no difference" in panel.html
    panel.act("replay.search")
    assert "Pips left" in panel.html
    assert "Tiles left" in panel.html
    panel = activities.SideBySide(BLOCK, BLOCK.replace(rounding="up"))
    panel.act("replay.search")
    assert f"{ROUNDS_SEARCHED} more rounds the games never parted" in panel.html


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_has_a_control_that_reaches_the_table(option):
    rules, value, _ = CHANGES[option]
    panel = activities.HouseRules(rules)
    assert f'data-change="option:{option}"' in panel.html
    panel.act(f"option:{option}:{value}")
    assert panel.rules == panel.game.rules == rules.replace(**{option: value})
    assert panel.replay.rules[1] == panel.rules != panel.replay.rules[0]


def test_every_value_of_an_option_is_on_offer():
    assert all(set(menu(name)) == set(CHOICES[name]) for name in CHOICES.keys() & set(OPTIONS))


@pytest.mark.parametrize(
    ("acts", "reason"),
    [
        ("option:players:3 option:teams:True", "need four players, not 3"),
        ("game:telephone option:players:3", "Telephone is for two players or two pairs"),
        ("option:hand_size:15", "need 30 tiles"),
        ("option:highest:2", "this set has only 6"),
        ("option:target:100", "Classic has no points"),
        ("game:kozel option:target:-5", "1 or more, not -5"),
        ('game:kozel option:target:"><i>', "&lt;i&gt;"),
    ],
)
def test_an_unplayable_combination_gets_its_reason(acts, reason):
    panel = activities.HouseRules()
    for act in acts.split():
        panel.act(act)
    assert reason in panel.html
    assert "<i>" not in panel.html
    assert "page:play" not in offered(panel)
    panel.act("game")
    assert "cannot be played" not in panel.html


def test_an_unplayable_choice_is_kept_until_another_mends_it():
    panel = activities.HouseRules(KOZEL)
    panel.act("option:teams:True")
    panel.act("option:players:4")
    assert panel.rules == KOZEL.replace(players=4, teams=True)
    assert panel.rules.hand_size == 7
    panel.act("against:telephone")
    assert panel.replay.rules[0] == TELEPHONE.replace(players=4, teams=True)


def test_a_game_that_borrows_a_name_is_not_taken_for_its_owner():
    ours = BLOCK.replace(name="Kozel")
    panel = activities.HouseRules(ours)
    panel.act("option:players:3")
    panel.act("game")
    assert panel.rules == ours
    panel.act("game:kozel")
    assert panel.rules == KOZEL


def test_an_option_that_changes_nothing_says_so():
    panel = activities.HouseRules()
    panel.act("option:rounding:up")
    assert "no effect: nothing is rounded" in panel.html


def test_a_round_is_played_by_your_own_rules_on_a_deal_that_was_not_shown():
    panel = activities.HouseRules()
    assert panel.game.hands != panel.replay.matches[1][0].line[0].hands
    panel.act("option:hand_size:2")
    assert panel.pause() is None
    panel.act("page:play")
    while not panel.game.is_over:
        move = panel.game.legal_moves[0]
        mine = f"drop:{move.tile}:{move.end or ''}" if move.tile else move.kind
        panel.act(mine if panel.can_move else "tick")
        panel.settle()
    assert [len(hand) for hand in panel.game.setup.hands] == [2, 2]
    panel.act("page:card")
    assert "2 tiles each" in panel.html


def test_the_comparison_says_what_the_rules_say():
    columns = [in_brief(each) for each in (CLASSIC, KOZEL, TELEPHONE, MUGGINS, BLOCK, ALL_FIVES)]
    row = {feature: [each[feature] for each in columns] for feature in columns[0]}
    assert row["Match"][:4] == ["one round", "101 is the Goat", "225 wins", "200 wins"]
    assert row["Tiles each"][1:3] == ["7 for two, else 5; 7 in pairs", "7"]
    assert [words == "four arms" for words in row["Layout"]] == [0, 0, 1, 0, 0, 1]
    assert ["claimed" in words for words in row["Points in play"]] == [0, 0, 0, 1, 0, 0]


def test_the_comparison_marks_just_the_differences_and_keeps_names_as_text():
    html = activities.Comparison(CLASSIC, BLOCK.replace(name="<b>Ours"))._repr_html_()
    assert re.findall('font-weight: 700">(.*?)<', html) == ["7", "pass"]
    assert "&lt;b&gt;Ours" in html
