"""A made-up language with no Latin letter, so that any English left on a screen was not marked.

It is built as a real one would be, from what Babel extracts.
"""

import functools
import gettext
import io
import re
import string
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.mofile import write_mo

from scripts.messages import extract

ROOT = Path(__file__).parents[2]
_LETTERS = "авсԁеғԍһіјкӏмпорԛгѕтцѵԝхуз"
_STRANGE = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_PYTHON = re.compile(r"sum\([^)]* for tile in hand\)")  # which worksheet 19 asks about
_READ_OUT = ("alt", "aria-label", "aria-valuetext", "placeholder", "title")


@functools.cache
def extracted():
    """Every marked message in the package."""
    return extract(locale="ru")  # for its three plural forms


def strange(message):
    """A message in the made-up letters, with its gaps kept."""
    parts = re.split(r"(\{[^{}]*\}|%\(\w+\)s)", message)
    return "".join(part if at % 2 else part.translate(_STRANGE) for at, part in enumerate(parts))


@functools.cache
def catalogue():
    messages, compiled = extracted(), io.BytesIO()
    for message in messages:
        if message.pluralizable:
            one, many = map(strange, message.id)
            message.string = (one, many, many)
        elif message.id:
            message.string = strange(message.id)
    write_mo(compiled, messages)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.read = []

    def handle_starttag(self, tag, attributes):
        self.read += [value for name, value in attributes if name in _READ_OUT and value]

    def handle_data(self, data):
        if self.cdata_elem not in ("style", "script"):
            self.read.append(data)


def english(shown, allowed=""):
    """The Latin words that a person would read or hear in some text, HTML or SVG.

    A single capital is a seat. `allowed` has the words that are notation, or somebody's own.
    """
    reader = _Reader()
    reader.feed(str(shown))
    reader.close()
    words = set(re.findall(r"[A-Za-z]{2,}|[a-z]", _PYTHON.sub("", " ".join(reader.read))))
    return sorted(words - set(re.findall(r"[A-Za-z]+", allowed)))
