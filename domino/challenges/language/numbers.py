"""Numbers as people type them: `7/18`, `14/36`, `0.389`, `0,389`, `38.9%`, `1 in 345`."""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from domino.errors import NotationError
from domino.locale.languages import languages
from domino.text import _, figure, language, normalized, quote

Number: TypeAlias = int | Fraction | float


def _or(kind: str, english: str) -> str:
    """Such words in any of the course's languages, for a class may be mixed."""
    theirs = (each.answers[kind] for each in languages().values() if kind in each.answers)
    return f"(?:{'|'.join([english, *theirs])})"


_LETTER = r"[^\W\d_]"
_ABOUT = _or("roughly", "about|around|roughly|approx(?:imately)?|nearly|almost|or so")
_ROUGHLY = rf"[≈~]|\b{_ABOUT}\b\.?"
_BEFORE = "^(?:" + _or("before", r"=|±|\+ ?/? ?-|plus or minus|exactly|it is|it's|an?\b") + " ?)+"
_THINGS = _or(
    "units",
    r"(?:of (?:all |the )*)?(?:point|pt|pip|dot|spot|tile|piece|hand|round|game|draw|double|way"
    r"|line|ring|time|end|number|throw|chance)s?|domino(?:es|s)?|halves|tries|left|in all"
    r"|in total|on average",
)
_UNITS = rf"(?<!{_LETTER}){_THINGS}(?!{_LETTER}| ?\d)"  # or `4 times 500` would become 4 500
_OVER = rf"\s*({_or('over', '/|:|÷|out of|in every|in|of|over')})\s*"
_ODDS = rf"(?<=\d) {_or('odds', ':')} (?=\d)"
_PER_CENT = rf" ?{_or('per_cent', '%|per ?cent|percentage|pc')}$"
_GROUPED = r"[1-9]\d{0,2}([ ,.'’_])\d{3}(?:\1\d{3})*"


class Reading(NamedTuple):
    """What some text may mean. A decimal has the `step` of its last digit; a fraction has none."""

    value: Fraction
    step: Fraction | None = None
    parts: tuple[Reading, Reading] | None = None  # above and below the line of a fraction
    joint: str = ""  # what stood between those two
    is_per_cent: bool = False
    is_rough: bool = False  # said with "about"

    def as_per_cent(self) -> Reading:
        """The same figures with a % sign after them."""
        step = self.step and self.step / 100
        return self._replace(value=self.value / 100, step=step, parts=None, is_per_cent=True)

    @property
    def digits(self) -> int:
        """How many significant digits a decimal was given to."""
        return len(str(abs(self.value) // self.step).lstrip("0")) if self.step else 0

    def is_near(self, value: Number) -> bool:
        """Whether it is the value rounded, or from three digits on the value cut short."""
        gap = abs(Fraction(value)) - abs(self.value)
        if self.step is None or value * self.value < 0:
            return False
        return abs(gap) <= self.step / 2 or (self.digits >= 3 and 0 <= gap < self.step)

    def gives(self, value: Number) -> bool:
        """Whether it is the value: exactly, or to two digits or more if the value is not whole."""
        if self.value == value:
            return True
        if isinstance(value, float) and abs(self.value - Fraction(value)) <= abs(value) * 1e-9:
            return True
        return value != int(value) and self.digits >= 2 and self.is_near(value)

    def stands_for(self, value: Number) -> bool:
        """Whether it is the value to two digits, however put: `0.055`, `9 in 10`, `1 in 10.2`."""
        if self.gives(value) or value == int(value):
            return self.gives(value)
        if self.parts:
            above, below = self.parts
            if below.value in (10, 100, 1000) and above.stands_for(value * below.value):
                return True
            is_measured = above.value == 1 or below.value != int(below.value)
            return is_measured and below.stands_for(above.value / value)
        if not self.step or self.value in (0, 1):
            return False
        step = self.step if self.digits >= 2 else self.step / 10  # 0.9 is 0.90
        return self._replace(step=step).is_near(value) or 0 <= value - self.value < step

    def is_close(self, value: Number) -> bool:
        """Whether it may be the value, put too roughly to tell: `0.4`, `1 in 8`, `about 30%`."""
        exact = Fraction(value)
        gap = exact - self.value
        if value == int(value) or self.value in (0, 1):
            return False
        if self.is_rough and abs(gap) <= exact / 8:
            return True
        if self.parts and self.joint[0].isalpha():
            above, below = self.parts
            return (
                (above.value == 1 and below.is_near(1 / exact))
                or (below.value in (10, 100) and above.is_close(value * below.value))
                or abs(gap) <= exact / 50
            )
        return self.is_near(value) or bool(self.step and 0 <= gap < self.step <= Fraction(1, 100))

    def gives_as_odds(self, value: Number) -> bool:
        """Whether it is the odds for or against a chance, as `1:3` and `3:1` are for 1/4."""
        share = self.value / (1 + self.value) if self.joint == ":" and self.value > 0 else None
        return share is not None and value in (share, 1 - share)


def readings(typed: object) -> list[Reading]:
    """Every number that some text may mean, the likeliest first. `1,184` has two."""
    return _readings(typed, language().decimal)


def _readings(typed: object, point: str) -> list[Reading]:
    text, is_rough = _plain(str(typed))
    sign = -1 if text.startswith("-") else 1
    text = text.removeprefix("-").removeprefix("+").strip()
    text, per_cent = re.subn(_PER_CENT, "", text)
    found = [] if len(text) > 60 else _fractions(text, point) or _decimals(text, point)
    if not found:
        fault = _("{text} is not a number that can be read.", text=quote(str(typed).strip()))
        advice = _("Type it in figures, like 15, 7/18, 0.389 or 38.9%.")
        raise NotationError(f"{fault} {advice}")
    found = [each._replace(is_rough=is_rough) for each in found]
    found = [each.as_per_cent() for each in found] if per_cent else found
    return found if sign > 0 else [each._replace(value=-each.value, parts=None) for each in found]


def read_number(typed: object) -> Fraction:
    """The likeliest meaning of an author's text, which is the same whoever reads the challenge."""
    return _readings(typed, ".")[0].value


def gives(typed: object, value: Number) -> bool:
    """Whether some text, read in any of its ways, is the value."""
    return any(reading.gives(value) for reading in readings(typed))


def written(value: Number) -> str:
    """`1,184,040`, `7/18 (about 0.389)` or `about 0.00158`."""
    if value == int(value):
        return figure(int(value))
    exact = float(value)
    short = round(exact, 1) if abs(exact) >= 100 else float(f"{exact:.3g}")
    decimal = figure(short, 1) if abs(exact) >= 100 else significant(short)
    about = decimal if short == exact else _("about {number}", number=decimal)
    return about if isinstance(value, float) or value.denominator > 10**7 else f"{value} ({about})"


def significant(value: Number, digits: int = 6) -> str:
    """A decimal of at most so many digits."""
    short = Decimal(f"{float(value):.{digits}g}")
    return figure(float(short), len(f"{short:f}".partition(".")[2]))


def _plain(text: str) -> tuple[str, bool]:
    """Without the words and signs that people put round a number; and whether it is "about"."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = normalized("NFKC", text).lower().translate(str.maketrans("⁄∕−–", "//--"))
    text, rough = re.subn(_ROUGHLY, " ", " ".join(text.split()).rstrip(".!?"))
    text = " ".join(re.sub(_UNITS, " ", text).split())
    return re.sub(_BEFORE, "", re.sub(_ODDS, ":", text)), bool(rough)


def _fractions(text: str, point: str) -> list[Reading]:
    parts = re.split(_OVER, text)
    if len(parts) != 3:
        return []
    mixed = re.fullmatch(r"(\d+) (\d{1,2})", parts[0])
    whole, top = (int(mixed[1]), mixed[2]) if mixed else (0, parts[0])
    tops, bottoms = _decimals(top, point), _decimals(parts[2], point)
    if not all(below.value for below in bottoms):
        raise NotationError("A fraction cannot have 0 underneath.")
    return [
        Reading(whole + a.value / b.value, parts=None if mixed else (a, b), joint=parts[1])
        for a in tops
        for b in bottoms
    ]


def _decimals(text: str, point: str) -> list[Reading]:
    found = []
    if plain := re.fullmatch(r"(\d*)[.,·](\d+)|(\d+)", text):
        found.append(_decimal(plain[1] or plain[3] or "", plain[2] or ""))
    grouped = re.fullmatch(rf"{_GROUPED}(?:(?!\1)[.,](\d+))?", text)
    if grouped:
        whole = text[: grouped.start(2) - 1] if grouped[2] else text
        reading = _decimal(re.sub(r"\D", "", whole), grouped[2] or "")
        found.insert(len(found) if grouped[1] in (".", point) else 0, reading)
    if power := re.fullmatch(r"(\d+)(?:[.,](\d+))?e([-+]?\d{1,2})", text):
        found.append(_decimal(power[1], power[2] or "", int(power[3])))
    return found


def _decimal(whole: str, part: str, power: int = 0) -> Reading:
    step = Fraction(10) ** (power - len(part))
    return Reading(int(whole + part) * step, step)
