"""The learner's folder, served on loopback behind a token."""

import os
import secrets
import socket
import sys
from contextlib import nullcontext
from pathlib import Path

import zmq
from babel.messages.extract import extract_from_dir

from domino.challenges.syllabus import HOME
from domino.course.folder import FIRST_LESSON, LearnersFolder
from domino.course.jupyter.outline import outlines
from domino.errors import DominoError
from domino.language import VARIABLE, speaking
from domino.locale.languages import languages
from domino.text import _, language, translated

LOOPBACK = "127.0.0.1"
# Laid out as Jupyter's own config and data folders are.
JUPYTER_FILES = Path(__file__).parent
# Jupyter's setting for messages to a kernel: encrypted wherever ZeroMQ is able to.
KERNEL_ENCRYPTION = "auto" if zmq.has("curve") else "disabled"
# A browser refuses these files under any other type.
FILE_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


def prepare() -> str:
    """Set this process up for a server, before that is imported. Returns the token for one run."""
    for variable in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH"):
        folders = [str(JUPYTER_FILES), os.environ.get(variable)]
        os.environ[variable] = os.pathsep.join(filter(None, folders))
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # this Python's kernel before any other
    return f"t{secrets.token_hex(24)}"  # With a letter in front, Jupyter never reads a number.


def ready_folder(path: Path) -> Path:
    """Update the learner's folder. If that fails, the lessons already there can still be used."""
    folder = LearnersFolder(path)
    try:
        for line in folder.update():
            print(line)
    except (DominoError, OSError) as error:
        if not (folder.path / FIRST_LESSON).is_file():
            raise
        print(_("Some lessons were not updated."), error)
    return folder.path


def choose_port(asked: int | None, usual: int) -> int:
    """The port `asked` for; or, with none, the first free one from the `usual`."""
    if asked is not None and not 0 < asked < 65536:
        raise DominoError("There is no port {port}. Choose one from 1024 to 65535.", port=asked)
    for port in [asked] if asked else range(usual, usual + 100):
        with socket.socket() as probe:
            if sys.platform != "win32":  # as the server will, to take a port just given up
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((LOOPBACK, port))
            except OSError:
                continue
        return port
    port = asked or usual
    raise DominoError("Port {port} is in use or not allowed. Give another with --port.", port=port)


def is_language_asked() -> bool:
    """Whether the command was given a language, so that the browser's is not to be offered."""
    return bool(os.environ.get(VARIABLE, "").strip())


def page_config() -> dict[str, object]:
    """What the extension is told: the lessons, and in each language its sentences."""
    marked = extract_from_dir(JUPYTER_FILES / "labextensions", [("**.js", "javascript")])
    messages = [str(found[2]) for found in marked]
    spoken, lessons = {}, dict[str, object]()
    for code, each in languages().items():
        with nullcontext() if each is language() else speaking(each):
            words = {message: translated(message) for message in messages}
            spoken[code] = {"name": each.name, "jupyter": each.jupyter, "words": words}
            lessons |= outlines()
    return {
        "dominoLanguages": spoken,
        "dominoLanguage": language().code,
        "dominoMayOffer": not is_language_asked(),
        "dominoLessons": lessons,
        "dominoHome": HOME,
    }
