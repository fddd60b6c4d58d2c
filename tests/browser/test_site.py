"""The built site, served from a subfolder on loopback, with no other network."""

import base64
import json
import math
import os
import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from domino.challenges.syllabus import SHIPPED
from domino.course.folder import FIRST_LESSON
from domino.course.site.build import LATER, build
from tests.browser.chromium import INTRANET, PATIENCE, do_without
from tests.browser.lab import Notebook
from tests.browser.sites import gzipped, point_at, serving, visitor
from tests.browser.slow import LATE_SCRIPTS, STILL, comes_alive_late
from tests.browser.small_pyodide import small_pyodide

CLASSIC = "/?path=03-classic.ipynb"
MOST_BYTES = 15_000_000
BAR, PICTURE = ".domino-bar", ".domino-shown .jp-OutputArea img"
WAITING = ".domino-running, .domino-status:not(:empty)"
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel.id"
# Runs in the browser. This Pyodide has no Matplotlib, Pillow or pandas, so a cell may stop at any.
EVERY_CELL = """
import domino, glob, json, traceback
from IPython.utils.capture import capture_output

ran, stopped, failed = [], [], []
for lesson in sorted(glob.glob("*.ipynb")):
    names = {}
    domino.set_language("en")
    for cell in json.load(open(lesson))["cells"]:
        if cell["cell_type"] != "code":
            continue
        if lesson in stopped and "@interact" in "".join(cell["source"]):
            continue  # it would report the same lack to the kernel, and not raise it
        try:
            with capture_output():
                exec("".join(cell["source"]), names)
            ran.append(lesson)
        except Exception as error:
            lacks = getattr(error, "name", None) in ("matplotlib", "PIL", "pandas")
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


@pytest.fixture
def school(site):
    with serving(site.parent) as website:
        website.address += f"/{site.name}"
        yield website.as_at_school()


@pytest.fixture(scope="module")
def usual_site(browser, tmp_path_factory):
    """The site that takes its Python from a CDN."""
    site = tmp_path_factory.mktemp("usual")
    build(site)
    return site


@pytest.fixture
def view(browser):
    with visitor(browser) as view:
        yield view


def as_notebook(view, address):
    """Open `address` for a learner who has chosen plain notebooks."""
    view.page.add_init_script(
        """localStorage['domino-view:' + location.pathname.replace(/lab\\/.*/, '')] ??=
            JSON.stringify({version: 1, notebook: true, learner: '', places: []})"""
    )
    view.page.goto(address)
    return Notebook(view.page)


def keep_code(page, *sources):
    """Give the open lesson only this code, a step a cell, each with a saved picture."""
    page.get_by_role("heading", level=1).wait_for()
    page.evaluate(
        """sources => {
            const { sharedModel } = jupyterapp.shell.currentWidget.model;
            const data = {'text/html': '<img alt="Saved" width="99" height="99" src="data:,">'};
            const outputs = [{output_type: 'display_data', data, metadata: {}}];
            sharedModel.deleteCellRange(1, sharedModel.cells.length);
            sharedModel.insertCells(1, sources.flatMap((source, at) => [
                {cell_type: 'markdown', source: '## More', metadata: {step: `step-${at}`}},
                {cell_type: 'code', source, outputs},
            ]).slice(1));
        }""",
        sources,
    )


def heavy(files):
    return {name for name in LATER for file in files if file.name.startswith(f"{name}-")}


def run_every_lesson(notebook):
    """Returns the lessons that stopped for want of Matplotlib or Pillow."""
    ran, stopped, failed = json.loads(notebook.evaluate(EVERY_CELL).splitlines()[-1])
    assert failed == []
    assert set(ran) == {path.name for path in SHIPPED.glob("*.ipynb")}
    return sorted({*stopped})


def test_one_site_has_both_languages_with_the_same_stars_and_games(browser, school):
    with visitor(browser, locale="ru-RU") as view:
        view.page.goto(f"{school.address}/")
        view.page.get_by_role("button", name="Читать по-русски").click()
        view.page.wait_for_url(re.compile("start-here.ru.ipynb"))
        view.act(view.wait().widget(), "tile:3-2")
        expect(view.bar.get_by_role("img", name="3 звезды")).to_be_visible()
        game = view.switch("en").follow("play.ipynb#classic").wait("classic").begin_a_game()
        expect(view.switch("ru").table()).to_contain_text("Настройки")
        assert (view.switch("en")._game(), len(view.page.workers)) == (game, 1)
        view.switch("ru").page.goto(f"{school.address}/")
        expect(view.bar.get_by_role("img", name="3 звезды")).to_be_visible()
        view.page.locator(".domino-notebook").click()
        expect(view.page.get_by_role("menuitem", name="Файл")).to_be_visible()


@pytest.mark.parametrize("host", ["127.0.0.1", INTRANET], ids=["as-https", "plain-http"])
def test_lesson_0_is_light_one_python_serves_all_and_stars_and_games_are_kept(view, school, host):
    page, address = view.page, school.address.replace("127.0.0.1", host)
    page.goto(f"{address}/")
    needed = school.sent_by(view.live_at(FIRST_LESSON))
    assert page.evaluate("isSecureContext") == (host != INTRANET)
    assert heavy(needed) == set()
    assert gzipped(needed) < MOST_BYTES
    view.act(view.wait().widget(), "tile:3-2")
    expect(view.bar.get_by_role("img", name=re.compile("^[1-9] star"))).to_be_visible()
    stars = view.bar.locator(".domino-stars").inner_text().removeprefix("★ ")

    kernel = page.evaluate(KERNEL)
    view.follow("play.ipynb#classic").wait("classic")
    assert (page.evaluate(KERNEL), len(page.workers)) == (kernel, 1)
    moves = view.begin_a_game()
    view.act(view.table(), "drawer:options")
    view.act(view.table(), "saving.save")
    for _ in range(PATIENCE):
        if len(heavy(school.sent_by(math.inf))) < 3:
            page.wait_for_timeout(1000)
    assert heavy(school.sent_by(math.inf)) == {"numpy", "networkx", "tqdm"}
    house = view.follow("08-house-rules.ipynb#menus").wait("menus").widget()
    view.act(house, "page:keep")
    house.get_by_label("Name", exact=True).fill("Ours")
    view.act(house, "keep")
    view.press("Map")
    view.widget_with("Download my stars").get_by_role("link", name="Keep the score").click()
    view.wait("score-keeper").widget()

    page.goto(f"{address}/?path=play.ipynb&step=kozel")
    view.wait("kozel")
    page.get_by_label("Step", exact=True).select_option(index=0)
    assert view.wait("classic").carry_on() == moves
    view.act(view.table(), "drawer:options")
    view.act(view.table(), "saving.list")
    expect(view.table().locator(".saves tbody th")).to_have_text(["saved-game-1"])
    expect(view.table().locator('[data-change="games.game"] option').last).to_have_text("Ours")
    view.press("Map")
    course_map = view.widget_with("Download my stars")
    expect(course_map.locator(".total b")).to_have_text(re.compile(rf"^{stars} of \d+ stars$"))
    with page.expect_download() as download:
        view.act(course_map, "download")
    assert "first-tile" in download.value.path().read_text(encoding="utf-8")
    assert view.errors() == []


def test_the_code_of_every_lesson_runs(view, school):
    notebook = as_notebook(view, school.address + CLASSIC)
    notebook.wait_for_kernel()
    print("These need Matplotlib, Pillow or pandas:", run_every_lesson(notebook))
    assert (
        notebook.evaluate("print(get_ipython().kernel.complete('json.loa', 8)['matches'])") != "[]"
    )


def test_a_learners_own_slider_draws(view, school):
    notebook = as_notebook(view, school.address + CLASSIC)
    notebook.wait_for_kernel()
    slider = "interact(lambda n: domino.Tile(n, 0), n=(10, 12));"
    keep_code(view.page, "import domino; from ipywidgets import interact", slider)
    notebook.press_run()
    box = view.page.locator(".widget-interact")
    box.get_by_role("slider").press("End", timeout=PATIENCE * 1000)
    expect(box.locator("img")).to_have_attribute("alt", re.compile("12-0"), timeout=PATIENCE * 1000)


def test_late_scripts_and_a_failing_cell_leave_every_widget_alive(view, school):
    page = view.page
    page.add_init_script(LATE_SCRIPTS)
    notebook = as_notebook(view, school.address + CLASSIC)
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


def test_a_learner_is_told_what_the_school_refuses_and_can_read_on(view, pyodide, usual_site):
    page = view.page

    def is_refused(words):
        page.locator(BAR, has_text=words).wait_for()
        expect(page.locator(WAITING)).to_have_count(0)
        expect(page.locator(PICTURE).first).to_be_visible()
        assert view.errors() == []

    with serving(usual_site) as school, serving(pyodide) as cdn:
        point_at(usual_site, cdn.address.replace("127.0.0.1", INTRANET))
        cdn.refuses = lambda method, path: True
        page.goto(school.address)
        is_refused(f"pyodide.mjs from {INTRANET}")
        first = view.step
        view.press("Next")
        is_refused("build the site with --pyodide")
        assert view.step != first
        view.follow("03-classic.ipynb")
        is_refused(f"pyodide.mjs from {INTRANET}")

        cdn.as_at_school()
        page.get_by_role("button", name="Load the page again").click()
        is_refused("must send .mjs files as text/javascript")

        cdn.types[".mjs"] = "text/javascript"
        page.get_by_role("button", name="Load the page again").click()
        is_refused("must allow .whl files")

        # A filter that looks inside files shows only once Python has tried to start.
        cdn.refuses = lambda method, path: method == "GET" and "traitlets" in path
        page.get_by_role("button", name="Load the page again").click()
        is_refused("The games cannot start. traitlets-")


def test_a_package_that_is_refused_later_is_named_and_comes_at_the_next_try(
    view, pyodide, usual_site
):
    page = view.page
    with serving(usual_site) as school, serving(pyodide) as cdn:
        point_at(usual_site, cdn.address)
        cdn.refuses = lambda method, path: "numpy" in path
        school.refuses = lambda method, path: "networkx" in path
        page.goto(school.address + CLASSIC)
        start = 'Round.from_hands(CLASSIC, ["3-1 6-1", "4-3"], table="1-1")'
        table = f"from domino import CLASSIC, Round, Table; Table({start})"
        keep_code(page, table, "print('Once'); import networkx; print('Arrived')")
        page.locator(BAR).get_by_role("button", name="Run the lesson").click()
        table = view.wait().widget()
        view.act(table, "hint.ask")
        expect(table).to_contain_text(re.compile(r"This needs numpy-\S+ from 127.0.0.1"))

        view.press("Next")
        expect(page.locator(BAR)).to_contain_text("This needs networkx-")
        expect(page.locator(WAITING)).to_have_count(0)
        expect(page.locator(PICTURE)).to_have_attribute("alt", "Saved")
        assert view.errors() == []

        cdn.refuses = school.refuses = lambda method, path: False
        page.get_by_role("button", name="Try again").click()
        expect(page.locator(".domino-shown .jp-OutputArea")).to_have_text("Once Arrived")
        expect(page.locator(BAR)).to_have_count(0)
        view.press("Back")
        view.act(view.wait().widget(), "hint.ask")
        expect(view.widget().locator(".coach-hint .gauge").first).to_be_visible()


@pytest.mark.skipif(
    not os.environ.get("DOMINO_REAL_CDN"), reason="DOMINO_REAL_CDN=1 uses the internet"
)
def test_a_plot_is_drawn_with_python_from_the_real_cdn(browser, tmp_path):
    build(tmp_path)
    with serving(tmp_path) as school, visitor(browser, offline=False) as view:
        page = view.page
        page.goto(school.address)
        view.live_at(FIRST_LESSON)
        view.follow("03-classic.ipynb")
        keep_code(page, "from domino import odds; odds.doubles()")
        page.locator(BAR).get_by_role("button", name="Run the lesson").click()
        page.locator(f"{PICTURE}:not([alt=Saved])").or_(page.locator(BAR)).first.wait_for()
        assert view.errors() + page.locator(BAR).all_inner_texts() == []
        plot = base64.b64decode(page.locator(PICTURE).get_attribute("src").partition(",")[2])
        assert b"matplotlib.axis" in plot
        notebook = Notebook(page)
        notebook.evaluate("from PIL import Image; Image.new('RGB', (9, 9)).save('/tmp/dot.png')")
        assert run_every_lesson(notebook) == []


def test_a_browser_that_is_too_old_is_told_so_at_the_door(view, school):
    view.page.add_init_script("delete String.prototype.isWellFormed")  # as before Safari 16.4
    view.page.goto(f"{school.address}/")
    expect(view.page.get_by_role("alert")).to_contain_text("This browser is too old")


def test_a_new_version_offers_its_lesson_and_keeps_the_learners(
    view, school, site, pyodide, tmp_path, monkeypatch
):
    page, address = view.page, school.address
    school.refuses = lambda method, path: ".wasm" in path  # this needs no Python
    page.goto(address + CLASSIC)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.evaluate(
        "jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.setSource('# My notes')"
    )
    Notebook(page).save()
    expect(page.get_by_text("There is a newer version")).to_have_count(0)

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
    expect(page.locator(BAR, has_text="old-copies/03-classic-1.ipynb")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Second edition")
    old_copy = page.evaluate(
        """() => jupyterapp.serviceManager.contents
            .get('old-copies/03-classic-1.ipynb', {content: true})"""
    )
    assert "# My notes" in json.dumps(old_copy["content"])
