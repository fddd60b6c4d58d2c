"""start.py's decisions, with pip and venv replaced by a record of what they were asked."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import start

ROOT = Path(__file__).parents[1]


class Machine:
    """Stands in for `subprocess.call`; a call whose words hold `failing` goes wrong."""

    def __init__(self):
        self.calls = []
        self.failing = None
        self.interrupted = False

    def __call__(self, words, **_):
        line = " ".join(words[1:])
        if words[1] == "-m":
            self.calls.append(line)
        if self.failing and self.failing in line:
            if self.interrupted:
                raise KeyboardInterrupt
            return 1
        if "venv --clear" in line:
            shutil.rmtree(start.VENV, ignore_errors=True)
            start.VENV.mkdir()
        return 0

    def start(self, *words):
        """The modules that one start runs, in order."""
        self.calls.clear()
        self.status = start.main(list(words))
        return [call.split()[1] for call in self.calls]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine()
    for name in ("requirements.txt", "requirements-dev.txt"):
        (tmp_path / name).write_text("tqdm==1")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(start, "domino", lambda words: machine(["python", "-m", "domino", *words]))
    monkeypatch.setattr(subprocess, "call", machine)
    if os.name == "nt":  # where pytest's own folders can be too deep for a checkout
        monkeypatch.setattr(start, "check_path_length", lambda: None)
    return machine


def test_only_the_first_start_installs(machine):
    assert machine.start() == ["venv", "pip", "domino"]
    assert machine.start("--port", "9000") == ["domino"]
    assert machine.calls == ["-m domino --port 9000"]


@pytest.mark.parametrize("interrupted", [False, True])
@pytest.mark.parametrize("step", ["-m venv", "-m pip"])
def test_an_unfinished_install_starts_again_from_nothing(machine, step, interrupted):
    machine.failing, machine.interrupted = step, interrupted
    with pytest.raises(SystemExit, match=r"same command|start again"):
        machine.start()
    machine.failing = None
    assert machine.start() == ["venv", "pip", "domino"]


def test_new_requirements_are_installed(machine):
    machine.start()
    (start.ROOT / "requirements.txt").write_text("tqdm==2")
    assert machine.start() == ["pip", "domino"]


def test_a_moved_checkout_gets_a_new_environment(machine, monkeypatch):
    machine.start()
    moved = Path(shutil.copytree(start.ROOT, start.ROOT.with_suffix(".moved")))
    monkeypatch.setattr(start, "ROOT", moved)
    monkeypatch.setattr(start, "VENV", moved / ".venv")
    assert machine.start() == ["venv", "pip", "domino"]


def test_tools_that_failed_to_install_leave_the_course_working(machine):
    machine.start()
    machine.failing = "-m pip"
    with pytest.raises(SystemExit):
        machine.start("site", "out")
    assert machine.start() == ["domino"]
    machine.failing = None
    assert machine.start("site", "out") == ["pip", "domino"]
    assert "--force-reinstall" in machine.calls[0]


def test_a_second_start_waits_for_the_first(machine):
    second = threading.Thread(target=machine.start)
    with start.only_installer():
        second.start()
        second.join(0.2)
        assert machine.calls == []
    second.join()
    assert machine.calls[-1] == "-m domino"


def test_one_failed_check_fails_the_run_and_the_rest_still_run(machine, capsys):
    machine.failing = "mypy"
    assert machine.start("test")[-4:] == ["domino", "pytest", "pytest", "pytest"]
    assert machine.status == 1
    assert "Failed: mypy." in capsys.readouterr().out


def test_an_old_python_is_told_so(machine, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or later"):
        patch.setattr(start.sys, "version_info", (3, 10, 0))
        machine.start()


@pytest.fixture
def old_checkout(tmp_path, monkeypatch):
    """A checkout with a real .venv, as pip leaves it. Its `domino` proves itself."""
    root = tmp_path / "Иван José"
    python = root / start.PYTHON.relative_to(start.ROOT)
    for name, value in {"ROOT": root, "VENV": root / ".venv", "PYTHON": python}.items():
        monkeypatch.setattr(start, name, value)
    venv.create(start.VENV, symlinks=os.name != "nt")
    (root / "domino").mkdir()
    (root / "domino/__init__.py").write_text("from domino.tiles import SET")
    (root / "domino/tiles.py").write_text("SET = 28")
    (root / "domino/__main__.py").write_text(
        "import domino; print(domino.SET, open(domino.__file__).read(4))"
    )
    (root / "requirements.txt").write_text("not to be installed again")
    start.stamp("place").write_text(str(root), encoding="utf-8")
    start.stamp("course").write_text(start.wanted("course"))
    pth = next(start.VENV.rglob("site-packages")) / "_domino_course.pth"
    pth.write_text(str(root), encoding="utf-8")
    return pth


def run_domino(folder, **environment):
    environment = {**os.environ, "PYTHONPATH": "", **environment}
    command = [start.PYTHON, "-m", "domino"]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True).stdout.split()


def test_the_package_is_found_whatever_the_code_page(old_checkout, tmp_path):
    start.prepare(["course"])
    assert old_checkout.read_bytes().isascii()
    assert (old_checkout.parent / old_checkout.read_text()).resolve() == start.ROOT.resolve()
    not_utf8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert run_domino(tmp_path, **not_utf8) == [b"28", b"from"]


def test_the_package_is_found_when_python_skips_the_pth_file(old_checkout, tmp_path):
    start.prepare(["course"])
    old_checkout.unlink()
    assert run_domino(tmp_path) == [b"28", b"from"]


def test_another_domino_installed_by_mistake_is_put_aside(old_checkout, tmp_path):
    start.prepare(["course"])
    (old_checkout.parent / "domino/__init__.py").write_text("another = 'project'")
    start.prepare(["course"])
    assert run_domino(tmp_path) == [b"28", b"from"]


@pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's limit in place of Windows'.")
@pytest.mark.parametrize("room", [100, 160, 200])
def test_a_folder_too_deep_is_refused_before_any_download(machine, monkeypatch, room):
    deep = start.ROOT
    while (left := os.pathconf("/", "PC_PATH_MAX") - room - len(str(deep))) > 1:
        deep /= "d" * min(left - 1, 200)
    shutil.copytree(start.ROOT, deep)
    monkeypatch.setattr(start, "ROOT", deep)
    monkeypatch.setattr(start, "VENV", deep / ".venv")
    monkeypatch.setattr(start, "only_installer", contextlib.nullcontext)  # SQLite's limit is lower
    if room == 200:
        assert machine.start() == ["venv", "pip", "domino"]
    else:
        with pytest.raises(SystemExit, match=r"too long.*Move the folder"):
            machine.start()
        assert machine.calls == []
    assert not list(deep.glob("tmp*"))


def test_no_package_has_a_longer_path_than_was_allowed_for():
    files = (str(file) for name in ("jupyterlab", "jedi") for file in metadata.files(name))
    assert len(".venv/Lib/site-packages/" + max(files, key=len)) <= start.LONGEST_PATH


def test_the_pins_meet_what_the_project_asks_for():
    def pins(name):
        lines = (ROOT / name).read_text().splitlines()
        return {Requirement(line) for line in lines if line[:1].isalnum()}

    def versions(pinned):
        return {(pin.name, str(pin.specifier).removeprefix("==")) for pin in pinned}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    course, everything = pins("requirements.txt"), pins("requirements-dev.txt")
    if not course:
        pytest.skip("The pins were dropped, to try the newest dependencies.")
    assert versions(course) <= versions(everything)
    extras = [line for extra in project["optional-dependencies"].values() for line in extra]
    for asked, pinned in [(project["dependencies"], course), (extras, everything)]:
        for wanted in map(Requirement, asked):
            found = [version for name, version in versions(pinned) if name == wanted.name]
            assert any(version in wanted.specifier for version in found), f"{wanted} is not pinned"
