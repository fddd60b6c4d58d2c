"""Who gets into a server: only a browser that has shown the token, whichever route it takes."""

import mimetypes
import secrets
import threading
import webbrowser
from pathlib import Path
from urllib.parse import urljoin

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.ioloop import IOLoop
from tornado.routing import RuleRouter
from tornado.web import Application

from domino.course.jupyter.server import FILE_TYPES
from domino.text import _


def make_ready(app: Application, folder: Path, link: str, *, browser: bool) -> None:
    """The last step before a server starts, once it has all of its routes."""
    for ending, kind in FILE_TYPES.items():  # other programs leave wrong ones in Windows' registry
        mimetypes.add_type(kind, ending)
    lock(app)
    IOLoop.current().add_callback(announce, folder, link)
    if browser:
        open_browser(app, link)


def announce(folder: Path, link: str) -> None:
    """Tell the learner where the course is and how to stop it."""
    print(_("Your lessons and stars are in {path}.", path=folder))
    print(_("If the course does not open by itself, paste this link into a browser:"))
    print(f"\n  {link}\n")
    print(_("Keep this window open while you work. Ctrl+C stops the course."), flush=True)


def lock(app: Application) -> None:
    """Have every route ask for the token, but for those that Jupyter marks as public.

    Jupyter checks only handlers of its own kind, and an installed extension may add others.
    """
    app.settings["allow_unauthenticated_access"] = False
    rules = list(app.default_router.rules)
    for rule in rules:  # grows as routers are found
        if isinstance(rule.target, RuleRouter):
            rules += rule.target.rules
        elif not issubclass(rule.target, JupyterHandler):
            rule.target = type(rule.target.__name__, (JupyterHandler, rule.target), {})


def open_browser(app: Application, link: str) -> None:
    """Once the server runs, send a browser to `link` by way of an address that works only once.

    Other accounts can read a browser's command line, so the token must not be in it. Jupyter
    hides it in a file, which a browser in a sandbox, or outside WSL, cannot open.
    """
    unused = [link]

    class Ticket(JupyterHandler):
        @allow_unauthenticated
        def get(self) -> None:
            self.redirect(unused.pop() if unused else link.partition("?")[0])

    path = f"/welcome/{secrets.token_hex(24)}"
    app.add_handlers(".*", [(path, Ticket)])
    opener = threading.Thread(target=webbrowser.open, args=[urljoin(link, path)], daemon=True)
    IOLoop.current().add_callback(opener.start)
