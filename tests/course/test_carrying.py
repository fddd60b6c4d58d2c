"""Files carried between the browser and a kernel, on a site over plain http."""

import json
from pathlib import Path

import pytest

from domino.course.site import carrying
from domino.storage import my_rules

GAME = ".domino-games/a-b-c.json"


@pytest.fixture(autouse=True)
def fresh_kernel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(carrying, "_carried", {})
    carrying.take(json.dumps([[GAME, "first", 1_000_000]]))


def test_only_changes_go_back_and_only_once():
    assert (Path(GAME).stat().st_mtime, carrying.give()) == (1_000_000, "{}")
    Path(GAME).unlink()
    Path("saved-game-1.toml").write_text("Маша", encoding="utf-8")
    Path("notes.txt").write_text("mine")
    assert json.loads(carrying.give()) == {GAME: None, "saved-game-1.toml": "Маша"}
    assert carrying.give() == "{}"


def test_kept_rules_go_out_and_come_back(monkeypatch):
    monkeypatch.delenv("DOMINO_PROGRESS")
    rules = my_rules.keep("Ours", "kozel")
    [(name, text)] = json.loads(carrying.give()).items()
    my_rules.forget("Ours")
    assert json.loads(carrying.give()) == {name: None}
    carrying.take(json.dumps([[name, text, 1_000_000]]))
    assert my_rules.kept() == {"ours": rules}


def test_a_move_that_is_not_yet_carried_out_is_not_overwritten():
    Path(GAME).write_text("second")
    carrying.take(json.dumps([[GAME, "first", 1_000_000]]))
    assert json.loads(carrying.give()) == {GAME: "second"}
