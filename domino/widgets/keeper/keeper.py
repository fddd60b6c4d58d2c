"""The score keeper: what each press does."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from domino.drawing import PAD, STILL_NOTE, WIDTH, Still, framed, option_words, render, svg
from domino.drawing.scenes import shortened
from domino.engine import Hand, Rules, Sheet, Tile, game_name, seat_names, wording
from domino.engine.presets import COURTYARD_KOZEL, KOZEL
from domino.errors import DominoError, FileError
from domino.storage import my_rules
from domino.text import _, listed
from domino.widgets.activities.activity import CENTRED
from domino.widgets.keeper import words
from domino.widgets.keeper.ending import LONGEST_BOX, Reckoning, RoundEnd
from domino.widgets.keeper.file import PadFile
from domino.widgets.keeper.pad import PadRound, Scored, ScorePad, scoring_counts
from domino.widgets.keeper.start import StartChoices
from domino.widgets.panel.panel import Panel
from domino.widgets.table.sitting.shelf import discard
from domino.widgets.table.sitting.words import date

UNDOS = 200
# Any other press was meant for the sheet that was on the screen, and not for one that has changed.
_FOR_ANY_SHEET = {"look", "type", "matches", "back", "game", "seating", "start", "take-up"}


class ScoreKeeper(Panel):
    """The score sheet of a game with real tiles. It carries on from where it was left.

    `rules` may be the name of a preset or of kept rules. Without `names` it asks for them first.
    """

    opened: int | None  # the round whose own page is open
    play: int | None  # the points in play that are chosen there
    told: int | None  # the round whose arithmetic the sheet shows, if not the last
    question: tuple[int, Tile] | None  # a hand that may be only this tile
    _hand: int | None

    def __init__(
        self, rules: Rules | str | None = None, *, names: Iterable[str] | None = None
    ) -> None:
        self._given = None if rules is None else my_rules.named(rules)
        game = self._given or COURTYARD_KOZEL
        if rules is None and isinstance(names, list | tuple) and len(names) in (3, 4):
            game = KOZEL.replace(players=len(names))
        self._blank = self.pad = ScorePad(game, seat_names(names, game.players))
        self.file = PadFile(self._given, self.pad.names)
        self.choices: StartChoices | None = None  # while the start page is open
        self.earlier: list[ScorePad] = []
        self._undone = self._blank  # what Undo last brought back
        self.heard = 0  # the last key that was typed in a box
        self._turn_to_the_sheet()
        self.has_match = rules is not None and names is not None
        super().__init__()
        self.has_match |= self._look()
        if not self.has_match:
            self.on_matches("")
        self.refresh()

    @property
    def totals(self) -> tuple[int, ...]:
        """Points by side, with those of the round in play; with no points, the rounds won."""
        return self.pad.totals

    @property
    def sheet(self) -> Sheet:
        """Where the match stood after its last finished round."""
        return self.pad.sheet

    def handler(self, verb: str) -> Callable[[str], None]:
        """Before any action, see what another window has written."""
        if self._look() and verb not in _FOR_ANY_SHEET:
            raise DominoError(
                "This sheet was changed in another window, and now shows that. Your last press "
                "was not taken: look, and press again if you still mean it."
            )
        return super().handler(verb)

    def on_look(self, _value: str) -> None:
        """The keeper has come into sight, and rules may have been kept since."""
        if self.choices:
            self.choices.renew()

    # The start page.

    def on_matches(self, _value: str) -> None:
        """Open it. The match in hand stays as it is."""
        self.fields.clear()
        self.choices = StartChoices(self.pad.rules, self.pad.names, self._given)

    def on_game(self, key: str) -> None:
        """Choose a game."""
        if self.choices:
            self.choices.choose(key)

    def on_seating(self, key: str) -> None:
        """Choose how many play."""
        if self.choices:
            self.choices.rules = self.choices.seatings.get(key, self.choices.rules)

    def on_start(self, _value: str) -> None:
        """Begin a match in a file of its own."""
        if choices := self.choices:
            pad = ScorePad(choices.rules, choices.names(self.fields))
            self._leave()
            self.file.begin()
            self._take_up(pad)

    def on_take_up(self, name: str) -> None:
        """Go back to an earlier match."""
        for path, pad in self.file.others():
            if path.name == name:
                self._leave()
                self.file.turn_to(path)
                return self._take_up(pad)
        raise DominoError("That match is no longer kept.")

    def on_rename(self, _value: str) -> None:
        """Give the match in hand the names that were typed."""
        if self.choices and self.choices.rules == self.pad.rules:
            self._enter(replace(self.pad, names=self.choices.names(self.fields)))
            self.choices = None

    def on_back(self, _value: str) -> None:
        """Leave the start page or a round's page."""
        self._turn_to_the_sheet()
        if self.has_match:
            self.choices = None

    # The sheet.

    def on_points(self, text: str) -> None:
        """A side has scored in play."""
        if not (self.pad.is_over or self.pad.draft):
            at = self.pad.now
            self._enter(self.pad.changed(at, plays=(*self.pad.round(at).plays, _scored(text))), at)

    def on_out(self, seat: str) -> None:
        """A seat has gone out, or with no seat it is a fish. If no hand matters, that is all."""
        pad, end = self.pad, RoundEnd.blank(_seat(seat), self.pad.rules)
        if pad.is_over or pad.draft:
            return
        pooled = [each.end.together for each in pad.rounds if each.end]
        end = end._replace(together=any(pooled[-1:]))
        if Reckoning(pad.rules, pad.names, end).wanted:
            self._draft(end, pad.now)
            self.announce(_("What was left?"))
        else:
            self._enter(pad.changed(pad.now, end=end), pad.now)

    def on_out_too(self, seat: str) -> None:
        """The move that seemed to hit the target also went out."""
        end = RoundEnd.blank(int(seat), self.pad.rules)._replace(with_points=True)
        if self.pad.is_over and not self.pad.rounds[-1].end:
            self._enter(self.pad.changed(self.pad.now, end=end), self.pad.now)

    def on_joined(self, text: str) -> None:
        """Say whether a round's last points came with going out."""
        at, answer = text.split(":")
        self._amend_end(int(at), with_points=answer == "yes")

    def on_last(self, text: str) -> None:
        """Say who made a round's fish."""
        at, seat = text.split(":")
        self._amend_end(int(at), last=_seat(seat))

    def on_opener(self, text: str) -> None:
        """Say who opened a round."""
        at, seat = text.split(":")
        self._enter(self.pad.changed(int(at), opened_by=_seat(seat)))

    def on_undo(self, _value: str) -> None:
        """Take back the last change."""
        if self.earlier:
            self._undone = self.earlier.pop()
            self._keep(self._undone)
            self._turn_to_the_sheet()
            self.announce(_("Undone. The totals are now: {totals}.", totals=words.totals(self.pad)))

    # The page on which a round's end is entered.

    @property
    def reckoning(self) -> Reckoning | None:
        """The ending that is being entered."""
        pad = self.pad
        return pad.draft and Reckoning(pad.rules, pad.names, pad.draft[1])

    @property
    def hand(self) -> int | None:
        """The hand that a tapped tile goes to."""
        wanted = self.reckoning.wanted if self.reckoning else []
        return self._hand if self._hand in wanted else next(iter(wanted), None)

    def on_ended(self, seat: str) -> None:
        """Change who went out."""
        if it := self.reckoning:
            self._draft(it.end._replace(out=_seat(seat), with_points=None))

    def on_together(self, _value: str) -> None:
        """Count by pairs, or by hands again."""
        if it := self.reckoning:
            self._draft(it.end._replace(together=not it.end.together))

    def on_hand(self, at: str) -> None:
        """Choose whose tiles are tapped."""
        self._hand, self.question = int(at), None

    def on_tile(self, text: str) -> None:
        """Put a tile in that hand, or take it out."""
        if (it := self.reckoning) and (at := self.hand) is not None:
            tile, tiles = Tile(text), it.end.hands[at].tiles
            if tile not in tiles:
                it.refuse_if_held(tile)
            tiles = tiles.without(tile) if tile in tiles else Hand([*tiles, tile])
            self._draft(it.end.with_hand(at, tiles=tiles))
            named = listed(wording.tile_name(each, it.rules) for each in tiles)
            held = _("{player} holds {tiles}.", player=it.whose(at), tiles=named)
            self.announce(held if tiles else _("No tiles"))

    def on_type(self, text: str) -> None:
        """A key was typed in one of the boxes, which then stand in for that hand's tiles."""
        heard, row, column, typed = text.split(":", 3)
        self.heard = max(self.heard, int(heard))
        if (it := self.reckoning) and int(row) < len(it.boxes) and int(column) < len(it.wanted):
            self._hand = it.wanted[int(column)]
            boxes = {box: it.shown(self._hand, box) for box in it.boxes}
            boxes[it.boxes[int(row)]] = typed[:LONGEST_BOX]
            self._draft(it.end.with_hand(self._hand, tiles=Hand(), is_sure=False, **boxes))

    def on_write(self, _value: str) -> None:
        """Write the round, unless something must be asked first."""
        if not (self.pad.draft and (it := self.reckoning)):
            return
        self.question = it.question()
        if self.question:
            return self.announce(words.question(it, *self.question))
        it.result()
        self._enter(self.pad.changed(self.pad.draft[0], end=it.end), self.pad.draft[0])
        self.opened = None

    def on_lone(self, answer: str) -> None:
        """Say whether typed pips meant a lone tile, and go on."""
        if (it := self.reckoning) and self.question:
            self._draft(it.answered(*self.question, is_lone=answer == "yes"))
            if self.reckoning and self.reckoning.end.out == it.end.out:
                self.on_write("")

    def on_cancel(self, _value: str) -> None:
        """Leave the round as it was. Undo brings back any hand that was entered."""
        if self.pad.draft:
            at, end = self.pad.draft
            as_it_was = self.pad.round(at).end or RoundEnd.blank(None, self.pad.rules)
            is_work = end.hands != as_it_was.hands and self.pad is not self._undone
            (self._enter if is_work else self._keep)(replace(self.pad, draft=None))

    # A round's own page.

    def on_round(self, at: str) -> None:
        """Open it."""
        if int(at) < len(self.pad.rounds):
            self.opened, self.play = int(at), None

    def on_play(self, at: str) -> None:
        """Choose some points in play to correct, or let them go."""
        self.play = None if self.play == int(at) else int(at)

    def on_amend(self, text: str) -> None:
        """Put these points, or none, in the place of the chosen ones; or else after the last."""
        if self.opened is not None:
            plays = [*self.pad.round(self.opened).plays]
            at = len(plays) if self.play is None else self.play
            plays[at : at + 1] = [_scored(text)] if text else []
            pad = self.pad.changed(self.opened, plays=tuple(plays))
            if at >= len(plays) - 1 and (end := pad.round(self.opened).end):  # ask afresh
                pad = pad.changed(self.opened, end=end._replace(with_points=None))
            self._enter(pad, self.opened)
            self.play = None

    def on_correct(self, _value: str) -> None:
        """Enter its end again."""
        if self.opened is not None:
            end = self.pad.round(self.opened).end or RoundEnd.blank(None, self.pad.rules)
            self._draft(end._replace(with_points=None), self.opened)

    def on_unend(self, _value: str) -> None:
        """Remove its end, and keep its points in play."""
        if self.opened is not None:
            self._enter(self.pad.changed(self.opened, end=None), self.opened)

    def on_insert(self, _value: str) -> None:
        """Make room before it for a round that was forgotten."""
        if self.opened is not None:
            self._enter(self.pad.spliced(self.opened, 0, PadRound()))
            self.play = None

    def on_remove(self, _value: str) -> None:
        """Remove it."""
        if self.opened is not None:
            self._enter(self.pad.spliced(self.opened, 1))
            self._turn_to_the_sheet()

    def _turn_to_the_sheet(self) -> None:
        self.opened = self.play = self.told = self.question = self._hand = None

    def _look(self) -> bool:
        """Take up the match in the file, and say whether it had changed."""
        try:
            pad = self.file.look()
        except FileError as error:
            pad, self.trouble = None, str(error)
            self.announce(self.trouble)
            if self.pad != self._blank:
                self.file.keep(self.pad)
        if pad:
            self.pad, self.earlier = pad, []  # or Undo would take back another window's entries
            self._turn_to_the_sheet()
        return bool(pad)

    def _leave(self) -> None:
        """A match with no entry is not worth keeping."""
        if not (self.pad.rounds or self.pad.draft):
            discard([self.file.path])

    def _take_up(self, pad: ScorePad) -> None:
        self.choices, self.earlier, self.has_match = None, [], True
        self._turn_to_the_sheet()
        self._keep(pad)
        self.announce(" ".join(words.standing(pad)))

    def _amend_end(self, at: int, **changes: Any) -> None:
        if end := self.pad.round(at).end:
            self._enter(self.pad.changed(at, end=end._replace(**changes)), at)

    def _draft(self, end: RoundEnd, at: int | None = None) -> None:
        """Change the ending that is being entered, or begin to enter one `at` a round."""
        if at is None and self.pad.draft:
            at = self.pad.draft[0]
        else:
            self._hand = None
        self.question = None
        self._keep(replace(self.pad, draft=(at or 0, end)))

    def _enter(self, pad: ScorePad, at: int | None = None) -> None:
        """Make a change that can be undone, and tell of the round that it was made in."""
        self.earlier = [*self.earlier[1 - UNDOS :], self.pad]
        self._keep(pad)
        self.told, self.question = at, None
        if self.opened is not None and self.opened >= len(pad.rounds):
            self.opened = None
        self.announce(" ".join(words.news(pad, at)))
        self.nudge()

    def _keep(self, pad: ScorePad) -> None:
        self.pad = pad
        self.file.keep(pad)

    def render(self) -> str:
        """The page that is open."""
        page = "sheet" if self.opened is None else "round"
        page = "start" if self.choices else "entry" if self.pad.draft else page
        helpers = {"words": words, "wording": wording, "option_words": option_words, "date": date}
        values = {"it": self, "pad": self.pad, "counts": scoring_counts(self.pad.rules)}
        return render(f"widgets/keeper/{page}.html", **helpers, **values)

    def still(self) -> Still:
        """An empty sheet."""
        sides = wording.side_names(self._blank.rules, self._blank.names)
        title = _("Keep the score of a game with real tiles.")
        if self._given:
            title = _("{game}: the score sheet", game=game_name(self._given))
        body, step = svg.text(title, PAD, 30, 17, extra=svg.BOLD), (WIDTH - 2 * PAD) / len(sides)
        for side, name in enumerate(sides):
            x = PAD + step * (side + 0.5)
            body += svg.text(shortened(name, 56 // len(sides)), x, 74, 17, extra=CENTRED)
            body += svg.text("0", x, 122, 48, svg.GOLD, CENTRED)
        description = _("An empty score sheet for {sides}.", sides=listed(sides))
        return framed(body, 160, description, _(STILL_NOTE))

    def __repr__(self) -> str:
        return f"<ScoreKeeper: {game_name(self._given)}>" if self._given else "<ScoreKeeper>"


def _seat(text: str) -> int | None:
    return int(text) if text else None


def _scored(text: str) -> Scored:
    return Scored(*map(int, text.split(":")))
