"""Marks a typed number. Text that is right in one reading and wrong in another gets a question."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from domino.challenges.language import numbers
from domino.challenges.language.facts import Fact, Slip
from domino.challenges.language.numbers import Number, Reading


class Mark(NamedTuple):
    """`right`, `wrong` or `more`; the reason; and the name of the slip behind a wrong number."""

    mark: str
    text: str
    slip: str = ""


class Marker(NamedTuple):
    """Marks answers to a fact. `in_per_cent` means that a bare `4` is 4%."""

    fact: Fact
    slips: Sequence[Slip]
    within: Number = -1
    in_per_cent: bool = False

    def mark(self, typed: str) -> Mark:
        """The mark for some text. Text that is no number raises a `NotationError`."""
        readings, value = numbers.readings(typed), self.fact.number
        first = readings[0]
        plain = self._judge(typed, readings)
        is_bare = first.step and not first.is_per_cent and 0 < first.value <= 100
        if not (is_bare and (self.in_per_cent or 0 < value < 1)):
            return plain or self._miss(f"{typed} is too {self._way(first)}.")
        said, share = f"{first.figures}%", first.as_per_cent()
        other = self._judge(said, [share])
        if plain and plain.mark == "right":
            return plain
        if other and other.mark != "wrong":
            ask = Mark("more", f"Do you mean {said}? Then add the % sign.")
            return other if self.in_per_cent else ask
        if plain:
            return plain
        if other:
            return other if self.in_per_cent else other._replace(text=f"{said}? {other.text}")
        if first.value < 1 or (first.value == 1 and not self.in_per_cent):
            return self._miss(f"{typed} is too {self._way(first)}.")
        if self.in_per_cent or self._way(share) == "high":
            return self._miss(f"{said} is too {self._way(share)}.")
        return self._miss(f"{typed} is too high, and {said} is too low.")

    def _judge(self, typed: str, readings: list[Reading]) -> Mark | None:
        """The mark of a number that is right, nearly right or a known slip."""
        value, right = self.fact.number, Mark("right", self.fact.working)
        closer = Mark(
            "more", f"{typed} is close. Give another digit or two, or the exact fraction."
        )
        if any(r.gives(value) or abs(r.value - Fraction(value)) <= self.within for r in readings):
            return right
        if any(each.gives_as_odds(value) for each in readings):
            return Mark("more", f"Is {typed} odds, or a division? Give the chance as a fraction.")
        if slip := self._slip(readings, lambda reading, wrong: reading.value == wrong):
            return slip
        slip = self._slip(readings, Reading.stands_for)
        if any(each.stands_for(value) for each in readings):
            return closer if slip else right
        if any(each.is_close(value) for each in readings):
            return closer
        return slip

    def _slip(self, typed: list[Reading], test: Callable[[Reading, Number], bool]) -> Mark | None:
        found = (slip for slip in self.slips if any(test(each, slip.value) for each in typed))
        return next((Mark("wrong", slip.why, slip.name) for slip in found), None)

    def _way(self, reading: Reading) -> str:
        return "high" if reading.value > self.fact.number else "low"

    def _miss(self, which_way: str) -> Mark:
        return Mark("wrong", f"{which_way} {self.fact.method}".strip())
