"""Numbers as people type them: `7/18`, `14/36`, `0.389`, `0,389`, `38.9%`, `1 in 345`."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from domino.engine.errors import NotationError
from domino.engine.names import normalized
from domino.engine.tiles import quote

Number: TypeAlias = int | Fraction | float

_UNITS = r"(?:points?|pips?|tiles?|hands?|rounds?|games?|draws?|doubles?|ways?|lines?|times?)"
_OVER = r"\s*(?:/|:|÷|out of|in)\s*"
_GROUPED = r"[1-9]\d{0,2}([ ,.'’_])\d{3}(?:\1\d{3})*"


class Reading(NamedTuple):
    """What some text may mean. A decimal has the `step` of its last digit; a fraction has none."""

    value: Fraction
    step: Fraction | None = None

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


def readings(typed: object) -> list[Reading]:
    """Every number that some text may mean, the likeliest first. `1,184` has two."""
    text = _plain(str(typed))
    sign = -1 if text.startswith("-") else 1
    text = text.removeprefix("-").removeprefix("+").strip()
    text, per_cent = re.subn(r"\s*(?:%|per ?cent)$", "", text)
    scale = Fraction(sign, 100 if per_cent else 1)
    found = [] if len(text) > 60 else _fractions(text) or _decimals(text)
    if not found:
        raise NotationError(
            f"{quote(str(typed).strip())} is not a number that can be read. "
            "Type it in figures, like 15, 7/18, 0.389 or 38.9%."
        )
    return [Reading(value * scale, step and step * abs(scale)) for value, step in found]


def read_number(typed: object) -> Fraction:
    """The likeliest meaning of some text."""
    return readings(typed)[0].value


def gives(typed: object, value: Number) -> bool:
    """Whether some text, read in any of its ways, is the value."""
    return any(reading.gives(value) for reading in readings(typed))


def written(value: Number) -> str:
    """`1,184,040`, `7/18 (about 0.389)` or `about 0.00158`."""
    if value == int(value):
        return f"{int(value):,}"
    decimal = f"{float(value):,.1f}" if abs(float(value)) >= 100 else _three_digits(float(value))
    about = decimal if gives_exactly(decimal, value) else f"about {decimal}"
    return about if isinstance(value, float) or value.denominator > 10**7 else f"{value} ({about})"


def gives_exactly(decimal: str, value: Number) -> bool:
    """Whether a decimal has lost nothing of the value."""
    return float(decimal.replace(",", "")) == float(value)


def _three_digits(value: float) -> str:
    places = 2 - int(f"{value:e}".partition("e")[2])
    return f"{value:.{places}f}".rstrip("0").rstrip(".") if places > 0 else f"{value:.0f}"


def _plain(text: str) -> str:
    """Without the words and signs that people put round a number."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = normalized("NFKC", text).lower().translate(str.maketrans("⁄∕−–", "//--"))
    text = re.sub(r"^(?:[=≈~]|about)\s*", "", " ".join(text.split()))
    return re.sub(rf"\s*{_UNITS}$", "", text.rstrip("."))


def _fractions(text: str) -> list[Reading]:
    parts = re.split(_OVER, text)
    if len(parts) != 2:
        return []
    mixed = re.fullmatch(r"(\d+) (\d{1,2})", parts[0])
    whole, top = (int(mixed[1]), mixed[2]) if mixed else (0, parts[0])
    tops, bottoms = _decimals(top), _decimals(parts[1])
    if bottoms and not bottoms[0].value:
        raise NotationError("A fraction cannot have 0 underneath.")
    return [Reading(whole + above.value / below.value) for above in tops for below in bottoms]


def _decimals(text: str) -> list[Reading]:
    found = []
    if plain := re.fullmatch(r"(\d*)[.,·](\d+)|(\d+)", text):
        found.append(_decimal(plain[1] or plain[3] or "", plain[2] or ""))
    grouped = re.fullmatch(rf"{_GROUPED}(?:(?!\1)[.,](\d+))?", text)
    if grouped:
        whole = text[: grouped.start(2) - 1] if grouped[2] else text
        reading = _decimal(re.sub(r"\D", "", whole), grouped[2] or "")
        found.insert(len(found) if grouped[1] == "." else 0, reading)
    if power := re.fullmatch(r"(\d+)(?:[.,](\d+))?e([-+]?\d{1,2})", text):
        value, step = _decimal(power[1], power[2] or "")
        scale = Fraction(10) ** int(power[3])
        found.append(Reading(value * scale, step and step * scale))
    return found


def _decimal(whole: str, part: str) -> Reading:
    step = Fraction(1, 10 ** len(part))
    return Reading(int(whole + part) * step, step)
