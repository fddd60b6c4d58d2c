"""A challenge as HTML: the task, the tiles, a way to answer, and what is said about the answer."""

from __future__ import annotations

import sys
from html import escape

from domino.challenges.model import Choice
from domino.engine.moves import Move
from domino.widgets.challenge import scene as scenes
from domino.widgets.challenge.panel import ChallengePanel, whose
from domino.widgets.panel.controls import button, notice
from domino.widgets.tabletop import commentary as talk
from domino.widgets.tabletop.felt import move_buttons

_SIGNS = {"right": "✓", "wrong": "✕"}
_PRAISE = {1: "Solved!", 2: "Well done!", 3: "Perfect!"}
SHORT_STORY = 8  # moves; a longer list of them is folded away unless hands are hidden


def stars_html(stars: int, most: int = 3) -> str:
    """Stars won, and hollow ones for the rest."""
    signs = '<i class="won">★</i>' * stars + "<i>☆</i>" * (most - stars)
    return f'<span class="stars" role="img" aria-label="{stars} of {most} stars">{signs}</span>'


def icon(sign: str) -> str:
    """A sign on a button, for a child who cannot read."""
    return f'<span aria-hidden="true">{sign}</span>'


def learner_html(level: ChallengePanel) -> str:
    """Whose stars are at stake. Their id goes along with every press."""
    learner, words = level.learner, escape(whose(level.learner))
    return (
        f'<span class="whose soft" title="{words}" data-wakes="wake">{words}</span>'
        f'<input type="hidden" data-field="learner" value="{escape(learner.id)}">'
    )


def wiping_html() -> str:
    """On the website, a warning that the stars are only in the browser."""
    words = "A browser may wipe your stars. Keep a copy with “Download my stars” in lesson 0."
    return f'<p class="soft whole-row">{words}</p>' * (sys.platform == "emscripten")


def page(level: ChallengePanel, onward: str) -> str:
    """The level. `onward` holds the buttons for when it is solved."""
    challenge = level.challenge
    main = {"move": _table, "plan": _table, "spot": _record}.get(challenge.kind, _question)(level)
    pictures = " pictures" * bool(challenge.scene.rules.pictures)
    return (
        f'<p class="task">{escape(challenge.task)}</p>'
        f'<div class="playing{pictures}" data-key="{challenge.kind}">'
        f'<div class="stack">{scenes.sheet_html(challenge.scene)}{main}</div>'
        f'<div class="stack talk">{_talk(level, onward)}{notice(level.remark)}</div></div>'
        f"{notice(level.progress.notice)}"
    )


def _table(level: ChallengePanel) -> str:
    """A position to move in. The count is kept back until a move has been made."""
    scene, game, attempt = level.challenge.scene, level.game, level.attempt
    rules = game.rules
    ours = rules.seats(rules.side(scene.you))
    tags = ["you" if s == scene.you else "partner" * (s in ours) for s in range(rules.players)]
    is_over = game.is_over and not level.is_ready and not attempt.claiming
    return level.felt(
        seat=scene.you,
        shown=range(rules.players) if is_over else scenes.shown_seats(level.challenge),
        count=game is not scene.round and not attempt.claiming,
        tags=tags,
        arrow=_arrow(level),
        controls=_controls(level),
        over=is_over,
    )


def _arrow(level: ChallengePanel) -> Move | None:
    pointing = level.challenge.arrows or level.worked
    return level.challenge.search.best(level.game) if pointing and level.is_ready else None


def _controls(level: ChallengePanel) -> str:
    game, scene = level.game, level.challenge.scene
    if level.is_aside:
        label = "Take it back" if level.feedback else "Now you try"
        return button(label, "back", kind="primary", icon=icon("↩"), focus=True)
    if level.attempt.claiming and not level.coming:
        return _answer_box(level, "I claim", "Claim")
    if not level.is_ready:
        return ""
    last = game.history[-1] if game.history else None
    is_rival = last is not None and game.rules.side(last.seat) != game.rules.side(scene.you)
    quiet = last is not None and last.move.placements and (game.unclaimed or not last.points)
    may_call = game.rules.claims and game is scene.round and is_rival and quiet
    moves = str(move_buttons(game, level.picking, _arrow(level))) if level.can_move else ""
    return moves + (button("Muggins!", "muggins", kind="call") if may_call else "")


def _answer_box(level: ChallengePanel, label: str, verb: str) -> str:
    box = (
        f'<input type="text" size="12" maxlength="60" autocomplete="off" data-field="answer" '
        f'data-submit="answer" data-focus{" readonly" * level.done}>'
    )
    return (
        f'<label class="field answer" data-key="answer {level.opened}">{label} {box}</label>'
        f"{button(verb, 'answer', kind='primary', icon=icon('✓'), enabled=not level.done)}"
    )


def _question(level: ChallengePanel) -> str:
    challenge = level.challenge
    revealed = level.done or bool(level.worked)
    felt = scenes.scene_html(challenge, challenge.scene.round, revealed=revealed)
    if challenge.kind == "number":
        fact = challenge.fact
        whole = "/" not in challenge.answer and (fact is None or fact.number == int(fact.number))
        how = "" if whole else '<span class="soft">A fraction, a decimal or a percentage</span>'
        return f'{felt}<div class="bar">{_answer_box(level, "Your answer", "Check")}{how}</div>'
    choices = "".join(_choice(level, at, each) for at, each in enumerate(challenge.choices))
    long = " long" * any(len(each.text) > 28 for each in challenge.choices)
    check = button("Check", "check", kind="primary", icon=icon("✓"), enabled=not level.done)
    many = f'<div class="bar">{check}<span class="soft">Choose all that are right.</span></div>'
    return (
        f'{felt}<div class="choices{long}" data-key="{level.opened}" data-group role="group" '
        f'aria-label="The choices">{choices}</div>{many * challenge.pick_all}'
    )


def _choice(level: ChallengePanel, at: int, choice: Choice) -> str:
    scene, mark = level.challenge.scene, level.marks.get(at, "")
    name = scene.named(choice.tiles) or choice.text
    face = scenes.tiles_html(choice.tiles, scene.rules, lying=True) or escape(choice.text)
    ticked = str(at in level.ticked).lower()
    sign = _SIGNS.get(mark, "☑" * (at in level.ticked))
    attributes = [
        'aria-disabled="true"' if level.done else f'data-act="choose:{at}"',
        f'aria-label="{escape(name)}{f", {mark}" * bool(mark)}"',
        f'aria-pressed="{ticked}"' * level.challenge.pick_all,
        "data-focus" * (at == 0 and not level.done),
    ]
    return (
        f'<button type="button" class="button choice {mark}" data-key="{at}" '
        f'{" ".join(attributes)}><span class="face">{face}</span>'
        f'<span class="mark">{sign}</span></button>'
    )


def _record(level: ChallengePanel) -> str:
    """A game to step through, with its moves as buttons."""
    challenge, at = level.challenge, level.at
    scene, entry = challenge.scene, challenge.record[at - 1] if at else None
    fault = bool(entry and not entry.verdict and (level.done or level.worked))
    felt = scenes.scene_html(
        challenge,
        entry.after if entry else scene.round,
        revealed=False,
        new=len(entry.move.tiles) if entry else 0,
        fault=fault,
    )
    labels = ["The deal"] + [
        f"{number}. {scene.step_name(each.after.history[-1]).removesuffix('.')}"
        for number, each in enumerate(challenge.record, 1)
    ]
    moves = "".join(
        button(
            f"{label} {_SIGNS.get(level.marks.get(number, ''), '')}".strip(),
            f"look:{number}",
            kind=f"choice {level.marks.get(number, '')}",
            pressed=number == at,
            focus=number == 1,
        )
        for number, label in enumerate(labels)
    )
    accuse = button(
        f"Move {at} breaks a rule" if at else "Pick a move",
        "spot",
        kind="primary",
        icon=icon("✋"),
        enabled=bool(at) and not level.done,
    )
    return (
        f'{felt}<div class="choices moves" data-group role="group" aria-label="The moves">{moves}'
        f'</div><div class="bar">{accuse}<span class="soft">Press a move to see it.</span></div>'
    )


def _talk(level: ChallengePanel, onward: str) -> str:
    challenge, attempt, feedback = level.challenge, level.attempt, level.feedback
    if level.done and feedback:
        return _success(level, feedback.text, onward)
    parts = [_turns(level)]
    if level.picking.prompt:
        parts.append(talk.picking_html(level.picking))
    elif feedback:
        shown = talk.comparison(feedback.verdict) if feedback.verdict is not None else ""
        mood = "bad" if feedback.mark == "wrong" else "info"
        parts.append(notice(feedback.text, mood, extra=shown))
    hints = challenge.hints[: attempt.hints]
    parts += [f'<p class="card hint">{icon("💡")} {escape(hint)}</p>' for hint in hints]
    if level.worked:
        parts.append(f'<p class="card hint worked"><b>Solution.</b> {escape(level.worked)}</p>')
    if left := len(challenge.hints) - attempt.hints:
        buttons = button("Another hint" if hints else "Hint", "hint", icon=icon("💡"))
    else:
        buttons = button("Show the solution", "solution", icon=icon("👀"))
    if attempt.game is not challenge.scene.round:
        buttons += button("Start again", "reset", icon=icon("↻"))
    parts.append(f'<div class="bar" data-key="help {bool(left)}">{buttons}</div>')
    return "".join([*parts, _story(level)])


def _turns(level: ChallengePanel) -> str:
    challenge = level.challenge
    if challenge.kind != "plan" or not level.can_move:
        return ""
    turn = challenge.search.turns_used(level.game) + 1
    return f'<p class="prompt">Your turn: {turn} of {challenge.turns}.</p>'


def _story(level: ChallengePanel) -> str:
    challenge = level.challenge
    lines = scenes.story(challenge)
    if not lines or challenge.show in ("table", "nothing"):
        return ""
    is_open = " open" * (len(lines) <= SHORT_STORY or challenge.show == "mine")
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return (
        f'<details class="story" data-key="story {level.opened}"{is_open}>'
        f"<summary>The moves so far</summary><ol>{items}</ol></details>"
    )


def _success(level: ChallengePanel, why: str, onward: str) -> str:
    challenge, stars = level.challenge, level.attempt.stars
    source = f"Source: {challenge.source}" * bool(challenge.source)
    words = "".join(f"<p>{escape(each)}</p>" for each in (why, challenge.after) if each)
    words += f'<p class="soft">{escape(source)}</p>' * bool(source)
    return (
        f'<div class="card stack success" data-key="success"><div class="bar spread">'
        f"<h3>{_PRAISE[stars]}</h3>{stars_html(stars)}</div>{words}"
        f'<div class="bar">{onward}</div></div>'
    )
