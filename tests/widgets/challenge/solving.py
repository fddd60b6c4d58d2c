"""Solving a challenge through the controls on its page."""

from domino.challenges.scene import CALL


def press(widget, action, **fields):
    """Press something that is really on the page, and wait for what follows."""
    assert f'data-act="{action}"' in widget.html, (action, widget.challenge.id)
    widget.act(action, **fields)
    while widget.wake >= 0:
        widget.act("tick")
    assert widget.trouble == ""


def make_move(widget, move):
    if not move.placements:
        return press(widget, "muggins" if move == CALL else move.kind)
    for tile, end in move.placements:
        widget.act(f"drop:{tile}:{end or ''}")
    if widget.picking.staged:
        press(widget, "lay")
    while widget.wake >= 0:
        widget.act("tick")


def solve(widget):
    challenge = widget.challenge
    while widget.is_ready:
        make_move(widget, challenge.search.best(widget.game))
    if widget.attempt.claiming:
        press(widget, "answer", answer=str(widget.game.count.total))
    elif challenge.kind == "number":
        press(widget, "answer", answer=challenge.answer)
    elif challenge.kind == "spot":
        press(widget, f"look:{challenge.answer}")
        press(widget, "spot")
    elif challenge.kind == "choice":
        right = [at for at, choice in enumerate(challenge.choices) if choice.right]
        for at in right if challenge.pick_all else right[:1]:
            press(widget, f"choose:{at}")
        if challenge.pick_all:
            press(widget, "check")
    assert widget.done, challenge.id
