"""What the editor's pages show: the menus, the tray of tiles, and the line on the felt."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from domino.drawing import CONTROLS, bounds, svg
from domino.drawing.board import Board
from domino.engine import Round, Tile, game_name, wording
from domino.errors import FileError
from domino.text import N_, _, either, ngettext
from domino.widgets.editor import files
from domino.widgets.editor.answers import Answer
from domino.widgets.editor.position import Position
from domino.widgets.table.sitting.shelf import newest_first
from domino.widgets.table.sitting.words import date
from domino.widgets.tabletop.felt import Felt, Picking

PAGES = {"game": N_("Game"), "tiles": N_("Tiles"), "ask": N_("Ask"), "more": N_("More")}
QUESTIONS = {
    "move": N_("Is it legal?"),
    "count": N_("Count"),
    "end": N_("Who wins?"),
    "coach": N_("Coach"),
}
FIGURES = {
    "totals": N_("Total before this round"),
    "scored": N_("Scored in this round"),
    "remembered": N_("Remembered"),
}


class _Pressable(Felt):
    """A felt on which a press takes a tile back from the line."""

    def _slots(self, board: Board, is_counted: bool) -> str:
        tiles = (
            svg.rectangle(bounds([spot]), f'fill="transparent" data-act="take:{laid.tile}"')
            for laid, spot in zip(board.layout.laid, board.spots, strict=True)
        )
        return f'{super()._slots(board, is_counted)}<g data-key="takes">{"".join(tiles)}</g>'


def felt(game: Round, picking: Picking | None, narrow: bool, answer: Answer, shows: str) -> Felt:
    """The line, with the move that was found legal lying on it, or the coach's pointed at."""
    verdict, best = answer.verdict, answer.best
    if verdict:  # which it is only when it is legal
        picking = Picking(staged=verdict.move.placements)
    picking = Picking() if best else picking
    kind = _Pressable if shows == "tiles" and picking and not picking.prompt else Felt
    is_counted = shows == "count" or bool(verdict)
    return kind(game, picking, narrow, best, game.is_over, game.turn, (), is_counted)


def sides(it: Position) -> list[str]:
    """The name of each side."""
    return wording.side_names(it.rules, it.names)


def numbers(unsaid: str, none: str, most: int, chosen: int | None) -> dict[object, object]:
    """A menu of numbers of tiles."""
    return {"": unsaid, 0: none} | {n: n for n in range(1, max(most, chosen or 0) + 1)}


def turns(it: Position) -> dict[object, str]:
    """The menu of who is to play."""
    if it.line or not it.rules.openers:
        return dict(enumerate(it.names))
    freely = (_("{player}, with any tile", player=name) for name in it.names)
    return {"": _("whoever opens")} | dict[object, str](enumerate(freely))


def players(it: Position, seats: Iterable[int]) -> str:
    """Their names, as a choice."""
    return either(it.names[seat] for seat in seats)


def tray(it: Position) -> Iterator[tuple[Tile, str, str]]:
    """Each tile of the set, with its spoken name and a mark for its place if it has one.

    A row is a suit, and a short suit shares the row of a long one.
    """
    rules = it.rules
    for tile in sorted(
        rules.tiles, key=lambda t: (min(rules.highest - t[0], t[0] + 1), -t[0], -t[1])
    ):
        name = wording.tile_name(tile, rules)
        if (seat := it.holders.get(tile)) is not None:
            player = it.names[seat]
            yield tile, _("{tile}, held by {player}", tile=name, player=player), player
        elif tile in it.unseen:
            yield tile, name, ""
        else:
            yield tile, _("{tile}, in the line", tile=name), "✓"


def held(it: Position, seat: int) -> str:
    """A hand in words."""
    up, down = it.hands[seat]
    parts = [wording.tile_name(tile, it.rules) for tile in up]
    if down != 0:
        parts.append(_("tiles face down: {n}", n=down or _("not known")))
    return ", ".join(parts) or _("no tiles left")


def prompt(it: Position, target: int | None) -> str:
    """What a press on a tile will do."""
    if target is not None:
        return _("Press the tiles that {player} holds.", player=it.names[target])
    if it.line:
        return _("Press a tile that joins an end. Press it again to take it back.")
    if it.rules.house:
        return _("Press the tiles on the table, beginning with the house.")
    return _("Press the tiles on the table, from one end of the line. For a hand, press its name.")


def rows(listed: Iterable[Path]) -> list[list[str]]:
    """A row for each file, the newest first: its button, what it holds, and its date."""
    return [[_opener(file), _contents(file), date(file)] for file in newest_first(listed)]


def _opener(file: Path) -> str:
    before, _star, after = files.SAVED.partition("*")
    name = file.name.removeprefix(before).removesuffix(after)
    label = _("Position {name}", name=name) if file.match(files.SAVED) else _("kept for you")
    return CONTROLS.button(label, f"open:{file.name}")


def _contents(file: Path) -> str:
    try:
        it = files.read(file)
    except FileError as error:
        return str(error)
    laid = ngettext("{n} tile laid", "{n} tiles laid", len(it.line))
    return " · ".join([game_name(it.rules), ", ".join(it.names), laid])


def dealing(it: Position) -> str:
    """What is left to chance when a position is played on; no words if nothing is."""
    if it.hidden:
        return _("The face-down tiles are dealt at random from the unseen ones.")
    return _("The boneyard is dealt at random from the unseen tiles.") if it.to_draw else ""
