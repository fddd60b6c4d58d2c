import random
import re

import pytest

import domino
from domino import (
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
    RulesError,
    ScoreKeeper,
)
from domino.storage import my_rules
from tests.widgets.keeper.scoring import boxes, corrected, keeper_for, type_in, typed
from tests.widgets.playing import do, offered, words

PAIRS = COURTYARD_KOZEL.replace(players=4, teams=True)
WINS, FISH = (1, {"Ada": 20}), ("", {"Ada": 8, "Boris": 8})


def loses(pips):
    return 0, {"Boris": pips}


@pytest.mark.parametrize(
    ("rounds", "totals", "said"),
    [
        ([loses(5), loses(6), loses(4)], [0, 0, 15], "With what was remembered: 11 + 4 = 15."),
        ([loses(12), WINS, loses(3)], [0, 0, 0], "Remembered for Boris: 3."),
        ([loses(13), loses(2)], [13, 15], "Boris loses 2."),
        ([FISH, loses(2)], [0, 18], "The eggs go to Boris: 2 + 16 = 18."),
    ],
)
def test_the_courtyard_examples(rounds, totals, said):
    keeper = keeper_for(COURTYARD_KOZEL)
    assert [typed(keeper, out, **pips).totals[1] for out, pips in rounds] == totals
    assert said in words(keeper) and said in keeper.announcement


# Starting.


def test_it_asks_for_the_game_the_seating_and_the_names():
    keeper = ScoreKeeper()
    assert [act for act in offered(keeper) if "seating" in act] == ["seating:2", "seating:pairs"]
    keeper.act("game:muggins")
    do(keeper, "seating:3").act("start", name0=" Ada ", name1="", name2="Clara", name3="Hidden")
    assert (keeper.pad.rules, keeper.pad.names) == (
        MUGGINS.replace(players=3),
        ("Ada", "B", "Clara"),
    )
    do(keeper, "matches").act("game:telephone")  # not for three
    assert do(keeper, "start").pad.rules == TELEPHONE and keeper.pad.names == ("Ada", "B")
    do(keeper, "matches").act("game:partnership")
    assert do(keeper, "start").pad.rules == PARTNERSHIP


def test_kept_rules_are_on_the_menu_and_go_by_their_name():
    keeper = ScoreKeeper()
    my_rules.keep("Gran's own", KOZEL.replace(target=50))
    keeper.act("look")
    keeper.act("game:gran's own")
    assert "Whoever reaches 50 is the Goat." in words(do(keeper, "start"))
    assert do(ScoreKeeper("gran's own"), "start").pad.rules.target == 50
    with pytest.raises(RulesError, match="is not a game"):
        ScoreKeeper("chess")


def test_rules_that_were_given_stay_on_the_menu():
    keeper = ScoreKeeper(KOZEL.replace(target=30))
    keeper.act("game:classic")
    assert "Kozel, with house rules" in words(do(keeper, "start", "matches"))


def test_names_are_text_differ_and_can_be_changed():
    keeper = ScoreKeeper(KOZEL)
    keeper.act("start", name0="Ada", name1="Ada")
    assert "Two players are called Ada" in keeper.trouble
    keeper.act("start", name0="<i>{x}", name1="Boris")
    assert "<i>" not in typed(keeper, 0, Boris=9).html and "<i>{x} lays" in words(keeper)
    do(keeper, "matches").act("rename", name0="Ada")
    assert (keeper.pad.names, keeper.totals) == (("Ada", "Boris"), (0, 9))


def test_its_picture_and_repr_do_not_depend_on_the_sheet():
    before = keeper_for(COURTYARD_KOZEL).still()
    keeper = typed(keeper_for(COURTYARD_KOZEL), 0, Boris=40)
    assert keeper.still() == before == keeper_for(COURTYARD_KOZEL).still()
    assert (repr(keeper), repr(ScoreKeeper())) == (
        "<ScoreKeeper: Courtyard Kozel>",
        "<ScoreKeeper>",
    )


# A round's end.


def test_tapped_tiles_are_added_up_and_can_be_tapped_away():
    keeper = do(keeper_for(KOZEL), "out:0", "tile:1-0", "tile:6-5", "tile:4-4", "tile:2-1")
    assert boxes(do(keeper, "tile:4-4")) == {"Boris: pips": "15"}
    assert "1 + 11 + 3 = 15" in words(do(keeper, "write")) and keeper.totals == (0, 15)


def test_a_stray_tap_does_not_lose_what_was_typed():
    keeper = type_in(do(keeper_for(KOZEL), "out:0"), "Boris: pips", 17)
    assert boxes(do(keeper, "tile:1-1", "tile:1-1", "cancel", "undo")) == {"Boris: pips": "17"}


def test_only_the_hands_that_count_are_asked_for():
    def asked(rules, out):
        return [label.split(":")[0] for label in boxes(do(keeper_for(rules), f"out:{out}"))]

    assert asked(PAIRS, 1) == ["Ada", "Clara"]
    assert asked(PARTNERSHIP.replace(settlement="winner-all"), 1) == ["Ada", "Clara", "Dima"]
    assert asked(PARTNERSHIP, "") == ["Ada", "Boris", "Clara", "Dima"]
    assert asked(CLASSIC, 1) == asked(FIVES_AND_THREES, "") == []


def test_a_pair_counts_together_unless_one_hand_matters():
    keeper = type_in(do(keeper_for(PAIRS), "out:2", "together"), "Boris’s pair: pips", 31)
    assert "Clara opens" in words(do(keeper, "write")) and keeper.totals == (0, 31)
    do(keeper, "out:0", "tile:0-0", "tile:5-1").act("write")  # together again, unasked
    assert "On its own 0-0 counts 25" in keeper.trouble
    jamaican = keeper_for(PARTNERSHIP.replace(blocked_by="lightest-hand"))
    assert "together" not in offered(do(jamaican, "out:"))


@pytest.mark.parametrize(
    ("out", "pips", "answer", "totals"),
    [
        (0, {"Boris": 0}, "yes", (0, 25)),
        (0, {"Boris": 12}, "yes", (0, 50)),
        (0, {"Boris": 12}, "no", (0, 12)),
        ("", {"Ada": 9, "Boris": 25}, "yes", (9, 0)),  # the lone 0-0 weighs nothing in a fish
        ("", {"Ada": 9, "Boris": 25}, "no", (0, 25)),
        (0, {"Boris": 25}, None, (0, 25)),  # either reading gives that
        ("", {"Ada": 30, "Boris": 12}, None, (30, 0)),
    ],
)
def test_pips_with_two_readings_are_asked_about(out, pips, answer, totals):
    keeper = typed(keeper_for(KOZEL.replace(lone_six=50)), out, **pips)
    if answer:
        assert keeper.totals == (0, 0) and "Boris" in keeper.announcement
        do(keeper, f"lone:{answer}")
    assert keeper.totals == totals


def test_no_pips_in_a_fish_may_mean_going_out():
    keeper = do(typed(keeper_for(MUGGINS), "", Ada=0, Boris=7), "lone:no", "write")
    assert "Ada lays the last tile" in words(keeper) and keeper.totals == (10, 0)


def test_both_sides_cannot_be_out():
    keeper = typed(keeper_for(KOZEL), 0, Boris=0)
    keeper.act("lone:no")
    assert "Boris cannot be out too" in keeper.trouble and keeper.pad.rounds == ()


@pytest.mark.parametrize(
    ("rules", "pips", "reason"),
    [
        (KOZEL, {"Ada": "100", "Boris": "90"}, "190 pips, and the whole set has only 168"),
        (domino.BLOCK, {"Ada": "70", "Boris": "4"}, "0 to 69 pips"),  # 12 + 11 + 20 + 18 + 8
        (KOZEL, {"Ada": "6-5", "Boris": "4"}, "'6-5', for Ada, is not a whole number"),
        (KOZEL, {"Ada": "-3", "Boris": "4"}, "not a whole number"),
        (KOZEL, {"Ada": "3", "Boris": ""}, "What was Boris left with?"),
    ],
)
def test_an_impossible_entry_is_refused_and_stays_to_be_mended(rules, pips, reason):
    keeper = typed(keeper_for(rules), "", **pips)
    assert reason in keeper.trouble and keeper.pad.rounds == ()
    assert [*boxes(keeper).values()] == [*pips.values()]


def test_a_tile_is_in_one_hand():
    keeper = do(keeper_for(KOZEL), "out:", "tile:6-5", "hand:1")
    keeper.act("tile:6-5")
    assert "Ada has 6-5 already" in keeper.trouble
    do(keeper, "ended:0", "tile:6-5", "ended:").act("write")  # tapped while Ada's hand was away
    assert "Ada has 6-5 already" in keeper.trouble and keeper.pad.rounds == ()


def test_a_game_with_no_points_tallies_its_rounds():
    keeper = do(keeper_for(domino.pictures("animals")), "out:1", "out:1", "out:")
    assert "pip" not in words(keeper) + keeper.html
    type_in(type_in(keeper, "Ada: tiles", 2), "Boris: tiles", 3)
    assert do(keeper, "write").totals == (1, 2) and "Rounds won" in words(keeper)


def test_who_opens_is_asked_only_when_needed_and_may_be_skipped():
    keeper = typed(keeper_for(COURTYARD_KOZEL), 1, Ada=5)
    assert "Boris opens" in words(keeper) and "<select" not in keeper.html
    assert "Who laid the last tile?" in words(typed(keeper, "", Ada=3, Boris=9))
    keeper.act("last:1:0")
    assert "Ada opens" in words(keeper) and "<select" not in keeper.html
    keeper = typed(typed(keeper_for(PARTNERSHIP), 0, Boris=1, Dima=2), 0, Boris=1, Dima=2)
    assert "Who opened round 2?" in words(keeper)
    keeper.act("opener:1:3")
    assert "Ada opens" in words(keeper)
    assert "Boris opens" in words(typed(keeper, 0, Boris=1, Dima=2))


# Points in play.


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        (MUGGINS, [5, 10, 15, 20]),
        (TELEPHONE, [5, 10, 15, 20, 25, 30, 35]),
        (FIVES_AND_THREES, [1, 2, 3, 4, 6, 8]),
        (KOZEL, []),
    ],
)
def test_there_is_a_button_for_all_that_a_move_can_score(rules, points):
    buttons = [act for act in offered(keeper_for(rules)) if act.startswith("points:1")]
    assert buttons == [f"points:1:{each}" for each in points]


def test_a_target_that_is_passed_in_play_waits_for_the_round_to_end():
    keeper = do(keeper_for(MUGGINS.replace(target=20)), "points:0:20", "points:1:15")
    assert keeper.totals == (20, 15) and not keeper.sheet.is_over
    assert "The match goes to Boris." in words(typed(keeper, 1, Ada=6))


def on(total):
    """A new match in which Ada has this total after a round."""
    keeper = do(keeper_for(FIVES_AND_THREES), "matches", "start")
    return do(keeper, *["points:0:8"] * 7, f"points:0:{total - 56}", "out:")


def test_a_move_that_would_pass_61_scores_nothing_and_one_that_hits_it_wins():
    keeper = do(on(58), "points:0:4")
    assert keeper.totals == (58, 0) and "58 + 4 = 62 would pass 61" in words(keeper)
    assert "The match goes to Ada." in words(do(keeper, "points:0:3"))
    assert not any(act.startswith("points") for act in offered(keeper))


def test_going_out_adds_to_its_move():
    assert do(on(57), "points:0:2", "out:0").totals == (60, 0)
    assert do(on(60), "out:0").sheet.winner == 0
    keeper = do(on(59), "points:0:2", "out-too:0")
    assert keeper.totals == (59, 0) and "out:0" in offered(keeper)
    do(keeper, "points:0:4", "out:0")
    assert "did Ada score that last 4 with the tile that went out?" in words(keeper)
    assert do(keeper, "joined:2:yes").totals == (59, 0)
    assert do(keeper, "undo", "joined:2:no").totals == (60, 0)


# Corrections.


def test_an_early_correction_reaches_the_later_rows():
    keeper = keeper_for(COURTYARD_KOZEL)
    for pips in (5, 6, 4):
        typed(keeper, 0, Boris=pips)
    assert (corrected(keeper, 0, Boris=1).totals, keeper.sheet.remembered) == ((0, 0), (0, 11))
    assert do(keeper, "round:1", "remove").sheet.remembered == (0, 5)
    do(keeper, "undo", "round:2", "insert", "correct", "ended:1")  # a win that was forgotten
    assert do(type_in(keeper, "Ada: pips", 30), "write").sheet.remembered == (0, 4)


def test_entries_after_a_new_end_are_kept_and_come_back():
    keeper = typed(typed(typed(keeper_for(KOZEL), 0, Boris=60), 0, Boris=14), 1, Ada=9)
    assert corrected(keeper, 1, Boris=41).totals == (0, 101)
    assert "Boris is the Goat!" in words(keeper)
    assert "1 entry comes after the end of the match" in words(keeper)
    assert corrected(keeper_for(KOZEL), 0, Boris=6).totals == (9, 47)


def test_points_in_play_are_corrected_removed_and_added():
    keeper = typed(do(keeper_for(MUGGINS), "points:0:5", "points:0:10"), 0, Boris=20)
    assert do(keeper, "round:0", "play:0", "amend:1:15").totals == (30, 15)
    assert do(keeper, "play:1", "amend:").totals == (20, 15)
    assert do(keeper, "amend:1:5", "unend", "back").totals == (0, 20) and keeper.pad.now == 0


def test_points_after_an_earlier_61_are_kept():
    keeper = do(on(58), "points:0:1", "points:1:8", "points:1:2", "round:1", "play:0", "amend:0:3")
    assert keeper.totals == (61, 0) and "2 entries come after the end" in words(keeper)
    assert do(keeper, "play:0", "amend:").totals == (58, 10)


def test_undo_reopens_a_round_and_goes_on_past_it():
    keeper = typed(typed(keeper_for(KOZEL), 0, Boris=7), 0, Boris=8)
    assert boxes(do(keeper, "undo")) == {"Boris: pips": "8"}
    assert boxes(do(keeper, "cancel", "undo")) == {"Boris: pips": "7"} and keeper.totals == (0, 0)


def test_a_press_that_comes_twice_writes_once():
    keeper = typed(typed(keeper_for(KOZEL), 0, Boris=7), 0, Boris=8)
    for action in ("write", "round:0", "remove", "remove"):
        keeper.act(action)
    assert keeper.totals == (0, 8) and not keeper.trouble


@pytest.mark.parametrize(
    "rules",
    [PAIRS.replace(target=20), MUGGINS.replace(target=40), FIVES_AND_THREES.replace(target=9)],
    ids=repr,
)
def test_no_run_of_presses_breaks_it_or_its_file(rules):
    keeper, rng = keeper_for(rules), random.Random(1)
    for _ in range(300):
        acts = offered(keeper)
        acts += [
            f"type:1:{at}:{rng.choice('0259')}" for at in re.findall('cell="(.*?)"', keeper.html)
        ]
        verb = rng.choice(sorted({act.split(":")[0] for act in acts} - {"take-up"}))
        keeper.act(rng.choice([act for act in acts if act.split(":")[0] == verb]))
        assert "went wrong" not in keeper.trouble
    assert keeper_for(rules).pad == keeper.pad
