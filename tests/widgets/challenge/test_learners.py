"""Whose stars they are, as learners take turns at open challenges and at the map."""

import re
import sys
from html import unescape

import pytest

import domino
from domino.challenges.progress.file import Progress, progress
from domino.widgets.challenge.reception import LARGEST_UPLOAD
from tests.challenges.making import SAMPLE
from tests.widgets.challenge.solving import press, solve

TEN = "challenges-1/make-ten"
ANYA = SAMPLE.with_name("progress-1.json").read_text(encoding="utf-8")  # 5 stars


def other_notebook():
    return Progress(progress().path)


def totals():
    return {each.name: each.total for each in other_notebook().read().learners}


def on_page(widget):
    """What the page, as it is now, would send along with a press."""
    return {"learner": re.search('data-field="learner" value="(.*?)"', widget.html)[1]}


def slip_up(widget):
    for action in ("hint", "tile:4-3", "back"):
        press(widget, action)


def do(course, *actions):
    """Press what the map offers; anything that it does not offer is typed as a name."""
    for action in actions:
        if ":" in action:
            assert f'data-act="{action}"' in course.html, action
            course.act(action)
        else:
            assert 'data-field="name"' in course.html
            course.act("name", name=action)
        assert course.trouble == ""
    return unescape(course.html)


def load(course, content, *actions):
    course.upload = content.encode() if isinstance(content, str) else content
    course.act("load:stars.json")
    return do(course, *actions)


def test_somebody_new_starts_clean_and_the_last_child_finds_all_as_she_left_it():
    course, widget = domino.CourseMap(), domino.Challenges(SAMPLE)
    do(course, "Ada")
    slip_up(widget)
    do(course, "ask:new", "Boris")
    assert "Stars for Boris" in widget.html
    assert "card hint" not in widget.html
    press(widget, "tile:4-4")
    do(course, "ask:new", "ada")
    assert "Stars for Ada" in widget.html
    assert "earned" not in widget.html
    press(widget, "tile:4-4")
    assert totals() == {"Ada": 2, "Boris": 3}


def test_ticks_and_runs_stay_with_their_learner():
    progress().sign_in("Ada")
    widget = domino.Practice("fits", seed=1)
    solve(widget)
    for action in ("next", "hint", "choose:0"):
        press(widget, action)
    progress().sign_in("Boris")
    assert (widget.count, widget.run, widget.best, "☑" in widget.html) == (0, 0, 0, False)
    solve(widget)
    progress().sign_in("Ada")
    assert (widget.run, "☑" in widget.html) == (1, True)
    press(widget, "choose:0")
    solve(widget)
    assert (widget.count, widget.run, widget.attempt.stars) == (2, 0, 2)


@pytest.mark.parametrize("first", ["Ada", ""])
@pytest.mark.parametrize("notebook", [other_notebook, progress])
def test_an_answer_counts_for_the_name_that_was_on_the_page(notebook, first):
    if first:
        progress().sign_in(first)
    widget = domino.Challenges(SAMPLE)
    page = on_page(widget)
    notebook().sign_in("Boris")
    widget.act("tile:4-4", **page)
    assert totals() == {first: 3, "Boris": 0}
    assert "Stars for Boris" in widget.html
    assert f"counted for {first or 'the learner before'}" in widget.html
    assert not widget.done


def test_the_first_star_of_all_disturbs_no_other_challenge():
    widget = domino.Practice("fits", seed=1)
    press(widget, "choose:0")
    other_notebook().note("a/b", "Idea", {"stars": 3})
    widget.act("wake")
    assert "☑" in widget.html
    press(widget, "hint")
    assert totals() == {"": 3}


@pytest.mark.parametrize(
    ("actions", "stars"), [(["hint"], 2), (["tile:4-3"], 2), (["hint", "hint", "solution"], 1)]
)
@pytest.mark.parametrize("is_open_already", [False, True])
def test_a_rerun_or_a_second_tab_forgets_no_help(actions, stars, is_open_already):
    first, early = domino.Challenges(SAMPLE), domino.Challenges(SAMPLE)
    for action in actions:
        press(first, action)
    second = early if is_open_already else domino.Challenges(SAMPLE)
    press(second, "tile:4-4")
    assert progress().learner().stars(TEN) == stars
    for action in ("level:0", "tile:4-4"):
        press(second, action)
    assert progress().learner().stars(TEN) == 3


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [
        ("agree:nameless:yes", {"Ada": 3}),
        ("agree:nameless:no", {"": 3, "Ada": 0}),
        ("ask:", {"": 3}),
    ],
)
def test_nameless_stars_are_given_only_when_claimed(answer, wanted):
    course = domino.CourseMap()
    solve(domino.Challenges(SAMPLE))
    assert "won 3 stars. Was that you, Ada?" in do(course, "Ada")
    assert totals() == {"": 3}
    do(course, answer)
    course.act(answer)  # twice, on a slow computer
    assert totals() == wanted


def test_nameless_stars_can_be_claimed_later():
    course = domino.CourseMap()
    solve(domino.Challenges(SAMPLE))
    nameless = progress().learner().id
    do(course, "Ada", "agree:nameless:no")
    course.act(f"learner:{nameless}")
    do(course, "Ada", "agree:nameless:yes")
    assert totals() == {"Ada": 3}


def test_a_question_is_not_answered_for_somebody_else():
    course = domino.CourseMap()
    do(course, "Adda", "ask:correction")
    other_notebook().sign_in("Boris")
    assert "Somebody else has just signed in" in do(course, "Ada")
    assert totals() == {"Adda": 0, "Boris": 0}


def test_a_refused_name_is_explained_beside_its_box():
    course = domino.CourseMap()
    do(course, "Ada", "ask:new", "Boris", "ask:correction", "ADA")
    course.act("look")
    box, refusal, lessons = map(course.html.index, ("Your name", "already called", "Little ones"))
    assert box < refusal < lessons


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_wiped_stars_are_loaded_and_loading_again_changes_nothing(encoding):
    course, widget = (
        domino.CourseMap(),
        domino.Challenges("03-classic", "first-match", "after-a-double"),
    )
    assert "You have 5 stars" in load(course, ANYA.encode(encoding))
    assert ("Stars for Аня" in widget.html, widget.place) == (True, 1)
    once = progress().path.read_bytes()
    assert "You have 5 stars" in load(course, ANYA)
    assert progress().path.read_bytes() == once


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        (ANYA[:200], "damaged or cut short"),
        (ANYA.replace('"stars": 3', '"stars": 30'), "it is damaged"),
        (ANYA.replace('"name"', '"also": [7], "name"'), "it is damaged"),
        (ANYA.replace('"version": 1', '"version": 2'), "a newer Domino"),
        ('{"title": "<u>"}', "not a progress file"),
        (b"\x89PNG\r\n\x1a\n\x00\x81\x8d", "not a progress file"),
        (None, "too large"),
        (ANYA + " " * LARGEST_UPLOAD, "too large"),
        ('{"format": "domino-progress", "version": 1, "current": "", "learners": []}', "no stars"),
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_loaded_gets_a_sentence(content, cause):
    assert re.search(f"stars.json [^<]*{cause}", load(domino.CourseMap(), content))
    assert not progress().path.exists()


@pytest.mark.parametrize(
    ("answers", "wanted"),
    [
        (["ask:"], {"Аня": 3}),
        (["agree:same:yes"], {"Аня": 8}),
        (["agree:same:no", "аня", "Аня Б."], {"Аня": 3, "Аня Б.": 5}),
    ],
)
def test_a_namesake_is_a_question(answers, wanted):
    course = domino.CourseMap()
    do(course, "Аня")
    solve(domino.Challenges(SAMPLE))
    assert "Аня (5 stars), and this computer has Аня (3 stars)" in load(course, ANYA)
    do(course, *answers)
    assert totals() == wanted


def test_a_record_that_has_another_name_here_is_a_question():
    course = domino.CourseMap()
    load(course, ANYA, "ask:correction", "Boris")
    load(course, ANYA, "agree:same:no")
    assert progress().learner().name == "Аня"


def test_a_whole_computers_file_is_a_question(tmp_path):
    school = Progress(tmp_path / "school.json")
    for name, won in (("Ada", 3), ("<u>Boris", 1)):
        school.sign_in(name)
        school.note(TEN, "Idea", {"stars": won})
    course = domino.CourseMap()
    assert "Boris (1 star)" in load(course, school.path.read_bytes())
    assert ("<u>" in course.html, totals()) == (False, {})
    do(course, "which:0")
    assert totals() == {"Ada": 3}


def test_a_nameless_file_and_nameless_stars_are_two_questions():
    course = domino.CourseMap()
    solve(domino.Challenges(SAMPLE))
    assert "Whose stars are they?" in load(course, ANYA.replace("Аня", ""))
    do(course, "Ada", "agree:nameless:yes")
    assert totals() == {"Ada": 8}


def test_only_the_website_warns_that_stars_may_be_wiped(monkeypatch):
    course = domino.CourseMap()
    assert "may wipe" not in course.html
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "emscripten")
        course.act("look")
    assert "may wipe" in course.html
