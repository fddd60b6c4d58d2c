"""The editor's four questions. The figures are worked out by hand."""

import re

from domino import (
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
)
from tests.widgets.editor.editing import (
    LOCKED,
    asked,
    fish,
    laid_out,
    line,
    press,
    put,
    said,
)


def test_a_fish_with_thirteen_to_open_eggs_and_the_goat():
    editor = fish(COURTYARD_KOZEL, "0-0", "5-5 3-1")
    assert "round goes to A. Points against B: 14." in asked(editor, "end")
    assert "totals are: A 0, B 14." in said(editor)
    press(editor, "page:game", "box:totals:1:80", "box:eggs:0:16")
    assert "now: A 0, B 110. B is the Goat!" in asked(editor, "end")
    assert "Remembered for B: 4." in asked(
        fish(COURTYARD_KOZEL.replace(target=99), "0-0", "3-1"), "end"
    )
    assert "Eggs waiting: 8." in asked(
        fish(COURTYARD_KOZEL.replace(target=98), "2-2", "3-1"), "end"
    )


def test_a_fish_is_certain_from_the_table_and_its_winner_is_not():
    editor = laid_out(KOZEL, LOCKED, "2-0")
    assert "say how many tiles the boneyard has" in asked(editor, "end")
    assert "boneyard still has 2 tiles" in said(press(editor, "boneyard:2"))
    press(editor, "boneyard:0")
    assert (
        said(editor) == "Fish! Nobody can lay a tile. To tell, the face-down tiles of B are needed."
    )


def test_a_fish_that_face_down_tiles_may_spoil():
    editor = laid_out(BLOCK, "6-6 6-5", "2-0", 3)
    assert asked(editor, "end") == "It may be a fish. To tell, the face-down tiles of B are needed."
    assert "A must pass, unless" in asked(editor, "move", "pass")
    assert "Not legal. Nobody draws" in asked(editor, "move", "draw")


def test_a_forgotten_tile_that_fits_is_pointed_out_before_any_fish():
    hands = "5-5 5-3 5-2 5-1 5-0", "4-4 4-3 4-2 4-1 4-0", "3-3 3-1 3-0 2-2", "2-1 2-0 1-1 1-0 0-0"
    editor = laid_out(PARTNERSHIP, "6-6 6-5 5-4 6-4 6-3 3-2 6-2", *hands)
    assert asked(editor, "end").startswith("Check the tiles: nobody was given 6-0 or 6-1.")
    assert "15 tiles are nowhere" in asked(fish(KOZEL, "0-0", "5-5 3-1"), "end")


def test_a_finished_round_says_that_the_last_move_s_points_are_not_known():
    editor = laid_out(FIVES_AND_THREES, "6-2 4-2", 0, "2-2")
    assert "no points for the last move, or for going out" in asked(editor, "end")


def test_forced_tiles_are_named_and_a_pair_s_are_added_up_unseen():
    rules = KOZEL.replace(highest=4, hand_size=7)
    locked = "4-4 4-3 3-3 3-2 2-2 4-2 4-1 1-1 1-0 4-0"  # leaves 0-0, 2-0, 2-1, 3-0 and 3-1
    answer = asked(laid_out(rules, locked, "2-0 0-0", 3), "end")
    assert "Points against B: 10." in answer and "Only 2-1, 3-0 and 3-1 can be face down" in answer
    pairs = PARTNERSHIP.replace(highest=4, hand_size=3, draw=True)
    answer = asked(laid_out(pairs, locked, "0-0", 1, "2-0", 2), "end")
    assert "Points for A and C: 10." in answer and "however the face-down tiles lie" in answer
    assert not re.search(r"\d-\d", answer)


def test_going_out_needs_only_the_hands_that_are_added():
    pairs = KOZEL.replace(players=4, teams=True)
    answer = asked(laid_out(pairs, "6-6 6-5", 0, "0-0", None, "3-1"), "end")
    assert "Points against B and D: 29." in answer
    answer = asked(laid_out(KOZEL, "6-6 6-5", 0, ("3-1", 1)), "end")
    assert answer.endswith("wins the round. For the points, the face-down tiles of B are needed.")


def test_what_a_move_scores_near_sixty_one():
    editor = laid_out(FIVES_AND_THREES, "6-6", "6-3 6-0 5-1")
    assert "A scores 8." in asked(editor, "move", "tile:6-3")
    press(editor, "page:game", "box:totals:0:57")
    assert "would pass 61, so the move scores nothing" in asked(editor, "move", "tile:6-3")
    assert "The match goes to A." in asked(editor, "move", "tile:6-0")
    assert "Not legal. 5-1 has no 6" in asked(editor, "move", "tile:5-1")
    assert line(editor) == "6-6"


def test_several_doubles_are_asked_about_as_one_move():
    editor = laid_out(TELEPHONE, "5-5 5-2 5-3", "2-2 3-3 6-1")
    assert "A scores 10." in asked(editor, "move", "tile:2-2", "tile:3-3")


def test_no_advice_or_draw_rests_on_the_mover_s_face_down_tiles():
    editor = laid_out(CLASSIC, "6-6", ("3-1", 2), 7)
    assert (
        asked(editor, "move", "tile:3-1") == "Not legal. 3-1 has no 6, so it fits none of the ends."
    )
    assert "draw" not in editor.announcement
    for question in (("move", "draw"), ("coach",)):
        assert asked(editor, *question) == "To tell, the face-down tiles of A are needed."
    press(editor, "page:tiles", "target:0", "down:0:0")
    assert asked(editor, "move", "draw").startswith("Legal.")


def test_who_opens():
    editor = laid_out(CLASSIC, "", "2-2 6-1", 7)
    assert "Who opens hangs on the face-down tiles of B" in asked(editor, "move", "tile:2-2")
    assert "A, with any tile" in editor.html
    assert asked(press(editor, "turn:0"), "move", "tile:6-1").startswith("Legal.")
    put(press(editor, "turn:"), "1-1", 0)
    assert "That falls to 1-1" in asked(editor, "move", "tile:2-2")


def test_the_coach_says_the_same_whatever_the_others_hold():
    answers = set()
    for at, other in enumerate(("5-5 2-0", "6-2 4-4", 2)):
        editor = laid_out(MUGGINS.replace(target=201 + at), "4-2", "4-3 2-1 6-1", other)
        answers.add(asked(press(editor, "page:ask", "boneyard:14"), "coach"))
    assert len(answers) == 1 and "4-3 left" in answers.pop()
    assert "how many lie face down for B" in asked(laid_out(MUGGINS, "4-2", "4-3"), "coach")
