"""`domino present`, on a projector."""

import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.chromium import cut_off, new_page
from tests.browser.servers import Server
from tests.browser.view import LessonView

OWN = "20-my own.ipynb"  # a teacher's lesson, which names no steps


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("present")
    (home / "lessons").mkdir()
    cells = [
        new_markdown_cell("# 20. My own"),
        new_code_cell("from domino import CLASSIC, KOZEL, Round, Table, Tile"),
        new_code_cell("Tile(9, 99)"),
        new_markdown_cell("## A round"),
        new_code_cell('Table(Round.from_hands(CLASSIC, ["6-1 4-3", "3-2 5-5"], table="6-2"))'),
    ]
    nbformat.write(new_notebook(cells=cells), home / "lessons" / OWN)
    command = [sys.executable, "-m", "domino", "present", "20", "--dark"]
    server = Server(command, home / "lessons", home)
    yield server
    server.stop()


@pytest.fixture
def view(browser):
    page = new_page(browser, size=(1920, 1080))
    outside = cut_off(page)
    yield LessonView(page)
    page.context.close()
    assert outside == []


def test_a_teachers_lesson_is_cut_at_its_headings_and_played_in_large_dark_type(view, server):
    page = view.page
    page.goto(server.link)
    page.get_by_role("alert").get_by_role("button", name="Run the lesson").click()
    expect(page.get_by_text("There is no tile 9-99")).to_be_visible()
    expect(page.get_by_text("Traceback").or_(page.locator(".cm-editor:visible"))).to_have_count(0)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    page.keyboard.press("PageDown")
    table = view.wait("2").widget()
    assert table.locator(".content").evaluate("e => parseInt(getComputedStyle(e).fontSize)") >= 24
    view.act(table, "tile:6-1")
    expect(table.locator(".laid")).to_have_count(3)  # the bot has answered
    view.act(table, "tile:4-3")
    expect(table.locator(".result")).to_be_visible()
    assert view.out_of_sight() == []

    view.press("Map")
    view.wait("map").widget().locator("a[href='05-kozel.ipynb']").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Kozel")
    view.wait().widget()
    assert not list(server.log.with_name("config").rglob("themes*"))  # their Jupyter stays light


def test_strangers_get_no_lesson(view, server):
    assert view.page.request.get(server.link.partition("?")[0], max_redirects=0).status == 302
    assert server.listens_on() == {"127.0.0.1"}
