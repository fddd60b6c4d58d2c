"""`domino reset`: start a lesson afresh, keeping the old copy."""

import argparse

from domino.course.commands import update
from domino.course.folder import LearnersFolder, course_files, find_file
from domino.text import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="+", metavar="LESSON", help=_("such as 3, or classic"))
    update.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    """Reset each lesson named, once all the names are known to be right."""
    folder = LearnersFolder(args.folder)
    files = course_files(folder.course)
    for name in dict.fromkeys([find_file(lesson, files) for lesson in args.lessons]):
        old_copy = folder.reset(name)
        kept = [_("Your old copy is {path}.", path=old_copy)] if old_copy else []
        print(_("{file} is as new.", file=name), *kept)
    return 0
