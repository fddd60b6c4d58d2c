"""Choosing the language of all that people read."""

import contextlib
import os
import re
import warnings
from collections.abc import Iterator

from domino import text
from domino.errors import DominoError
from domino.locale.catalogues import catalogue
from domino.locale.languages import Language, languages

VARIABLE = "DOMINO_LANG"


def set_language(name: str) -> None:
    """Say everything in this language from now on: `"ru"` or `"en"`.

    >>> set_language("ru")
    >>> text.ngettext("{n} star", "{n} stars", 22)
    '22 звезды'
    >>> set_language("en")
    """
    language = as_language(name)
    text.use(catalogue(language.code), language)


def as_language(name: object) -> Language:
    """The language with this code or name. A region is ignored, as in `ru-RU` or `ru_RU.UTF-8`."""
    wanted = re.split(r"[-_.]", name.strip().casefold())[0] if isinstance(name, str) else None
    for each in languages().values():
        if wanted in (each.code, each.name.casefold(), each.english_name.casefold()):
            return each
    known = text.either(f"{each.code} ({each.name})" for each in languages().values())
    gaps = {"name": text.quote(name), "known": known}
    raise DominoError("The course has no language {name}. Choose {known}.", **gaps)


@contextlib.contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Use another language for a while."""
    before = text.in_use()
    set_language(language.code)
    try:
        yield
    finally:
        text.use(*before)


def obey_environment() -> None:
    """Take the language that `DOMINO_LANG` names. A wrong one must not stop a lesson."""
    if name := os.environ.get(VARIABLE, "").strip():
        try:
            set_language(name)
        except DominoError as error:
            warnings.warn(f"{VARIABLE}: {error}", stacklevel=2)
