"""Checking the fields of a file. An error names the cause, and `within` or its `key` the place.

`field` and `list_of` take values just as Domino writes them. The readers from `items` on take
them as people type them.
"""

import difflib
import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from domino.arguments import whole_number
from domino.errors import DominoError, FileError
from domino.text import N_, _, figure, quote

Fields: TypeAlias = dict[str, Any]
LONGEST_PASSAGE, MOST_ITEMS = 2000, 30
_KINDS = {
    int: N_("a whole number"),
    bool: N_("true or false"),
    str: N_("text"),
    list: N_("a list"),
    dict: N_("a section"),
}


class FieldError(FileError):
    """Something is wrong at a `key`."""

    def __init__(self, key: str, cause: str, /, **gaps: object) -> None:
        super().__init__(cause, **gaps)
        self.key = key


class NewerFile(FieldError):
    """A file that a later Domino wrote."""


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where in the file an error is."""
    try:
        yield
    except DominoError as error:
        raise FileError(f"{place}: {error}") from error


@contextmanager
def at(key: str) -> Iterator[None]:
    """Lay an error at a key, unless it has its place already."""
    try:
        yield
    except FileError:
        raise
    except DominoError as error:
        raise FieldError(key, str(error)) from error


def parse_json(text: str, format: str, newest: int, foreign: str) -> Fields:
    """A file in one of our JSON formats. `foreign` is what to say of any other file."""
    try:
        file = json.loads(text)
    except (ValueError, RecursionError) as error:
        if not (tight := "".join(text.split())):
            raise FileError("it is empty.") from None
        if format not in text and not f'{{"format":"{format}'.startswith(tight):
            raise FileError(foreign) from None
        if line := getattr(error, "lineno", 0):
            raise FileError("it is damaged or cut short at line {line}.", line=line) from None
        raise FileError("it is damaged or cut short.") from None
    if not isinstance(file, dict) or file.get("format") != format:
        raise FileError(foreign)
    check_version(field(file, "version", int), newest)
    return file


def check_version(version: int, newest: int) -> None:
    """Refuse a version of a format that this Domino does not know."""
    if version < 1:
        raise FileError("there is no format version {version}.", version=quote(version))
    if version > newest:
        newer = N_(
            "it comes from a newer Domino, in format version {version}, and this one reads up to "
            "version {newest}. Update Domino to open it."
        )
        raise NewerFile("version", newer, version=quote(version), newest=newest)


def field(table: Fields, key: str, kind: type, default: Any = None) -> Any:
    """The value of a key, which is of this kind. With no default it must be there."""
    if key not in table and default is None:
        raise FieldError(key, "{key} is missing.", key=quote(key))
    if type(value := table.get(key, default)) is not kind:
        gaps = {"key": quote(key), "kind": _(_KINDS[kind]), "value": quote(value)}
        raise FieldError(key, "{key} should be {kind}, not {value}.", **gaps)
    return value


def list_of(table: Fields, key: str, kind: type, default: Any = None) -> list[Any]:
    """A list, whose items are all of this kind."""
    return [field({key: item}, key, kind) for item in field(table, key, list, default)]


def only(table: Fields, keys: Collection[str], refusal: str = "", **gaps: str) -> None:
    """Refuse any other key, which would be ignored. A `refusal` of your own has the gap `{key}`."""
    for key in (key for key in table if key not in keys):
        if close := difflib.get_close_matches(key, keys, n=1):
            advice = _("Did you mean {key}?", key=close[0])
        else:
            advice = _("Expected: {keys}.", keys=", ".join(sorted(keys)))
        cause = _(refusal or N_("{key} is unknown here."), key=quote(key), **gaps)
        raise FieldError(key, f"{cause} {advice}")


def items(table: Fields, key: str, most: int = MOST_ITEMS) -> list[Any]:
    """A list; one item may be given without the brackets."""
    value = table.get(key, [])
    if isinstance(value, list) and len(value) > most:
        gaps = {"key": key, "size": len(value), "most": most}
        raise FieldError(key, "{key} has too many items, {size}: the limit is {most}.", **gaps)
    return value if isinstance(value, list) else [value]


def pairs(table: Fields, key: str) -> Fields:
    """Pairs in curly brackets."""
    if not isinstance(value := table.get(key, {}), dict):
        gaps = {"key": key, "example": "{ name = value }", "value": quote(value)}
        raise FieldError(key, "{key} should look like {example}, not {value}.", **gaps)
    return value


def passage(table: Fields, key: str, default: str | None = "") -> str:
    """Some text, made into one line. With no default it must be there."""
    gaps: Fields = {"key": key, "most": figure(LONGEST_PASSAGE)}
    if not isinstance(value := table.get(key, ""), str | int | float):
        gaps["value"] = quote(value)
        raise FieldError(key, "{key} should be text in quotes, not {value}.", **gaps)
    text = " ".join(re.sub(r"[\x00-\x1f\x7f\ufffe\uffff]", " ", str(value)).split())
    if len(text) > LONGEST_PASSAGE:
        raise FieldError(key, "{key} is too long: {most} characters is the most.", **gaps)
    if not text and default is None:
        raise FieldError(key, 'it needs a line {key} = "…".', **gaps)
    return text or default or ""


def passages(table: Fields, key: str, most: int = MOST_ITEMS) -> tuple[str, ...]:
    """A list of passages."""
    return tuple(passage({key: item}, key) for item in items(table, key, most))


def word(table: Fields, key: str, words: Collection[str], default: str | None) -> str:
    """One of a few words, in any letter case."""
    if (found := passage(table, key, default).lower()) not in words:
        gaps = {"key": key, "words": ", ".join(words), "word": quote(found)}
        raise FieldError(key, "{key} is one of {words}, not {word}.", **gaps)
    return found


def switch(table: Fields, key: str) -> bool:
    """True or false."""
    return word(table, key, ("true", "false", "yes", "no"), "no") in ("true", "yes")


def number(table: Fields, key: str, least: int, most: int | None = None) -> int:
    """A whole number, in quotes or not; the `least` if it is left out."""
    value = table.get(key, least)
    is_quoted = isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,18}\s*", value)
    with at(key):
        return whole_number(int(value) if is_quoted else value, key, least, most)
