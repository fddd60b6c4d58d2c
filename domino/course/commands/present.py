"""`domino present`: the lesson view for a projector, from any lesson, the teacher's own too."""

import argparse
import json
import tempfile
from pathlib import Path

from domino.course.commands import lab
from domino.course.folder import NOTEBOOKS, find_file
from domino.course.jupyter import server
from domino.text import _

THEME = "@jupyterlab/apputils-extension/themes.jupyterlab-settings"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lesson", nargs="?", default="0", help=_("the one to begin with, such as 3")
    )
    parser.add_argument("--dark", action="store_true", help=_("light text on a dark page"))
    lab.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    """Serve the learner's folder until the teacher stops it, leaving their own Jupyter as it is."""
    port = server.choose_port(args.port, usual=8866)
    folder = server.ready_folder(args.folder)
    first = find_file(args.lesson, sorted(path.name for path in folder.glob(NOTEBOOKS)))
    with tempfile.TemporaryDirectory(prefix="domino-present-") as settings:
        theme = Path(settings, THEME)
        theme.parent.mkdir(parents=True)
        theme.write_text(json.dumps({"theme": f"JupyterLab {'Dark' if args.dark else 'Light'}"}))
        lab.serve(folder, first, port, browser=not args.no_browser, projector=Path(settings))
    return 0
