"""Guess first: a question whose answer is shown only once the learner has given theirs."""

import math
import re
from collections.abc import Iterable
from fractions import Fraction
from numbers import Rational, Real

from domino.challenges.language import numbers
from domino.drawing import PAD, STILL_NOTE, Still, framed, render, svg
from domino.drawing.scenes import wrapped
from domino.errors import DominoError
from domino.text import N_, _, either, percent, quote
from domino.widgets.activities.exhibit import Exhibit
from domino.widgets.panel.panel import Panel

RIGHT, CLOSE, OTHER = N_("Spot on!"), N_("Close!"), N_("Thanks for guessing!")


class Guess(Panel):
    """The learner presses one of the `choices`, or with none types a number.

    Then they see the `answer`, `because`, and the picture `after` in place of `before`. A picture
    is anything that draws itself, or a function that gives one and is called when it is needed.
    For a `young` learner it can be read aloud, and its pictures name tiles in words.
    """

    def __init__(
        self,
        question: str,
        answer: object,
        *,
        choices: Iterable[object] = (),
        because: str = "",
        before: object = None,
        after: object = None,
        young: bool = False,
    ) -> None:
        if isinstance(choices, str) or not isinstance(choices, Iterable):
            raise DominoError("The choices must be a list, not {choices}.", choices=quote(choices))
        self.question, self.because = str(question), str(because)
        self.choices = list(dict.fromkeys(map(str, choices)))
        if self.choices and str(answer) not in self.choices:
            gaps = {"answer": quote(str(answer)), "choices": either(map(quote, self.choices))}
            raise DominoError("The answer, {answer}, must be a choice: {choices}.", **gaps)
        self._answer = answer
        self._number = Fraction() if self.choices else _as_number(answer)
        self._before = Exhibit(before, young=young)
        self._after = self._before if after is None else Exhibit(after, young=young)
        self.young = young
        self.turn = 0  # each pupil gets an empty box
        super().__init__()
        self.on_again("")
        self.refresh()

    def on_again(self, _value: str) -> None:
        """Hide the answer, for the next pupil."""
        self.guessed = self.answer = self.verdict = ""
        self.turn += 1
        self.remark = "", "info"
        if self.turn > 1:
            self.announce(self.question)

    def on_choose(self, place: str) -> None:
        """Guess one of the choices."""
        if not self.guessed:
            guessed, answer = self.choices[int(place)], str(self._answer)
            self._reveal(guessed, answer, RIGHT if guessed == answer else OTHER)

    def on_guess(self, _value: str) -> None:
        """Guess the number that was typed."""
        typed, value = " ".join(self.fields.get("guess", "").split()), self._number
        if self.guessed:
            return
        try:
            readings = numbers.readings(typed)
        except DominoError:
            self.say(_("Type your guess in figures, like 12, 1/3 or 40%."), "bad")
            return
        first = readings[0]
        if 0 < value < 1 and first.step and not first.is_per_cent and 1 < first.value <= 100:
            readings = [first.as_per_cent()]
            typed = f"{numbers.significant(first.value)}%"
        elif value > 1 and first.is_per_cent and "%" not in str(self._answer):
            readings = [first._replace(value=first.value * 100, step=None, is_per_cent=False)]
        is_right = any(each.stands_for(value) for each in readings)
        is_close = any(abs(each.value - value) <= abs(value) / 8 for each in readings)
        answer = self._written(readings[0].is_per_cent)
        self._reveal(typed, answer, RIGHT if is_right else CLOSE if is_close else OTHER)

    def _written(self, in_per_cent: bool) -> str:
        """The number as its author wrote it, or else in the way that the learner wrote theirs."""
        if isinstance(self._answer, str):
            return self._answer
        if in_per_cent:
            return percent(self._number)
        is_exact = isinstance(self._answer, Rational)
        return numbers.written(self._number if is_exact else float(self._number))

    def _reveal(self, guessed: str, answer: str, verdict: str) -> None:
        self._after.html()  # if it cannot be drawn, the guess is not taken
        self.guessed, self.answer, self.verdict = guessed, answer, _(verdict)
        both = _("You guessed {guess}. The answer is {answer}.", guess=guessed, answer=answer)
        self.say(f"{self.verdict} {both} {self.because}", "good" if verdict == RIGHT else "info")

    @staticmethod
    def halves(choice: str) -> tuple[int, int] | None:
        """The halves of a choice that names a tile, in the order written."""
        return (int(choice[0]), int(choice[2])) if re.fullmatch("[0-9]-[0-9]", choice) else None

    def render(self) -> str:
        """The question, and the answer only once there is a guess."""
        shown = (self._after if self.guessed else self._before).html()
        return render("widgets/activities/guess.html", it=self, shown=shown)

    def still(self) -> Still:
        """The question with its first picture."""
        lines = [_("Guess first: {question}", question=self.question)]
        lines += ["   ".join(f"○ {choice}" for choice in self.choices)] if self.choices else []
        if shown := self._before.still:
            words = " ".join([shown.description, _(STILL_NOTE)])
            return Still(shown.image, words, (*shown.caption, *lines, _(STILL_NOTE)))
        body, y = "", float(PAD)
        for line, size in zip(lines, (19, 16), strict=False):
            text, y = wrapped(line, y, size, svg.BOLD)
            body, y = body + text, y + 8
        return framed(body, y, " ".join(lines), _(STILL_NOTE))


def _as_number(answer: object) -> Fraction:
    if isinstance(answer, Rational) and not isinstance(answer, bool):
        return Fraction(int(answer.numerator), int(answer.denominator))
    if isinstance(answer, Real) and not isinstance(answer, bool) and math.isfinite(answer):
        return Fraction(float(answer))
    if isinstance(answer, str):
        try:
            return numbers.read_number(answer)
        except DominoError:
            pass
    raise DominoError("With no choices, the answer is a number, not {text}.", text=quote(answer))
