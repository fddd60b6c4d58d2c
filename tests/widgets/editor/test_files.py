"""Positions that are saved, and those that an editor keeps by itself."""

import json
import shutil
from pathlib import Path

import pytest

from domino import COURTYARD_KOZEL, KOZEL, FileError, PositionEditor, Round, Table
from domino.challenges.progress.file import progress
from domino.widgets.editor import files
from domino.widgets.table.sitting.shelf import kept_folder
from tests.widgets.editor.editing import LOCKED, asked, laid_out, press, put, said
from tests.widgets.playing import offered, words

SAMPLE = Path(__file__).parents[2] / "samples/position-1.json"


def opened(name):
    return press(PositionEditor(), "page:more", "list", f"open:{name}")


def test_the_sample_of_version_1_opens():
    shutil.copy(SAMPLE, "saved-game-position-fish.json")
    editor = opened("saved-game-position-fish.json")
    assert editor.position.rules == COURTYARD_KOZEL.replace(players=4, teams=True)
    assert [hand.down for hand in editor.position.hands] == [0, 2, 0, None]
    assert "tiles of Борис and Dina are needed" in asked(editor, "end")
    assert editor.position.standing == ((0, 88), (7, 0), 16)


def test_a_position_is_saved_once_and_opened_over_another_that_undo_brings_back():
    editor = press(laid_out(KOZEL, LOCKED, ("0-0", 2), 17), "page:more", "save", "save")
    assert [file.name for file in files.saved()] == ["saved-game-position-1.json"]
    other = press(put(PositionEditor(), "3-3"), "page:more", "list")
    assert "Kozel · A, B · 10 tiles laid" in said(other)
    assert press(other, "open:saved-game-position-1.json").position == editor.position
    assert len(press(other, "undo").position.line) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer Domino"),
        ({"format": "domino-table"}, "not a saved position"),
        ({"line": "6-6, 5-4 left"}, "5-4 has no 6"),
        ({"line": "6-6, pass"}, "only tiles"),
        ({"line": "0-0"}, "0-0 is in the line already"),
        ({"line": "9-9"}, "no 9-9"),
        ({"hands": []}, "'hands' has too few"),
        ({"hands": [{"up": ""}] * 4}, "'down' is missing"),
        ({"hands": [{"up": "", "down": 99}] * 4}, "from 0 to 28"),
        ({"turn": 4}, "from 0 to 3"),
        ({"totals": [1, -1]}, "totals must be a whole number"),
        ({"names": ["A"]}, "4 names"),
        ({"bonyard": 1}, "Did you mean boneyard"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(change, cause):
    path = Path("saved-game-position-1.json")
    path.write_text(json.dumps(json.loads(SAMPLE.read_text("utf-8")) | change), "utf-8")
    with pytest.raises(FileError, match=f"{path.name}: .*{cause}"):
        files.read(path)
    assert cause in said(press(PositionEditor(), "page:more", "list"))


def test_a_reload_brings_the_position_back_and_starting_again_lasts():
    position = laid_out(KOZEL, "6-6 6-5", "3-1", 4).position
    again = PositionEditor(KOZEL)
    assert again.position == position and "that you left" in said(again)
    press(again, "page:more", "reset")
    assert PositionEditor(KOZEL).position.line == ()
    assert press(again, "undo").position == PositionEditor(KOZEL).position == position


def test_two_editors_and_a_lesson_s_keep_out_of_each_other_s_way():
    one, two = PositionEditor(), PositionEditor()
    put(one, "6-6")
    put(two, "5-5 5-1")
    game = Round.from_hands(KOZEL, ["0-0", "3-1"], table="6-6")
    put(PositionEditor(game), "6-2")
    kept = {files.read(file) for file in kept_folder().glob("position_*")}
    assert len(kept) == 3 and {one.position, two.position} < kept
    assert PositionEditor().position == two.position
    assert len(PositionEditor(game).position.line) == 2
    assert said(press(two, "page:more", "list")).count("kept for you") == 2
    table = Table(KOZEL)
    table.act("saving.list")
    assert "No game has been saved here" in words(table)


def test_each_learner_has_their_own():
    progress().sign_in("Ada")
    editor = put(PositionEditor(), "6-6")
    progress().sign_in("Boris")
    editor.act("look")
    assert editor.position.line == () and "undo" not in offered(editor)
    put(editor, "5-5 5-1")
    progress().sign_in("Ada")
    editor.act("look")
    assert len(editor.position.line) == 1


def test_a_kept_file_that_is_damaged_is_left_alone():
    put(PositionEditor(KOZEL), "6-6")
    (file,) = kept_folder().glob("position_*")
    file.write_text("{", encoding="utf-8")
    editor = PositionEditor(KOZEL)
    assert "cannot be opened" in said(editor)
    assert put(editor, "5-5").position == PositionEditor(KOZEL).position
    assert file.read_text(encoding="utf-8") == "{"


def test_where_nothing_can_be_written_it_warns_and_goes_on():
    kept_folder().write_text("a file in the folder's way", encoding="utf-8")
    editor = put(PositionEditor(KOZEL), "6-6 6-5")
    assert "A reload would lose it" in said(editor) and len(editor.position.line) == 2
