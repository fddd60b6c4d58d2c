"""The position editor: lay out any line and any hands, and ask who was right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from domino.drawing import PAD, STILL_NOTE, Still, framed, render, svg
from domino.drawing.scenes import centred, scene, wrapped
from domino.engine import CLASSIC, Round, Rules, Verdict, game_name, wording
from domino.errors import DominoError, RulesError
from domino.storage import my_rules
from domino.text import _
from domino.widgets import game_menus
from domino.widgets.editor import answers, files, page
from domino.widgets.editor.answers import Answer
from domino.widgets.editor.bare import BareEditor
from domino.widgets.editor.challenge import ChallengeForm
from domino.widgets.editor.position import Position
from domino.widgets.table.table import Table


class PositionEditor(BareEditor):
    """Lay out a position and ask about it. Give rules, a game's name, or a round to start from."""

    def __init__(self, rules: Rules | str | Round | None = None) -> None:
        given = CLASSIC if rules is None else rules
        self._given = given if isinstance(given, Round) else my_rules.named(given)
        self.table: Table | None = None  # the last one played at, in sight on the page "play"
        self._saved: tuple[Position, Path] | None = None
        first_page = "game" if rules is None else "ask" if isinstance(rules, Round) else "tiles"
        super().__init__(Position.of(self._given), first_page)
        self.refresh()

    def _take_up(self) -> None:
        self.question = ""
        self._played: tuple[Position | None, int] = None, 0  # from where, and at which deal
        super()._take_up()

    def _clear(self) -> None:
        super()._clear()
        self.answer = Answer([])
        self.form: ChallengeForm | None = None
        self.listed: list[Path] = []

    # Asking.

    @property
    def can_move(self) -> bool:
        """Whether a tile that is pressed is tried on the line."""
        is_asked = self.page == "ask" and self.question == "move" and not self.fault
        return is_asked or super().can_move

    def _tried(self, verdict: Verdict) -> None:
        if self.page == "ask":
            self._tell(answers.about_a_move(self.position, verdict.move))
        else:
            super()._tried(verdict)

    def on_question(self, name: str) -> None:
        """Choose what to ask. The answer then follows every edit."""
        self.question = name
        self._clear()
        self.announce(self.fault)
        self._answer()

    def _answer(self) -> None:
        it = self.position
        if self.page != "ask" or self.fault:
            return
        if self.question == "count" and not it.rules.pictures:
            self._tell(answers.about_the_count(it))
        elif self.question == "end":
            self._tell(answers.about_the_end(it))
        elif self.question == "coach":
            self._ask_the_coach()

    def _ask_the_coach(self) -> None:
        try:
            view = answers.for_the_coach(self.position)
        except DominoError as error:
            return self._tell(Answer([str(error)]))
        waiting = self.answer = Answer([_("The coach is thinking…")])

        def done(answer: Answer) -> None:
            if self.answer is waiting:
                self._tell(answer)

        self.later(partial(answers.about_the_coach, view), done)

    def _tell(self, answer: Answer) -> None:
        self.answer = answer
        self.announce(" ".join([*answer.lines, *answer.working]))

    # Playing on, saving, and making a challenge.

    def _possible(self) -> Position:
        self._clear()
        if self.fault:
            raise RulesError(self.fault)
        return self.position

    def on_play(self, again: str) -> None:
        """Go to a table. The position's first deal is always the same, so it can be carried on."""
        it = self._possible().forced()
        if it.is_over:
            raise DominoError("The round is over, so there is nothing to play on.")
        last, deals = self._played
        if again or last != it:
            deals = deals + 1 if again else 0
            game = answers.counted(it).dealt(Random(f"{deals} {files.dumps(it)}"))
            table = Table(game, seat=game.turn, open_hands=not it.hidden)
            if self.table:
                self.table.close()
            self.table, self._played = table, (it, deals)
        self.page = "play"
        self._pass_on("narrow", str(self.narrow).lower())
        self.announce(page.dealing(it))

    def handler(self, verb: str) -> Callable[[str], None]:
        """While there is a game on the table, it answers for all but the way back."""
        if self.page == "play" and verb not in ("page", "play"):
            return partial(self._pass_on, verb)
        if "." in verb or not hasattr(self, f"on_{verb.replace('-', '_')}"):
            return partial(self._on_the_form, verb)
        return super().handler(verb)

    def _pass_on(self, verb: str, value: str) -> None:
        assert self.table
        if verb == "narrow":
            self.on_narrow(value)
        self.table.is_repeat = self.is_repeat
        self.table.act(f"{verb}:{value}", **self.fields)
        self.trouble = self.table.trouble
        if self.table.announcement:
            self.announce(self.table.announcement)

    def pause(self) -> float | None:
        """The bots play only while the table is in sight."""
        table = self.table if self.page == "play" else None
        return table.wake / 1000 if table and table.wake >= 0 else None

    def _on_the_form(self, verb: str, value: str) -> None:
        """Use the form for a challenge. Any other press was meant for a table just left."""
        if verb == "challenge.open":
            was_open, it = self.form, self._possible()
            self.form = None if was_open else ChallengeForm(it)
        elif self.form and verb == "challenge.task":
            self.form.chosen, self.form.saved = value, ""
        elif self.form and verb == "challenge.save":
            self.form.save(self.fields)
            self.announce(self.form.saved)

    def on_save(self, _value: str) -> None:
        """Save the position, possible or not, unless it has just been saved."""
        if not (self._saved and self._saved[0] is self.position and self._saved[1].exists()):
            self._saved = self.position, files.save(self.position)
        self._clear()
        words = _("Saved as {name}. “Open” brings it back.", name=self._saved[1].name)
        self.say(words, "good")

    def on_list(self, _value: str) -> None:
        """Offer the saved positions, and those that other editors have kept."""
        self._clear()
        kept = [file for file in self._kept.files(any_editor=True) if not self._kept.is_own(file)]
        self.listed = [*files.saved(), *kept]
        which = _("Which one? The newest is first.")
        self.say(which if self.listed else _("No position has been saved here."))

    def on_open(self, name: str) -> None:
        """Open one of them. Undo brings back what was here."""
        for file in [file for file in self.listed if file.name == name]:
            position, self.page = files.read(file), "tiles"
            self._change(position, wording.position(position.view))

    def on_reset(self, _value: str) -> None:
        """Go back to the round that was given; with none, clear the table for the same players."""
        it = self.position
        empty = replace(Position.of(it.rules), names=it.names)
        self.page, self.target = "tiles", None
        self._change(self.start if isinstance(self._given, Round) else empty)
        self.say(_("You have started again. “Undo” brings the last position back."))

    def render(self) -> str:
        helpers = {"page": page, "menus": game_menus}
        return render("widgets/editor/editor.html", editor=self, it=self.position, **helpers)

    def still(self) -> Still:
        """The round that was given, or else the tiles that wait to be laid out."""
        given = self._given
        if isinstance(given, Round):
            return scene(given, given.hands, note=_(STILL_NOTE))
        words = _("{game}: lay out any position, and ask who was right.", game=game_name(given))
        title, y = wrapped(words, PAD, 17, svg.BOLD)
        tiles, box = svg.row(given.tiles[::-1], pictures=given.pictures)
        tiles, y = centred(tiles, box, y + 10, tallest=200)
        return framed(title + tiles, y + 10, words, _(STILL_NOTE))

    def __repr__(self) -> str:
        return f"<PositionEditor: {game_name(self.start.rules)}>"
