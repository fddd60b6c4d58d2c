"""Goals and quantities are short phrases. This finds the function for one; nothing is evaluated."""

import difflib
import operator
import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Generic, TypeVar

from domino.challenges.language.numbers import Number, read_number
from domino.challenges.scene import Scene
from domino.engine import Move
from domino.engine.tiles import TILE_PATTERN, Hand, Tile
from domino.errors import DominoError
from domino.text import N_, _, quote

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
LONGEST_PHRASE = 400

_GAP = re.compile(r"\{(\w+)\}")
_NUMBER = r"-?[\d.,/]{1,30}%?"
_TILE = f"(?:{TILE_PATTERN})"
# By the form that an author types: its test of a value, and how it is said to a learner.
_RANGES: dict[str, tuple[Callable[..., bool], str]] = {
    "at least {}": (operator.ge, N_("at least {n}")),
    "{} or more": (operator.ge, N_("{n} or more")),
    "at most {}": (operator.le, N_("at most {n}")),
    "{} or fewer": (operator.le, N_("{n} or fewer")),
    "{} or less": (operator.le, N_("{n} or less")),
    "more than {}": (operator.gt, N_("more than {n}")),
    "fewer than {}": (operator.lt, N_("fewer than {n}")),
    "less than {}": (operator.lt, N_("less than {n}")),
    "not {}": (operator.ne, N_("not {n}")),
    "a multiple of {}": (lambda value, n: bool(n) and value % n == 0, N_("a multiple of {n}")),
    "exactly {}": (operator.eq, N_("exactly {n}")),
    "{}": (operator.eq, "{n}"),
    "{} to {}": (lambda value, least, most: least <= value <= most, N_("{n} to {most}")),
    "odd": (lambda value: value % 2 == 1, N_("odd")),
    "even": (lambda value: value % 2 == 0, N_("even")),
}
RANGE = "|".join(form.replace("{}", _NUMBER) for form in _RANGES)


class Range:
    """Some numbers: `5`, `at least 5`, `5 or fewer`, `3 to 5`, `a multiple of 5`, `odd`."""

    def __init__(self, text: str) -> None:
        self.text, self._bounds = text, [*map(read_number, re.findall(_NUMBER, text))]
        self._test, self._label = _RANGES[re.sub(_NUMBER, "{}", text)]

    def holds(self, value: Number) -> bool:
        """Whether a number is among them."""
        return self._test(value, *self._bounds)

    def __str__(self) -> str:
        bounds = zip(("n", "most"), re.findall(_NUMBER, self.text), strict=False)
        return _(self._label, **dict(bounds))


# What may stand in a phrase's gap, and how it is read.
_SLOTS: dict[str, tuple[str, Callable[[str, Scene], Any]]] = {
    "n": (r"\d{1,9}|\d{1,3}(?:,\d{3}){1,2}", lambda text, _: int(text.replace(",", ""))),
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


def joined(*sentences: str) -> str:
    """Whole sentences as a passage. Any of them may be empty."""
    return " ".join(filter(None, sentences))


def plain(phrase: str) -> str:
    """A phrase in lower case, with single spaces and without `the`."""
    if len(phrase) > LONGEST_PHRASE:
        too_long = N_("{what} is too long: {most} characters is the most.")
        raise DominoError(too_long, what=quote(phrase), most=LONGEST_PHRASE)
    return " ".join(word for word in phrase.lower().split() if word != "the").rstrip(".!?")


class Phrasebook(Generic[T]):
    """Functions by phrase. In a pattern `{n}` is a gap, and a part in `[…]` may be left out."""

    def __init__(self, not_known: str) -> None:
        self._not_known = not_known
        self._meanings: dict[str, str] = {}
        self._functions: dict[str, Callable[..., T]] = {}

    def __call__(self, patterns: str, meaning: str, **more: object) -> Callable[[F], F]:
        """Register a function of a scene, the gaps and any `more`, under `pattern | synonym`."""
        self._meanings |= dict.fromkeys(patterns.split(" | "), meaning)

        def register(function: F) -> F:
            self._functions |= dict.fromkeys(patterns.split(" | "), partial(function, **more))
            return function

        return register

    def meanings(self) -> dict[str, str]:
        """What each pattern means, by the pattern with its gaps in capitals."""
        shown = partial(_GAP.sub, lambda gap: gap[1].upper())
        return {shown(pattern): _(meaning) for pattern, meaning in self._meanings.items()}

    def find(self, phrase: str, scene: Scene) -> Callable[[Scene], T] | None:
        """The function for a phrase, with its gaps filled in."""
        text = plain(phrase)
        for pattern in self._meanings:
            if found := re.fullmatch(_regex(pattern), text):
                gaps = zip(_GAP.findall(pattern), found.groups(), strict=True)
                values = [part and _SLOTS[slot][1](part, scene) for slot, part in gaps]
                return lambda scene: self._functions[pattern](scene, *values)
        return None

    def unknown(self, phrase: str) -> DominoError:
        """The error for a phrase that is not in the book."""
        close = "; ".join(difflib.get_close_matches(plain(phrase), self.meanings(), 3, 0.4))
        advice = close and _("The nearest are: {phrases}.", phrases=close)
        rest = _("`domino check --phrases` lists them all.")
        return DominoError(joined(_(self._not_known, phrase=quote(phrase)), advice, rest))


@cache
def _regex(pattern: str) -> str:
    optional = pattern.replace("[", "(?:").replace("]", ")?")
    return _GAP.sub(lambda gap: f"({_SLOTS[gap[1]][0]})", optional)
