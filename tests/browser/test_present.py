"""`domino present`, on a projector."""

import sys

import nbformat
import pytest
from playwright.sync_api import expect

from domino.course.commands.present import HIDDEN_TAG
from domino.course.jupyter.outline import INSTALL_CHECK
from scripts.run_lessons import find_lessons
from tests.browser.chromium import cut_off, new_page
from tests.browser.pages import WIDGET, WidgetPage
from tests.browser.servers import Server
from tests.browser.slow import LATE_SCRIPTS, comes_alive_late, widgets_in


@pytest.fixture(scope="module")
def voila(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("present")
    server = Server([sys.executable, "-m", "domino", "present"], home / "lessons", home)
    yield server
    server.stop()


@pytest.fixture
def projector(browser, voila):
    page = new_page(browser, size=(1920, 1080))
    outside = cut_off(page)
    yield WidgetPage(page)
    page.goto("about:blank")  # which stops the kernel
    page.context.close()
    assert outside == []


def show(projector, voila, name):
    projector.page.goto(f"{voila.url}/voila/render/{name}?token={voila.token}")
    projector.widget()


def show_cells(projector, voila, cells):
    lesson = nbformat.v4.new_notebook()
    lesson.cells = [nbformat.from_dict({**cell, "id": str(at)}) for at, cell in enumerate(cells)]
    nbformat.write(lesson, voila.log.with_name("lessons") / "mine.ipynb")
    show(projector, voila, "mine.ipynb")


def test_every_lessons_text_is_shown_with_pictures_and_without_code(projector, voila):
    """nbval runs the code of them all. Lesson 11's has plots, a progress bar and widgets."""
    cells = []
    for path in find_lessons([]):
        for cell in nbformat.read(path, 4).cells:
            if cell.cell_type == "code":  # None may be left out, or this would not be nbval's run.
                tags = cell.metadata.get("tags", [])
                assert HIDDEN_TAG not in tags or INSTALL_CHECK in tags
            if cell.cell_type != "code" or path.stem == "11-a-million-games":
                cells.append(cell)
    show_cells(projector, voila, cells)
    page = projector.page
    expect(page.get_by_role("heading", level=1)).to_have_count(len(find_lessons([])))
    pictured = [cell for cell in cells if "<img " in str(cell.get("outputs"))]
    page.wait_for_function(
        "([cells, count]) => document.querySelectorAll(cells).length >= count",
        arg=[f".jp-CodeCell:has(img, {WIDGET})", len(pictured)],
    )
    page.wait_for_function("[...document.images].every(image => image.naturalWidth > 0)")
    assert projector.errors() == []
    expect(page.get_by_text("Traceback")).to_have_count(0)
    expect(page.locator(".jp-CodeCell .jp-InputArea")).to_have_count(0)
    expect(page.locator(".jp-MarkdownCell", has_text="Run the lesson")).to_have_count(0)


def test_past_a_failing_cell_a_round_is_played_in_large_type_and_a_game_is_kept(projector, voila):
    sources = [
        "from domino import CLASSIC, KOZEL, Round, Table, Tile",
        "Tile(9, 99)",
        "Table(KOZEL)",
        'Table(Round.from_hands(CLASSIC, ["6-1 4-3", "3-2 5-5"], table="6-2"))',
    ]
    show_cells(projector, voila, map(nbformat.v4.new_code_cell, sources))
    expect(projector.page.get_by_text("There is no tile 9-99")).to_be_visible()
    expect(projector.page.locator(WIDGET)).to_have_count(2)
    table = projector.widget(1)
    assert table.locator(".content").evaluate("e => parseInt(getComputedStyle(e).fontSize)") >= 24
    projector.act(table, "tile:6-1")
    expect(table.locator(".laid")).to_have_count(3)  # the bot has answered
    projector.act(table, "tile:4-3")
    expect(table.locator(".result")).to_be_visible()

    game = projector.begin_a_game()
    projector.page.reload()
    assert projector.carry_on() == game
    assert len(projector.errors()) == 1


def test_every_widget_draws_and_answers_when_its_script_is_late(projector, voila):
    projector.page.add_init_script(LATE_SCRIPTS + "delete AbortSignal.any;")  # as in Safari 16
    projector.page.goto(f"{voila.url}/voila/render/03-classic.ipynb?token={voila.token}")
    comes_alive_late(projector, widgets_in("03-classic"))


# ipywidgets looks for a model between sleeps of 100 ms, for two seconds. Here, as on a busy
# computer, one sleep outlasts both those seconds and the model's arrival.
OVERSLEEP = """
const sleep = window.setTimeout;
window.setTimeout = (wake, time, ...rest) => {
  if (time !== 100) return sleep(wake, time, ...rest);
  const hasModels = () => window.jupyterapp?.widgetManager.restoredStatus;
  const look = () => (hasModels() ? wake(...rest) : sleep(look, 100));
  return sleep(look, 2100);
};
"""


def test_a_model_that_comes_late_is_still_found(projector, voila):
    projector.page.add_init_script(OVERSLEEP)
    projector.page.goto(f"{voila.url}/voila/render/03-classic.ipynb?token={voila.token}")
    projector.page.get_by_text("model not found").or_(
        projector.page.locator(WIDGET)
    ).first.wait_for()
    assert projector.errors() == []
    expect(projector.page.locator(WIDGET)).to_have_count(widgets_in("03-classic"))


def test_without_python_the_pictures_stay_and_a_button_starts_again(projector, voila):
    page = projector.page
    page.route("**/api/kernels/*", lambda route: route.fulfill(status=404), times=1)
    page.goto(voila.link)
    expect(page.get_by_text("Python could not be reached")).to_be_in_viewport()
    expect(page.locator(".jp-CodeCell img").first).to_be_visible()
    page.get_by_role("button", name="Run the lesson again").click()
    expect(page.locator(WIDGET)).to_have_count(widgets_in("00-start-here"))


def test_the_menu_leads_to_every_lesson_and_strangers_to_none(projector, voila):
    page = projector.page
    assert page.request.get(voila.link.partition("?")[0], max_redirects=0).status == 302
    assert voila.listens_on() == {"127.0.0.1"}
    page.goto(voila.link)
    page.get_by_text("All lessons").click()
    menu = page.get_by_role("navigation", name="Lessons")
    expect(menu.get_by_role("link")).to_have_count(len(find_lessons([])))
    menu.get_by_role("link", name="5. Kozel").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Kozel")
