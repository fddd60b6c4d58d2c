"""The lesson view, on and off the straight path."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.chromium import cut_off
from tests.browser.lab import Notebook
from tests.browser.pages import WIDGET
from tests.browser.slow import widgets_in
from tests.browser.view import LESSON, SCREENS, LessonView

SAMPLES = Path(__file__).parents[1] / "samples"
INVITED = ".domino-stage .cm-content"


def first_invitation(lab, name):
    """The id of the lesson's first step that shows code, and that code."""
    for cell in nbformat.read(lab.folder / f"{name}.ipynb", 4).cells:
        if "step" in cell.metadata:
            step = cell.metadata.step
        if "invite" in cell.metadata.get("tags", []):
            return step, cell.source


def tab_to(page, selector):
    """Press Tab until the keyboard is on such an element."""
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def test_the_printed_link_has_a_tile_ready_and_only_the_lesson(lab):
    view = LessonView(page := lab.page(size=SCREENS["laptop"]))
    outside, before = cut_off(page), (lab.folder / "00-start-here.ipynb").read_bytes()
    page.goto(lab.server.link)
    view.act(view.wait("first-tile").widget(), "tile:3-2")
    expect(view.bar.get_by_role("img", name="3 stars")).to_be_visible()
    jupyter = ".lm-MenuBar, .lm-TabBar, .jp-Toolbar, .cm-editor, .jp-Dialog, .Toastify__toast"
    expect(page.locator(jupyter).locator("visible=true")).to_have_count(0)

    # Nothing that a child may try turns the lesson into code, or takes a cell away.
    page.get_by_role("heading", level=1).dblclick()
    for key in ("d", "d", "x", "Enter", "y"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    view.press("Map")
    view.wait("map")
    assert (lab.folder / "00-start-here.ipynb").read_bytes() == before
    assert view.errors() == outside == []


def test_steps_turn_by_press_key_and_clicker_and_the_place_is_kept(lab):
    view = lab.view("00-start-here")
    page = view.page
    view.act(view.widget(), "tile:5-1")  # a wrong one, and the pointer leaves the focus there
    for key, step in [
        ("ArrowRight", "halves-match"),
        ("PageDown", "choose-an-end"),
        ("PageUp", "halves-match"),
        ("ArrowLeft", "first-tile"),
    ]:
        page.keyboard.press(key)
        expect(page.locator(LESSON)).to_have_attribute("data-domino-step", step)
    view.bar.get_by_label("Step", exact=True).select_option(index=3)
    assert page.url.endswith("?step=first-win")
    page.goto(lab.address("00-start-here"))
    assert view.wait().step == "first-win"
    view.press("Next")
    view.bar.get_by_role("button", name="Next: 2. A thousand years").dblclick()
    page.wait_for_url("**/02-a-thousand-years.ipynb?step=*")
    view.wait().widget()
    page.go_back()
    view.wait("where-next")
    assert len(lab.kernels()) == 1

    page.goto(lab.address("00-start-here", "no-such-step"))
    assert view.wait().step == "first-tile"


def test_each_learner_carries_on_where_they_were(lab):
    shutil.copyfile(SAMPLES / "progress-1.json", lab.progress)
    view = LessonView(page := lab.page(size=SCREENS["laptop"]))
    stored = json.dumps((SAMPLES / "view-1.json").read_text(encoding="utf-8"))
    page.add_init_script(f"localStorage['domino-view:/'] ??= {stored}")
    page.goto(lab.address("home"))
    view.wait().widget().get_by_role("link", name="Carry on").click()
    expect(view.wait("the-deal").bar).to_contain_text("Аня★ 5")

    view.press("Map")
    home = view.wait("map").widget()
    view.act(home, "ask:new")
    home.get_by_label("Your name").fill("Ben")
    view.act(home, "name")
    expect(view.bar).to_contain_text("Ben★ 0")
    home.get_by_role("link", name="Carry on").click()
    expect(view.wait("first-win").bar).to_contain_text("0. Start here")


def test_just_play_is_one_press_and_the_game_outlasts_a_visit_to_the_map(lab):
    view = lab.view("home")
    view.widget().locator("a[href='play.ipynb#kozel']").click()
    game = view.wait("kozel").begin_a_game()
    view.press("Map")
    view.wait("map").widget().get_by_role("link", name="Carry on").click()
    assert view.wait("kozel").carry_on() == game


def test_open_as_a_notebook_is_remembered_until_the_view_is_asked_for(lab):
    view = lab.view("00-start-here")
    page, menus = view.page, view.page.get_by_role("menubar").first
    view.press("Open as a notebook")
    expect(menus).to_be_visible()
    expect(page.locator(WIDGET)).to_have_count(widgets_in("00-start-here"))
    page.goto(lab.address("03-classic"))
    Notebook(page).wait_for_kernel()
    expect(menus).to_be_visible()
    expect(page.locator(WIDGET)).to_have_count(0)
    page.get_by_role("button", name="Lesson view").click()
    view.wait().widget()
    expect(menus).to_be_hidden()


@pytest.mark.parametrize("name", ["00-start-here", "downloads/00-start-here"])
def test_code_that_is_not_the_courses_own_waits_for_run(lab, name):
    lesson = nbformat.read(lab.folder / "00-start-here.ipynb", 4)
    (lab.folder / "downloads").mkdir(exist_ok=True)
    if "/" not in name:  # Elsewhere even the same code waits: it might import the files beside it.
        [cell for cell in lesson.cells if cell.cell_type == "code"][-1].source += "\n'mine'"
    nbformat.write(lesson, lab.folder / f"{name}.ipynb")
    view = LessonView(page := lab.page(size=SCREENS["laptop"]))
    page.goto(lab.address(name))
    expect(page.get_by_role("alert")).to_contain_text("waits for you to run it")
    Notebook(page).wait_for_kernel()
    view.press("Next")
    view.press("Back")
    assert Notebook(page).evaluate("import sys; print('domino' in sys.modules)") == "False"
    expect(page.locator(".domino-shown img")).to_be_in_viewport()
    page.get_by_role("alert").get_by_role("button").click()
    view.act(view.wait().widget(), "tile:3-2")


def test_invited_code_is_edited_run_stopped_kept_and_put_back(lab):
    step, original = first_invitation(lab, "09-the-odds-of-a-hand")
    view = lab.view("09-the-odds-of-a-hand", step)
    page, output = view.page, view.page.locator(".domino-shown .jp-OutputArea")

    def run(code):
        view.bar.get_by_role("button", name="Next").focus()
        tab_to(page, INVITED)
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(code)
        page.keyboard.press("Shift+Enter")

    run("6 * seven")
    expect(output).to_have_text("NameError: name 'seven' is not defined", use_inner_text=True)
    run("while True: pass")
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("alert")).to_contain_text("waits for you")
    run("print(*range(6 * 7, 200), sep='\\n')")
    expect(output).to_contain_text("42")
    assert view.wait().out_of_sight() == []
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="▶ Run", exact=True)).to_be_focused()
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")

    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("code has been changed")
    expect(page.locator(INVITED)).to_contain_text("6 * 7")
    page.get_by_role("button", name="Put back").click()
    view.wait(step).press("Map")
    view.wait("map")
    assert first_invitation(lab, "09-the-odds-of-a-hand") == (step, original)


def test_a_second_window_keeps_its_python_when_the_first_moves_on(lab):
    first, second = lab.view("00-start-here"), lab.view("00-start-here")
    first.press("Map")
    first.wait("map")
    second.act(second.widget(), "tile:3-2")
    expect(second.bar.get_by_role("img", name="3 stars")).to_be_visible()


def test_without_python_the_pictures_stay_and_the_steps_turn(lab):
    view = LessonView(page := lab.page(size=SCREENS["laptop"]))
    page.route(
        "**/api/sessions*",
        lambda route: None if route.request.method == "POST" else route.continue_(),
    )
    page.goto(lab.address("00-start-here"))
    expect(page.get_by_text("Python is loading")).to_be_in_viewport()
    expect(page.locator(".domino-shown img")).to_be_in_viewport()
    view.press("Next")
    assert view.step == "halves-match"
    (lab.folder / "home.ipynb").unlink()
    view.press("Map")
    expect(page.get_by_role("alert")).to_contain_text("home.ipynb could not be opened")
    page.unroute_all(behavior="ignoreErrors")


def test_a_lesson_is_finished_by_keyboard_alone(lab):
    view = lab.view("00-start-here")
    page = view.page
    for step, presses in {
        "first-tile": ["tile:3-2"],
        "halves-match": ["tile:5-0"],
        "choose-an-end": ["tile:4-1", "end:left"],
        "first-win": ["tile:3-2", "tile:2-2"],
        "where-next": [],
    }.items():
        view.wait(step)
        for act in presses:
            tab_to(page, f'.domino-shown [data-act="{act}"]')
            with view.changing(view.widget()):
                page.keyboard.press("Enter")
            if step == "first-win" and act == "tile:3-2":
                expect(view.widget().locator(".laid")).to_have_count(3)  # B has answered
        tab_to(page, ".domino-next")
        page.keyboard.press("Enter")
    page.wait_for_url("**/02-a-thousand-years.ipynb?step=*")
    expect(view.bar.get_by_role("img", name="12 stars")).to_be_visible()
    expect(view.bar.get_by_role("button", name="Next")).to_be_focused()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious(lab, theme):
    step, _code = first_invitation(lab, "09-the-odds-of-a-hand")
    view, faults = lab.view("00-start-here", theme=theme), []
    everything = view.page.locator("body")
    for _step in view.steps():
        faults += view.axe(everything)
    view.press("Map")
    faults += view.wait("map").axe(everything)
    view.page.goto(lab.address("09-the-odds-of-a-hand", step))
    faults += view.wait(step).axe(everything)
    view.resize(SCREENS["phone"])
    faults += view.out_of_sight() + view.axe(everything)
    assert not faults, "\n".join(faults)
