"""`domino site`: the whole course as a website."""

import argparse
import contextlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from domino.course.folder import full_path
from domino.course.jupyter.server import FILE_TYPES, LOOPBACK, choose_port
from domino.course.site.build import build
from domino.text import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help=_("new, empty, or an earlier site")
    )
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="DIR",
        help=_("an unpacked Pyodide release to copy into the site, which then needs no internet"),
    )
    parser.add_argument("--serve", action="store_true", help=_("then serve it on this computer"))


def run(args: argparse.Namespace) -> int:
    """Build the site and say what to do with it."""
    site = full_path(args.folder)
    for warning in build(site, pyodide=args.pyodide and full_path(args.pyodide)):
        print(warning)
    print(_("The site is in {path}. Put that folder on any web server.", path=site))
    if not args.serve:
        print(_("To try it on this computer, run the same command with --serve."))
        return 0
    with web_server(site, choose_port(None, usual=8000)) as web:
        link = f"http://{LOOPBACK}:{web.server_port}/"
        print(_("Try it at {link} until Ctrl+C.", link=link), flush=True)
        web.serve_forever()
    return 0


def web_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Python's own, on loopback, but with no file types from the Windows registry."""

    class Files(SimpleHTTPRequestHandler):
        extensions_map = FILE_TYPES

        def handle(self) -> None:
            with contextlib.suppress(ConnectionError):  # a page may give up a download
                super().handle()

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")  # so that a new build is seen at once
            super().end_headers()

        def log_message(self, *_words: object) -> None:
            pass

    return ThreadingHTTPServer((LOOPBACK, port), partial(Files, directory=str(folder)))
