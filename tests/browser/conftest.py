"""One browser and one JupyterLab for all the browser tests."""

import pytest

from tests.browser.chromium import HOW_TO_GET_ONE, do_without, find_browser, launch
from tests.browser.lab import lab_in


@pytest.fixture(scope="session")
def browser():
    if find_browser() is None:
        do_without(HOW_TO_GET_ONE)
    with launch() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_lab(browser):
    with lab_in(browser) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab):
    """JupyterLab with fresh lessons, no stars and no kernel running."""
    yield shared_lab
    shared_lab.start_afresh()
