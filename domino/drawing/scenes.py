"""Still pictures of tiles, hands, rounds and matches."""

import textwrap
from collections.abc import Sequence

from domino.drawing import svg
from domino.drawing.board import Board
from domino.drawing.geometry import Box, Spot
from domino.drawing.picture import Still, draw
from domino.engine import Hand, Match, Round, Tile, View, sheet_words, wording
from domino.text import N_, _, listed, pgettext

Group = tuple[str, Sequence[Tile | None], str]  # a label, tiles or their backs, and its colour
WIDTH, PAD = 720, 20
STILL_NOTE = N_("A still picture. It comes to life when the lesson runs.")


@draw.register
def _tile(tile: Tile) -> Still:
    words = _("The tile {tile}", tile=tile)
    body = svg.placed(svg.tile(tile, Spot(0.5 + 0.5j, 1.5 + 0.5j)), 0, 0, 1.5)
    return Still(svg.document(body, 120, 60, words), words)


@draw.register
def _hand(hand: Hand) -> Still:
    words = _("The tiles {tiles}", tiles=listed(hand)) if hand else _("No tiles")
    body, box = svg.row(hand)
    return Still(svg.document(body, box.width * svg.UNIT, box.height * svg.UNIT, words), words)


@draw.register
def _round(game: Round) -> Still:
    return scene(game, game.hands)


@draw.register
def _view(view: View) -> Still:
    return scene(view, [view.hand if s == view.seat else None for s in range(view.rules.players)])


def scene(game: Round | View, hands: Sequence[Hand | None], *, note: str = "") -> Still:
    """A table from above. A hand given as None lies face down."""
    view = game.view(game.turn) if isinstance(game, Round) else game
    rules, board = view.rules, Board(view.layout, view.rules)
    count = bool(rules.scorer and view.layout.laid)
    body, y = wrapped(wording.game_name(rules), PAD, 17, svg.BOLD)

    tiles = board.tiles() + (board.counted() if count else "")
    tiles += "" if view.is_over else "".join(board.slot(end, counted=count) for end in board.slots)
    if not view.layout.laid:
        tiles = svg.text(_("The table is empty."), 0, 0, 15, "#b9d6cb", 'text-anchor="middle"')
    tiles, y = centred(tiles, board.box((4, 2.4), labels=not view.is_over), y, tallest=400)
    seats, y = _seats(view, hands, y + 6)
    result = game.result if isinstance(game, Round) else None
    captions = [_("The count: {count}", count=view.count)] if count else []
    captions += wording.result(result) if result else []
    words = " ".join([wording.position(game), *_held(view, hands), *captions[:count]])
    return framed(body + tiles + seats, y, words, note)._replace(caption=tuple(captions))


def centred(body: str, box: Box, y: float, tallest: float) -> tuple[str, float]:
    """A drawing made to fit across the middle, and the height at which it ends."""
    scale = min(1, (WIDTH - 2 * PAD) / (box.width * svg.UNIT), tallest / (box.height * svg.UNIT))
    left = WIDTH / 2 - (box.x + box.width / 2) * svg.UNIT * scale
    top = y - box.y * svg.UNIT * scale
    return svg.placed(body, left, top, scale), y + box.height * svg.UNIT * scale


def framed(body: str, height: float, description: str, note: str = "") -> Still:
    """A drawing `WIDTH` wide on the felt, with a note along the bottom."""
    height += 10
    if note:
        strip = f'x="{PAD}" y="{height:g}" width="{WIDTH - 2 * PAD}" height="30" rx="15"'
        body += f'<rect {strip} fill="{svg.GOLD}"/>'
        body += svg.text(note, WIDTH / 2, height + 15, 14, "#16171b", 'text-anchor="middle"')
        height += 44
    felt = f'<rect width="{WIDTH}" height="{height:g}" rx="14" fill="{svg.FELT}"/>'
    words = f"{description} {note}".strip()
    return Still(svg.document(felt + body, WIDTH, height, words), words)


def wrapped(
    words: str, y: float, size: float, extra: str = "", fill: str = svg.CHALK
) -> tuple[str, float]:
    """Text wrapped to the picture's width, and the height at which it ends."""
    body = ""
    letter = size * (0.64 if extra else 0.56) * (svg.letters(words) / len(words) if words else 1)
    for line in textwrap.wrap(words, int((WIDTH - 2 * PAD) / letter)):
        body += svg.text(line, PAD, y + size / 2, size, fill, extra)
        y += size * 1.5
    return body, y


def shortened(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 1] + "…"


def _held(view: View, hands: Sequence[Hand | None]) -> list[str]:
    tiles = (listed(wording.tile_name(tile, view.rules) for tile in hand or ()) for hand in hands)
    held = zip(view.names, tiles, strict=True)
    return [_("{player} holds {tiles}.", player=name, tiles=each) for name, each in held if each]


def hand_groups(view: View, hands: Sequence[Hand | None]) -> list[Group]:
    """Each hand, then the boneyard."""
    groups: list[Group] = []
    for seat, hand in enumerate(hands):
        to_play = seat == view.turn and not view.is_over
        name = shortened(view.names[seat], 18)
        label = name if view.hand_sizes[seat] else _("{player} is out", player=name)
        label = _("{player} to play", player=name) if to_play else label
        tiles: Sequence[Tile | None] = [None] * view.hand_sizes[seat] if hand is None else hand
        groups.append((label, tiles, svg.GOLD if to_play else svg.CHALK))
    if view.can_draw:
        groups.append((_("Boneyard: {n}", n=view.boneyard_size), [None], svg.CHALK))
    return groups


def _seats(view: View, hands: Sequence[Hand | None], y: float) -> tuple[str, float]:
    """Each group under its name, flowing from left to right."""
    body, x, bottom, scale = "", float(PAD), y, 0.75
    for label, tiles, colour in hand_groups(view, hands):
        drawn, box = svg.row(tiles, pictures=view.rules.pictures, wrap=18)
        width = max(box.width * svg.UNIT * scale, len(label) * 8.5)
        if x + width > WIDTH - PAD:
            x, y = PAD, bottom
        body += svg.text(label, x, y + 8, 14, colour, svg.BOLD) + svg.placed(
            drawn, x, y + 22, scale
        )
        x, bottom = x + width + 28, max(bottom, y + 34 + box.height * svg.UNIT * scale)
    return body, bottom


def sheet_rows(match: Match) -> list[list[str]]:
    """The headings, a row for each round, and any totals."""
    rules = match.rules
    names = wording.side_names(rules, match.names)
    rows = [[_("Round"), *(shortened(name, 56 // rules.sides) for name in names)]]
    rows += [[_("Before"), *map(str, match.start.totals)]] if match.start.totals else []
    for number, game in enumerate(match.rounds, 1):
        result = game.result
        label = _("{round} (fish)", round=number) if result and result.blocked else str(number)
        if rules.has_points:
            sheets = match.sheets[number - 1 : number + 1]
            cells = (sheet_words.entry(sheets[0], sheets[1], side) for side in range(rules.sides))
            rows.append([label, *(cell or "–" for cell in cells)])
        else:
            won = (result and result.winner == side for side in range(rules.sides))
            rows.append([label, *(pgettext("round", "won") if each else "–" for each in won)])
    if rules.has_points:
        rows.append([_("Total"), *map(str, match.totals)])
    return rows


@draw.register
def _match(match: Match) -> Still:
    rules = match.rules
    body, y = wrapped(
        _("{game}: the score sheet", game=wording.game_name(rules)), PAD, 17, svg.BOLD
    )
    step = (WIDTH - 2 * PAD - 120) / rules.sides
    for at, (label, *cells) in enumerate(rows := sheet_rows(match)):
        strong = at == 0 or (rules.has_points and at == len(rows) - 1)
        colour, weight = (svg.GOLD, svg.BOLD) if strong else (svg.CHALK, "")
        body += svg.text(label, PAD, y + 14, 15, colour, weight)
        for side, cell in enumerate(cells):
            x = PAD + 120 + step * (side + 0.5)
            body += svg.text(cell, x, y + 14, 15, colour, f'text-anchor="middle" {weight}')
        y += 28
        body += f'<path d="M{PAD} {y:g}H{WIDTH - PAD}" stroke="{svg.CHALK}" stroke-opacity=".2"/>'
    standing, y = wrapped(sheet_words.outlook(match), y + 12, 15)
    return framed(body + standing, y, sheet_words.sheet(match))
