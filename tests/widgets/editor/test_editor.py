"""Laying out a position, and what is refused."""

import random
import re

import pytest

from domino import (
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
    PositionEditor,
    Round,
    RulesError,
)
from domino.engine import PICTURES, Tile
from domino.storage import my_rules
from tests.games import GAMES, random_round
from tests.widgets.editor.editing import (
    LOCKED,
    asked,
    laid_out,
    line,
    press,
    put,
    refused,
    said,
)
from tests.widgets.playing import offered, words

VALUE = re.compile('value="([^"]*)')


def test_it_starts_from_nothing_a_name_kept_rules_or_a_round():
    my_rules.keep("Granny <b>", KOZEL.replace(target=50))
    assert repr(PositionEditor()) == "<PositionEditor: Classic>"
    assert PositionEditor("fives_and_threes").position.rules == FIVES_AND_THREES
    assert PositionEditor("granny <b>").position.rules.target == 50
    editor = press(PositionEditor(), "seating:pairs", "game:granny <b>")
    assert editor.position.rules == KOZEL.replace(target=50, players=4, teams=True)
    assert "Granny <b>" in words(editor) and "Granny <b>" not in editor.html
    game = Round.from_hands(MUGGINS, ["4-4 3-1", "5-5 2-0"], table="4-2").play("4-4")
    editor = PositionEditor(game)
    assert (line(editor), editor.position.mover) == ("4-2, 4-4 left", 1)
    assert editor.position.view.totals == (10, 0)
    with pytest.raises(RulesError, match="is not a game"):
        PositionEditor(7)


def test_its_still_picture_does_not_follow_what_was_kept():
    still = PositionEditor(KOZEL).still()
    put(PositionEditor(KOZEL), "6-6")
    assert PositionEditor(KOZEL).still() == still


def test_an_end_is_asked_for_only_when_it_matters():
    editor = press(PositionEditor(CLASSIC), "put:6-6", "put:6-5", "put:5-4", "put:6-4")
    assert "Choose left or right" in said(editor) and len(editor.position.line) == 3
    press(editor, "end:right", "put:4-4", "put:4-1")
    assert line(editor) == "6-6, 6-5 left, 5-4 left, 6-4 right, 4-4 right, 4-1 right"


def test_four_arms_and_their_count():
    editor = put(PositionEditor(TELEPHONE), "5-5 5-2 5-3")
    press(editor, "put:6-5", "put:5-4")
    assert line(editor) == "5-5, 5-2 left, 5-3 right, 6-5 up, 5-4 down"
    assert "2 + 3 + 6 + 4 = 15" in asked(editor, "count")
    press(editor, "page:tiles")
    assert "5-2 holds other tiles in place" in refused(editor, "take:5-2")
    press(editor, "page:game")
    assert "played in a line, so there is no up end" in refused(editor, "game:kozel")


def test_tiles_are_taken_back_from_either_end_and_from_a_hand_and_that_is_undone():
    editor = laid_out(CLASSIC, "6-5 5-4 4-1", "3-3 2-0")
    press(editor, "put:3-3", "take:2-0")
    assert editor.position.hands[0] == ((), None)  # not known, rather than out
    assert "holds other tiles in place" in refused(press(editor, "target:"), "put:5-4")
    assert sorted(press(editor, "take:6-5").position.layout.numbers) == [1, 5]
    press(editor, "undo", "undo", "undo")
    assert (len(editor.position.line), str(editor.position.hands[0].up)) == (3, "3-3 2-0")


@pytest.mark.parametrize("rules", [CLASSIC, TELEPHONE], ids=repr)
def test_any_line_can_be_taken_apart_in_any_order_with_its_joints_kept(rules):
    def joints(position):
        laid = position.layout.laid
        return {frozenset((each.tile, laid[each.on].tile)) for each in laid if each.end}

    rng = random.Random(1)
    for seed in range(12):
        position = PositionEditor(random_round(rules, seed)[-1]).position
        for _ in range(2000):
            tile = rng.choice(position.line).tile
            try:
                after = position.without(tile)
            except RulesError as error:
                assert "holds other tiles in place" in str(error)
                continue
            assert joints(after) == {each for each in joints(position) if tile not in each}
            if not (position := after).line:
                break
        assert not position.line


def test_a_tile_that_is_given_turns_up_one_that_was_face_down():
    editor = put(laid_out(CLASSIC, "6-6", 3), "6-1", 0)
    assert editor.position.hands[0] == ((Tile(6, 1),), 2)


def test_a_tile_that_is_given_by_mistake_leaves_the_hand_its_size():
    editor = press(laid_out(CLASSIC, "6-6", 5), "put:6-1", "put:6-1")
    assert editor.position.hands[0] == ((), 5)


def test_a_hand_is_not_taken_to_be_only_the_tile_that_is_asked_about():
    editor = put(laid_out(FIVES_AND_THREES, "6-6"), "6-3", 0, is_all=False)
    assert asked(editor, "move", "tile:6-3").endswith("A scores 8.")
    assert "Any more tiles for A?" in words(editor)
    assert "A scores 9." in asked(press(editor, "complete"), "move", "tile:6-3")


def test_hands_that_fill_the_set_are_asked_about_and_not_called_impossible():
    editor = put(PositionEditor(PARTNERSHIP), "6-6")
    for seat, hand in enumerate(Round.deal(PARTNERSHIP, 1).hands):
        put(editor, str(hand).replace("6-6", ""), seat, is_all=False)
        assert "impossible" not in words(editor)
    assert "too few tiles for each of those hands" in asked(editor, "end")
    assert said(press(editor, "complete")).startswith("The round is not over.")


def test_a_tile_twice_a_clash_and_a_lost_seat_are_refused():
    editor = laid_out(CLASSIC.replace(players=3), "6-6", "6-1", None, "2-2")
    assert "6-6 is in the line already" in refused(editor, "put:6-6")
    assert "A holds 6-1 already" in refused(press(editor, "target:"), "put:6-1")
    assert "5-4 has no 6" in refused(editor, "put:5-4")
    assert "C would have no seat" in refused(press(editor, "page:game"), "seating:2")
    assert "two players or two pairs" in refused(press(PositionEditor(TELEPHONE)), "seating:3")
    large = press(put(PositionEditor(CLASSIC.replace(highest=9)), "9-9"), "page:game")
    assert "There is no 9-9 in this set" in refused(large, "game:kozel")


@pytest.mark.parametrize(
    ("rules", "hands", "more", "reason"),
    [
        (CLASSIC, (10, 9), (), "face down: 19. Tiles that the set has left for them: only 18"),
        (
            CLASSIC,
            (5, 5),
            ("boneyard:9",),
            "boneyard: 9. Tiles that the set has left for it: only 8",
        ),
        (CLASSIC, (1, 1), ("boneyard:15",), "The deal leaves only 14 tiles"),
        (BLOCK, (8, 1), (), "too few can have been drawn for A"),
        (BLOCK, (3, 2), (), "have 15 tiles. Only 14 are dealt"),
        (CLASSIC, (0, 0), (), "A and B cannot all be out"),
        (PARTNERSHIP, (0, 2, 0, 2), (), "A and C cannot all be out"),
        (KOZEL, (), ("page:game", "box:totals:1:101"), "a match to 101 is over already"),
        (COURTYARD_KOZEL, (), ("page:game", "box:totals:1:12"), "total for B cannot be 12"),
        (COURTYARD_KOZEL, (), ("page:game", "box:remembered:1:13"), "from 0 to 12, not 13"),
        (
            COURTYARD_KOZEL,
            (),
            ("page:game", "box:totals:1:20", "box:remembered:1:3"),
            "has written something has nothing remembered",
        ),
        (FIVES_AND_THREES, (), ("page:game", "box:totals:0:60", "box:scored:0:2"), "exactly 61"),
    ],
)
def test_impossible_numbers_stop_every_question_and_lose_nothing(rules, hands, more, reason):
    editor = press(laid_out(rules, LOCKED, *hands), "page:ask", *more)
    for question in ("move", "count", "end", "coach"):
        assert re.fullmatch(f"This position is impossible. .*{reason}.*", asked(editor, question))
    for action in ("play", "challenge.open"):
        press(editor, "page:more").act(action)
        assert reason in editor.trouble
    assert len(editor.position.line) == 10


def test_a_hand_that_cannot_exist_is_pointed_to_going_out():
    rules = CLASSIC.replace(highest=2, hand_size=3)
    editor = laid_out(rules, "2-2 2-1 1-1 1-0", None, "0-0 2-0")
    assert "No tile is left to lie face down for A" in said(editor)
    assert "A lays the last tile" in asked(press(editor, "target:0", "down:0:0"), "end")


def test_what_is_typed_is_taken_when_the_page_turns_or_refused_with_the_reason():
    editor = press(PositionEditor(), "game:kozel")
    editor.act("page:tiles", **{"box:totals:0": "9O"})
    assert "not '9O'" in editor.trouble and editor.page == "game"
    editor.act("page:tiles", **{"box:totals:0": " 90 ", "box:names:1": "<i>: Bo"})
    assert (editor.position.totals, editor.position.names) == ((90, 0), ("A", "<i>: Bo"))
    assert "<i>" not in editor.html
    assert "cannot both be" in refused(press(editor, "page:game"), "box:names:0:<i>: Bo")


@pytest.mark.parametrize("rules", [*GAMES, PICTURES.replace(players=3)], ids=repr)
def test_no_run_of_presses_breaks_it(rules):
    rng = random.Random(rules.name)
    editor = PositionEditor(rng.choice(random_round(rules, 1)))
    for turn in range(160):
        editor = PositionEditor(rules) if turn == 80 else editor
        menus = re.findall(r'<select data-change="([^"]*)">(.*?)</select>', editor.html)
        choices = [f"{verb}:{rng.choice(VALUE.findall(options))}" for verb, options in menus]
        verbs = {}
        for action in (*offered(editor), *choices):
            verbs.setdefault(action.partition(":")[0], []).append(action)
        editor.act(rng.choice(rng.choice([*verbs.values()])))
        editor.settle()
        assert "went wrong" not in editor.trouble
