"""Playing on from a position, and making a challenge of it."""

import pytest

from domino import (
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    Challenges,
    PositionEditor,
)
from domino.challenges.reader import read_challenges
from tests.widgets.editor.editing import (
    LOCKED,
    fish,
    laid_out,
    press,
    put,
    refused,
)
from tests.widgets.playing import offered, words


def test_playing_on_deals_the_face_down_tiles_and_leads_back():
    editor = laid_out(FIVES_AND_THREES, "6-6", ("6-0", 2), 4)
    position = press(editor, "page:game", "box:totals:0:57", "page:more", "play").position
    game = editor.table.game
    assert "dealt at random" in words(editor) and [*map(len, game.hands)] == [3, 4]
    assert "6-0" in game.hands[0] and not any(f'"{t}"' in editor.html for t in game.hands[1])
    assert press(editor, "play:again").table.game.hands != game.hands
    press(editor, "tile:6-0")
    assert "The match goes to A." in words(editor) and "exactly" in editor.announcement
    assert press(editor, "page:more").position == position and "undo" in offered(editor)
    assert press(editor, "play").table.game.is_over


def test_the_bots_play_only_in_sight_and_a_reload_carries_the_game_on():
    editor = press(laid_out(CLASSIC, "6-6", "6-1 2-2", 5), "page:more", "play", "tile:6-1")
    assert editor.wake > 0 and press(editor, "page:more").wake == -1
    editor.act("tile:2-2")  # a late press, meant for the table
    press(editor, "play").act("tick")
    editor.table.settle()
    again = press(PositionEditor(CLASSIC), "page:more", "play", "kept.carry-on")
    assert again.table.game == editor.table.game and len(again.table.game.history) == 2


def tasks(editor):
    return set(press(editor, "page:more", "challenge.open").form.tasks)


def test_a_challenge_asks_nothing_of_tiles_that_were_not_given():
    editor = laid_out(MUGGINS, "4-2", "4-4 4-3 2-1", 3)
    assert tasks(editor) == {"most points", "legal", "count", "hand value"}
    editor.act("challenge.save", **{"challenge-title": "Ten"})
    (challenge,) = read_challenges("my-challenges.toml").challenges
    assert (challenge.show, challenge.search.target) == ("mine", 10)
    assert not Challenges("my-challenges.toml", "ten").flaw
    more = tasks(put(editor, "6-5 6-1 5-0", 1))
    assert "block" in more and "fish" not in more  # the boneyard's order was not given
    assert "fish" in tasks(press(editor, "page:ask", "boneyard:0"))


def test_no_challenge_can_end_the_round_on_stand_ins():
    assert tasks(laid_out(KOZEL, "6-6 6-5", "5-3", 4)) == {"hand value"}


@pytest.mark.parametrize(
    ("rules", "hands", "right"),
    [
        (KOZEL, ("0-0", "3-1"), "Аня"),
        (KOZEL, ("2-2", "3-1"), "Nobody wins"),
        (PARTNERSHIP, ("0-0", "3-1", "5-5", "2-0"), "B and D"),
    ],
)
def test_a_fish_makes_one_challenge_of_who_wins_it(rules, hands, right):
    editor = press(laid_out(rules, LOCKED, *hands), "page:game", "box:names:0:Аня")
    editor.act("boneyard:0")
    assert "winner" in tasks(editor)
    press(editor, "challenge.task:winner", "challenge.save", "challenge.save")
    (challenge,) = read_challenges("my-challenges.toml").challenges
    assert [choice.text for choice in challenge.choices if choice.right] == [right]
    assert challenge.title == "The fish"


def test_a_finished_fish_makes_a_challenge_with_its_sheet():
    editor = press(fish(COURTYARD_KOZEL, "0-0", "3-1"), "page:game", "box:remembered:1:10")
    assert "written of B" in tasks(editor)
    press(editor, "challenge.task:written of B", "challenge.save")
    assert read_challenges("my-challenges.toml").challenges[0].answer == "14"
    assert "nothing to ask" in refused(fish(KOZEL, "0-0", 2), "challenge.open")
