"""Checking the fields of a saved game, with errors that say where in the file they are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from domino.errors import DominoError, FileError
from domino.text import quote

_KINDS = {
    int: "a whole number",
    bool: "true or false",
    str: "text",
    list: "a list",
    dict: "a section",
}


def field(table: dict[str, Any], key: str, kind: type) -> Any:
    """The value of a key that must be there, and of this kind."""
    if key not in table:
        raise FileError(f"{quote(key)} is missing, so the file is damaged.")
    if type(table[key]) is not kind:
        raise FileError(f"{quote(key)} should be {_KINDS[kind]}, not {quote(table[key])}.")
    return table[key]


def only(table: dict[str, Any], keys: Iterable[str]) -> None:
    """Refuse any other key."""
    for key in sorted(table.keys() - set(keys)):
        raise FileError(f"{quote(key)} is unknown here. Expected: {', '.join(sorted(keys))}.")


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where in the file an error is."""
    try:
        yield
    except DominoError as error:
        raise FileError(f"{place}: {error}") from error
