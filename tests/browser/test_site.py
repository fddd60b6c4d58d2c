"""The built site, served from a subfolder on loopback, with no other network."""

import json
import re
import shutil

import nbformat
import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL
from playwright.sync_api import expect

from domino.challenges.syllabus import SHIPPED
from domino.course.site.build import build
from tests.browser.chromium import INTRANET, PATIENCE, cut_off, do_without, new_page
from tests.browser.lab import Notebook
from tests.browser.servers import SchoolFiles, static_server
from tests.browser.slow import LATE_SCRIPTS, STILL, comes_alive_late
from tests.browser.small_pyodide import small_pyodide

CLASSIC = "/lab/index.html?path=03-classic.ipynb"
# Runs in the browser. This Pyodide has no Matplotlib or Pillow, so a cell may stop at either.
EVERY_CELL = """
import glob, json, traceback
from IPython.utils.capture import capture_output

ran, stopped, failed = [], [], []
for lesson in sorted(glob.glob("*.ipynb")):
    names = {}
    for cell in json.load(open(lesson))["cells"]:
        if cell["cell_type"] != "code":
            continue
        try:
            with capture_output():
                exec("".join(cell["source"]), names)
            ran.append(lesson)
        except Exception as error:
            lacks = getattr(error, "name", None) in ("matplotlib", "PIL")
            if lacks or (isinstance(error, NameError) and lesson in stopped):
                stopped.append(lesson)
            else:
                failed.append(f"{lesson}: {traceback.format_exc(-2)}")
print(json.dumps([ran, stopped, failed]))
"""


@pytest.fixture(scope="module")
def pyodide(browser, pytestconfig):
    if not shutil.which("npm"):
        do_without("The site's tests fetch Pyodide with npm: https://nodejs.org")
    return small_pyodide(pytestconfig.cache.mkdir("pyodide"))


@pytest.fixture(scope="module")
def site(pyodide, tmp_path_factory):
    site = tmp_path_factory.mktemp("www") / "course"
    build(site, pyodide=pyodide)
    return site


@pytest.fixture(scope="module")
def address(site):
    with static_server(site.parent) as server:
        yield f"{server}/{site.name}"


@pytest.fixture
def notebook(browser):
    page = new_page(browser)
    page.set_default_timeout(4 * PATIENCE * 1000)  # Python starts slowly in a browser
    outside = cut_off(page)
    yield Notebook(page)
    page.context.close()
    assert outside == []


def keep_code(page, *sources):
    """Give the open lesson only this code: Python is slow in a browser."""
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.evaluate(
        """sources => {
            const { sharedModel } = jupyterapp.shell.currentWidget.model;
            sharedModel.deleteCellRange(1, sharedModel.cells.length);
            sharedModel.insertCells(1, sources.map(source => ({cell_type: 'code', source})));
        }""",
        sources,
    )


def run(notebook):
    notebook.press_run()
    notebook.widget()
    notebook.wait_for_widgets()
    assert notebook.errors() == []


@pytest.mark.parametrize("host", ["127.0.0.1", INTRANET], ids=["as-https", "plain-http"])
def test_a_star_and_a_game_survive_a_reload_and_the_star_is_handed_in(notebook, address, host):
    page, address = notebook.page, address.replace("127.0.0.1", host)
    page.goto(address + CLASSIC)
    assert page.evaluate("isSecureContext") == (host != INTRANET)
    keep_code(
        page,
        'import domino; domino.Challenges("03-classic", "first-match")',
        "domino.Table(domino.CLASSIC)",
        "domino.CourseMap()",
    )
    run(notebook)
    challenge = notebook.widget_with("Make a match")
    notebook.act(challenge, "tile:5-1")
    expect(challenge.get_by_role("img", name="3 of 3 stars").first).to_be_visible()
    moves = notebook.begin_a_game()
    table = notebook.table()
    table.get_by_text("More", exact=True).click()
    notebook.act(table, "saving.save")
    notebook.wait_for_kernel()
    page.evaluate("jupyterapp.shell.currentWidget.carried")
    notebook.save()

    page.goto(address + CLASSIC)
    notebook.wait_for_kernel()
    expect(page.locator(".jp-OutputArea img").first).to_be_visible()
    assert notebook.errors() == []
    run(notebook)
    assert notebook.carry_on() == moves
    table.get_by_text("More", exact=True).click()
    notebook.act(table, "saving.list")
    expect(table.locator(".saves tbody th")).to_have_text(["saved-game-1"])
    course_map = notebook.widget_with("Download my stars")
    expect(course_map.locator(".total b")).to_have_text(re.compile(r"^3 of \d+ stars$"))
    with page.expect_download() as download:
        notebook.act(course_map, "download")
    assert "first-match" in download.value.path().read_text(encoding="utf-8")


def test_the_address_opens_lesson_0_and_the_code_of_every_lesson_runs(notebook, address):
    page = notebook.page
    page.goto(f"{address}/")
    expect(page.get_by_role("heading", level=1, name="Start here")).to_be_visible()
    run(notebook)
    ran, stopped, failed = json.loads(notebook.evaluate(EVERY_CELL).splitlines()[-1])
    print(f"{len(ran)} cells ran; {len(stopped)} need Matplotlib or Pillow: {sorted({*stopped})}")
    assert failed == []
    assert set(ran) == {path.name for path in SHIPPED.glob("*.ipynb")}
    notebook.widget_with("Download my stars").get_by_role("link", name="Kozel").click()
    expect(page.get_by_role("heading", level=1, name="Kozel")).to_be_visible()


def test_late_scripts_and_a_failing_cell_leave_every_widget_alive(notebook, address):
    page = notebook.page
    page.add_init_script(LATE_SCRIPTS)
    page.goto(address + CLASSIC)
    widgets = ['Challenges("03-classic")', 'Practice("fits")', "Table()"]
    keep_code(page, "from domino import Challenges, Practice, Table", "1 / 0", *widgets)
    notebook.press_run()
    page.locator(STILL).first.wait_for()
    assert len(page.workers) == 1  # pressing Run early starts no second Python
    comes_alive_late(notebook, len(widgets), errors=1)
    expect(page.locator(".domino-bar")).to_contain_text("A cell has an error")
    expect(page.locator(".domino-running").or_(page.get_by_text("[*]"))).to_have_count(0)
    page.evaluate(
        """() => {
            const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
            const queued = ['1 / 0', 'pass'].map(code => kernel.requestExecute({code}).done);
            Promise.allSettled(queued).then(() => (window.nothingWaits = true));
        }"""
    )
    page.wait_for_function("window.nothingWaits", timeout=PATIENCE * 1000)


def test_a_learner_is_told_what_the_school_refuses(notebook, pyodide, tmp_path, monkeypatch):
    """The site has no Python of its own, and a folder of the school's server plays the CDN."""
    page, bar = notebook.page, notebook.page.locator(".domino-bar")
    shutil.copytree(pyodide, tmp_path / "cdn")
    build(tmp_path / "course")
    settings = tmp_path / "course/jupyter-lite.json"
    usual = settings.read_text(encoding="utf-8")
    assert usual.count(PYODIDE_CDN_URL) == 1

    def is_refused(words):
        expect(bar).to_contain_text(words)
        notebook.press_run()
        expect(page.locator(".domino-running").or_(page.get_by_text("[*]"))).to_have_count(0)
        assert notebook.errors() == []

    with static_server(tmp_path) as server:
        elsewhere = server.replace("127.0.0.1", INTRANET)  # which does not let other sites in
        settings.write_text(usual.replace(PYODIDE_CDN_URL, f"{elsewhere}/cdn"), encoding="utf-8")
        page.goto(f"{server}/course{CLASSIC}")
        is_refused(f"pyodide.mjs from {INTRANET}")

        settings.write_text(usual.replace(PYODIDE_CDN_URL, f"{server}/cdn"), encoding="utf-8")
        page.get_by_role("button", name="Load the page again").click()
        is_refused("must send .mjs files as text/javascript")

        monkeypatch.setitem(SchoolFiles.extensions_map, ".mjs", "text/javascript")
        page.get_by_role("button", name="Load the page again").click()
        is_refused("must allow .whl files")


def test_a_browser_that_is_too_old_is_told_so_at_the_door(notebook, address):
    notebook.page.add_init_script("delete String.prototype.isWellFormed")  # as before Safari 16.4
    notebook.page.goto(f"{address}/")
    expect(notebook.page.get_by_role("alert")).to_contain_text("This browser is too old")


def test_a_new_version_offers_its_lesson_and_keeps_the_learners(
    notebook, address, site, pyodide, tmp_path, monkeypatch
):
    page = notebook.page
    page.goto(address + CLASSIC)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.evaluate(
        "jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.setSource('# My notes')"
    )
    notebook.save()
    expect(page.locator(".domino-bar")).to_have_count(0)

    course = shutil.copytree(SHIPPED, tmp_path / "course")
    lesson = nbformat.read(course / "03-classic.ipynb", 4)
    lesson.cells[0].source = "# Second edition"
    nbformat.write(lesson, course / "03-classic.ipynb")
    (site / "CNAME").write_text(INTRANET)
    monkeypatch.setattr("domino.course.site.build.SHIPPED", course)
    build(site, pyodide=pyodide)
    assert (site / "CNAME").exists()

    page.goto(address + CLASSIC)
    expect(page.get_by_role("heading", level=1)).to_contain_text("My notes")
    page.get_by_role("button", name="Open it, and keep my copy").click()
    expect(page.locator(".domino-bar")).to_contain_text("old-copies/03-classic-1.ipynb")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Second edition")
    old_copy = page.evaluate(
        """() => jupyterapp.serviceManager.contents
            .get('old-copies/03-classic-1.ipynb', {content: true})"""
    )
    assert "# My notes" in json.dumps(old_copy["content"])
