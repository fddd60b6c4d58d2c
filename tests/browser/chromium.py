"""Find a browser that Playwright can drive, and start it."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 120  # seconds to wait for anything; only a failing test waits that long
SIZE = (1280, 900)
# A second name for loopback, which the browser trusts no more than any plain http server.
INTRANET = "school.test"

HOW_TO_GET_ONE = (
    "The browser tests need Chromium, Chrome or Edge. Install one (on Debian: "
    "`sudo apt install chromium`; elsewhere: https://www.google.com/chrome), "
    "or set DOMINO_BROWSER to its path."
)
COMMANDS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
]
MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"]
WINDOWS_ROOTS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
WINDOWS_PROGRAMS = [
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
]


def usual_places():
    """Where macOS and Windows keep a browser, which is not on the PATH there."""
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        yield from (folder / f"{app}.app/Contents/MacOS/{app}" for app in MAC_APPS)
    for root in filter(None, map(os.environ.get, WINDOWS_ROOTS)):
        yield from (Path(root, program) for program in WINDOWS_PROGRAMS)


def find_browser():
    """The path of Chromium, Chrome or Edge, or None."""
    if chosen := os.environ.get("DOMINO_BROWSER"):
        return shutil.which(chosen)
    on_path = filter(None, map(shutil.which, COMMANDS))
    installed = (str(place) for place in usual_places() if place.is_file())
    return next(on_path, None) or next(installed, None)


def do_without(advice):
    """Skip a test whose tool is missing; under CI, fail it."""
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        pytest.fail(advice, pytrace=False)
    pytest.skip(advice)


@contextmanager
def launch():
    """A headless browser."""
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_browser(),
            args=[
                "--disable-gpu",
                "--disable-quic",
                f"--host-resolver-rules=MAP {INTRANET} 127.0.0.1",
            ],
        )
        try:
            yield browser
        finally:
            browser.close()


def new_page(browser, *, size=SIZE, theme="light", touch=False, **options):
    """A page with its own cookies and storage; `options` go to Playwright's `new_context`."""
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        color_scheme=theme,
        has_touch=touch,
        **options,
    )
    context.set_default_timeout(PATIENCE * 1000)
    return context.new_page()


def cut_off(page):
    """Refuse the page every address but loopback. Returns the list of those that it asks for."""
    asked = []

    def refuse(route):
        asked.append(route.request.url)
        route.abort()

    page.context.route(re.compile(f"^https?://(?!(127.0.0.1|{INTRANET}):)"), refuse)
    return asked
