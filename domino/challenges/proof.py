"""Proves that a challenge can be solved, and that its stated answer is the engine's."""

from domino.challenges.language import joined
from domino.challenges.language.facts import holds
from domino.challenges.language.numbers import readings, written
from domino.challenges.language.quantities.rounds import turn
from domino.challenges.marking import Marker
from domino.challenges.model import Challenge, Choice
from domino.challenges.scene import CALL
from domino.engine import Move, Verdict, wording
from domino.errors import DominoError
from domino.text import N_, _, quote


def prove(challenge: Challenge) -> None:
    """Raise an error that says what is wrong with a challenge, if anything is."""
    if challenge.goal:
        _prove_goal(challenge)
    if challenge.kind == "number":
        _prove_number(challenge)
    if challenge.kind == "choice" and not challenge.is_stated:
        for choice in challenge.choices:
            _prove_choice(challenge, choice)
    if challenge.kind == "spot":
        at, verdict = illegal_move(challenge)
        if challenge.answer != str(at):
            fault = N_("the answer is given as {given}, but the illegal move is number {n}, {m}.")
            fault = _(fault, given=challenge.answer, n=at, m=challenge.record[at - 1].move)
            raise DominoError(f"{fault} {verdict}")


def illegal_move(challenge: Challenge) -> tuple[int, Verdict]:
    """The number of the move that is to be spotted, and the verdict on it."""
    return next((n, each.verdict) for n, each in enumerate(challenge.record, 1) if not each.verdict)


def as_move(challenge: Challenge, text: str) -> Move | None:
    """A move as an author wrote it, with its end filled in; None if it is not legal."""
    if text.lower().strip('"!') in ("muggins", "call muggins"):
        return CALL if CALL in challenge.search.choices(challenge.scene.game) else None
    verdict = challenge.scene.game.check(text)
    if verdict.rule == "which-end":
        raise DominoError(str(verdict))
    return verdict.move if verdict else None


def _works(challenge: Challenge, text: str) -> bool:
    search, move = challenge.search, as_move(challenge, text)
    return move is not None and search.on_track(search.after(challenge.scene.game, move))


def _prove_goal(challenge: Challenge) -> None:
    search, scene = challenge.search, challenge.scene
    if challenge.show in ("table", "nothing") and challenge.kind != "choice":
        raise DominoError("the learner cannot see their hand. Give hands, and show all or mine.")
    if not search.choices(scene.game):
        fault = _("{player} has no move to make.", player=scene.names[scene.you])
        raise DominoError(f"{fault} {scene.game.result or turn(scene).working}")
    if search.goal.claims and not scene.rules.claims:
        game = wording.game_name(scene.rules)
        raise DominoError('nobody claims points in {game}. Use the goal "score".', game=game)
    if not search.solvable:
        last = search.line(scene.game)[-1]
        tried = ", ".join(str(step.move) for step in scene.at(last).steps)
        fault = _("the goal cannot be reached. One try is {moves}:", moves=tried)
        raise DominoError(f"{fault} {search.outcome(last).why}")
    for text in dict(challenge.slips):
        if _works(challenge, text):
            fault = _("{text} is listed as a slip, but it meets the goal.", text=quote(text))
            raise DominoError(fault)


def _prove_number(challenge: Challenge) -> None:
    marker, fact = Marker.of(challenge), challenge.fact
    if not marker.accepts(readings(challenge.answer)) and fact:
        fault = N_("the answer is given as {given}, but the engine's is {number}.")
        fault = _(fault, given=challenge.answer, number=written(fact.number))
        raise DominoError(joined(fault, fact.working))
    for text in dict(challenge.slips):
        if marker.accepts(readings(text)):
            fault = _("{text} is listed as a slip, but it is the right answer.", text=quote(text))
            raise DominoError(fault)


def _prove_choice(challenge: Challenge, choice: Choice) -> None:
    scene, meaning = challenge.scene, choice.means or choice.text
    try:
        if choice.true_if:
            right, fact = holds(choice.true_if, scene)
            working = fact.working
        elif challenge.fact:
            right, working = challenge.fact.agrees(meaning, scene), challenge.fact.working
        elif challenge.picture and not challenge.goal:
            right, working = choice.right, ""
        else:
            right, working = _works(challenge, meaning), ""
    except DominoError as error:
        fault = N_("the choice {text} cannot be checked; `means` can say what it stands for.")
        raise DominoError(joined(_(fault, text=quote(choice.text)), str(error))) from error
    if challenge.picture and right == choice.right:
        right = challenge.picture.is_right(choice.text, [each.text for each in challenge.choices])
        working = _("Look at its picture.")
    if right != choice.right:
        fault = N_("the choice {text} is marked right, but the engine finds it wrong.")
        if right:
            fault = N_("the choice {text} is marked wrong, but the engine finds it right.")
        raise DominoError(joined(_(fault, text=quote(choice.text)), working))
