"""The tiles of a question, live and still. Nothing here gives the answer away unless asked to."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from html import escape

from domino.challenges.model import Challenge
from domino.challenges.scene import Scene
from domino.drawing import svg
from domino.drawing.board import Board, badge, ring
from domino.drawing.picture import Still
from domino.drawing.scenes import PAD, STILL_NOTE, WIDTH, framed
from domino.engine import wording
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.engine.tiles import Tile
from domino.text import listed

Group = tuple[str, Sequence[Tile | None]]
"""A label and some tiles; None is a tile that lies face down."""


def shown_seats(challenge: Challenge) -> list[int]:
    """The seats whose hands lie face up."""
    everybody = list(range(challenge.scene.rules.players))
    seats = {"everything": everybody, "all": everybody, "mine": [challenge.scene.you]}
    return seats.get(challenge.show, [])


def groups(challenge: Challenge, game: Round | None) -> list[Group]:
    """The loose tiles, the hands and the boneyard, as far as the learner may see them."""
    scene, shown = challenge.scene, shown_seats(challenge)
    found: list[Group] = [("", scene.tiles)] if scene.tiles else []
    if game is None or not shown:
        return found
    for seat, hand in enumerate(game.hands):
        name = game.names[seat] + " (you)" * (shown == [seat])
        found.append((name, hand if seat in shown else [None] * len(hand)))
    size, pile = len(game.boneyard), "Boneyard" if game.rules.draw else "Not dealt"
    if challenge.show == "everything" and size:
        found.append((f"{pile}, from the top", game.boneyard))
    elif size or (game.rules.draw and game.layout.laid):
        found.append((f"{pile}: {size or 'empty'}", [None] * bool(size)))
    return found


def _board(challenge: Challenge, game: Round | None) -> Board | None:
    wanted = game is not None and challenge.show != "nothing"
    return Board(game.layout, game.rules) if wanted and game and game.layout.laid else None


def _laid_words(game: Round) -> str:
    scene = Scene.of(game)
    laid = (f"{scene.named((tile,))} {end or ''}".strip() for tile, end in game.layout.placements)
    return f"On the table: {', '.join(laid)}."


def _group_words(group: Group, rules: Rules) -> str:
    label, tiles = group
    names = [wording.tile_name(tile, rules) for tile in tiles if tile]
    if label.startswith(("Boneyard:", "Not dealt:")):
        return f"{label}."
    held = listed(names) or (f"{len(tiles)} face down" if tiles else "no tiles")
    return f"{label or 'The tiles'}: {held}."


def tiles_html(tiles: Sequence[Tile | None], rules: Rules, *, lying: bool = False) -> str:
    """Some tiles side by side."""
    return "".join(svg.icon(tile, pictures=rules.pictures, lying=lying) for tile in tiles)


def scene_html(
    challenge: Challenge, game: Round | None, *, revealed: bool, new: int = 0, fault: bool = False
) -> str:
    """The felt, with the `new` last tiles ringed; or nothing, if there is nothing to show."""
    rules, parts = challenge.scene.rules, list[str]()
    if game and (board := _board(challenge, game)):
        marks = board.counted() if revealed and rules.fives and not challenge.record else ""
        for spot in board.spots[len(board.spots) - new :]:
            marks += ring(spot, svg.ALARM if fault else svg.GOLD)
            marks += badge(spot.inner - (spot.outer - spot.inner) / 2, False) if fault else ""
        label = f'class="board" data-zoom role="img" aria-label="{escape(_laid_words(game))}"'
        parts.append(svg.inline(board.tiles() + marks, board.box(least=(9, 3.4)), label))
    elif challenge.record:
        parts.append('<div class="board empty">The table is empty.</div>')
    if found := groups(challenge, game):
        alone = " alone" * (not parts and sum(len(tiles) for _, tiles in found) <= 14)
        parts.append(f'<div class="groups{alone}">{"".join(_group(g, rules) for g in found)}</div>')
    return f'<div class="felt question">{"".join(parts)}</div>' if parts else ""


def _group(group: Group, rules: Rules) -> str:
    label, tiles = group
    kind = "hand down" if tiles and tiles[0] is None else "hand"
    inside = tiles_html(tiles, rules) or ("" if ":" in label else "<small>no tiles left</small>")
    inside += f"<small>{len(tiles)}</small>" * (kind == "hand down" and ":" not in label)
    return (
        f'<div class="group" role="img" aria-label="{escape(_group_words(group, rules))}">'
        f'<div class="who"><b>{escape(label)}</b></div><div class="{kind}">{inside}</div></div>'
    )


def sheet_html(scene: Scene) -> str:
    """The points of earlier rounds."""
    if not scene.sheet:
        return ""
    sides = (scene.side_name(side) for side in range(scene.rules.sides))
    head = "".join(f'<th scope="col">{escape(name)}</th>' for name in ["Score sheet", *sides])
    rows = "".join(
        f'<tr><th scope="row">{label}</th>{"".join(f"<td>{n}</td>" for n in row)}</tr>'
        for label, row in _sheet_rows(scene)
    )
    return f'<table class="so-far"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'


def _sheet_rows(scene: Scene) -> list[tuple[str, tuple[int, ...]]]:
    many = len(scene.sheet) > 1
    return [(f"Round {n}" if many else "So far", row) for n, row in enumerate(scene.sheet, 1)]


def story(challenge: Challenge) -> list[str]:
    """The moves that were made before the challenge, as everybody saw them."""
    scene, rules, lines = challenge.scene, challenge.scene.rules, []
    history = scene.round.history if scene.round else ()
    for step in history:
        tells = (
            step is history[-1] and step.claimed and challenge.ask.lower() in ("count", "points")
        )
        words = scene.step_name(step)
        if not step.move.placements:
            ends = listed(wording.half_name(n, rules) for n in dict.fromkeys(step.numbers))
            words = f"{words.removesuffix('.')} with {ends} at the ends."
        elif tells and not challenge.goal:
            pass  # its points would give the answer away
        elif rules.claims and step.caller is None:
            words += f" Claims {step.points if step.points and step.claimed else 'nothing'}."
        else:
            words += f" {wording.step_points(step, rules, scene.names)}"
        lines.append(words.strip())
    return lines


def still(challenge: Challenge, heading: str, more: str = "") -> Still:
    """A challenge as it begins, and a line about any `more` that follow it."""
    scene, rules = challenge.scene, challenge.scene.rules
    game = challenge.record[-1].after if challenge.record else scene.round
    body, y = _text(heading, PAD, 14, svg.GOLD)
    task, y = _text(challenge.task, y + 2, 17)
    body, words = body + task, [f"{heading}.", challenge.task]
    if game and (board := _board(challenge, game)):
        box = board.box(least=(4, 2))
        scale = min(1, (WIDTH - 2 * PAD) / (box.width * svg.UNIT), 300 / (box.height * svg.UNIT))
        left = WIDTH / 2 - (box.x + box.width / 2) * svg.UNIT * scale
        body += svg.placed(board.tiles(), left, y - box.y * svg.UNIT * scale, scale)
        y += box.height * svg.UNIT * scale
        words.append(_laid_words(game))
    found = groups(challenge, game)
    pictured = all(choice.tiles for choice in challenge.choices)
    found += [(f"Choice {n}", c.tiles) for n, c in enumerate(challenge.choices, 1) if pictured]
    x, bottom = float(PAD), y
    for label, tiles in found:
        drawn, box = svg.row(tiles, pictures=rules.pictures, wrap=18)
        width = max(box.width * svg.UNIT * 0.75, len(label[:24]) * 8.5)
        x, y = (PAD, bottom) if x + width > WIDTH - PAD else (x, y)
        body += svg.text(label[:24], x, y + 12, 14) + svg.placed(drawn, x, y + 26, 0.75)
        x, bottom = x + width + 28, max(bottom, y + 34 + box.height * svg.UNIT * 0.75)
    lines = [f"{label}: {', '.join(map(str, row))}." for label, row in _sheet_rows(scene)]
    lines += [] if pictured else [f"○ {choice.text}" for choice in challenge.choices]
    for line in lines:
        text, bottom = _text(line, bottom + 4, 15)
        body += text
    text, bottom = _text(more, bottom + 8, 13, "#b9d6cb")
    words += [*(_group_words(group, rules) for group in found), *lines, more]
    return framed(body + text, bottom, " ".join(words).strip(), STILL_NOTE)


def _text(words: str, y: float, size: float, colour: str = svg.CHALK) -> tuple[str, float]:
    lines = textwrap.wrap(words, int((WIDTH - 2 * PAD) / size / 0.56))
    drawn = (
        svg.text(s, PAD, y + size * (1.5 * n + 0.5), size, colour) for n, s in enumerate(lines)
    )
    return "".join(drawn), y + size * 1.5 * len(lines)
