"""What a challenge's templates show: the tiles, a way to answer, and the moves so far."""

from functools import partial

from markupsafe import Markup

from domino.challenges.language import joined
from domino.drawing import render, sums, svg
from domino.engine import wording
from domino.text import _
from domino.widgets.challenge import scene as scenes
from domino.widgets.challenge.panel import ChallengePanel
from domino.widgets.tabletop import commentary
from domino.widgets.tabletop.felt import move_buttons

SHORT_STORY = 8  # moves; a longer list of them is folded away unless hands are hidden


def page(panel: ChallengePanel, template: str, **values: object) -> Markup:
    """A template that extends `page.html`."""
    challenge, scene = panel.challenge, panel.challenge.scene
    show = partial(render, f"widgets/challenge/{template}", panel=panel, **values)
    if panel.flaw:
        return show()  # its answer may be impossible to work out
    story = [] if challenge.show in ("table", "nothing") else scenes.story(challenge)
    is_planning = challenge.kind == "plan" and panel.can_move
    return show(
        scene=scene,
        commentary=commentary,
        sheet=[
            [_("Score sheet"), *wording.side_names(scene.rules, scene.names)],
            *scenes.sheet_rows(scene),
        ],
        turn=challenge.search.turns_used(panel.game) + 1 if is_planning else 0,
        story=story,
        spoken=_spoken(panel) if scene.young else "",
        is_story_open=len(story) <= SHORT_STORY or challenge.show == "mine",
        **(_position if challenge.kind in ("move", "plan") else _question)(panel),
    )


def _spoken(panel: ChallengePanel) -> str:
    """What there is to hear: the newest thing said, and after a mistake the task again."""
    challenge, feedback, hints = panel.challenge, panel.feedback, panel.attempt.hints
    if panel.done:
        return joined(_("Right!"), feedback.text if feedback else "", challenge.after)
    if panel.worked and not feedback:
        return panel.worked
    if panel.is_helped:
        return challenge.hints[hints - 1]
    how = _("Press each one, and then the yellow button.") if challenge.pick_all else ""
    return joined(feedback.text if feedback else "", challenge.task, how)


def _position(panel: ChallengePanel) -> dict[str, object]:
    """A position to move in. The count is kept back until a move has been made."""
    challenge, game, attempt = panel.challenge, panel.game, panel.attempt
    rules, you, is_first = game.rules, challenge.scene.you, game is challenge.scene.round
    ours, seats = rules.seats(rules.side(you)), range(rules.players)
    is_over = game.is_over and not panel.is_ready and not attempt.claiming
    is_pointing = panel.is_ready and (challenge.arrows or panel.worked)
    arrow = challenge.search.best(game) if is_pointing else None
    last = game.history[-1] if game.history else None
    is_quiet = last and last.move.placements and (game.unclaimed or not last.points)
    felt = partial(
        panel.felt,
        seat=you,
        shown=seats if is_over else scenes.shown_seats(challenge),
        count=not is_first and not attempt.claiming,
        tags=[_("you") if s == you else _("partner") if s in ours else "" for s in seats],
        arrow=arrow,
        over=is_over,
    )
    return {
        "felt": felt,
        "has_tiles": True,
        "moves": move_buttons(game, panel.picking, arrow) if panel.can_move else "",
        "may_call": rules.claims and is_first and is_quiet and last and last.seat not in ours,
    }


def _question(panel: ChallengePanel) -> dict[str, object]:
    """Tiles to look at; in a game's record, as they lie after the move in sight."""
    challenge, scene = panel.challenge, panel.challenge.scene
    entry = challenge.record[panel.at - 1] if panel.at else None
    game = entry.after if entry else scene.round
    board = scenes.board_svg(challenge, entry, is_revealed=panel.done or bool(panel.worked))
    groups, pictures = scenes.groups(challenge, game), scene.rules.pictures
    fact = challenge.fact if challenge.kind == "number" else None
    steps = (scene.step_name(each.after.history[-1]) for each in challenge.record)
    return {
        "board": board,
        "has_tiles": bool(board or groups or challenge.record or challenge.picture),
        "card": sums.card,
        "groups": groups,
        "is_over": bool(game and game.is_over and not challenge.record),
        "icons": lambda tiles, lying=False: Markup().join(
            svg.icon(tile, pictures=pictures, lying=lying) for tile in tiles
        ),
        "breadth": sum(map(_breadth, groups)),
        "is_whole": "/" not in challenge.answer and (not fact or fact.number == int(fact.number)),
        "is_long": any(len(choice.text) > 28 for choice in challenge.choices),
        "steps": [_("The deal"), *steps],
    }


def _breadth(group: scenes.Group) -> float:
    """About how many tiles wide a group is drawn, with its label and the gap after it."""
    return max(2.5, len(group.tiles) * (0.3 if None in group.tiles else 1)) + 1
