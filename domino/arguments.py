"""Checks on what a caller gives us: whole numbers, short text and seeds."""

import operator
import random
import unicodedata
from typing import Any

from domino.errors import DominoError, RulesError
from domino.text import quote

LONGEST_TEXT = 100
TOO_LONG = 10**4300  # the first number that Python refuses to write out


def whole_number(value: Any, what: str, least: int, most: int | None = None) -> int:
    """`value`, once it is known to be a whole number in the range. `what` is its name."""
    if hasattr(value, "__index__") and not isinstance(value, bool):
        number = operator.index(value)
        if least <= number < (TOO_LONG if most is None else most + 1):
            return number
    gaps = {"what": what, "least": least, "most": most, "value": quote(value)}
    if most is None:
        raise RulesError("{what} must be a whole number of {least} or more, not {value}.", **gaps)
    raise RulesError("{what} must be a whole number from {least} to {most}, not {value}.", **gaps)


def true_or_false(value: object, name: str) -> None:
    """Refuse anything else for a switch."""
    if not isinstance(value, bool):
        gaps = {"name": name, "value": quote(value)}
        raise RulesError("{name} must be True or False, not {value}.", **gaps)


def clean_text(text: object, what: str) -> str:
    """One line of text, fit to be shown and saved."""
    if not isinstance(text, str) or not text.strip():
        raise RulesError("{what} must be some text, not {text}.", what=what, text=quote(text))
    line = " ".join(text.split())
    gaps = {"what": what, "text": quote(text), "most": LONGEST_TEXT}
    if len(line) > LONGEST_TEXT:
        raise RulesError("{what} is too long: {most} characters is the most.", **gaps)
    if any(unicodedata.category(each) in ("Cc", "Cs") or each in "\ufffe\uffff" for each in line):
        raise RulesError("{what}, {text}, holds a character that cannot be shown.", **gaps)
    return line


def seeded(seed: int | None) -> random.Random:
    """A source of chance that a seed repeats. With no seed it differs each time."""
    if hasattr(seed, "__index__"):
        return random.Random(int(seed or 0))
    if seed is not None and not isinstance(seed, str):
        raise DominoError("A seed is a whole number, such as 7, not {seed}.", seed=quote(seed))
    return random.Random(seed)
