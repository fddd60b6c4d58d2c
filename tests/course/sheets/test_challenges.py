"""Challenge files on paper."""

import re
import shutil
from pathlib import Path

import pytest

from domino.course.cli import main

SAMPLE = Path(__file__).parents[2] / "samples/challenges-1.toml"
MINE = """
format = "domino-challenges"
version = 1
title = "<b>Friday</b>"
game = "Muggins"

[[challenge]]
id = "ten"
kind = "move"
task = "Score <i>10</i> points."
table = "4-2"
hands = ["4-4 4-3 2-1", "6-5 6-1"]
names = ["<u>Ada</u>", "Ben"]
show = "mine"
goal = "score 10"
hints = ["A double counts twice."]
after = "Doubles go far."

[[challenge]]
id = "careless"
kind = "spot"
task = "Which?"
hands = ["1-1 6-4", "5-2 6-6"]
boneyard = "3-1 4-0"
moves = "1-1, draw, 5-2 right"
answer = 3
"""


def printed(folder, text, name="mine.toml"):
    (folder / name).write_text(text, "utf-8")
    if main(["print", str(folder / name), "--out", str(folder / "out")]):
        return None
    return [
        next(folder.glob(f"out/{it}-*")).read_text("utf-8") for it in ("challenges", "solutions")
    ]


def words(page):
    return re.sub("<.*?>", "", page.partition("<main>")[2])


def test_the_sheet_asks_and_only_the_key_tells(tmp_path):
    sheet, key = printed(tmp_path, MINE)
    assert 'aria-label="4-4 4-3 2-1"' in sheet and "Ben: 2 face down" in sheet
    assert not re.search("6-5|6-1|counts twice|go far", sheet)
    assert "B draws 3-1." in words(sheet)
    assert re.findall("<b>(.*?)</b>", re.sub("</?span.*?>", "", key)) == ["4-4 left", "Move 3"]


def test_a_question_with_no_words_is_drawn_with_its_gap(tmp_path):
    bond = """[[challenge]]
id = "seven"
kind = "choice"
task = "What is hiding?"
picture = "4-? = 7"
choices = [{ text = "2", why = "Only 6." }, { text = "3", why = "Yes.", right = true }]"""
    sheet, _key = printed(tmp_path, MINE.partition("game =")[0] + bond)
    assert 'aria-label="A tile with 4 and an empty half. =. 7"' in sheet


def test_an_authors_words_stay_text(tmp_path):
    sheet, key = printed(tmp_path, MINE, "Мои задачи.TOML")
    assert all(f"&lt;{tag}&gt;" in sheet for tag in "biu")
    assert not re.search("<b>Friday|<i>10|<u>", sheet + key)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("score 10", "score 35", "cannot be reached"), ("answer = 3", "answer = 1", "is number 3")],
)
def test_a_wrong_key_is_never_printed(tmp_path, capsys, old, new, cause):
    assert printed(tmp_path, MINE.replace(old, new)) is None
    assert re.search(rf"mine.toml, line \d+.*{cause}", capsys.readouterr().err)
    assert not (tmp_path / "out").exists()


def test_a_version_1_file_is_found_in_the_current_folder_and_printed_for_each_pupil(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE, "old.toml")
    Path("4B.txt").write_text("Ada\nBen\n")
    assert main(["print", "old.toml", "--names", "4B.txt"]) == 0
    sheet = Path("domino-sheets/challenges-old.html").read_text("utf-8")
    assert re.findall("Name<bdi>(.*?)</bdi>", sheet) == ["Ada", "Ben"]
    assert sheet.count("<article") == 2 * SAMPLE.read_text("utf-8").count("[[challenge]]")
