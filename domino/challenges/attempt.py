"""One learner's go at one challenge: every answer is judged, and gets its own reason."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from domino.challenges.language import numbers
from domino.challenges.language.facts import Fact, Slip
from domino.challenges.language.goals import step_said
from domino.challenges.language.quantities.rounds import points
from domino.challenges.marking import Marker
from domino.challenges.model import Challenge, Choice
from domino.challenges.proof import as_move, right_number
from domino.challenges.scene import CALL
from domino.engine import wording
from domino.engine.judge import Verdict
from domino.engine.moves import Move, MoveLike
from domino.engine.round import Round
from domino.errors import IllegalMove, NotationError
from domino.text import either, listed

OUT_OF_REACH = "That puts the goal out of reach. See how it can go:"


@dataclass(frozen=True)
class Feedback:
    """An answer is `right`, `wrong`, or neither (`more`), and why. A move has a `line` to show."""

    mark: str
    text: str
    slip: str = ""
    verdict: Verdict | None = None
    line: tuple[Round, ...] = ()


class Attempt:
    """The position reached so far, and the help that it took."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.game = challenge.scene.round
        self.wrong = self.hints = 0
        self.solved = self.gave_up = self.claiming = False

    @property
    def stars(self) -> int:
        """Three for no mistake and no hint, two for up to two of them, and otherwise one."""
        helped = self.wrong + self.hints
        return 0 if not self.solved else 1 if self.gave_up or helped > 2 else 2 if helped else 3

    def restart(self) -> None:
        """Go back to the first position. Mistakes and hints are not forgotten."""
        self.game, self.claiming = self.challenge.scene.round, False

    def hint(self) -> str | None:
        """The next hint, while there is one."""
        if self.hints >= len(self.challenge.hints):
            return None
        self.hints += 1
        return self.challenge.hints[self.hints - 1]

    def give_up(self) -> Feedback:
        """The worked solution. The challenge can still be finished, for one star."""
        self.gave_up = self.gave_up or not self.solved
        self.restart()
        return solution(self.challenge)

    def play(self, move: MoveLike) -> Feedback:
        """Judge a move, or `CALL`. A move that fails is played out, and then taken back."""
        challenge, search = self.challenge, self.challenge.search
        scene, game = challenge.scene, self.game or challenge.scene.game
        move = Move.parse(move)
        try:
            verdict = None if move == CALL else game.view(scene.you).check(move)
            if verdict is not None and not verdict:
                raise IllegalMove(verdict)
            line = [search.after(game, move)]
        except IllegalMove as error:
            if error.verdict.rule == "which-end":
                return Feedback("more", str(error), verdict=error.verdict)
            why = self._own_reason(game, move, str(error))
            return self._note(Feedback("wrong", why, error.verdict.rule, error.verdict))
        if not search.on_track(line[0]):
            line += search.line(line[0])
            outcome = search.outcome(line[-1])
            then = f"{OUT_OF_REACH} {_told(challenge, line[1:])} " if line[1:] else ""
            why = self._own_reason(game, verdict.move if verdict else move, then + outcome.why)
            return self._note(Feedback("wrong", why, outcome.slip, line=tuple(line)))
        while not search.stops(line[-1]) and not search.is_yours(line[-1]):
            line.append(search.after(line[-1], search.best(line[-1])))
        self.game = line[-1]
        said = [str(verdict or step_said(scene.at(line[0])))]
        said.append(_told(challenge, line[1:]))
        if not search.stops(line[-1]):
            return Feedback("more", " ".join(said).strip(), line=tuple(line))
        if search.goal.claims:
            self.claiming = True
            return Feedback("more", f"{said[0]} Now claim your points.", line=tuple(line))
        said.append(search.outcome(line[-1]).why)
        return self._note(Feedback("right", " ".join(filter(None, said)), line=tuple(line)))

    def answer(self, typed: str) -> Feedback:
        """Judge a number: the answer to a question, or the points of a claim."""
        if not typed.strip():
            return Feedback("more", "Type a number first.")
        if self.claiming and self.game:
            fact = points(self.challenge.scene.at(self.game))
            marker = Marker(fact, fact.slips)
        else:
            marker = _marker(self.challenge)
        try:
            feedback = Feedback(*marker.mark(typed.strip()))
        except NotationError as error:
            return Feedback("more", str(error))
        self.claiming = self.claiming and feedback.mark != "right"
        return self._note(feedback)

    def choose(self, picked: Iterable[int]) -> Feedback:
        """Judge a choice, or for `pick = "all"` several, by their places in the list."""
        challenge, places = self.challenge, set(picked)
        chosen = [choice for at, choice in enumerate(challenge.choices) if at in places]
        if not chosen:
            return Feedback("more", "Choose an answer first.")
        if wrong := [self._about(choice) for choice in chosen if not choice.right]:
            return self._note(Feedback("wrong", " ".join(wrong)))
        missed = [each for each in challenge.choices if each.right and each not in chosen]
        if challenge.pick_all and missed:
            why = f"What you chose is right, but something is missing. {self._about(missed[0])}"
            return self._note(Feedback("wrong", why))
        whys = dict.fromkeys(map(self._about, chosen))
        return self._note(Feedback("right", " ".join(whys)))

    def spot(self, number: int) -> Feedback:
        """Judge the claim that a move, counted from 1, is the illegal one."""
        verdict = self.challenge.record[number - 1].verdict
        if verdict:
            return self._note(Feedback("wrong", f"Move {number} is legal. {verdict}"))
        return self._note(Feedback("right", _fault(verdict), verdict=verdict))

    def _about(self, choice: Choice) -> str:
        """A choice's reason. Where several may be ticked, it says which one it is about."""
        name = self.challenge.scene.named(choice.tiles) or choice.text.rstrip(".")
        is_clear = not self.challenge.pick_all or name.lower() in choice.why.lower()
        return choice.why if is_clear else f"“{name}”: {choice.why}"

    def _own_reason(self, game: Round, move: Move, usual: str) -> str:
        """The engine's reason, and after it the author's, if they foresaw this first move."""
        challenge = self.challenge
        for text, why in challenge.slips if game == challenge.scene.round else ():
            legal = as_move(challenge, text)
            meant = legal or Move.parse(text)
            any_end = meant.tiles == move.tiles != () and not Move.parse(text).end
            if meant == move or (any_end and (not legal or game.check(move))):
                return f"{usual} {why}".strip()
        return usual

    def _note(self, feedback: Feedback) -> Feedback:
        self.wrong += feedback.mark == "wrong" and not self.solved
        self.solved = self.solved or feedback.mark == "right"
        return feedback


def solution(challenge: Challenge) -> Feedback:
    """The worked solution: the engine's, and then the author's own words."""
    line: list[Round] = []
    verdict = None
    if challenge.kind in ("move", "plan"):
        search, start = challenge.search, challenge.scene.game
        line = search.line(start)
        before, last = [start, *line][-2], line[-1].history[-1].move
        worked = f"{_told(challenge, line)} {search.outcome(line[-1]).why or before.check(last)}"
    elif challenge.kind == "number":
        working = challenge.fact.working if challenge.fact else ""
        worked = f"The answer is {numbers.written(right_number(challenge))}. {working}"
    elif challenge.kind == "choice":
        right = [choice for choice in challenge.choices if choice.right]
        names = (challenge.scene.named(each.tiles) or each.text.rstrip(".") for each in right)
        answer = listed(names) if challenge.pick_all else either(names)
        worked = f"The answer: {answer}. {' '.join(dict.fromkeys(each.why for each in right))}"
    else:
        at, verdict = next(
            (n, e.verdict) for n, e in enumerate(challenge.record, 1) if not e.verdict
        )
        worked = f"Move {at} is the illegal one. {_fault(verdict)}"
    text = f"{worked.strip()} {challenge.solution}".strip()
    return Feedback("more", text, verdict=verdict, line=tuple(line))


def _fault(verdict: Verdict) -> str:
    """Why somebody else's move was illegal."""
    view = verdict.view
    if verdict.end and verdict.tile in verdict.fitting:
        return str(verdict)  # which names the end that the tile does fit
    fits = either(wording.tile_name(t, view.rules) for t in verdict.fitting)
    alone = " on its own" if verdict.move.tiles[1:] else ""
    could = f" {view.names[view.turn]} could lay {fits}{alone}." if fits else ""
    return wording.fault(verdict) + could


def _told(challenge: Challenge, line: list[Round]) -> str:
    return " ".join(step_said(challenge.scene.at(game)) for game in line)


def _marker(challenge: Challenge) -> Marker:
    """The author's slips come before the usual ones, and take their names from them."""
    fact = challenge.fact or Fact(right_number(challenge), "")
    names = {slip.value: slip.name for slip in fact.slips}
    own = [(numbers.read_number(text), why) for text, why in challenge.slips]
    return Marker(
        fact,
        [*(Slip(value, names.get(value, ""), why) for value, why in own), *fact.slips],
        numbers.read_number(challenge.within) if challenge.within else -1,
        in_per_cent="%" in challenge.answer,
    )
