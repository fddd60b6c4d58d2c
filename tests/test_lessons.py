"""The lessons as committed. That they still give these outputs is nbval's part."""

import copy
import re
import subprocess
import sys
import tomllib

import nbformat
import pytest

from domino.challenges import syllabus
from domino.challenges.syllabus import SHIPPED
from domino.course.jupyter.outline import INSTALL_CHECK
from domino.locale.languages import edition, languages
from scripts.run_lessons import WIDGET_VIEW, clean, execute, find_lessons

LESSONS = [path for language in languages().values() for path in find_lessons([], language)]
NUMBERED = [path for path in LESSONS if path.stem in syllabus.LESSONS]
each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def test_the_syllabus_lists_every_notebook_in_order_each_with_challenges_and_notes():
    assert (
        tomllib.loads((syllabus.SHIPPED / "course.toml").read_text(encoding="utf-8"))["version"]
        == 1
    )
    assert [lesson.number for lesson in syllabus.LESSONS.values()] == list(range(len(NUMBERED)))
    for pattern in (
        "lessons/[0-9]*[!.]??.ipynb",
        "lessons/challenges/*.toml",
        "docs/teaching/*.md",
    ):
        found = sorted(path.stem for path in SHIPPED.parent.glob(pattern))
        assert found == list(syllabus.LESSONS), pattern


@pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)
def test_it_is_headed_as_the_syllabus_has_it(path):
    lesson = syllabus.LESSONS[path.stem]
    heading = nbformat.read(path, 4).cells[0].source.splitlines()[0]
    assert heading.startswith(f"# {lesson.heading}")


@each_lesson
def test_it_was_run_from_top_to_bottom_without_trouble(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    outputs = [output for cell in cells for output in cell.outputs]
    assert outputs
    assert not [out for out in outputs if out.output_type == "error" or out.get("name") == "stderr"]


@each_lesson
def test_it_is_clean_and_light(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    cleaned = copy.deepcopy(notebook)
    clean(cleaned)
    assert cleaned == notebook, f"Run scripts/run_lessons.py {path.stem}"
    assert WIDGET_VIEW not in path.read_text(encoding="utf-8")
    assert path.stat().st_size < 500_000


@each_lesson
def test_it_loads_nothing_from_the_network(path):
    assert not re.search(r"(src=\\?[\"']|!\[[^]]*\]\()https?:", path.read_text(encoding="utf-8"))


@each_lesson
def test_its_links_lead_to_lessons_and_the_last_cell_to_the_next(path):
    cells = nbformat.read(path, 4).cells
    linked = {name for cell in cells for name in re.findall(r"\]\((\S+\.ipynb)", cell.source)}
    assert linked <= {lesson.name for lesson in find_lessons([], edition(path.name)[1])}
    if path in NUMBERED[:-1]:
        assert re.search(r"Next:\W*\[.*\]\(\S+\.ipynb\)", cells[-1].source)


def first_code(path):
    return next(cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code")


@each_lesson
def test_its_code_begins_with_the_same_folded_check(path):
    first = SHIPPED / edition(path.name)[1].notebook(LESSONS[0].name)
    assert first_code(path).source == first_code(first).source
    assert first_code(path).metadata == {
        "jupyter": {"source_hidden": True},
        "tags": [INSTALL_CHECK],
    }
    assert not re.search(r"pip3? install\W+domino", path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "there",
    [None, "def embed(): ...", "raise AttributeError('broken')", "import a_missing_library"],
    ids=["nothing", "another-project", "a-broken-one", "without-its-libraries"],
)
def test_without_the_course_a_lesson_says_what_to_install(tmp_path, there):
    if there:
        (tmp_path / "domino.py").write_text(there)
    bare_python = [sys.executable, "-S", "-E", "-c", first_code(LESSONS[0]).source]
    ran = subprocess.run(bare_python, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 1
    assert "python3 start.py" in ran.stderr and "another project" in ran.stderr
    assert "Error" not in ran.stderr  # An editor would offer to install the module that it names.


def test_a_rebuild_is_the_same_each_time_and_sees_no_real_stars(tmp_path, monkeypatch):
    monkeypatch.setenv("DOMINO_PROGRESS", __file__)
    code = [
        "import os; os.path.exists(os.environ['DOMINO_PROGRESS'])",
        "import ipywidgets; ipywidgets.IntSlider()",
    ]
    runs = []
    for _ in range(2):
        draft = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, code)))
        nbformat.write(draft, tmp_path / "draft.ipynb")
        runs.append(execute(tmp_path / "draft.ipynb"))
        clean(runs[-1])
    assert runs[0] == runs[1]
    shown = [cell.outputs[0].data for cell in runs[0].cells]
    assert shown == [{"text/plain": "False"}, {"text/plain": "IntSlider(value=0)"}]
