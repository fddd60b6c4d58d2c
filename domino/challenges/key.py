"""A challenge's line in a teacher's key: the answer, and why."""

from domino.challenges.attempt import solution
from domino.challenges.language import joined, numbers
from domino.challenges.marking import right_number
from domino.challenges.model import Challenge
from domino.engine.wording import move_name, placed
from domino.text import _, either, listed


def answer(challenge: Challenge) -> str:
    """What a pupil should do, type or choose. Of several right moves, every one."""
    scene = challenge.scene
    if challenge.kind in ("move", "plan"):
        search, game = challenge.search, scene.game
        right = [m for m in search.choices(game) if search.on_track(search.after(game, m))]
        moves = either(
            listed(placed(move.placements, scene.rules)) or move_name(move, scene.rules)
            for move in right
        )
        goes_on = challenge.kind == "plan" or all(move.kind == "draw" for move in right)
        return _("First {moves}", moves=moves) if goes_on else moves
    if challenge.kind == "number":
        return numbers.written(right_number(challenge))
    if challenge.kind == "choice":
        choices = (choice for choice in challenge.choices if choice.right)
        return "; ".join(scene.named(each.tiles) or each.text.rstrip(".") for each in choices)
    return _("Move {n}", n=challenge.answer)


def working(challenge: Challenge) -> str:
    """The worked solution, without saying the answer again."""
    if challenge.kind == "number":
        why = [challenge.fact.working if challenge.fact else ""]
    elif challenge.kind == "choice":
        why = [choice.why for choice in challenge.choices if choice.right]
    else:
        return solution(challenge).text
    return joined(*dict.fromkeys([*why, challenge.solution]))
