"""Marks a typed number. Text that is right in one reading and wrong in another gets a question."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from domino.challenges.language import Fact, Slip, joined, numbers
from domino.challenges.language.numbers import Number, Reading
from domino.challenges.model import Challenge
from domino.engine import Round, Verdict
from domino.text import N_, _, percent


class Feedback(NamedTuple):
    """An answer is `right`, `wrong`, or neither (`more`), and why. A move has a `line` to show."""

    mark: str
    text: str
    slip: str = ""  # its id
    verdict: Verdict | None = None
    line: tuple[Round, ...] = ()


def right_number(challenge: Challenge) -> Number:
    """The engine's answer; for a stated fact, the author's."""
    return challenge.fact.number if challenge.fact else numbers.read_number(challenge.answer)


class Marker(NamedTuple):
    """Marks answers to a fact. `in_per_cent` means that a bare `4` is 4%."""

    fact: Fact
    within: Number = -1
    in_per_cent: bool = False

    @staticmethod
    def of(challenge: Challenge) -> Marker:
        """The author's slips come before the usual ones, and take their ids from them."""
        fact = challenge.fact or Fact(right_number(challenge), "")
        ids = {slip.value: slip.id for slip in fact.slips}
        foreseen = [(numbers.read_number(text), why) for text, why in challenge.slips]
        own = (Slip(value, ids.get(value, ""), why) for value, why in foreseen)
        fact = Fact(fact.value, fact.working, fact.method, *own, *fact.slips)
        within = numbers.read_number(challenge.within) if challenge.within else -1
        return Marker(fact, within, "%" in challenge.answer)

    def accepts(self, readings: list[Reading]) -> bool:
        """Whether one of them is the value, or is within what is allowed."""
        value, exact = self.fact.number, Fraction(self.fact.number)
        return any(each.gives(value) or abs(each.value - exact) <= self.within for each in readings)

    def mark(self, typed: str) -> Feedback:
        """The mark for some text. Text that is no number raises a `NotationError`."""
        readings, value = numbers.readings(typed), self.fact.number
        first, plain = readings[0], self._judge(typed, readings)
        is_bare = first.step and not first.is_per_cent and 0 < first.value <= 100
        if not (is_bare and (self.in_per_cent or 0 < value < 1)):
            return plain or self._miss(typed, first)
        share, places = first.as_per_cent(), len(str((first.step or 1).denominator)) - 1
        said = percent(share.value, places, plain=True)
        other = self._judge(said, [share])
        if plain and (plain.mark == "right" or not other or other.mark == "wrong"):
            return plain
        if other and self.in_per_cent:
            return other
        if other and other.mark == "wrong":
            return other._replace(text=f"{said}? {other.text}")
        if other:
            return Feedback("more", _("Do you mean {share}? Then add the % sign.", share=said))
        if first.value < 1 or (first.value == 1 and not self.in_per_cent):
            return self._miss(typed, first)
        if self.in_per_cent or share.value > value:
            return self._miss(said, share)
        neither = _("{number} is too high, and {share} is too low.", number=typed, share=said)
        return Feedback("wrong", joined(neither, self.fact.method))

    def _judge(self, typed: str, readings: list[Reading]) -> Feedback | None:
        """The mark of a number that is right, nearly right or a known slip."""
        value, right = self.fact.number, Feedback("right", self.fact.working)
        if self.accepts(readings):
            return right
        if any(each.gives_as_odds(value) for each in readings):
            question = N_("Is {number} odds, or a division? Give the chance as a fraction.")
            return Feedback("more", _(question, number=typed))
        if slip := self._slip(readings, lambda reading, wrong: reading.value == wrong):
            return slip
        slip = self._slip(readings, Reading.stands_for)
        stands = any(each.stands_for(value) for each in readings)
        if stands and not slip:
            return right
        if stands or any(each.is_close(value) for each in readings):
            advice = N_("{number} is close. Give another digit or two, or the exact fraction.")
            return Feedback("more", _(advice, number=typed))
        return slip

    def _slip(self, typed: list[Reading], test: Callable[..., bool]) -> Feedback | None:
        found = (slip for slip in self.fact.slips if any(test(each, slip.value) for each in typed))
        return next((Feedback("wrong", slip.why, slip.id) for slip in found), None)

    def _miss(self, typed: str, reading: Reading) -> Feedback:
        is_high = reading.value > self.fact.number
        way = N_("{number} is too high.") if is_high else N_("{number} is too low.")
        return Feedback("wrong", joined(_(way, number=typed), self.fact.method))
