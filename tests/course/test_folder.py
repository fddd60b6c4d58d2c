import itertools
import json
import os
import shutil
from functools import partial
from pathlib import Path

import nbformat
import pytest

from domino.course.folder import RECORD, LearnersFolder, find_file
from domino.errors import DominoError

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


@pytest.mark.parametrize(
    "damage",
    [b"", b"{", b"[]", b'{"format": "x"}', b'{"format": 1}', b'{"format": 1, "files": [[1, 2]]}'],
)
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


def test_a_record_of_format_1_that_was_cut_short_is_understood(folder, course):
    shutil.copyfile(SAMPLE.with_stem("lessons-record-1-cut-short"), folder.path / RECORD)
    write_lesson(course / LESSON, "second")
    (course / CHALLENGES).write_text("second")
    assert folder.update() == [f"Updated {LESSON}.", f"Updated {CHALLENGES}."]


class Killed(BaseException):
    pass


def publish(course, edition):
    for name in (LESSON, "04-edited.ipynb", "05-last.ipynb"):
        write_lesson(course / name, edition)
    (course / CHALLENGES).write_text(edition)


def cut_short(action, writes, fault):
    """Do something on a disk that takes only so many files. Gives what was raised, if anything."""
    replace, counter = os.replace, itertools.count()

    def limited(draft, target):
        if next(counter) >= writes:
            raise fault
        replace(draft, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "replace", limited)
        try:
            action()
        except (Killed, DominoError) as error:
            return error


FULL = OSError(28, "No space left on device")


@pytest.mark.parametrize("fault", [FULL, Killed()], ids=["full", "killed"])
@pytest.mark.parametrize("action", ["first copy", "update", "reset"])
def test_wherever_work_is_cut_short_only_changed_lessons_are_called_changed(
    tmp_path, course, action, fault
):
    for writes in itertools.count():
        for again in (0, 1, 2, 3):  # the next update is cut short too
            folder = LearnersFolder(tmp_path / f"{writes}-{again}", course)
            publish(course, "first")
            if action != "first copy":
                folder.update()
                write_lesson(folder.path / "04-edited.ipynb", "mine")
            publish(course, "second")
            work = partial(folder.reset, LESSON) if action == "reset" else folder.update
            error = cut_short(work, writes, fault)
            publish(course, "third")
            cut_short(folder.update, again, fault)
            publish(course, "fourth")
            changed = [line.split()[4] for line in folder.update() if "You changed" in line]
            edited = "fourth" if action == "first copy" else "mine"
            assert changed == ["04-edited.ipynb."] * (edited == "mine")
            lessons = sorted(folder.path.glob("*.ipynb"))
            assert [*map(code_in, lessons)] == ["fourth", edited, "fourth"]
            assert (folder.path / CHALLENGES).read_text() == "fourth"
        if error is None:
            break
    assert writes >= 3


@pytest.mark.parametrize("writes", range(4))
@pytest.mark.parametrize("fault", [FULL, Killed()], ids=["full", "killed"])
def test_a_reset_that_is_cut_short_loses_no_work(folder, writes, fault):
    write_lesson(folder.path / LESSON, "mine")
    error = cut_short(partial(folder.reset, LESSON), writes, fault)
    if fault is FULL:
        assert code_in(folder.path / LESSON) == ("mine" if error else "first")
    folder.update()
    assert "mine" in map(code_in, folder.path.rglob("*.ipynb"))


@pytest.mark.parametrize("writes", range(5))
def test_an_update_that_stops_says_how_far_it_got(folder, course, writes):
    write_lesson(course / LESSON, "second")
    (course / CHALLENGES).write_text("second")
    error = str(cut_short(folder.update, writes, FULL))
    done = sum("second" in (folder.path / name).read_text() for name in (LESSON, CHALLENGES))
    assert "No space left on device" in error
    assert "Nothing was changed" not in error
    assert f"stopped after {done} file" in error if done else "stopped" not in error


def test_a_lesson_changed_after_an_update_was_cut_short_is_kept(folder, course):
    write_lesson(course / LESSON, "second")
    cut_short(folder.update, 1, Killed())
    write_lesson(folder.path / LESSON, "mine")
    assert "You changed yours" in folder.update()[0]
    assert code_in(folder.path / LESSON) == "mine"


def test_an_update_with_nothing_to_write_still_clears_old_drafts(folder):
    draft = folder.path / "challenges/.domino-0123456789ab.tmp"
    draft.touch()
    os.utime(draft, (0, 0))
    assert (folder.update(), draft.exists()) == ([], False)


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
    with pytest.raises(DominoError, match=r"no lesson .*: 00-start, 03-classic or home\.$"):
        find_file(name, ["00-start.ipynb", LESSON, "home.ipynb", CHALLENGES])


@pytest.mark.parametrize("name", ["home", "play"])
def test_the_home_page_and_the_games_are_handed_out_updated_and_reset(course, folder, name):
    file = f"{name}.ipynb"
    write_lesson(course / file, "first")
    folder.update()
    write_lesson(course / file, "second")
    assert folder.update() == [f"Updated {file}."]
    write_lesson(folder.path / file, "mine")
    assert code_in(folder.reset(find_file(name, [LESSON, file]))) == "mine"
    assert code_in(folder.path / file) == "second"
