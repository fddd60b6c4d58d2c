"""Serve a built site, and see what a page fetches from it."""

import gzip
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

from domino.course.jupyter.server import FILE_TYPES
from tests.browser.chromium import PATIENCE, cut_off, new_page
from tests.browser.view import SCREENS, LessonView

# Notes when each notebook first shows a live widget, on the clock of `time.time`.
STOPWATCH = """
window.liveAt = {};
new MutationObserver(() => {
  if (!document.querySelector('.domino-shown .domino[data-revision]')) return;
  liveAt[jupyterapp.shell.currentWidget?.context?.path] ??= Date.now() / 1000;
}).observe(document, {subtree: true, childList: true, attributeFilter: ['data-revision']});
"""


class Website:
    """A web server behind a filter. A test may change its `types`, and what it `refuses`."""

    def __init__(self):
        self.address, self.types = "", dict(FILE_TYPES)
        self.refuses = lambda method, path: False
        self.sent = []  # when each file was asked for, and its path

    def as_at_school(self):
        """As nginx 1.22 behind a filter: it has no type for .mjs, and no .whl gets through."""
        self.types[".mjs"] = "application/octet-stream"
        self.refuses = lambda method, path: ".whl" in path
        return self

    def sent_by(self, moment):
        return [file for at, file in self.sent if at <= moment]


@contextmanager
def serving(folder):
    """A `Website` for `folder`, on loopback. Like a CDN, it lets other sites fetch from it."""
    website = Website()

    class Files(SimpleHTTPRequestHandler):
        extensions_map = website.types

        def send_head(self):
            if website.refuses(self.command, self.path):
                return self.send_error(403)
            body = super().send_head()
            if self.command == "GET" and hasattr(body, "name"):
                website.sent.append((time.time(), Path(body.name)))
            return body

        def end_headers(self):
            self.send_header("Access-Control-Allow-Origin", "*")
            super().end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        server.handle_error = lambda *_: None  # a page may give up a download
        website.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield website
        finally:
            server.shutdown()


def point_at(site, cdn):
    """Have a site that was built for the real CDN take its Python from the address `cdn`."""
    settings, usual = site / "jupyter-lite.json", site / "jupyter-lite.usual"
    if not usual.exists():
        shutil.copyfile(settings, usual)
    text = usual.read_text(encoding="utf-8")
    assert text.count(PYODIDE_CDN_URL) == 1
    settings.write_text(text.replace(PYODIDE_CDN_URL, cdn), encoding="utf-8")


def gzipped(files):
    """The bytes that these files come to, each compressed as a web server would."""
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


class SiteView(LessonView):
    """The lesson view on a site."""

    def live_at(self, path):
        """When the notebook at `path` came to life."""
        return self.page.wait_for_function("path => liveAt[path]", arg=path).json_value()

    def follow(self, href):
        """Press a link to another notebook, such as "play.ipynb#kozel"."""
        self.page.evaluate(
            """href => {
                const link = Object.assign(document.createElement('a'), {href});
                document.querySelector('.domino-lesson').appendChild(link).click();
            }""",
            href,
        )
        self.page.wait_for_function(
            "path => jupyterapp.shell.currentWidget?.context?.path === path"
            " && document.querySelector('.domino-lesson')",
            arg=href.partition("#")[0],
        )
        return self


@contextmanager
def visitor(browser, *, offline=True, **look):
    """A `SiteView` on a blank page, with nothing cached. `offline`, it may ask only loopback."""
    page = new_page(browser, size=SCREENS["laptop"], **look)
    page.set_default_timeout(4 * PATIENCE * 1000)  # Python starts slowly in a browser
    page.add_init_script(STOPWATCH)
    outside = cut_off(page) if offline else []
    try:
        yield SiteView(page)
    finally:
        page.context.close()
    assert outside == []
