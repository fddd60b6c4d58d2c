import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import filelock
import pytest

from domino import DominoError
from domino.challenges.progress import file as module
from domino.challenges.progress.file import Progress, progress
from domino.challenges.progress.stars import loads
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
        "import sys; from domino.challenges.progress import file as p; p.PATIENCE = 60\n"
        "for n in range(25): p.progress().note(f'{sys.argv[1]}/{n}', 'Idea', {'stars': 3})"
    )
    env = os.environ | {"DOMINO_PROGRESS": str(path)}
    notebooks = [subprocess.Popen([sys.executable, "-c", code, name], env=env) for name in "abc"]
    assert [each.wait() for each in notebooks] == [0, 0, 0]
    assert len(kept(path)) == 75


def test_a_crash_during_a_write_leaves_the_old_file_and_no_lock(path):
    win(Progress(path), "a/old")
    code = (
        "import os; from domino.challenges.progress.file import progress\n"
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


def record_of(notebook):
    return loads(notebook.hand_in()[1]).learners[0]


def test_stars_carried_to_and_fro_are_all_counted_once(tmp_path):
    """One child on three computers, which are sometimes wiped, against a tally of her own."""
    rng, files, best, practised = random.Random(4), [], {}, 0
    computers = [Progress(tmp_path / f"{name}.json") for name in "abc"]
    for _ in range(150):
        computer, chance = rng.choice(computers), rng.random()
        computer.sign_in("Ada")
        if chance < 0.3:
            key, won = f"a/{rng.randrange(12)}", rng.randint(1, 3)
            win(computer, key, won)
            best[key] = max(best.get(key, 0), won)
        elif chance < 0.6:
            computer.note(rng.choice(["count", "fish"]), "Idea", {"stars": 3}, practice=True)
            practised += 1
        elif chance < 0.7:
            files.append(record_of(computer))
            computer.path.unlink()
            computers[computers.index(computer)] = Progress(computer.path)
        else:
            files.append(record_of(rng.choice([c for c in computers if c.path.exists()])))
            computer.sign_in("Ada", loaded=rng.choice(files))
    home = computers[0]
    for file in [*files, *map(record_of, computers)] * 2:
        home.sign_in("Ada", loaded=file)
    assert kept(home.path) == best
    assert sum(work.solved for work in home.learner().practice.values()) == practised


def test_a_file_is_not_loaded_until_it_is_too_large_to_be_read(path, monkeypatch):
    monkeypatch.setattr(module, "FULL", 300)
    with pytest.raises(DominoError, match="no room"):
        Progress(path).sign_in("Ada", loaded=loads(GOOD.decode()).learners[0])
    assert not path.exists()


AS_ACCOUNT = """
import json, os, sys, tempfile
from pathlib import Path
from domino.challenges.progress.file import Progress

with tempfile.TemporaryDirectory() as folder:  # import all that is needed while root may
    os.chmod(folder, 0o1777)
    Progress(Path(folder, "stars.json")).sign_in("Root")
path, account, umask, key = sys.argv[1:]
os.setgroups([]), os.setgid(5000), os.setuid(int(account)), os.umask(int(umask))
notebook = Progress(Path(path))
notebook.note(key, "Idea", {"stars": 3})
print(json.dumps([notebook.notice, sorted(Progress(Path(path)).learner().challenges)]))
"""


@pytest.mark.skipif(sys.platform == "win32" or os.getuid(), reason="only root can change account")
@pytest.mark.parametrize(
    ("mode", "umask", "lock_stays"),
    [
        (0o777, 0o022, True),
        (0o777, 0o077, False),
        (0o1777, 0o022, False),
        (0o1777, 0o000, True),
    ],
    ids=["the lock", "a private file", "a sticky folder", "sticky, and open to all"],
)
def test_a_second_account_in_a_shared_folder_keeps_its_stars(mode, umask, lock_stays):
    def win_as(account, key):
        command = [sys.executable, "-c", AS_ACCOUNT, path, str(account), str(umask), key]
        return json.loads(subprocess.check_output(command))

    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # pytest's own are private
        os.chmod(folder, mode)
        path = Path(folder, "domino-progress.json")
        win_as(5001, "a/1")
        if not lock_stays:
            path.with_name(f".{path.name}.lock").unlink()
        assert win_as(5002, "b/1") == ["", ["b/1"]]
        assert win_as(5001, "a/2") == ["", ["a/1", "a/2"]]
        assert win_as(5002, "b/2") == ["", ["b/1", "b/2"]]
