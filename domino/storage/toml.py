"""TOML as people type it, and as we write it."""

import re
import tomllib
from typing import Any

from domino.arguments import TOO_LONG
from domino.errors import FileError
from domino.text import quote

# What `_mend` looks at. Proper strings and comments come first, so that they are left alone.
# Nothing can be mended past a quote that never closes, so the search for its end is made once.
# Three quotes with no end may be one and the start of its text, unless a hundred more follow.
_TOKEN = re.compile(
    r"""
      (?P<keep> \"\"\"(?:\\.|[^\\])*?\"{3,5} | '''.*?'{3,5} | "(?:\\.|[^"\\\n])*" | '[^'\n]*'
              | \#[^\n]* )
    | [“”„"]{3} (?: (?P<long>.*?) [“”"]{3} | (?>.*?[“”„"]{3}){100} .* )
    | [“”„«"] (?P<double>[^\n]*?) [“”»"]
      (?=[ \t]*(?:[\]}]|\#|$|,[ \t]*(?:[“”„«"\]\#]|\w+[ \t]*=|$)))
    | [‘’'] (?P<single>[^\n]*?) [‘’']
      (?=[ \t]*(?:[\]}]|\#|$|,[ \t]*(?:[‘’'\]\#]|\w+[ \t]*=|$)))
    | (?P<switch> \b(?i:true|false)\b )
    | (?P<space> [\u00a0\u202f\u200b\ufeff] )
    | [“”„«"‘’'\\] .*
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# Strings, closed or not, and comments: a dot in one of these is no part of a key.
_NOT_KEYS = re.compile(
    r"""
      \"\"\"(?:\\.?|[^\\])*?(?:\"{3,5}|\Z) | '''.*?(?:'{3,5}|\Z) | "(?:\\.|[^"\\\n]+)*"?
    | '[^'\n]*'? | \#[^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
# tomllib's time and memory grow as the square of a key's parts. Our deepest key has three.
_DEEP_KEY = re.compile(r"(?:\.[ \t]*[\w-]+[ \t]*){10}")


def parse_toml(text: str, name: str) -> dict[str, Any]:
    """TOML as people type it: curly quotes and `True` are taken, and keys are in lower case."""
    try:
        try:
            table = _load_toml(text, name)
        except (tomllib.TOMLDecodeError, FileError):
            table = _load_toml(_TOKEN.sub(_mend, text), name)
        return dict(_lower_keys(table, name))
    except tomllib.TOMLDecodeError as error:
        cause, place = str(error).partition(" (at ")[::2]
        found = re.search(r"line (\d+)", place)
        lines = text.rstrip("\n").split("\n")
        number = min(int(found[1]), len(lines)) if found else len(lines)
        raise FileError(
            "{name}, line {number}: {line} is damaged or mistyped ({cause}). "
            'A line looks like name = "text", with the text in quotes.',
            name=name,
            number=number,
            line=quote(lines[number - 1].strip()),
            cause=cause.lower(),
        ) from None
    except FileError:
        raise
    except (RecursionError, ValueError):
        raise FileError(
            "{name} is damaged: a value in it is too deep or too long.", name=name
        ) from None


def _load_toml(text: str, name: str) -> dict[str, Any]:
    bare = _NOT_KEYS.sub(lambda found: "_" + "\n" * found[0].count("\n"), text)
    if deep := _DEEP_KEY.search(bare):
        number = bare.count("\n", 0, deep.start()) + 1
        raise FileError(
            "{name}, line {number}: there are too many dots outside quotes. "
            'A line looks like name = "text", with the text in quotes.',
            name=name,
            number=number,
        )
    return tomllib.loads(text)


def _mend(token: re.Match[str]) -> str:
    if token.lastgroup in ("keep", None):
        return token[0]
    if token["switch"] or token["space"]:
        return token[0].lower() if token["switch"] else " "
    inside = next(each for each in token.group("long", "double", "single") if each is not None)
    marks = '"' if token["long"] is None else '"""'
    return marks + re.sub(r'(?<!\\)"', r'\\"', inside) + marks


def _lower_keys(value: Any, name: str) -> Any:
    if isinstance(value, list):
        return [_lower_keys(each, name) for each in value]
    if isinstance(value, int) and abs(value) >= TOO_LONG:  # tomllib lets by 0xfff…
        raise FileError("{name} is damaged: a number in it has thousands of digits.", name=name)
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for key, each in value.items():
        if key.strip().lower() in table:
            raise FileError(
                "{name} has {key} in two spellings. Write it the same way.",
                name=name,
                key=quote(key),
            )
        table[key.strip().lower()] = _lower_keys(each, name)
    return table


def toml_value(value: object) -> str:
    """A string, a whole number, a switch or a list of them, written as TOML."""
    if isinstance(value, bool | int):
        return str(value).lower()
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(toml_value, value))}]"
    text = str(value).replace("\\", "\\\\").replace('"', '\\"')
    return '"' + re.sub(r"[\x00-\x1f\x7f]", lambda each: f"\\u{ord(each[0]):04x}", text) + '"'
