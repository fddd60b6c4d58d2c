import re
from pathlib import Path

import pytest

from domino.challenges.syllabus import SHIPPED
from domino.course.cli import main
from tests.challenges.making import SAMPLE, text_of

TEXT = SAMPLE.read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def lessons(tmp_path_factory, monkeypatch):
    """The default lessons folder, in a home of its own, and another folder to work in."""
    home = tmp_path_factory.mktemp("home").resolve()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.chdir(tmp_path_factory.mktemp("here"))
    (home / "domino-lessons").mkdir()
    return home / "domino-lessons"


def check(capsys, *arguments):
    status = main(["check", *map(str, arguments)])
    return status, capsys.readouterr().out.splitlines()


def test_the_courses_own_challenges_are_proved(capsys):
    status, lines = check(capsys)
    assert (status, lines[:-1]) == (0, [])
    assert int(lines[-1].split()[0]) >= 80 + 30 + 15


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"score 10"', '"score 15"', "'make-ten': the goal cannot be reached"),
        ("turns = 2", "turns = 1", "'out-in-two': the goal cannot be reached"),
        (
            "answer = 12",
            "answer = 9",
            "'read-the-ends': the answer is given as 9, but the engine's is 12",
        ),
        ("0-0 6-5 4-1", "1-1 6-5 4-1", "'who-opens': the choice 'A' is marked wrong"),
        ("answer = 3", "answer = 2", "'careless': the answer is given as 2"),
        ("6-4 right, 4-0 right", "3-2 right", "'careless': every move is legal"),
        ('ask = "count"', 'ask = "cuont"', "'read-the-ends': 'cuont' is not a quantity"),
        ("answer = 12", 'answer = 12\nslips = { 12 = "No." }', "but it is the right answer"),
    ],
)
def test_a_faulty_challenge_is_named_and_the_rest_are_checked(tmp_path, capsys, old, new, said):
    (tmp_path / "mine.toml").write_text(TEXT.replace(old, new), encoding="utf-8")
    status, (fault, last) = check(capsys, tmp_path)
    assert status == 1
    assert fault.startswith("mine.toml, line ")
    assert said in fault
    assert last == "5 challenges checked: 4 proved by the engine, 1 failed."


def test_a_stated_fact_is_not_called_proved(tmp_path, capsys):
    (file := tmp_path / "history.toml").write_text(text_of("answer = 1771"))
    status, lines = check(capsys, file)
    assert status == 0
    assert lines[-1].startswith("1 challenge checked: 0 proved by the engine, 1 resting on stated")


def test_a_missing_file_does_not_stop_the_others(tmp_path, capsys):
    status, lines = check(capsys, tmp_path / "none.toml", SAMPLE)
    assert status == 1
    assert "none.toml" in lines[0]
    assert lines[-1].startswith("5 challenges checked")


def test_a_search_that_is_too_large_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("domino.challenges.search.MOST_POSITIONS", 50)
    body = 'game = "Telephone"\nseed = 1\ngoal = "most points"\nturns = 14'
    (file := tmp_path / "big.toml").write_text(text_of(body, "plan"))
    assert "Use fewer turns" in check(capsys, file)[1][0]


def test_answers_and_phrases_are_listed(capsys):
    assert "    wrong: 9 (a double counted once)" in check(capsys, "--answers", SAMPLE)[1]
    assert any(line.startswith("  go out ") for line in check(capsys, "--phrases")[1])


def test_the_manuals_examples_are_proved(tmp_path, capsys):
    manual = (SAMPLE.parents[2] / "docs" / "challenges.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    (file := tmp_path / "mine.toml").write_text("\n".join(examples), encoding="utf-8")
    assert check(capsys, file) == (0, ["6 challenges checked: 6 proved by the engine, 0 failed."])


def test_a_lesson_is_found_by_its_number(capsys):
    assert check(capsys, "0") == check(capsys, "00") == check(capsys, "00-start-here")
    assert check(capsys, "0")[0] == 0


def test_the_list_of_lessons_is_not_taken_for_challenges(capsys):
    assert "holds no .toml file" in check(capsys, SHIPPED)[1][0]


def test_a_folder_or_a_pattern_with_no_files_is_named(tmp_path, capsys):
    assert "holds no .toml file" in check(capsys, tmp_path)[1][0]
    assert "no file of challenges" in check(capsys, tmp_path / "**.toml")[1][0]


@pytest.mark.parametrize("name", ["mine.toml", "mine", "*.toml"])
def test_a_file_is_found_in_the_lessons_folder(lessons, capsys, name):
    (lessons / "mine.toml").write_text(TEXT, encoding="utf-8")
    status, (where, last) = check(capsys, name)
    assert (status, where) == (0, f"Checking {lessons / 'mine.toml'}.")
    assert last.startswith("5 challenges checked")


def test_another_lessons_folder_can_be_named(tmp_path, capsys):
    (tmp_path / "mine.toml").write_text(TEXT, encoding="utf-8")
    assert check(capsys, "mine.toml")[0] == 1
    for names in (["mine.toml"], []):
        assert check(capsys, *names, "--folder", tmp_path)[1][-1].startswith("5 challenges")


def test_a_missing_file_says_where_it_was_looked_for(lessons, capsys):
    assert check(capsys, "mine.toml")[1][0].endswith(f"Looked in {Path.cwd()} and {lessons}.")


def test_of_two_files_with_one_name_the_one_that_is_checked_is_named(lessons, capsys):
    (lessons / "mine.toml").write_text(TEXT, encoding="utf-8")
    (here := Path.cwd() / "mine.toml").write_text(text_of("answer = 1771"))
    where, last = check(capsys, "mine.toml")[1]
    assert where == f"Checking {here}, and not {lessons / 'mine.toml'}."
    assert last.startswith("1 challenge checked")


def test_a_teachers_copy_of_a_lessons_challenges_comes_before_the_courses(lessons, capsys):
    (lessons / "challenges").mkdir()
    (copy := lessons / "challenges" / "03-classic.toml").write_text(TEXT, encoding="utf-8")
    where, last = check(capsys, "3")[1]
    assert (where, last[0]) == (f"Checking {copy}.", "5")
