"""The `domino` command's JupyterLab, as a newcomer meets it."""

import json
import sys

import requests
from playwright.sync_api import expect

from domino.course.server import WIDGET_VIEW
from tests.browser.chromium import cut_off, new_page
from tests.browser.lab import Notebook
from tests.browser.servers import Server


def test_the_printed_link_opens_lesson_0_and_one_button_brings_it_to_life(lab):
    page = new_page(lab.browser)
    lab.pages.append(page)
    outside = cut_off(page)
    page.goto(lab.server.link)
    notebook = Notebook(page)
    notebook.press_run()
    notebook.widget()
    notebook.wait_for_widgets()
    expect(page.get_by_role("heading", level=1).first).to_be_in_viewport()
    expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)
    assert notebook.errors() == outside == []
    notebook.widget_with("Download my stars").get_by_role("link", name="Kozel").click()
    expect(page.get_by_role("heading", level=1, name="Kozel")).to_be_visible()


def test_a_lesson_that_was_run_and_saved_reopens_with_pictures_and_no_error(lab):
    notebook = lab.open("03-classic")
    notebook.widget()
    notebook.save()
    saved = (lab.folder / "03-classic.ipynb").read_text(encoding="utf-8")
    assert "codemirror_mode" in saved  # only a save from a running kernel adds it
    assert WIDGET_VIEW not in saved

    lab.restart()
    notebook = lab.open("03-classic", run=False)
    widgets = notebook.page.locator(".domino[data-revision]")
    pictures = notebook.page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(saved.count("<img "))
    assert notebook.errors() == []
    expect(widgets).to_have_count(0)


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
