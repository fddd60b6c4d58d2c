"""`domino present`: the lessons through Voila, with code hidden and large enough to project."""

import argparse
import logging

from nbformat import NotebookNode
from tornado.web import RequestHandler
from traitlets.config import Config

from domino.challenges.syllabus import LESSONS
from domino.course.commands import lab
from domino.course.folder import NOTEBOOKS, find_file
from domino.course.jupyter import server
from domino.text import _

HIDDEN_TAG = "notebook-only"
EXTENSIONS = [
    "anywidget",
    "domino-course",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lesson", nargs="?", default="0", help=_("the one to begin with, such as 3")
    )
    parser.add_argument("--dark", action="store_true", help=_("light text on a dark page"))
    lab.add_arguments(parser)


def heading(file: str) -> str:
    """A lesson's name in the menu. One of the teacher's own goes by the name of its file."""
    stem = file.removesuffix(".ipynb")
    if stem in LESSONS:
        return LESSONS[stem].heading
    number, *words = stem.split("-")
    return f"{int(number)}. {' '.join(words).capitalize()}"


def before_showing(request: RequestHandler, notebook: NotebookNode, **_others: object) -> None:
    """Voila's `prelaunch_hook`: leave out what only makes sense beside the code."""
    notebook.cells = [
        cell for cell in notebook.cells if HIDDEN_TAG not in cell.metadata.get("tags", [])
    ]
    # Reading this sets the cookie without which a closed page cannot stop its kernel.
    request.xsrf_token  # noqa: B018


def run(args: argparse.Namespace) -> int:
    """Serve the learner's folder until the teacher stops it."""
    port = server.choose_port(args.port, usual=8866)
    folder = server.ready_folder(args.folder)
    lessons = sorted(path.name for path in folder.glob(NOTEBOOKS))
    first = find_file(args.lesson, lessons)
    token = server.prepare()
    from voila.app import Voila

    from domino.course.jupyter import door

    class Projector(Voila):  # type: ignore[misc]
        def listen(self) -> None:
            door.make_ready(self.app, folder, link, browser=not args.no_browser)
            super().listen()

    logging.getLogger("tornado").setLevel(logging.ERROR)
    link = f"http://{server.LOOPBACK}:{port}/voila/render/{first}?token={token}"
    words = server.page_config()
    voila = Projector.instance()
    voila.initialize([str(folder)])
    # Set last, so that they outrank the user's own Voila configuration.
    voila.update_config(
        Config(
            Voila={
                "ip": server.LOOPBACK,
                "port": port,
                "port_retries": 0,
                "token": token,
                "open_browser": False,
                "log_level": logging.ERROR,
                "tornado_settings": {"allow_remote_access": False},
            },
            MappingKernelManager={
                "cull_idle_timeout": 3600,  # seconds, for a page that vanished without a word
                "transport_encryption": server.KERNEL_ENCRYPTION,
            },
            VoilaExecutor={"allow_errors": True},  # or the page ends at a cell that fails
            VoilaConfiguration={
                "template": "domino",
                "theme": "dark" if args.dark else "light",
                "show_tracebacks": True,
                "extension_allowlist": EXTENSIONS,
                "prelaunch_hook": before_showing,
                "page_config_hook": lambda config, **_others: config | words,
                "resources": {"menu": {file: heading(file) for file in lessons}, "say": _},
            },
        )
    )
    voila.voila_configuration.update_config(voila.config)
    voila.setup_template_dirs()
    voila.start()
    return 0
