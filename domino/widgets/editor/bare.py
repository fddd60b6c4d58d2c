"""Editing a position: its game, tiles and numbers; undoing, and keeping it over a reload."""

import re
from dataclasses import replace

from domino.arguments import clean_text, whole_number
from domino.engine import Move, Round, Tile, Verdict, seat_names, wording
from domino.errors import DominoError, FileError, RulesError
from domino.text import _, quote
from domino.widgets.editor import files, page
from domino.widgets.editor.faults import fault
from domino.widgets.editor.position import MOST_POINTS, Holding, Position
from domino.widgets.game_menus import SEATINGS, chosen_game, for_the_same_players
from domino.widgets.tabletop.felt import Picking
from domino.widgets.tabletop.tabletop import Tabletop

STEPS_KEPT = 300


class BareEditor(Tabletop):
    """An editor without its questions, its table and its saved files."""

    def __init__(self, start: Position, first_page: str) -> None:
        super().__init__()
        self.start, self.page, self.warning = start, first_page, ""
        self.target: int | None = None  # the seat that pressed tiles go to; None is the line
        self._kept = files.KeptPositions(start)
        self._take_up()

    def _answer(self) -> None:
        """The position or the page has changed."""

    # The position.

    def _take_up(self) -> None:
        """Go on with whatever the learner last had in this editor."""
        self._owner, self.earlier = self._kept.owners[0], list[Position]()
        self._show(self.start)
        try:
            for file in self._kept.files()[:1]:
                self._show(files.read(file))
        except FileError as error:
            self.say(_("Your last position cannot be opened. {cause}", cause=error), "bad")
        if self.position != self.start:
            self.earlier.append(self.start)
            self.page = "tiles" if self.page == "game" else self.page
            self.say(_("This is the position that you left. “More” has a way to start again."))
        self._written = self.position

    def on_look(self, _value: str) -> None:
        """Somebody else may be learning by now, with a position of their own."""
        if self._owner not in self._kept.owners:
            self._take_up()

    def _show(self, position: Position) -> None:
        self.position, self.fault = position, fault(position)
        self.is_only_open = bool(self.fault) and not fault(position.completed())
        self.target = self.target if (self.target or 0) < position.rules.players else None
        self._clear()

    def _clear(self) -> None:
        """Forget all that was said or begun."""
        self.put_down()
        self.remark = "", "info"

    def _change(self, position: Position, words: str = "") -> None:
        """Make an edit that can be undone."""
        if (position, position.rules.name) != (self.position, self.position.rules.name):
            self.earlier = [*self.earlier, self.position][-STEPS_KEPT:]
        self._show(position)
        self.announce(words if self.is_only_open else f"{words} {self.fault}".strip())
        self._answer()

    def on_undo(self, _value: str) -> None:
        """Take back the last edit."""
        if self.earlier:
            self._show(self.earlier.pop())
            self.announce(_("Undone. {position}", position=wording.position(self.position.view)))
            self._answer()

    def refresh(self) -> None:
        """Draw the editor, and only then keep its position: a slow disk holds up no press."""
        self.fields = {k: text for k, text in self.fields.items() if not k.startswith("box:")}
        super().refresh()
        if self.position is not self._written:
            self._written, before = self.position, self.warning
            self.warning = self._kept.keep(self.position, self._owner)
            if self.warning != before:
                self.announce(self.warning)
                super().refresh()

    def on_page(self, name: str) -> None:
        """Turn to a page. A box that is still being typed in has not reported yet."""
        for key, text in self.fields.items():
            if key.startswith("box:") and self.page == "game":
                self.on_box(f"{key.removeprefix('box:')}:{text}")
        self.page = name if name in page.PAGES else "tiles"
        self._clear()
        self._answer()

    # The game and its sheet.

    def on_game(self, id: str) -> None:
        """Change the game."""
        if id:
            rules = for_the_same_players(chosen_game(id), self.position.rules)
            self._change(self.position.under(rules))

    def on_seating(self, way: str) -> None:
        """Change the number of players, or seat them in "pairs"."""
        self._change(self.position.under(self.position.rules.replace(**SEATINGS[way])))

    def on_box(self, text: str) -> None:
        """Take a name or a figure that was typed, as in `totals:1:58`."""
        name, place, typed = (part.strip() for part in text.split(":", 2))
        it, at = self.position, int(place)
        if name == "eggs":
            return self._change(replace(it, eggs=_figure(typed)))
        if at >= len(values := [*getattr(it, name)]):
            return  # the seating has changed since
        if name == "names":
            values[at] = clean_text(typed or seat_names(None, 4)[at], _("A player's name"))
            if values[at] != it.names[at] and values.count(values[at]) > 1:
                raise DominoError("Two players cannot both be {name}.", name=quote(values[at]))
        else:
            values[at] = _figure(typed)
        self._change(replace(it, **{name: tuple(values)}))  # type: ignore[arg-type]

    # Laying out tiles.

    @property
    def game(self) -> Round:
        """The face-up tiles. While the line is laid out, any free tile may go on it."""
        game = self.position.face_up()
        if self.page != "tiles":
            return game
        hands = (self.position.unseen,) * game.rules.players
        rules = game.rules.replace(several_doubles=False)
        setup = replace(game.setup, rules=rules, first=game.turn)
        return replace(game, setup=setup, hands=hands, is_over=False)

    @property
    def can_move(self) -> bool:
        """Whether a tile that is pressed is tried on the line."""
        return self.page == "tiles" and self.target is None

    def on_target(self, seat: str) -> None:
        """Choose where pressed tiles go: to a seat, or with none to the line."""
        self.target = self.position.rules.seat(int(seat)) if seat else None
        self._clear()
        self.announce(page.prompt(self.position, self.target))

    def on_put(self, text: str) -> None:
        """Put a tile where tiles are going; if it is there already, take it back."""
        it, tile = self.position, Tile.parse(text)
        if tile not in it.unseen and it.holders.get(tile) == self.target:
            return self.on_take(text)
        self._clear()
        try:
            it.check_free(tile)
        except RulesError as error:
            return self.say(str(error), "bad")
        if self.target is not None:
            gaps = {"player": it.names[self.target], "tile": wording.tile_name(tile, it.rules)}
            return self._change(it.given(self.target, tile), _("{player} holds {tile}.", **gaps))
        # Where the end makes no difference, the line goes on the way that it was going.
        last = it.line[-1].end if it.line else None
        goes_on = last in it.layout.ends_for(tile) and self.game.check(tile).legal
        self._place(tile, last if goes_on else None)

    def on_take(self, text: str) -> None:
        """Take a tile back from the line or from a hand."""
        tile = Tile.parse(text)
        words = _("{tile} is taken back.", tile=wording.tile_name(tile, self.position.rules))
        try:
            self._change(self.position.without(tile), words)
        except RulesError as error:
            self._clear()
            self.say(str(error), "bad")

    def on_down(self, text: str) -> None:
        """Say how many of a seat's tiles lie face down, as in `1:3`; with no number, some."""
        place, _colon, number = text.partition(":")
        it, seat = self.position, self.position.rules.seat(int(place))
        self._change(it.holding(seat, Holding(it.hands[seat].up, self._tiles(number))))

    def on_complete(self, _value: str) -> None:
        """Say that the hands which were given tiles have no others."""
        self._change(self.position.completed(), _("Those hands have no more tiles."))

    def on_boneyard(self, number: str) -> None:
        """Say how many tiles the boneyard has; with no number, the rest."""
        self._change(replace(self.position, boneyard=self._tiles(number)))

    def on_turn(self, seat: str) -> None:
        """Say whose turn it is; with no seat, leave it to the opening rule."""
        turn = self.position.rules.seat(int(seat)) if seat else None
        self._change(replace(self.position, turn=turn))

    def _tiles(self, number: str) -> int | None:
        most = len(self.position.rules.tiles)
        return whole_number(int(number), _("A number of tiles"), 0, most) if number else None

    def _ask(self, picking: Picking) -> None:
        self._clear()
        super()._ask(picking)

    def _attempt(self, move: Move, picking: Picking | None = None) -> None:
        """A whole move is picked. The judge's advice is not said: it knows no face-down tile."""
        if not self.can_move:
            return
        self._clear()
        self._tried(verdict := self.game.check(move))
        if not verdict.legal and move.placements:
            self.picking = (picking or Picking())._replace(refusal=verdict)

    def _tried(self, verdict: Verdict) -> None:
        if verdict.legal:
            after = self.position.laid(verdict.move.placements)
            words = _("The ends show {ends}.", ends=", ".join(wording.ends(after.view)))
            self._change(after, words)
        else:
            self.say(wording.fault(verdict), "bad")


def _figure(typed: str) -> int:
    """A number of points as it was typed; nothing is 0."""
    number = int(typed) if re.fullmatch(r"\d{1,9}", typed) else typed or 0
    return whole_number(number, _("A number of points"), 0, MOST_POINTS)
