"""The `domino` command's JupyterLab, with a lesson open as a notebook."""

import json
import sys

import requests
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from scripts.run_lessons import WIDGET_VIEW
from tests.browser.lab import Notebook
from tests.browser.servers import Server
from tests.browser.slow import LATE_SCRIPTS, STILL, comes_alive_late, widgets_in
from tests.browser.view import LessonView
from tests.lessons.test_old_copies import RELEASED


def test_a_learners_edited_copy_of_a_first_release_lesson_opens_and_runs(lab):
    code = [*RELEASED["00-start-here"], "print('my own', 6 * 7)"]
    lab.write("00-start-here", [new_markdown_cell("# 0. Mine"), *map(new_code_cell, code)])
    notebook = Notebook(page := lab.page())
    page.goto(lab.address("00-start-here"))
    notebook.wait_for_kernel()
    expect(page.locator(".jp-OutputArea-output, .domino-lesson")).to_have_count(0)
    notebook.press_run()
    expect(page.get_by_text("my own 42")).to_be_visible()
    notebook.wait_for_widgets()
    assert notebook.errors() == []
    notebook.widget_with("Download my stars").locator("a[href='05-kozel.ipynb']").click()
    expect(LessonView(page).wait().bar).to_contain_text("5. Kozel")


def test_a_lesson_that_was_run_and_saved_reopens_with_pictures_and_no_error(lab):
    notebook = lab.open("04-picture-dominoes")
    notebook.widget()
    notebook.save()
    saved = (lab.folder / "04-picture-dominoes.ipynb").read_text(encoding="utf-8")
    assert "codemirror_mode" in saved  # only a save from a running kernel adds it
    assert WIDGET_VIEW not in saved

    lab.close_notebooks()
    notebook = lab.open("04-picture-dominoes", run=False)
    widgets = notebook.page.locator(".domino[data-revision]")
    pictures = notebook.page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(saved.count("<img "))
    assert notebook.errors() == []
    expect(widgets).to_have_count(0)


def test_every_widget_draws_and_answers_when_its_script_is_late(lab):
    notebook = lab.open("04-picture-dominoes", run=False, page=lab.page())
    notebook.page.evaluate(LATE_SCRIPTS)
    notebook.press_run()
    comes_alive_late(notebook, widgets_in("04-picture-dominoes"))


# ipywidgets looks for a widget's model for two seconds. On a busy computer it comes later.
LATE_MODELS = """() => {
    const panel = jupyterapp.shell.currentWidget;
    const { kernel } = panel.sessionContext.session;
    const open = kernel._handleCommOpen.bind(kernel);
    kernel._handleCommOpen = async message => void setTimeout(open, 2500, message);
    const handle = kernel._handleCommMsg.bind(kernel);
    kernel._handleCommMsg = async message => void setTimeout(handle, 2600, message);
}"""


def test_a_model_that_comes_late_is_still_found(lab):
    cell = "from domino import activities; activities.TwoDice()"
    notebook = lab.open_cells(cell, run=False, page=lab.page())
    notebook.page.evaluate(LATE_MODELS)
    notebook.run_all()
    notebook.act(notebook.widget(), "roll:1")
    assert notebook.errors() == []


def test_a_widget_that_cannot_start_or_has_lost_python_offers_a_way_on(lab):
    page, cells = lab.page(), ("from domino import activities", "activities.TwoDice()")
    notebook = lab.open_cells(*cells, run=False, page=page)
    again = page.get_by_role("button", name="Run the lesson again")
    page.evaluate(LATE_SCRIPTS + "window.beforeScripts = 'throw Error();'")
    notebook.press_run()
    expect(page.locator(".domino-note")).to_contain_text("could not come to life")
    expect(page.locator(STILL)).to_be_visible()
    page.evaluate("window.beforeScripts = ''")
    again.dblclick()
    notebook.act(notebook.widget(), "roll:1")

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator(".asleep")).to_be_in_viewport()
    again.click()
    expect(page.locator(".asleep")).to_have_count(0)
    notebook.act(notebook.widget(), "roll:1")


def test_run_pressed_twice_a_press_in_mid_run_and_a_failing_cell_do_no_harm(lab):
    notebook = lab.open_cells(
        "from domino import explore\nimport os, time\nruns = globals().get('runs', 0) + 1",
        "explorer = explore.doubles(seed=1)\nexplorer.act('guess:2')\nexplorer",
        "while not os.path.exists('go-on'): time.sleep(0.05)\nseen = explorer.experiment.trials",
        "1 / 0",
        "explore.puzzle(4)",
        run=False,
    )
    page = notebook.page
    notebook.press_run()
    explorer = notebook.widget()
    expect(notebook.cell("go-on").locator(".jp-InputPrompt")).to_have_text("[*]:")
    notebook.press_run()
    with notebook.changing(explorer):
        explorer.locator('[data-act="deal:1"]').click()
        (lab.folder / "go-on").touch()
    notebook.act(notebook.widget(1), "tile:2-1")
    expect(page.locator(".domino-running")).to_have_count(0)
    assert notebook.evaluate("print(runs, seen, explorer.experiment.trials)") == "1 0 1"
    page.get_by_role("button", name="Show me").click()
    expect(page.get_by_text("ZeroDivisionError").first).to_be_in_viewport()


def test_it_stays_on_loopback_behind_a_token_whatever_jupyter_is_configured_to_do(tmp_path):
    (tmp_path / "config").mkdir()
    lax = {"ServerApp": {"ip": "127.0.0.2", "token": ""}, "IdentityProvider": {"token": ""}}
    (tmp_path / "config/jupyter_server_config.json").write_text(json.dumps(lax))
    server = Server([sys.executable, "-m", "domino"], tmp_path / "lessons", tmp_path)
    try:
        with requests.Session() as web:
            web.trust_env = False
            contents = f"{server.url}/api/contents"
            assert web.get(contents).status_code == 403
            assert "00-start-here" in web.get(contents, params={"token": server.token}).text
        assert server.listens_on() == {"127.0.0.1"}
    finally:
        server.stop()
