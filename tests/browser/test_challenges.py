"""Challenges, practice and the map in a real JupyterLab."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PANEL, Notebook
from tests.challenges.making import SAMPLE


def open_sample(lab, **look):
    shutil.copy(SAMPLE, lab.folder / "mine.toml")
    cells = ("import domino", 'domino.Challenges("mine.toml")', "domino.CourseMap()")
    return lab.open_cells(*cells, **look)


def stars_shown(widget):
    names = (level.get_attribute("aria-label") for level in widget.locator(".level").all())
    return [int(name.rpartition(": ")[2][0]) for name in names]


def test_each_kind_is_answered_wrongly_hinted_and_solved_and_the_stars_stay(lab):
    nb = open_sample(lab)
    widget = nb.widget(0)

    def do(*steps):
        for step in steps:
            if step.isdecimal():
                widget.get_by_label("Your answer").fill(step)
                step = "answer"
            widget.locator(f'[data-act="{step}"]').first.wait_for()
            nb.act(widget, step)

    levels = [
        (["tile:4-3"], "The goal is 10 points", ["back", "tile:4-4"]),
        (["pass"], "may not pass", ["tile:6-2", "tile:3-2", "end:left"]),
        (["9"], "one half of 3-3", ["12"]),
        (["choose:0"], "0-0 comes last", ["choose:1"]),
        (["look:2", "spot"], "Move 2 is legal", ["look:3", "spot"]),
    ]
    for at, (wrong, reason, right) in enumerate(levels):
        do(f"level:{at}", *wrong)
        assert reason in widget.locator(".notice.bad").inner_text()
        do("hint")
        assert widget.locator(".hint").count() == 1
        do(*right)
        assert "Well done!" in widget.locator(".success").inner_text()
    assert "All 5 solved" in widget.inner_text()
    assert nb.errors() == []

    lab.close_notebooks()
    assert stars_shown(open_sample(lab).widget(0)) == [2] * 5


def test_by_keyboard_then_named_handed_in_and_on_to_a_lesson(lab):
    nb = open_sample(lab)
    widget, course, keys = nb.widget(0), nb.widget(1), nb.page.keyboard

    def press(panel, text=""):
        keys.type(text)
        with nb.changing(panel):
            keys.press("Enter")

    nb.act(widget, "level:2", by="Enter")
    press(widget, "24/2")
    assert "Perfect!" in widget.inner_text()
    press(widget)
    keys.press("ArrowRight")
    press(widget)
    assert stars_shown(widget) == [0, 0, 3, 3, 0]

    course.get_by_label("Your name").focus()
    press(course, "Аня")
    nb.act(course, "agree:nameless:yes", by="Enter")
    with nb.page.expect_download() as handed:
        nb.act(course, "download")
    (learner,) = json.loads(handed.value.path().read_text(encoding="utf-8"))["learners"]
    assert (learner["name"], len(learner["challenges"])) == ("Аня", 2)

    course.get_by_role("link", name="3. Classic").click()
    nb.page.get_by_role("tab", name="03-classic.ipynb").wait_for()


def test_challenges_follow_the_learner_in_this_tab_and_in_another(lab):
    nb = open_sample(lab)
    here, course = nb.widget(0), nb.widget(1)
    name = nb.page.evaluate(f"{PANEL}.context.path")
    shutil.copy(lab.folder / name, lab.folder / "second.ipynb")
    tab = Notebook(nb.page.context.new_page())
    tab.page.goto(f"{lab.server.url}/lab/workspaces/second/tree/second.ipynb")
    tab.wait_for_kernel()
    tab.run_all()
    there = tab.widget(0)

    course.get_by_label("Load my stars").set_input_files(SAMPLE.with_name("progress-1.json"))
    expect(course).to_contain_text("You have 5 stars")
    expect(there.locator(".whose")).to_have_text("Stars for Аня")
    tab.act(there, "hint")
    expect(there.locator(".hint")).to_have_count(1)

    nb.act(course, "ask:new")
    course.get_by_label("Your name").fill("Boris")
    nb.act(course, "name")
    for widget in (here, there):
        expect(widget.locator(".whose")).to_have_text("Stars for Boris")
    expect(there.locator(".hint")).to_have_count(0)
    tab.act(there, "tile:4-4")
    expect(there.locator(".success")).to_contain_text("Perfect!")

    course.get_by_label("Who is learning?").select_option(label="Аня")
    expect(here.locator(".hint")).to_have_count(1)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_serious_fault(lab, theme):
    nb = open_sample(lab, theme=theme, reduced_motion="reduce")
    widget = nb.widget(0)
    for steps in (
        ["tile:2-1", "hint"],
        ["back", "tile:4-4"],
        ["level:2", "hint", "solution"],
        ["level:3", "choose:0", "choose:1"],
        ["level:4", "spot"],
    ):
        for step in steps:
            nb.act(widget, step)
        assert nb.axe(widget) == []
    assert nb.axe(nb.widget(1)) == []
