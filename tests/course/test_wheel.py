"""Every `domino` command, from a wheel installed away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import requests

from domino.challenges.progress.file import Progress
from domino.challenges.syllabus import NOTEBOOKS
from domino.locale.languages import languages
from tests.browser.servers import Server, private_environment

ROOT = Path(__file__).parents[2]
SOURCES = [
    "domino",
    "images",
    "lessons",
    "scripts",
    "babel.cfg",
    "pyproject.toml",
    "README.md",
    "LICENSE",
]
PRIVATE = ["domino-progress.json", "Untitled.ipynb", ".ipynb_checkpoints/03-classic.ipynb"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a copy of the checkout in which a learner has been at work."""
    checkout = tmp_path_factory.mktemp("checkout")
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, checkout / name)
    for name in PRIVATE:
        (checkout / "lessons" / name).parent.mkdir(exist_ok=True)
        (checkout / "lessons" / name).write_text("{}")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=checkout, check=True)
    return next(checkout.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """The wheel's own folder; its dependencies are those of the tests."""
    target = tmp_path_factory.mktemp("installed")
    install = ["install", "--quiet", "--no-deps", "--no-index", "--target", target, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return target


@pytest.fixture
def command(installed, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed))
    scripts = os.pathsep.join(str(installed / name) for name in ("bin", "Scripts"))
    return shutil.which("domino", path=scripts)


@pytest.fixture
def domino(command, tmp_path):
    def run(*words, program=command):
        environment = private_environment(tmp_path)
        done = subprocess.run(
            [program, *words], cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_wheel_has_the_lessons_and_nothing_of_the_learners(wheel, domino, installed):
    names = zipfile.ZipFile(wheel).namelist()
    assert sum(name.endswith(".ipynb") for name in names) == len(NOTEBOOKS) * len(languages())
    assert "domino/images/history/journey.svg" in names
    assert not any(name.endswith(".po") for name in names)
    assert "Поставь" in domino("check", "0", "--answers", "--lang", "ru")
    assert not any(name.endswith(tuple(PRIVATE)) for name in names)
    where = "from domino.challenges.syllabus import SHIPPED; print(SHIPPED)"
    assert Path(domino("-c", where, program=sys.executable).strip()).is_relative_to(installed)


@pytest.mark.parametrize(
    ("name", "page", "shows"),
    [
        ("open", "/lab", "domino-course"),
        ("present", "/lab", '"dominoProjector": true'),
    ],
)
def test_the_servers(command, tmp_path, name, page, shows):
    server = Server([command, name], tmp_path / "мои уроки", tmp_path)
    try:
        with requests.Session() as web:
            web.trust_env = False
            shown = web.get(server.url + page, params={"token": server.token}).text
    finally:
        server.stop()
    assert shows in shown
    assert "Traceback" not in server.output
    assert (tmp_path / "мои уроки/challenges/03-classic.toml").is_file()


def test_update_and_reset(domino, tmp_path):
    assert "Copied the lessons" in domino("update", "--folder", "mine")
    (tmp_path / "mine/03-classic.ipynb").write_text("my work")
    assert "up to date" in domino("update", "--folder", "mine")
    domino("reset", "3", "--folder", "mine")
    assert (tmp_path / "mine/old-copies/03-classic-1.ipynb").read_text() == "my work"
    assert json.loads((tmp_path / "mine/03-classic.ipynb").read_bytes())["cells"]


def test_check(domino):
    assert int(domino("check").splitlines()[-1].split()[0]) >= 80


def test_print(domino, tmp_path):
    domino("print", "--no-browser", "--pupils", "1", "--out", "sheets")
    assert len(list(tmp_path.glob("sheets/**/*.html"))) > 15


def test_report(domino, tmp_path):
    (tmp_path / "class").mkdir()
    stars = Progress(tmp_path / "class/handed in.json")
    stars.sign_in("Маша")
    stars.note("03-classic/first-match", "Matching", {"stars": 3})
    assert "Маша" in domino("report", "class")


def test_site(domino, tmp_path):
    domino("site", "www")
    assert len(list(tmp_path.glob("www/files/*.ipynb"))) == len(NOTEBOOKS) * len(languages())
    assert "pip install" not in (tmp_path / "www/files/03-classic.ipynb").read_text("utf-8")
    config = json.loads((tmp_path / "www/jupyter-lite.json").read_bytes())["jupyter-config-data"]
    (kernel,) = config["litePluginSettings"].values()
    options = kernel["loadPyodideOptions"]
    assert {"numpy", "matplotlib", "pillow"} <= json.loads(options["env"]["DOMINO_LATER"]).keys()
    (course,) = tmp_path.glob("www/wheels/*/domino_course-*.whl")
    packed = {"lessons/course.toml", "lessons/challenges/03-classic.toml", "drawing/controls.html"}
    packed |= {f"images/history/{svg.name}" for svg in ROOT.glob("images/history/*.svg")}
    assert {f"domino/{name}" for name in packed} <= set(zipfile.ZipFile(course).namelist())
