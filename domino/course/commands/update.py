"""`domino update`: bring the learner's folder up to date without opening it."""

import argparse
from pathlib import Path

from domino.course.folder import LearnersFolder, default_folder
from domino.text import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The `--folder` option, which every command that uses the learner's folder shares."""
    parser.add_argument(
        "--folder",
        type=Path,
        default=default_folder(),
        metavar="DIR",
        help=_("where your lessons and stars are kept (default: %(default)s)"),
    )


def run(args: argparse.Namespace) -> int:
    """Update the folder and say what changed."""
    folder = LearnersFolder(args.folder)
    news = "\n".join(folder.update())
    print(news or _("The lessons in {path} are up to date.", path=folder.path))
    return 0
