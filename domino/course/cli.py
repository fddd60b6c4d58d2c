"""The `domino` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import difflib
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib import metadata

from domino.course import lang_option
from domino.errors import DominoError, cause_of
from domino.text import N_, _, listed

# Command: (module, what it does). A module is imported only when its command is chosen.
COMMANDS = {
    "open": (
        "lab",
        N_("copy the lessons to your folder and open them in a browser (the default)"),
    ),
    "update": ("update", N_("bring your folder up to date, keeping every lesson that you changed")),
    "reset": ("reset", N_("start a lesson afresh, keeping your old copy")),
    "present": ("present", N_("show the lessons for a projector: one step at a time")),
    "print": ("printing", N_("make tiles, rules cards, score sheets and worksheets to print")),
    "report": ("report", N_("sum up the progress files that a class handed in")),
    "check": ("check", N_("prove that challenges can be solved")),
    "site": ("site", N_("build the course as a website, for computers with nothing installed")),
}
INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with lang_option.obeyed(list(sys.argv[1:] if words is None else words)) as rest:
            return _run(rest)
    except DominoError as error:
        print(error, file=sys.stderr)
        return 1


def _run(words: list[str]) -> int:
    try:
        args = _parse(words)
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except DominoError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"{where}{cause_of(error)}.", file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="domino",
        description=_(
            "Learn dominoes in Jupyter. With no command, opens the lessons: {usage}",
            usage="domino [--folder DIR] [--no-browser] [--port N] [--lang ru]",
        ),
        epilog=_("`domino COMMAND --help` lists a command's options."),
    )
    parser.add_argument("--version", action="version", version=metadata.version("domino-course"))
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "open")
    if not words[0].startswith("-") and words[0] not in COMMANDS:
        close = difflib.get_close_matches(words[0].lower(), COMMANDS, n=1)
        known = _("There are: {commands}.", commands=listed(COMMANDS))
        hint = _("Did you mean {command}?", command=close[0]) if close else known
        parser.error(" ".join([_("there is no command {word}.", word=repr(words[0])), hint]))
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)
    for name, (module_name, purpose) in COMMANDS.items():
        command = commands.add_parser(name, help=_(purpose), description=_(purpose))
        command.epilog = lang_option.advice()
        if name == words[0]:
            module = importlib.import_module(f"domino.course.commands.{module_name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)
