"""A lesson in Firefox. Playwright drives only its own build of that, so Marionette does."""

import shutil
import sys

import pytest

from tests.browser.chromium import PATIENCE, do_without
from tests.browser.pages import TROUBLE, WIDGET
from tests.browser.servers import Server, free_port
from tests.browser.view import OUT_OF_SIGHT

if sys.platform != "linux":
    pytest.skip("Firefox is tested on Linux.", allow_module_level=True)

from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        do_without("This test needs Firefox. On Debian: `sudo apt install firefox-esr`.")
    firefox = Marionette(
        bin=program,
        port=free_port(),
        headless=True,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
        startup_timeout=PATIENCE,
    )
    try:
        firefox.start_session()
        firefox.set_window_rect(width=1366, height=768)
        yield firefox
    finally:
        firefox.cleanup()


@pytest.fixture
def server(tmp_path):
    server = Server([sys.executable, "-m", "domino"], tmp_path / "lessons", tmp_path)
    yield server
    server.stop()


def test_a_lesson_runs_takes_a_move_and_fits(firefox, server, tmp_path):
    def shown(selector):
        def look(_):
            found = firefox.find_element(By.CSS_SELECTOR, selector)
            return found.is_displayed() and found

        repainted = (NoSuchElementException, StaleElementException)
        return Wait(firefox, PATIENCE, ignored_exceptions=repainted).until(look, message=selector)

    firefox.navigate(server.link)
    shown("body:not(:has(#jupyterlab-splash))")
    shown(f'{WIDGET} [data-act="tile:3-2"]').click()
    shown(f'{WIDGET} [aria-label="3 of 3 stars"]')
    assert "first-tile" in (tmp_path / "domino-progress.json").read_text(encoding="utf-8")
    shown(".domino-next").click()
    shown(f'.domino-shown {WIDGET} [data-act="tile:5-0"]')
    measure = f"({OUT_OF_SIGHT})().then(arguments[0])"
    assert firefox.execute_async_script(measure, sandbox=None) == []
    assert firefox.find_elements(By.CSS_SELECTOR, TROUBLE) == []
