"""Players' names, and other short text that people give us."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

from domino.engine.errors import RulesError
from domino.engine.tiles import quote

LONGEST_TEXT = 100


def clean_text(text: object, what: str) -> str:
    """One line of text, fit to be shown and saved."""
    if not isinstance(text, str) or not text.strip():
        raise RulesError(f"{what} must be some text, not {quote(text)}.")
    line = " ".join(text.split())
    if len(line) > LONGEST_TEXT:
        raise RulesError(f"{what} is too long: {LONGEST_TEXT} characters is the most.")
    if any(unicodedata.category(each) in ("Cc", "Cs") or each in "\ufffe\uffff" for each in line):
        raise RulesError(f"{what}, {quote(text)}, holds a character that cannot be shown.")
    return line


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Unicode's normal form, a word at a time: in one go, a long run of accents takes minutes."""
    return re.sub(r"[^ \t\n]{1,500}", lambda word: unicodedata.normalize(form, word[0]), text)


def seat_names(names: Iterable[str] | None, players: int) -> tuple[str, ...]:
    """A name for each seat: those given, or else A, B, C and D."""
    if names is None:
        return tuple("ABCD"[:players])
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise RulesError(f'Give the names as a list, such as ["Ada", "Boris"], not {quote(names)}.')
    cleaned = tuple(clean_text(name, "A player's name") for name in names)
    if len(cleaned) != players:
        raise RulesError(f"{players} players need {players} names, not {len(cleaned)}.")
    return cleaned
