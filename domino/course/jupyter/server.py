"""What JupyterLab and Voila share: the learner's folder, served on loopback behind a token."""

import argparse
import mimetypes
import os
import secrets
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from domino.course.commands import update
from domino.course.folder import FIRST_LESSON, LearnersFolder
from domino.errors import DominoError

if TYPE_CHECKING:
    from tornado.web import Application

LOOPBACK = "127.0.0.1"
# Laid out as Jupyter's own config and data folders are.
JUPYTER_FILES = Path(__file__).parent
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# A browser refuses these files under any other type.
FILE_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of a command that starts a server."""
    update.add_arguments(parser)
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    parser.add_argument("--port", type=int, metavar="N", help="default: the first one free")


def ready_folder(path: Path) -> Path:
    """Update the learner's folder. If that fails, the lessons already there can still be used."""
    folder = LearnersFolder(path)
    try:
        for line in folder.update():
            print(line)
    except (DominoError, OSError) as error:
        if not (folder.path / FIRST_LESSON).is_file():
            raise
        print(f"Some lessons were not updated. {error}")
    return folder.path


def choose_port(asked: int | None, usual: int) -> int:
    """The port `asked` for; or, with none, the first free one from the `usual`."""
    if asked is not None and not 0 < asked < 65536:
        raise DominoError(f"There is no port {asked}. Choose one from 1024 to 65535.")
    for port in [asked] if asked else range(usual, usual + 100):
        with socket.socket() as probe:
            if sys.platform != "win32":  # as the server will, to take a port just given up
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((LOOPBACK, port))
            except OSError:
                continue
        return port
    raise DominoError(f"Port {asked or usual} is in use or not allowed. Give another with --port.")


def new_token() -> str:
    """A secret for one run of a server."""
    return f"t{secrets.token_hex(24)}"  # With a letter in front, Jupyter never reads a number.


def kernel_encryption() -> str:
    """Jupyter's setting for messages to a kernel: encrypted wherever ZeroMQ is able to."""
    import zmq

    return "auto" if zmq.has("curve") else "disabled"


def use_our_jupyter_files() -> None:
    """Have Jupyter find our settings and extension, and this Python's kernel before any other."""
    for variable in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH"):
        folders = [str(JUPYTER_FILES), os.environ.get(variable)]
        os.environ[variable] = os.pathsep.join(filter(None, folders))
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"


def correct_file_types() -> None:
    """Overrule the Windows registry, in which other programs often leave wrong types."""
    for ending, kind in FILE_TYPES.items():
        mimetypes.add_type(kind, ending)


def make_ready(app: "Application", folder: Path, link: str, *, browser: bool) -> None:
    """The last step before a server starts, once it has all of its routes."""
    from tornado.ioloop import IOLoop

    from domino.course.jupyter import door

    correct_file_types()
    door.lock(app)
    IOLoop.current().add_callback(announce, folder, link)
    if browser:
        door.open_browser(app, link)


def announce(folder: Path, link: str) -> None:
    """Tell the learner where the course is and how to stop it."""
    print(
        f"Your lessons and stars are in {folder}.\n"
        f"If the course does not open by itself, paste this link into a browser:\n\n  {link}\n\n"
        "Keep this window open while you work. Ctrl+C stops the course.",
        flush=True,
    )


def drop_widgets(notebook: dict[str, Any]) -> None:
    """Leave each widget's still picture: a saved view shows an error once its kernel is gone."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
