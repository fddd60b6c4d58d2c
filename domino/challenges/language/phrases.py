"""Goals and quantities are short phrases. This finds the function for one; nothing is evaluated."""

from __future__ import annotations

import difflib
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from domino.challenges.language.numbers import Number, read_number
from domino.challenges.scene import Scene
from domino.engine.moves import Move
from domino.engine.tiles import TILE_PATTERN, Hand, Tile
from domino.errors import DominoError
from domino.text import quote

T = TypeVar("T")
LONGEST_PHRASE = 400

_NUMBER = r"-?[\d.,/]{1,30}%?"
_TILE = f"(?:{TILE_PATTERN})"
_BOUNDS: dict[str, Callable[[Any, Any], bool]] = {
    "at least {}": operator.ge,
    "{} or more": operator.ge,
    "at most {}": operator.le,
    "{} or fewer": operator.le,
    "{} or less": operator.le,
    "more than {}": operator.gt,
    "fewer than {}": operator.lt,
    "less than {}": operator.lt,
    "not {}": operator.ne,
    "a multiple of {}": lambda value, n: bool(n) and value % n == 0,
    "exactly {}": operator.eq,
    "{}": operator.eq,
}
RANGE = "|".join(
    [*(form.format(_NUMBER) for form in _BOUNDS), f"{_NUMBER} to {_NUMBER}", "odd", "even"]
)


class Range(NamedTuple):
    """Some numbers: `5`, `at least 5`, `5 or fewer`, `3 to 5`, `a multiple of 5`, `odd`."""

    text: str

    def holds(self, value: Number) -> bool:
        """Whether a number is among them."""
        return _test(self.text)(value)

    def __str__(self) -> str:
        return self.text


@cache
def _test(text: str) -> Callable[[Number], bool]:
    if text in ("odd", "even"):
        return lambda value: value % 2 == (text == "odd")
    numbers = [read_number(each) for each in re.findall(_NUMBER, text)]
    if len(numbers) == 2:
        return lambda value: numbers[0] <= Fraction(value) <= numbers[1]
    compare = _BOUNDS[re.sub(_NUMBER, "{}", text)]
    return lambda value: compare(value, numbers[0])


def _whole(text: str, _: Scene) -> int:
    return int(text.replace(",", ""))


# What may stand in a phrase's gap, and how it is read.
_SLOTS: dict[str, tuple[str, Callable[[str, Scene], Any]]] = {
    "n": (r"\d{1,9}|\d{1,3}(?:,\d{3}){1,2}", _whole),
    "x": (_NUMBER, lambda text, _: read_number(text)),
    "numbers": (r"\d(?:(?:,| and|) \d)*", lambda text, _: [*map(int, re.findall(r"\d", text))]),
    "range": (RANGE, lambda text, _: Range(text)),
    "seat": (r"\w+", lambda text, scene: scene.seat(text)),
    "tile": (_TILE, lambda text, _: Tile.parse(text)),
    "tiles": (rf"{_TILE}(?:[,; ]{{1,2}}+{_TILE})*", lambda text, _: Hand(text)),
    "move": (r"(?:draw|pass|[\d\[(\U0001f031-\U0001f093]).*?", lambda text, _: Move.parse(text)),
    "end": ("left|right|up|down", lambda text, _: text),
    "word": (r"[\w-]+", lambda text, _: text),
    "text": (r".+?", lambda text, _: text),
}


def plain(phrase: str) -> str:
    """A phrase in lower case, with single spaces and without `the`."""
    if len(phrase) > LONGEST_PHRASE:
        raise DominoError(f"{quote(phrase)} is too long: {LONGEST_PHRASE} characters is the most.")
    return " ".join(word for word in phrase.lower().split() if word != "the").rstrip(".!?")


class Phrasebook(Generic[T]):
    """Functions by phrase. In a pattern `{n}` is a gap, and a part in `[…]` may be left out."""

    def __init__(self, what: str) -> None:
        self.what = what
        self.entries: dict[str, Callable[..., T]] = {}

    def __call__(self, *patterns: str) -> Callable[[Callable[..., T]], Callable[..., T]]:
        """Register a function of a scene and of what stands in the gaps."""

        def register(function: Callable[..., T]) -> Callable[..., T]:
            self.entries |= dict.fromkeys(patterns, function)
            return function

        return register

    def find(self, phrase: str, scene: Scene) -> Callable[[Scene], T] | None:
        """The function for a phrase, with its gaps filled in."""
        text = plain(phrase)
        for pattern, function in self.entries.items():
            if found := re.fullmatch(_regex(pattern), text):
                slots = re.findall(r"\{(\w+)\}", pattern)
                values = [
                    None if part is None else _SLOTS[slot][1](part, scene)
                    for slot, part in zip(slots, found.groups(), strict=True)
                ]
                return lambda scene: function(scene, *values)
        return None

    def unknown(self, phrase: str) -> DominoError:
        """The error for a phrase that is not in the book."""
        shown = [re.sub(r"\{(\w+)\}", lambda gap: gap[1].upper(), each) for each in self.entries]
        close = difflib.get_close_matches(plain(phrase), shown, n=3, cutoff=0.4)
        advice = f"The nearest are: {'; '.join(close)}." if close else ""
        return DominoError(
            f"{quote(phrase)} is not a {self.what} that the engine knows. {advice} "
            "`domino check --phrases` lists them all.".replace("  ", " ")
        )


@cache
def _regex(pattern: str) -> str:
    optional = pattern.replace("[", "(?:").replace("]", ")?")
    return re.sub(r"\{(\w+)\}", lambda gap: f"({_SLOTS[gap[1]][0]})", optional)
