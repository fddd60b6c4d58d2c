import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import filelock
import pytest

from domino import DominoError
from domino.challenges import progress as module
from domino.challenges.progress import Progress, progress
from tests.challenges.making import SAMPLE

STARS = SAMPLE.with_name("progress-1.json")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "domino-progress.json"


def win(notebook, key, stars=3):
    notebook.note(key, "Idea", {"stars": stars})


def kept(path):
    return {key: work.stars for key, work in Progress(path).learner().challenges.items()}


def test_tests_never_touch_the_real_file():
    assert progress().path == Path(os.environ["DOMINO_PROGRESS"])
    assert Path.cwd() not in progress().path.parents


def test_the_sample_of_version_1(path):
    shutil.copy(STARS, path)
    assert Progress(path).learner().name == "Аня"
    assert kept(path) == {"03-classic/first-match": 3, "07-muggins/make-five": 2}


def test_looking_writes_nothing(path):
    assert kept(path) == {}
    assert list(path.parent.iterdir()) == []


def test_playing_again_can_only_win_stars(path):
    notebook = Progress(path)
    notebook.note("a/b", "Idea", {"wrong": 1, "slip": "a slip"})
    win(notebook, "a/b", 2)
    notebook.note("a/b", "Idea", {"wrong": 1})
    win(notebook, "a/b", 3)
    win(notebook, "a/b", 1)
    work = Progress(path).learner().challenges["a/b"]
    assert (work.stars, work.wrong, work.unaided, work.slips) == (3, 1, 0, {"a slip": 1})


def test_notebooks_that_write_at_once_lose_nothing(path):
    code = (
        "import sys; from domino.challenges import progress as p; p.PATIENCE = 60\n"
        "for n in range(25): p.progress().note(f'{sys.argv[1]}/{n}', 'Idea', {'stars': 3})"
    )
    env = os.environ | {"DOMINO_PROGRESS": str(path)}
    notebooks = [subprocess.Popen([sys.executable, "-c", code, name], env=env) for name in "abc"]
    assert [each.wait() for each in notebooks] == [0, 0, 0]
    assert len(kept(path)) == 75


def test_a_crash_during_a_write_leaves_the_old_file_and_no_lock(path):
    win(Progress(path), "a/old")
    code = (
        "import os; from domino.challenges.progress import progress\n"
        "os.fsync = lambda _: os._exit(9); progress().note('a/lost', 'Idea', {'stars': 3})"
    )
    env = os.environ | {"DOMINO_PROGRESS": str(path)}
    assert subprocess.run([sys.executable, "-c", code], env=env).returncode == 9
    win(Progress(path), "a/new")
    assert kept(path) == {"a/old": 3, "a/new": 3}


def test_a_star_waits_while_another_notebook_holds_the_file(path, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", 0.01)
    notebook = Progress(path)
    win(notebook, "a/first")
    with filelock.FileLock(path.with_name(f".{path.name}.lock")):
        win(notebook, "a/second")
        assert "another notebook" in notebook.notice
        assert len(notebook.learner().challenges) == 2
    notebook.read()
    assert (len(kept(path)), notebook.notice) == (2, "")


GOOD = STARS.read_bytes()


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        GOOD[:200],
        b"\0" * 64,
        b"[]",
        b"[" * 100_000,
        GOOD.replace(b'"stars": 3', b'"stars": 9'),
    ],
    ids=range(6),
)
def test_a_damaged_file_is_set_aside_with_a_message(path, damaged):
    path.write_bytes(damaged)
    notebook = Progress(path)
    win(notebook, "a/b")
    assert "set aside as domino-progress-damaged-1.json" in notebook.notice
    assert path.with_name("domino-progress-damaged-1.json").read_bytes() == damaged
    assert kept(path) == {"a/b": 3}


def test_odd_characters_in_a_challenge_cannot_damage_the_file(path):
    Progress(path).note("my\udcff file/so\xadft", "An \x85idea" * 40, {"stars": 3})
    assert list(kept(path).values()) == [3]


def test_a_newer_file_is_left_alone(path):
    path.write_bytes(newer := GOOD.replace(b'"version": 1', b'"version": 2'))
    notebook = Progress(path)
    win(notebook, "a/b")
    assert "newer Domino" in notebook.notice
    assert (path.read_bytes(), notebook.learner().stars("a/b")) == (newer, 3)


def test_in_a_read_only_folder_stars_last_for_the_lesson(path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    shutil.copy(STARS, path)
    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)  # root may write anywhere
    notebook = Progress(path)
    win(notebook, "a/b")
    assert notebook.notice.startswith("Stars are not kept here")
    assert len(json.loads(notebook.hand_in()[1])["learners"][0]["challenges"]) == 3
    assert path.read_bytes() == GOOD


def test_a_browser_needs_no_lock(path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setitem(sys.modules, "filelock", None)
    win(Progress(path), "a/b")
    assert kept(path) == {"a/b": 3}


def test_learners_share_a_computer(path):
    notebook = Progress(path)
    win(notebook, "a/before-a-name")
    notebook.sign_in("Adda")
    notebook.rename("Ada")
    notebook.sign_in("Boris / B.")
    win(notebook, "a/his")
    name, text = notebook.hand_in()
    assert name == "domino-stars-Boris-B.json"
    assert "Ada" not in text
    with pytest.raises(DominoError, match="already called"):
        notebook.rename("ada")
    notebook.sign_in(" ADA ")
    assert (notebook.learner().name, kept(path)) == ("Ada", {"a/before-a-name": 3})
