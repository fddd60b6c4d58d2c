"""Challenges, practice and the map, with an author who writes in Russian."""

import re

import pytest

import domino
from domino.challenges.progress.file import progress
from domino.challenges.reader import read_challenges
from domino.challenges.writer import add_challenge, tasks_for
from tests.challenges.making import SAMPLE, text_of
from tests.language.pseudo import english
from tests.widgets.challenge.solving import press, solve

PROSE = r'\b(title|task|after|why|idea|solution) = "[^"]*"'
TEXT = re.sub(PROSE, r'\1 = "Да."', SAMPLE.read_text(encoding="utf-8"))
TEXT = re.sub(r"(?m)^hints = .*", 'hints = ["Раз.", "Два."]', TEXT)
STARS = SAMPLE.with_name("progress-1.json").read_text(encoding="utf-8")


def shown(widget):
    return f"{widget.html} {widget.announcement}"


def test_each_kind_of_challenge(tmp_path):
    (file := tmp_path / "мои.toml").write_text(TEXT, encoding="utf-8")
    widget = domino.Challenges(file)
    seen = [domino.Challenges(file, each.id).still().image for each in widget.levels]
    for at, mistake in enumerate(["tile:4-3", "pass", "answer", "choose:0", "spot"]):
        for action in (f"level:{at}", mistake, "hint", "hint", "solution"):
            press(widget, action, answer="1000")
            seen.append(shown(widget))
        widget.act("back")
        solve(widget)
        seen.append(shown(widget))
    assert english(" ".join([*seen, widget.still().image])) == []


def test_practice_keeps_its_ideas_by_id():
    widget = domino.Practice(seed=1)
    seen = [widget.still().image, domino.Practice("count").html]
    for _ in widget.topics:
        solve(widget)
        seen.append(shown(widget))
        press(widget, "next")
    assert english(" ".join(seen)) == []
    assert progress().learner().practice["count"].idea == "The count"


def test_the_map_and_its_questions():
    course = domino.CourseMap()
    progress().note("03-classic/first-match", "Matching", {"stars": 3})
    seen = [course.still().image]
    for action, upload in [
        ("name", ""),
        ("agree:nameless:yes", ""),
        ("download", ""),
        ("load:ф", STARS),
        ("agree:same:no", ""),
        ("name", ""),
        ("load:ф", STARS.replace("Аня", "")),
        ("load:ф", STARS[:99]),
        ("load:ф", STARS.replace("Аня", "Боря")),
    ]:
        course.upload = upload.encode()
        course.act(action, name="Аня")
        seen.append(shown(course))
    assert english(" ".join(seen), "domino-stars.json") == []


@pytest.mark.parametrize("line", ["hints = [[]]", "seed = 1\ntable = 1", "sheet = [1]", "zz = 1"])
def test_a_mistake_in_a_file(tmp_path, line):
    (file := tmp_path / "мои.toml").write_text(text_of(f"answer = 1\n{line}"), encoding="utf-8")
    with pytest.raises(domino.FileError) as caught:
        read_challenges(file)
    sentence = str(caught.value).split(". ")[0]  # the keys that may be used come after it
    assert english(sentence, f"toml x number {line}") == []


def test_a_saved_challenge_holds_ids_and_the_teachers_language(tmp_path):
    game = domino.Round.from_hands(domino.MUGGINS, ["6-3 6-2", "6-5 1-1"], table="6-6")
    assert english(" ".join(task.words for task in tasks_for(game, 0).values())) == []
    path, _ = add_challenge(tmp_path / "мои", game, 0, "most points")
    (saved,) = read_challenges(path).challenges
    assert (saved.idea, saved.goal, english(saved.task)) == ("The count", ("most points",), [])
