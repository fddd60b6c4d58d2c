"""One learner's go at one challenge: every answer is judged, and gets its own reason."""

from collections.abc import Iterable

from domino.challenges.language import joined, written
from domino.challenges.language.quantities.rounds import points
from domino.challenges.marking import Feedback, Marker, right_number
from domino.challenges.model import Challenge, Choice
from domino.challenges.proof import as_move, illegal_move
from domino.challenges.scene import CALL
from domino.engine import Move, MoveLike, Round, Verdict, wording
from domino.errors import IllegalMove, NotationError
from domino.text import N_, _, either, listed, pgettext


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
            lost = _("That puts the goal out of reach. See how it can go:") if line[1:] else ""
            why = joined(lost, _told(challenge, line[1:]), outcome.why)
            why = self._own_reason(game, verdict.move if verdict else move, why)
            return self._note(Feedback("wrong", why, outcome.slip, line=tuple(line)))
        while not search.stops(line[-1]) and not search.is_yours(line[-1]):
            line.append(search.after(line[-1], search.best(line[-1])))
        self.game = line[-1]
        yours, theirs = str(verdict or _told(challenge, line[:1])), _told(challenge, line[1:])
        if not search.stops(line[-1]):
            return Feedback("more", joined(yours, theirs), line=tuple(line))
        if search.goal.claims:
            self.claiming = True
            return Feedback("more", joined(yours, _("Now claim your points.")), line=tuple(line))
        why = joined(yours, theirs, search.outcome(line[-1]).why)
        return self._note(Feedback("right", why, line=tuple(line)))

    def answer(self, typed: str) -> Feedback:
        """Judge a number: the answer to a question, or the points of a claim."""
        if not typed.strip():
            return Feedback("more", _("Type a number first."))
        if self.claiming and self.game:
            marker = Marker(points(self.challenge.scene.at(self.game)))
        else:
            marker = Marker.of(self.challenge)
        try:
            feedback = marker.mark(typed.strip())
        except NotationError as error:
            return Feedback("more", str(error))
        self.claiming = self.claiming and feedback.mark != "right"
        return self._note(feedback._replace(text=self.challenge.scene.spelt(feedback.text)))

    def choose(self, picked: Iterable[int]) -> Feedback:
        """Judge a choice, or for `pick = "all"` several, by their places in the list."""
        challenge, places = self.challenge, set(picked)
        chosen = [choice for at, choice in enumerate(challenge.choices) if at in places]
        if not chosen:
            return Feedback("more", _("Choose an answer first."))
        if wrong := [self._about(choice) for choice in chosen if not choice.right]:
            return self._note(Feedback("wrong", " ".join(wrong)))
        missed = [each for each in challenge.choices if each.right and each not in chosen]
        if challenge.pick_all and missed:
            why = _("What you chose is right, but something is missing.")
            return self._note(Feedback("wrong", joined(why, self._about(missed[0]))))
        whys = dict.fromkeys(map(self._about, chosen))
        return self._note(Feedback("right", " ".join(whys)))

    def spot(self, number: int) -> Feedback:
        """Judge the claim that a move, counted from 1, is the illegal one."""
        verdict = self.challenge.record[number - 1].verdict
        if verdict:
            why = joined(_("Move {number} is legal.", number=number), str(verdict))
            return self._note(Feedback("wrong", why))
        return self._note(Feedback("right", _fault(verdict), verdict=verdict))

    def _about(self, choice: Choice) -> str:
        """A choice's reason. Where several may be ticked, it says which one it is about."""
        name = _name(self.challenge, choice)
        is_clear = not self.challenge.pick_all or name.lower() in choice.why.lower()
        return choice.why if is_clear else _("“{choice}”: {why}", choice=name, why=choice.why)

    def _own_reason(self, game: Round, move: Move, usual: str) -> str:
        """The engine's reason, and after it the author's, if they foresaw this first move."""
        challenge = self.challenge
        for text, why in challenge.slips if game == challenge.scene.round else ():
            legal = as_move(challenge, text)
            meant = legal or Move.parse(text)
            any_end = meant.tiles == move.tiles != () and not Move.parse(text).end
            if meant == move or (any_end and (not legal or game.check(move))):
                return joined(usual, why)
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
        why = search.outcome(line[-1]).why or str(before.check(last))
        worked = [_told(challenge, line), why]
    elif challenge.kind == "number":
        answer = _("The answer is {number}.", number=written(right_number(challenge)))
        worked = [answer, challenge.fact.working if challenge.fact else ""]
    elif challenge.kind == "choice":
        right = [choice for choice in challenge.choices if choice.right]
        names = [_name(challenge, choice) for choice in right]
        if names[1:] and any(" " in name for name in names):  # which would run together
            names = [pgettext("in a list", "{title}", title=name) for name in names]
        answer = (listed if challenge.pick_all else either)(names)
        worked = [_("The answer: {answer}.", answer=answer), *dict.fromkeys(c.why for c in right)]
    else:
        number, verdict = illegal_move(challenge)
        worked = [_("Move {number} is the illegal one.", number=number), _fault(verdict)]
    return Feedback("more", joined(*worked, challenge.solution), verdict=verdict, line=tuple(line))


def _name(challenge: Challenge, choice: Choice) -> str:
    return challenge.scene.named(choice.tiles) or choice.text.rstrip(".")


def _fault(verdict: Verdict) -> str:
    """Why somebody else's move was illegal."""
    view = verdict.view
    if verdict.end and verdict.tile in verdict.fitting:
        return str(verdict)  # which names the end that the tile does fit
    fits = either(wording.tile_name(tile, view.rules) for tile in verdict.fitting)
    could = N_("{player} could lay {tile}.")
    if verdict.move.tiles[1:]:
        could = N_("{player} could lay {tile} on its own.")
    advice = _(could, player=view.names[view.turn], tile=fits) if fits else ""
    return joined(wording.fault(verdict), advice)


def _told(challenge: Challenge, line: list[Round]) -> str:
    """The move that led to each position, and who got its points."""
    scene, said = challenge.scene, []
    for step in (game.history[-1] for game in line):
        said += [scene.step_name(step), wording.step_points(step, scene.rules, scene.names)]
    return joined(*said)
