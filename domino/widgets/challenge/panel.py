"""One challenge on the table: what challenges and practice have in common."""

from collections.abc import Callable
from typing import Any, ClassVar

from domino.challenges.attempt import Attempt
from domino.challenges.marking import Feedback
from domino.challenges.model import Challenge
from domino.challenges.progress.file import progress
from domino.challenges.progress.stars import Learner, Work
from domino.challenges.scene import CALL
from domino.engine import Move, Round, Verdict
from domino.text import _
from domino.widgets.tabletop.tabletop import Tabletop

PACE = 1.0  # seconds between the moves of a line that is played out


class ChallengePanel(Tabletop):
    """Hands answers to the judge, plays out what follows, and keeps the stars.

    Each learner has a desk of their own, which waits as it is while somebody else has a turn.
    A subclass's `__init__` ends with this one's.
    """

    DESK: ClassVar[tuple[str, ...]] = (
        *("attempt", "key", "worked", "done", "at", "ticked", "marks"),
        *("in_sight", "coming", "feedback", "picking", "is_helped"),
    )
    is_practice = False
    flaw = ""  # why the challenge cannot be played
    in_sight: Round | None
    coming: list[Round]  # the positions of a line that are still to be shown
    feedback: Feedback | None

    def __init__(self) -> None:
        super().__init__()
        self.progress = progress()
        self.opened = 0  # how many times a level has begun: a new one gets an empty answer box
        self.learner = self._current()
        self._is_pressed = False  # since the last repaint
        self._desks: dict[str, dict[str, Any]] = {}  # those that wait, by the learner's id
        self.start()
        self.refresh()
        self.progress.followers.append(self.refresh)

    def start(self) -> None:
        """Set out all that `DESK` names for a learner who has just come."""
        raise NotImplementedError

    def handler(self, verb: str) -> Callable[[str], None]:
        """A press belongs to the learner whose name was on the page when it was made."""
        seen = self.fields.pop("learner", self.learner.id)
        if verb in ("wake", "tick", "narrow"):
            return super().handler(verb)
        if seen != self.learner.id and seen in self._desks:
            self._turn_to(Learner(seen))
        elif seen != self.learner.id and self.learner.name:
            return self.on_wake  # the page had no name on it, and no desk waits for that
        register, id = self.progress.read(), self.learner.id
        self.learner = register.find(id) if id else register.called("") or self.learner
        self._catch_up()
        self.remark, self._is_pressed = ("", "info"), True
        return super().handler(verb)

    def on_wake(self, _: str) -> None:
        """Somebody else may be learning by now."""

    def refresh(self) -> None:
        """Draw the desk of whoever is learning now."""
        current = self._current()
        if current.id != self.learner.id and (self.learner.id or current.name):
            name = self.learner.name or _("the learner before")
            late = _("The learner has just changed. That last press counted for {name}.", name=name)
            self.remark = late if self._is_pressed else "", "info"
            self._turn_to(current)
            self.announce(f"{self.whose}.")
        self.learner, self._is_pressed = current, False
        self._catch_up()
        super().refresh()

    def begin(self, attempt: Attempt, key: str) -> None:
        """Put a challenge on the table; `key` is where its stars are kept."""
        self.attempt, self.key = attempt, key
        self.worked = ""  # the solution, once it has been asked for
        self.done = False
        self.is_helped = False  # whether a hint has come since the last feedback
        self.opened += 1
        self.at = min(1, len(attempt.challenge.record))  # the move in sight in a game's record
        self.ticked: set[int] = set()
        self.marks: dict[int, str] = {}  # what each choice or move turned out to be
        attempt.restart()
        self._clear()

    @property
    def challenge(self) -> Challenge:
        """The challenge on the table."""
        return self.attempt.challenge

    @property
    def tried(self) -> str:
        """The choice to put in a picture's gap: the last that was judged, or the solution."""
        choices = self.challenge.choices
        if self.worked and not self.feedback:
            return next(each.text for each in choices if each.right)
        wrong = [at for at, mark in self.marks.items() if mark == "wrong" and not self.done]
        return choices[(wrong or [*self.marks])[-1]].text if self.marks else ""

    @property
    def whose(self) -> str:
        """Whose stars are at stake."""
        name = self.learner.name
        return _("Stars for {name}", name=name) if name else _("Stars with no name")

    @property
    def game(self) -> Round:
        """The position in sight."""
        return self.in_sight or self.challenge.scene.game

    @property
    def is_aside(self) -> bool:
        """Whether the table shows a mistake or the solution, and not the learner's position."""
        return not self.coming and not self.done and self.in_sight is not self.attempt.game

    @property
    def is_ready(self) -> bool:
        """Whether the table waits for the learner's move or call."""
        busy = self.done or self.coming or self.is_aside or self.attempt.claiming
        return self.challenge.kind in ("move", "plan") and not busy

    @property
    def can_move(self) -> bool:
        """Whether the learner may lay a tile, draw or pass."""
        game = self.game if self.is_ready else None
        return game is not None and not game.is_over and game.turn == self.challenge.scene.you

    def play(self, move: Move) -> None:
        """Judge a legal move against the goal."""
        self._show(self.attempt.play(move))

    def refused(self, verdict: Verdict) -> None:
        """An illegal move is a mistake too. The table has already announced it."""
        self._show(self.attempt.play(verdict.move), aloud=False)

    def on_muggins(self, _: str) -> None:
        """Call "Muggins!"."""
        if self.is_ready:
            self.put_down()
            self._show(self.attempt.play(CALL))

    def on_answer(self, _: str) -> None:
        """Judge the number in the box."""
        if not self.done and (self.challenge.kind == "number" or self.attempt.claiming):
            self._show(self.attempt.answer(self.fields.get("answer", "")))

    def on_choose(self, place: str) -> None:
        """Make a choice; where several are wanted, tick or untick one."""
        at = int(place)
        if self.done or at >= len(self.challenge.choices):
            return
        if self.challenge.pick_all:
            self.ticked ^= {at}
        self.marks.pop(at, None)  # so the marks are in the order that they were given
        if not self.challenge.pick_all:
            self.marks[at] = self._show(self.attempt.choose([at])).mark

    def on_check(self, _: str) -> None:
        """Judge the choices that are ticked."""
        if not self.done and self.challenge.choices:
            self._show(self.attempt.choose(self.ticked))
            choices = self.challenge.choices
            self.marks |= {at: "right" if choices[at].right else "wrong" for at in self.ticked}
            self.ticked = {at for at in self.ticked if choices[at].right}

    def on_look(self, number: str) -> None:
        """Show the table after a move of the record."""
        self.at = max(0, min(int(number), len(self.challenge.record)))
        self.feedback = self.feedback if self.done else None

    def on_spot(self, _: str) -> None:
        """Say that the move in sight is the illegal one."""
        if self.at and not self.done:
            self.marks[self.at] = self._show(self.attempt.spot(self.at)).mark

    def on_hint(self, _: str) -> None:
        if not self.done and (hint := self.attempt.hint()):
            self.is_helped = True
            self.announce(hint)
            self._keep(hints=1)

    def on_solution(self, _: str) -> None:
        """Show the worked solution, and play it out."""
        if self.done:
            return
        if not self.attempt.gave_up:
            self._keep(solutions=1)
        solution = self.attempt.give_up()
        self._clear()
        self.worked, self.coming = solution.text, list(solution.line)
        self.at = next((n for n, e in enumerate(self.challenge.record, 1) if not e.verdict), 0)
        self.announce(self.worked)

    def on_back(self, _: str) -> None:
        """Take a mistake back."""
        if not self.done:
            self._clear()

    def on_reset(self, _: str) -> None:
        """Go back to the first position."""
        if not self.done:
            self.attempt.restart()
            self._clear()

    def pause(self) -> float | None:
        """A line is played out one move at a time."""
        return PACE if self.coming else None

    def on_tick(self, _: str) -> None:
        """Show the line's next move."""
        if self.coming:
            self.in_sight = self.coming.pop(0)

    def solved(self) -> None:
        """The challenge has just been solved."""

    def _clear(self) -> None:
        self.in_sight = self.attempt.game
        self.coming, self.feedback = [], None
        self.put_down()

    def _show(self, feedback: Feedback, *, aloud: bool = True) -> Feedback:
        self.feedback, self.is_helped = feedback, False
        if feedback.line:
            self.in_sight, *self.coming = feedback.line
        if aloud:
            self.announce({"right": _("Right!"), "wrong": _("Not yet.")}.get(feedback.mark, ""))
            self.announce(feedback.text)
        if feedback.mark == "wrong":
            self._keep(wrong=1, slip=feedback.slip)
        if feedback.mark == "right":
            self.done = True
            self.announce(self.challenge.after)
            self._keep(stars=self.attempt.stars)
            self.solved()
        return feedback

    def _keep(self, **event: int | str) -> None:
        self.learner = self.progress.note(
            self.key, self.challenge.idea, event, practice=self.is_practice, who=self.learner.id
        )

    def _current(self) -> Learner:
        """Before anybody has done anything, the id is empty in every notebook alike."""
        register = self.progress.read()
        return register.find(register.current)

    def _turn_to(self, learner: Learner) -> None:
        self._desks[self.learner.id] = {name: getattr(self, name) for name in self.DESK}
        self.opened += 1
        self.learner = learner
        if desk := self._desks.pop(learner.id, None):
            self.__dict__.update(desk)
        else:
            self.start()

    def _catch_up(self) -> None:
        """Until a challenge is solved, the mistakes and help on file count, wherever they arose."""
        attempt, work = self.attempt, self.learner.challenges.get(self.key, Work())
        if self.is_practice or work.solved or attempt.solved:
            return
        if work.wrong > attempt.wrong or (work.solutions and not attempt.gave_up):
            why = _("Your earlier tries count. Solve it, then play it again for three stars.")
            self.remark = why, "info"
        attempt.wrong = max(attempt.wrong, work.wrong)
        attempt.hints = min(max(attempt.hints, work.hints), len(self.challenge.hints))
        attempt.gave_up = attempt.gave_up or bool(work.solutions)
