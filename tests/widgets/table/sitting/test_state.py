"""Stepping, branching, reviewing and changing seats or rules lose nothing and show nothing."""

from itertools import accumulate

import pytest

from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, Table, activities
from domino.widgets.table.sitting.state import GAMES_KEPT
from tests.widgets.playing import (
    do,
    in_round,
    offered,
    play_until,
    sheet_rows,
    sits,
    tiles_on_page,
    words,
)


def test_a_claim_is_asked_again_after_another_tile_was_tried():
    table = sits(MUGGINS, ["3-1 6-1 6-6", "5-3 4-4"], table="1-1")
    do(table, "tile:3-1", "step:back", "tile:6-1", "claim:0", "return", "tick")
    assert "What do you claim?" in words(table)
    assert do(table, "claim:5").game.scores == (5, 0)


@pytest.mark.parametrize("rules", [KOZEL, TELEPHONE], ids=repr)
def test_the_sheet_is_the_true_one_wherever_the_learner_looks(rules):
    table = play_until(Table(rules, seed=1), in_round(3))
    scores = [*(game.scores for game in table.match.rounds), table.game.scores]
    true = list(accumulate(scores, lambda a, b: (a[0] + b[0], a[1] + b[1])))
    assert any(true[0])
    for act in ("round:0", "step:back", "step:first", "round:1", "step:back", "round:2"):
        assert sheet_rows(do(table, act)) == true
    assert sheet_rows(do(table, "step:first")) == true


@pytest.mark.parametrize("reviewed_before_the_deal", [False, True])
def test_a_replay_from_round_one_leaves_round_two_on_the_sheet(reviewed_before_the_deal):
    table = play_until(Table(KOZEL, seed=1), lambda t: t.is_settled)
    if reviewed_before_the_deal:
        do(table, "review.open:0")
    second = play_until(table, in_round(2)).game
    do(table, "round:0", *["review.open:0"] * (not reviewed_before_the_deal))
    do(table, next(act for act in offered(table) if act.startswith("review.replay")))
    play_until(table, lambda t: t.is_settled, seed=2)
    assert len(sheet_rows(do(table, "review.back"))) == 2
    assert do(table, "round:1").game == second


def test_a_replay_that_ends_just_as_the_round_did_leads_back_to_the_match():
    table = do(sits(KOZEL, ["6-1 5-5", "4-3"], table="6-2, 2-1", seed=1), "drop:6-1:left")
    assert table.is_settled
    second = do(table, "review.open:0", "deal").game
    do(table, "round:0", "review.replay:1", "drop:6-1:left", "review.back")
    assert do(table, "round:1").game == second


def test_many_tries_never_push_out_the_match():
    table = play_until(Table(KOZEL, seed=1), in_round(3))
    match = table.game
    for _ in range(GAMES_KEPT + 5):
        do(table, "restart")
    seen = [do(table, "return").game for _ in range(GAMES_KEPT + 1)]
    assert match in seen and len(table.sitting.left) == GAMES_KEPT


def test_a_change_to_people_drops_the_cover_and_offers_a_new_deal():
    table = play_until(Table(KOZEL, seed=1), in_round(2))
    seen, sheet = table.game, table.match
    table.act("opponents:people")
    assert not tiles_on_page(table, [*seen.hands[0], *seen.hands[1]])
    do(table, "deal-anew")
    assert table.game.setup.hands != seen.setup.hands
    assert (table.match, table.game.history, table.shown) == (sheet, (), [])
    assert "deal-anew" not in offered(table)
    assert (do(table, "return").game, table.shown) == (seen, [])


def test_the_offer_of_a_new_deal_ends_when_people_play_on():
    table = sits(CLASSIC, ["3-1 6-6", "5-3 4-4"], table="1-1")
    table.act("opponents:people")
    assert "deal-anew" in offered(do(table, "uncover"))
    assert "deal-anew" not in offered(do(table, "tile:3-1"))


def test_an_earlier_branch_of_a_shared_game_is_covered_too():
    table = sits(CLASSIC, ["3-1 6-1 6-6", "5-3 6-4"], table="1-1")
    do(table, "tile:3-1", "step:back", "tile:6-1").act("opponents:people")
    assert (do(table, "return").shown, table.wake) == ([], -1)


def chosen(panel, verb):
    menu = panel.html.partition(f'data-change="{verb}"')[2]
    return menu.partition('" selected')[0].rpartition('"')[2]


def test_a_change_of_options_has_a_way_back_in_one_press():
    panel = do(activities.HouseRules(KOZEL), "page:play")
    game = play_until(panel, in_round(2)).game
    for act in ("page:rules", "option:draw:False", "option:hand_size:3", "game:muggins"):
        panel.act(act)
    assert do(panel, "return").game == game
    assert panel.rules == KOZEL and panel.can_move
    do(panel, "page:rules")
    assert (chosen(panel, "game"), chosen(panel, "option:draw")) == ("kozel", "True")


def test_a_refused_option_that_is_undone_leaves_the_game_on_the_table():
    panel = do(activities.HouseRules(KOZEL), "page:play")
    game = play_until(panel, in_round(1)).game
    panel.act("option:teams:True")
    assert do(panel, "game").game == game


def test_the_controls_follow_a_game_that_is_opened():
    rules = TELEPHONE.replace(rounding="up")
    do(Table(rules, seed=1), "saving.save")
    panel = do(activities.HouseRules(), "page:play", "saving.list", "saving.open:saved-game-1.toml")
    assert panel.rules == panel.game.rules == panel.replay.rules[1] == rules
    do(panel, "page:rules")
    assert (chosen(panel, "game"), chosen(panel, "option:rounding")) == ("telephone", "up")
    assert chosen(do(panel, "page:play", "return", "page:rules"), "game") == "classic"


@pytest.mark.parametrize("seed", [1, 6])  # the usual one, and lesson 8's
def test_the_first_deal_by_house_rules_lasts(seed):
    panel = do(activities.HouseRules(CLASSIC.replace(draw=False), seed=seed), "page:play")
    assert len(play_until(panel, lambda t: t.is_settled).game.layout.laid) >= 5


@pytest.mark.parametrize("change", ["theme:fruit", "hand:3", "opponents:people"])
def test_a_picture_game_has_a_way_back(change):
    panel = activities.PictureGame(seed=3)
    game = play_until(panel, in_round(1)).game
    panel.act(change)
    assert (do(panel, "return").game, panel.shown) == (game, [0])
