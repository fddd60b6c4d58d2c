import json
import shutil
from pathlib import Path

import nbformat
import pytest

from domino.course.folder import RECORD, LearnersFolder, find_file
from domino.engine.errors import DominoError

LESSON = "03-classic.ipynb"
CHALLENGES = "challenges/03-classic.toml"
SAMPLE = Path(__file__).parents[1] / "samples/lessons-record-1.json"


def write_lesson(path, code, outputs=()):
    cell = nbformat.v4.new_code_cell(code, outputs=list(outputs))
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), path)


def code_in(path):
    return nbformat.read(path, 4).cells[0].source


@pytest.fixture
def course(tmp_path):
    course = tmp_path / "course"
    (course / "challenges").mkdir(parents=True)
    write_lesson(course / LESSON, "first")
    (course / CHALLENGES).write_bytes(b"first\n")
    return course


@pytest.fixture
def folder(tmp_path, course):
    folder = LearnersFolder(tmp_path / "Маша" / "my lessons", course)
    folder.update()
    return folder


def test_only_lessons_and_challenges_are_copied(tmp_path, course):
    (course / "domino-progress.json").write_text("somebody else's")
    write_lesson(course / "Untitled.ipynb", "a draft")
    mine = tmp_path / "mine"
    assert LearnersFolder(mine, course).update() == [f"Copied the lessons to {mine.resolve()}."]
    files = {path.relative_to(mine).as_posix() for path in mine.rglob("*") if path.is_file()}
    assert files == {LESSON, CHALLENGES, RECORD}


def test_untouched_files_follow_the_course(folder, course):
    write_lesson(course / LESSON, "second")
    write_lesson(course / "04-new.ipynb", "new")
    assert folder.update() == [f"Updated {LESSON}.", "Added 04-new.ipynb."]
    assert code_in(folder.path / LESSON) == "second"
    assert folder.update() == []


def test_running_a_lesson_is_not_changing_it(folder, course):
    write_lesson(folder.path / LESSON, "first", [nbformat.v4.new_output("stream", text="ran")])
    ran = (folder.path / LESSON).read_bytes()
    assert folder.update() == []
    assert (folder.path / LESSON).read_bytes() == ran
    write_lesson(course / LESSON, "second")
    assert folder.update() == [f"Updated {LESSON}."]


@pytest.mark.parametrize("name", [LESSON, CHALLENGES])
@pytest.mark.parametrize(
    "mine", [b'{"cells": [{"cell_type": "code", "source": "mine"}]}', b"", b"[1]", b"\xff{"]
)
def test_a_changed_file_is_kept_and_the_newer_one_is_named(folder, course, name, mine):
    (folder.path / name).write_bytes(mine)
    assert folder.update() == []
    write_lesson(course / name, "second")
    for _ in range(2):
        (news,) = folder.update()
        assert f"There is a newer {name}" in news
        assert f'reset {name.removesuffix(".ipynb")} --folder "{folder.path}"' in news
        assert (folder.path / name).read_bytes() == mine


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b'{"format": "x"}', b'{"format": 1}'])
def test_with_a_damaged_record_nothing_is_overwritten(folder, course, damage):
    (folder.path / RECORD).write_bytes(damage)
    write_lesson(course / LESSON, "second")
    assert "There is a newer" in folder.update()[0]
    assert code_in(folder.path / LESSON) == "first"


def test_a_record_of_format_1_is_understood(folder, course):
    shutil.copyfile(SAMPLE, folder.path / RECORD)
    write_lesson(course / LESSON, "second")
    (course / CHALLENGES).write_text("second")
    assert folder.update() == [f"Updated {LESSON}.", f"Updated {CHALLENGES}."]


def test_a_newer_folder_is_left_alone(folder):
    (folder.path / RECORD).write_text(json.dumps({"format": 2}))
    with pytest.raises(DominoError, match="newer version"):
        folder.update()


def test_every_reset_keeps_its_own_old_copy(folder):
    copies = []
    for attempt in ("one", "two"):
        write_lesson(folder.path / LESSON, attempt)
        copies.append(folder.reset(LESSON))
        assert code_in(folder.path / LESSON) == "first"
    assert [code_in(copy) for copy in copies] == ["one", "two"]


def test_a_reset_lesson_follows_updates_again(folder, course):
    write_lesson(folder.path / LESSON, "mine")
    write_lesson(course / LESSON, "second")
    folder.reset(LESSON)
    write_lesson(course / LESSON, "third")
    assert folder.update() == [f"Updated {LESSON}."]


def test_the_courses_own_folder_is_not_written_to(course):
    assert LearnersFolder(course, course).update() == []
    assert not (course / RECORD).exists()
    with pytest.raises(DominoError, match="own folder"):
        LearnersFolder(course, course).reset(LESSON)


@pytest.mark.parametrize("name", ["3", "03", "Classic", "03-classic", LESSON])
def test_a_lesson_is_found_by_number_or_name(name):
    assert find_file(name, ["13-strategy.ipynb", LESSON, CHALLENGES]) == LESSON


@pytest.mark.parametrize("name", ["4", "", "../03-classic.ipynb"])
def test_an_unknown_lesson_is_answered_with_the_list(name):
    with pytest.raises(DominoError, match=r"no lesson .*: 00-start, 03-classic\.$"):
        find_file(name, ["00-start.ipynb", LESSON, CHALLENGES])
