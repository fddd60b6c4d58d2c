"""`--lang`, which any command takes. It is read first, so that help and errors obey it too."""

import argparse
import contextlib
import os
from collections.abc import Iterator, MutableMapping
from typing import Any

from domino import text
from domino.errors import DominoError
from domino.language import VARIABLE, as_language, speaking
from domino.locale.languages import languages
from domino.text import N_, _

# What argparse says for itself, and would look up in a catalogue that Python does not ship.
ARGPARSE_SAYS = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("show program's version number and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("expected one argument"),
    N_("expected at least one argument"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("not allowed with argument %s"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
)


def advice() -> str:
    """For the end of a command's help."""
    codes = text.either(languages())
    return _("--lang chooses the language: {codes}. So does DOMINO_LANG.", codes=codes)


@contextlib.contextmanager
def obeyed(words: list[str]) -> Iterator[list[str]]:
    """Speak the language that is asked for, and give the rest of the command line.

    It is put in the environment too, where a server looks for it and its kernels inherit it.
    """
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?", const="")
    found, rest = parser.parse_known_args(words)
    if found.lang == "":
        raise DominoError(advice())
    with contextlib.ExitStack() as stack:
        if name := found.lang or os.environ.get(VARIABLE, "").strip():
            language = as_language(name)
            stack.enter_context(speaking(language))
            stack.enter_context(_setting(os.environ, VARIABLE, language.code))
        stack.enter_context(_setting(vars(argparse), "_", _said))
        yield rest if found.lang else words


def _said(sentence: str) -> str:
    return text.translated(sentence) if sentence in ARGPARSE_SAYS else sentence


@contextlib.contextmanager
def _setting(table: MutableMapping[str, Any], key: str, value: object) -> Iterator[None]:
    before, table[key] = table.get(key), value
    try:
        yield
    finally:
        del table[key]
        table.update({} if before is None else {key: before})
