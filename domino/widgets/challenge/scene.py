"""The tiles of a question, live and still. Nothing here gives the answer away unless asked to."""

from collections.abc import Sequence
from typing import NamedTuple

from domino.challenges.model import Challenge
from domino.challenges.record import Entry
from domino.challenges.scene import Scene
from domino.drawing import Still, svg
from domino.drawing.board import Board, badge, ring
from domino.drawing.scenes import PAD, STILL_NOTE, WIDTH, centred, framed, wrapped
from domino.engine import Hand, Round, Tile, wording
from domino.text import N_, _, listed, stopped

_STUCK = {
    "draw": N_("{player} draws with {numbers} at the ends."),
    "pass": N_("{player} passes with {numbers} at the ends."),
}


class Group(NamedTuple):
    """Some tiles under a label, and the same in words. None is a tile that lies face down."""

    label: str
    tiles: Sequence[Tile | None]
    words: str
    note: str = ""


def shown_seats(challenge: Challenge) -> list[int]:
    """The seats whose hands lie face up."""
    everybody = list(range(challenge.scene.rules.players))
    seats = {"everything": everybody, "all": everybody, "mine": [challenge.scene.you]}
    return seats.get(challenge.show, [])


def groups(challenge: Challenge, game: Round | None) -> list[Group]:
    """The loose tiles, the hands and the boneyard, as far as the learner may see them."""
    scene, shown = challenge.scene, shown_seats(challenge)
    found = [_face_up("", scene.tiles, scene)] if scene.tiles else []
    if game is None or not shown:
        return found
    for seat, hand in enumerate(game.hands):
        name = _("{player} (you)", player=game.names[seat]) if shown == [seat] else game.names[seat]
        if seat in shown or not hand:
            found.append(_face_up(name, hand, scene))
        else:
            words = _("{player}: {n} face down.", player=name, n=len(hand))
            found.append(Group(name, [None] * len(hand), words, str(len(hand))))
    size, pile = len(game.boneyard), _("Boneyard") if game.rules.draw else _("Not dealt")
    if challenge.show == "everything" and size:
        found.append(_face_up(_("{pile}, from the top", pile=pile), game.boneyard, scene))
    elif size or (game.rules.draw and game.layout.laid):
        label = f"{pile}: {size}" if size else _("Boneyard: empty")
        found.append(Group(label, [None] * bool(size), f"{label}."))
    return found


def _face_up(label: str, tiles: Hand, scene: Scene) -> Group:
    name, held = label or _("The tiles"), scene.named(tiles) or _("no tiles")
    return Group(label, tiles, f"{name}: {held}.", "" if tiles else _("no tiles left"))


def _board(challenge: Challenge, game: Round | None) -> Board | None:
    is_shown = game and game.layout.laid and challenge.show != "nothing"
    return Board(game.layout, game.rules) if game and is_shown else None


def _laid_words(game: Round) -> str:
    laid = wording.placed(game.layout.placements, game.rules)
    return _("On the table: {tiles}.", tiles=", ".join(laid))


def board_svg(challenge: Challenge, entry: Entry | None, *, is_revealed: bool) -> str:
    """The tiles on the table, if any are shown. Those of a record's `entry` are ringed."""
    game = entry.after if entry else challenge.scene.round
    if not game or not (board := _board(challenge, game)):
        return ""
    marks = board.counted() if is_revealed and game.rules.scorer and not challenge.record else ""
    is_fault = is_revealed and entry and not entry.verdict
    for spot in board.spots[len(board.spots) - len(entry.move.tiles) :] if entry else ():
        marks += ring(spot, svg.ALARM if is_fault else svg.GOLD)
        marks += badge(spot.inner - (spot.outer - spot.inner) / 2, False) if is_fault else ""
    attributes = f'class="board" data-zoom {svg.named(_laid_words(game))}'
    return svg.inline(board.tiles() + marks, board.box(least=(7, 3), labels=False), attributes)


def sheet_rows(scene: Scene) -> list[tuple[object, ...]]:
    """The points of earlier rounds and those that wait, each row after its label."""
    rows: list[tuple[object, ...]] = [
        (_("Round {n}", n=n) if scene.sheet[1:] else _("So far"), *row)
        for n, row in enumerate(scene.sheet, 1)
    ]
    if any(scene.remembered):
        rows.append((_("Remembered"), *scene.remembered))
    if scene.eggs:  # they are nobody's yet
        rows.append((_("Eggs waiting: {points}", points=scene.eggs), *[""] * scene.rules.sides))
    return rows


def story(challenge: Challenge) -> list[str]:
    """The moves that were made before the challenge, as everybody saw them."""
    scene, rules, lines = challenge.scene, challenge.scene.rules, []
    history = scene.round.history if scene.round else ()
    ask = challenge.ask.lower()
    is_asked = ask in ("count", "points") or (rules.exact and ask and " after " not in ask)
    for step in history:
        tells = step is history[-1] and step.claimed and is_asked
        words = scene.step_name(step)
        if not step.move.placements:
            ends = listed(wording.half_name(n, rules) for n in dict.fromkeys(step.numbers))
            words = _(_STUCK[step.move.kind], player=scene.names[step.seat], numbers=ends)
        elif tells and not challenge.goal:
            pass  # its points would give the answer away
        elif rules.claims and step.caller is None:
            points = step.points if step.claimed else 0
            claim = _("Claims {points}.", points=points) if points else _("Claims nothing.")
            words += f" {claim}"
        else:
            words += f" {wording.step_points(step, rules, scene.names)}"
        lines.append(words.strip())
    return lines


def still(challenge: Challenge, heading: str, more: str = "") -> Still:
    """A challenge as it begins, and a line about any `more` that follow it."""
    scene, rules = challenge.scene, challenge.scene.rules
    game = challenge.record[-1].after if challenge.record else scene.round
    body, y = wrapped(heading, PAD, 14, fill=svg.GOLD)
    task, y = wrapped(challenge.task, y + 2, 17)
    body, words = body + task, [stopped(heading), challenge.task]
    if game and (board := _board(challenge, game)):
        tiles, y = centred(board.tiles(), board.box(least=(4, 2), labels=False), y, tallest=300)
        body += tiles
        words.append(_laid_words(game))
    found = groups(challenge, game)
    pictured = all(choice.tiles for choice in challenge.choices)
    choices = enumerate(challenge.choices if pictured else (), 1)
    found += [_face_up(_("Choice {n}", n=n), choice.tiles, scene) for n, choice in choices]
    x, bottom = float(PAD), y
    for group in found:
        label = group.label[:24]
        drawn, box = svg.row(group.tiles, pictures=rules.pictures, wrap=18)
        width = max(box.width * svg.UNIT * 0.75, len(label) * 8.5)
        x, y = (PAD, bottom) if x + width > WIDTH - PAD else (x, y)
        body += svg.text(label, x, y + 12, 14) + svg.placed(drawn, x, y + 26, 0.75)
        x, bottom = x + width + 28, max(bottom, y + 34 + box.height * svg.UNIT * 0.75)
    lines = [
        f"{label}." if "" in row else f"{label}: {', '.join(map(str, row))}."
        for label, *row in sheet_rows(scene)
    ]
    lines += [] if pictured else [f"○ {choice.text}" for choice in challenge.choices]
    for line in lines:
        text, bottom = wrapped(line, bottom + 4, 15)
        body += text
    text, bottom = wrapped(more, bottom + 8, 13, fill="#b9d6cb")
    words += [*(group.words for group in found), *lines, more]
    return framed(body + text, bottom, " ".join(words).strip(), _(STILL_NOTE))
