import json
import os
import shutil
from pathlib import Path

import pytest

from domino import COURTYARD_KOZEL, KOZEL, ScoreKeeper
from domino.course.site import carrying
from domino.errors import DiskError, FileError
from domino.widgets.keeper import file
from tests.widgets.keeper.scoring import boxes, keeper_for, type_in, typed
from tests.widgets.playing import do, offered, words

SAMPLES = Path(__file__).parents[2] / "samples"


def sample(version):
    return (SAMPLES / f"scores-{version}.json").read_text(encoding="utf-8")


def earlier(keeper):
    return [act for act in offered(do(keeper, "matches")) if act.startswith("take-up")]


def test_the_samples_open_and_are_written_as_they_were():
    muggins, courtyard = (file.loads(sample(version), "sample") for version in (1, 2))
    assert muggins.totals == (10 + 15, 5 + 20)  # 13 pips round to 15
    assert courtyard.totals == (0, 5 + 16 + 25 + 3) and courtyard.draft[1].hands[4].pips == "17"
    for version, pad in ((1, muggins), (2, courtyard)):
        assert json.loads(file.dumps(pad)) == json.loads(sample(version))


def test_a_sheet_and_a_half_entered_round_survive_a_restart():
    keeper = ScoreKeeper()
    keeper.act("start", name0="Ada", name1="Boris")
    type_in(do(typed(keeper, 0, Boris=20), "out:", "tile:6-5"), "Boris: pips", "1")
    again = ScoreKeeper()
    assert boxes(again) == {"Ada: pips": "11", "Boris: pips": "1"}
    assert do(type_in(again, "Boris: pips", "14"), "write").totals == (0, 34)


def test_the_site_carries_it(tmp_path, monkeypatch):
    monkeypatch.delenv("DOMINO_PROGRESS")
    monkeypatch.setattr(carrying, "_carried", {})
    monkeypatch.chdir(tmp_path)
    typed(keeper_for(KOZEL), 0, Boris=20)
    files = [[name, text, 1] for name, text in json.loads(carrying.give()).items()]
    shutil.rmtree(".domino-games")
    carrying._carried.clear()
    carrying.take(json.dumps(files))
    assert keeper_for(KOZEL).totals == (0, 20)


def test_a_lessons_keeper_leaves_the_familys_sheet_alone():
    family = ScoreKeeper()
    family.act("start", name0="Ada", name1="Boris")
    typed(family, 0, Boris=20)
    assert typed(keeper_for(COURTYARD_KOZEL), 1, Ada=30).totals == (30, 0)
    assert ScoreKeeper().totals == (0, 20)


def test_two_windows_on_one_match_lose_nothing():
    one = typed(keeper_for(KOZEL), 0, Boris=20)
    other = keeper_for(KOZEL)
    do(other, "round:0")
    typed(one, 1, Ada=7)
    other.act("remove")
    assert "changed in another window" in other.trouble and other.totals == (7, 20)
    typed(other, 1, Ada=1)
    one.act("look")
    assert one.totals == (8, 20) and "undo" not in offered(one)


def test_two_keepers_with_a_match_each_keep_both():
    one, other = keeper_for(KOZEL), keeper_for(KOZEL)
    typed(one, 0, Boris=20)
    typed(other, 1, Ada=7)
    assert typed(one, 0, Boris=2).totals == (0, 22)
    assert "Ada 0, Boris 22" in words(do(other, "matches"))


def test_a_new_match_keeps_the_old_one_however_often_it_is_pressed():
    keeper = typed(keeper_for(KOZEL), 0, Boris=20)
    assert do(keeper, "matches", "back").totals == (0, 20)
    for _ in range(file.MATCHES_KEPT + 1):
        do(keeper, "matches", "start")
    keeper = keeper_for(KOZEL)
    assert keeper.totals == (0, 0)
    [old] = earlier(keeper)
    assert do(keeper, old).totals == keeper_for(KOZEL).totals == (0, 20)


def test_the_oldest_matches_go_but_never_a_damaged_one(monkeypatch):
    monkeypatch.setattr(file, "MATCHES_KEPT", 3)
    keeper = typed(keeper_for(KOZEL), 0, Boris=1)
    damaged = keeper.file.path.with_stem(keeper.file.path.stem + "x")
    damaged.write_text("{", encoding="utf-8")
    os.utime(damaged, (1, 1))
    for pips in (2, 3, 4):
        typed(do(keeper, "matches", "start"), 0, Boris=pips)
    assert [pad.totals[1] for _, pad in keeper.file.others()] == [3, 2] and damaged.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "damaged or cut short"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "newer Domino"),
    ],
)
def test_a_file_that_cannot_be_read_is_never_written_over(spoil, cause):
    running = typed(keeper_for(KOZEL), 0, Boris=20)
    path = running.file.path
    path.write_text(spoilt := spoil(path.read_text(encoding="utf-8")), encoding="utf-8")
    fresh = keeper_for(KOZEL)
    assert cause in words(fresh) and typed(fresh, 0, Boris=3).totals == (0, 3)
    running.act("look")
    assert cause in words(running) and keeper_for(KOZEL).totals == (0, 20)
    assert path.read_text(encoding="utf-8") == spoilt


@pytest.mark.parametrize(
    ("version", "old", "new", "cause"),
    [
        (1, "[0, 10]", "[2, 10]", "round 1: .* is not a side and the points"),
        (1, "[0, 10]", "[0, 7]", "is not a side and the points"),
        (1, '"out": 0', '"out": 2', "A seat must be"),
        (1, '"pips": "13"', '"pips": "400"', "cannot be left with 400"),
        (1, '"pips": "13"', '"pips": "0"', "lone tile"),
        (1, '"pips": "13"', '"pipz": "13"', "Did you mean pips"),
        (1, '"pips": "13"', '"tiles": "9-9"', "no 9-9 in this set"),
        (2, '"round": 3', '"round": 9', "round must be"),
    ],
)
def test_an_impossible_file_is_refused_with_its_cause(version, old, new, cause):
    text = json.dumps(json.loads(sample(version)))
    with pytest.raises(FileError, match=cause):
        file.loads(text.replace(old, new, 1), "sample")


def test_a_sheet_that_cannot_be_written_goes_on_and_says_so(monkeypatch):
    def full(*_):
        raise DiskError("The disk is full.")

    keeper = keeper_for(KOZEL)
    with monkeypatch.context() as patch:
        patch.setattr(file, "write_whole", full)
        assert "cannot be kept (The disk is full.)" in words(typed(keeper, 0, Boris=20))
    assert "cannot be kept" not in words(typed(keeper, 0, Boris=1))
    assert keeper_for(KOZEL).totals == (0, 21)
