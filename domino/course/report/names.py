"""Which pupils of a class list a name could mean, however it was typed.

>>> roll = Roll(["Quill, Ada", "Lee, Sam", "Cole, Samantha"])
>>> roll.readings("ada Q"), roll.readings("Sam"), roll.whole("quillada")
({0}, {1, 2}, {0})
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from domino.text import normalized

MOST_WORDS = 8  # a longer name is matched only whole


def words(name: str, *, accents: bool = False) -> list[str]:
    """A name's words, without capitals, apostrophes or, unless they are wanted, accents."""
    plain = normalized("NFKC", name.replace("´", "'")).casefold()
    if not accents:
        plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", plain))
    letters = re.sub("['’‘`ʼ]", "", plain)
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()


def is_within(short: Sequence[str], full: Sequence[str]) -> bool:
    """Whether each word is a word of the fuller name, or the start of one, with none used twice."""
    left = sorted(full, key=len)
    for part in sorted(short, key=len, reverse=True):
        fitting = [word for word in left if part in _starts(word)]
        if not fitting:
            return False
        left.remove(fitting[0])
    return True


def _starts(word: str) -> set[str]:
    """A word, its initial and its short forms. Sam may be Samantha, but Ada is not Adam."""
    return {word, word[0], *(word[:length] for length in range(2, len(word) - 1))}


class Roll:
    """A class list, indexed so that a name is never compared with every pupil's."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._words = [words(name) for name in names]
        self._by_spelling: dict[str, set[int]] = defaultdict(set)
        self._by_start: dict[str, set[int]] = defaultdict(set)
        self._by_long_words: dict[frozenset[str], set[int]] = defaultdict(set)
        for at, own in enumerate(self._words):
            for cut in range(len(own)):  # the surname first or last, with the gaps closed
                self._by_spelling["".join(own[cut:] + own[:cut])].add(at)
            for start in {start for word in own for start in _starts(word)}:
                self._by_start[start].add(at)
            self._by_long_words[frozenset(word for word in own if word[1:])].add(at)

    def whole(self, name: str) -> set[int]:
        """The places of the pupils whose name this spells in full."""
        return set(self._by_spelling.get("".join(words(name)), ()))

    def readings(self, name: str) -> set[int]:
        """The places of all whom it could mean, whether it says more than the list or less."""
        given, whole = words(name), self.whole(name)
        if not 0 < len(given) <= MOST_WORDS:
            return whole
        starting = sorted((self._by_start.get(word, set()) for word in given), key=len)
        fuller = {at for at in starting[0] if is_within(given, self._words[at])}
        if whole:  # "Ada" may still be short for another's name; "Ada Quill" is not
            return whole if given[1:] else whole | fuller
        some = (each for n in range(len(given)) for each in combinations(given, n + 1))
        briefer = {at for each in some for at in self._by_long_words.get(frozenset(each), ())}
        return fuller | {at for at in briefer if is_within(self._words[at], given)}

    def is_clear(self, name: str, readings: set[int]) -> bool:
        """Whether there is one reading, which rests on more than initials and short forms."""
        if len(readings) != 1:
            return False
        (at,) = readings
        shared = set(words(name)) & set(self._words[at])
        return at in self.whole(name) or any(len(w) > 1 or not w.isascii() for w in shared)
