"""Proves that a challenge can be solved, and that its stated answer is the engine's."""

from __future__ import annotations

from fractions import Fraction

from domino.challenges.language import numbers
from domino.challenges.language.facts import holds
from domino.challenges.model import Challenge, Choice
from domino.challenges.scene import CALL
from domino.engine.moves import Move
from domino.errors import DominoError
from domino.text import quote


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
        at, entry = next((n, e) for n, e in enumerate(challenge.record, 1) if not e.verdict)
        if challenge.answer != str(at):
            raise DominoError(
                f"the answer is given as {challenge.answer}, but the illegal move is number {at}, "
                f"{entry.move}. {entry.verdict}"
            )


def as_move(challenge: Challenge, text: str) -> Move | None:
    """A move as an author wrote it, with its end filled in; None if it is not legal."""
    if text.lower().strip('"!') in ("muggins", "call muggins"):
        return CALL if CALL in challenge.search.choices(challenge.scene.game) else None
    verdict = challenge.scene.game.check(text)
    if verdict.rule == "which-end":
        raise DominoError(str(verdict))
    return verdict.move if verdict else None


def is_right(challenge: Challenge, typed: str) -> bool:
    """Whether a typed number answers a challenge."""
    value = Fraction(right_number(challenge))
    within = numbers.read_number(challenge.within) if challenge.within else -1
    return any(
        r.gives(right_number(challenge)) or abs(r.value - value) <= within
        for r in numbers.readings(typed)
    )


def right_number(challenge: Challenge) -> numbers.Number:
    """The engine's answer; for a stated fact, the author's."""
    return challenge.fact.number if challenge.fact else numbers.read_number(challenge.answer)


def _works(challenge: Challenge, text: str) -> bool:
    search, move = challenge.search, as_move(challenge, text)
    return move is not None and search.on_track(search.after(challenge.scene.game, move))


def _prove_goal(challenge: Challenge) -> None:
    search, scene = challenge.search, challenge.scene
    if challenge.show in ("table", "nothing") and challenge.kind != "choice":
        raise DominoError("the learner cannot see their hand. Give hands, and show all or mine.")
    if not search.choices(scene.game):
        cause = scene.game.result or f"It is {scene.names[scene.game.turn]}'s turn."
        raise DominoError(f"{scene.names[scene.you]} has no move to make. {cause}")
    if search.goal.claims and not scene.rules.claims:
        raise DominoError(f'nobody claims points in {scene.rules.name}. Use the goal "score".')
    if not search.solvable:
        line = search.line(scene.game)
        tried = ", ".join(str(step.move) for step in scene.at(line[-1]).steps)
        raise DominoError(
            f"the goal cannot be reached. One try is {tried}: {search.outcome(line[-1]).why}"
        )
    for text, _ in challenge.slips:
        if as_move(challenge, text) and _works(challenge, text):
            raise DominoError(f"{quote(text)} is listed as a slip, but it meets the goal.")


def _prove_number(challenge: Challenge) -> None:
    fact = challenge.fact
    if not is_right(challenge, challenge.answer) and fact:
        raise DominoError(
            f"the answer is given as {challenge.answer}, but the engine's is "
            f"{numbers.written(fact.number)}. {fact.working}"
        )
    for text, _ in challenge.slips:
        if is_right(challenge, text):
            raise DominoError(f"{quote(text)} is listed as a slip, but it is the right answer.")


def _prove_choice(challenge: Challenge, choice: Choice) -> None:
    scene, meaning = challenge.scene, choice.means or choice.text
    try:
        if choice.true_if:
            right, fact = holds(choice.true_if, scene)
            working = fact.working
        elif challenge.fact:
            right, working = challenge.fact.agrees(meaning, scene), challenge.fact.working
        else:
            right, working = _works(challenge, meaning), ""
    except DominoError as error:
        raise DominoError(
            f"the choice {quote(choice.text)} cannot be checked; `means` can say what it stands "
            f"for. {error}"
        ) from error
    if right != choice.right:
        marked, found = ("right", "wrong") if choice.right else ("wrong", "right")
        raise DominoError(
            f"the choice {quote(choice.text)} is marked {marked}, but the engine finds it {found}. "
            f"{working}".strip()
        )
