"""The top of the map: who is learning, and their stars as a file to take away or bring back."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from domino.arguments import clean_text
from domino.challenges.progress import stars
from domino.challenges.progress.file import TAKEN, progress
from domino.challenges.progress.stars import Learner, Register
from domino.errors import DominoError, FileError
from domino.storage.files import as_text
from domino.widgets.challenge.page import icon, wiping_html
from domino.widgets.panel.controls import button, notice, select
from domino.widgets.panel.panel import Panel

LARGEST_UPLOAD = 5_000_000  # bytes; Jupyter drops a much larger message in silence
_BOXES = ("new", "correction", "whose", "other")  # the questions that are answered with a name


class Reception(Panel):
    """Nothing is changed until every question about a name or a file has been answered."""

    def __init__(self) -> None:
        super().__init__()
        self.progress = progress()
        self._question = self._remark = self._name = ""
        self._asking = ""  # one of _BOXES, or "which", "same" or "nameless"
        self._asked = ""  # the id of whoever was learning when the question was put
        self._brought: list[Learner] = []  # the records of a file that is being loaded

    def handler(self, verb: str) -> Callable[[str], None]:
        """A refusal is shown under the controls, and stays there when the map looks again."""
        method = super().handler(verb)

        def handle(value: str) -> None:
            self._remark = ""
            try:
                if verb in ("name", "which", "agree") and self._is_overtaken():
                    self.on_ask("")
                    raise DominoError("Somebody else has just signed in. Please begin again.")
                method(value)
            except DominoError as error:
                self._say(str(error), "bad")

        return method if verb in ("look", "tick") else handle

    def on_look(self, _: str) -> None:
        """The map is in sight again: show the stars that were won in other notebooks."""

    def on_ask(self, what: str) -> None:
        """Ask for a "new" learner's name or for a "correction", or stop asking."""
        self._brought, self._name = [], self.progress.learner().name * (what == "correction")
        self._ask(what)

    def on_name(self, _: str) -> None:
        """Take the name in the box."""
        if not self.fields.get("name", "").strip():
            raise DominoError("Type your name in the box first.")
        name = clean_text(self.fields["name"], "A name")
        if self._asking == "other" and self.progress.read().called(name):
            raise DominoError(TAKEN.format(name))
        if self._asking == "correction":
            self.progress.rename(name)
            self._greet()
        else:
            self._arrive(name)

    def on_learner(self, id: str) -> None:
        """Change to another learner who has used this computer."""
        self.progress.switch(id)
        self._greet()

    def on_download(self, _: str) -> None:
        """Hand the learner their own stars as a file."""
        name, text = self.progress.hand_in()
        self.download(name, text)
        unnamed = "" if self.progress.learner().name else " It has no name in it yet."
        self._say(f"Look for {name} in your downloads. Keep it, or hand it in.{unnamed}", "good")

    def on_load(self, file: str) -> None:
        """Read a file of stars."""
        self.on_ask("")
        self._brought = _learners_in(self.upload, stars.printable(file))
        if len(self._brought) > 1:
            self._ask("which", "This file holds several learners. Which one are you?")
        else:
            self._recognise(self._brought[0])

    def on_which(self, place: str) -> None:
        """Load one of the learners in a file."""
        if self._asking == "which":
            self._recognise(self._brought[int(place)])

    def on_agree(self, value: str) -> None:
        """Answer a question, as in "same:yes". A press meant for an earlier one does nothing."""
        question, _, answer = value.partition(":")
        if question != self._asking:
            return
        if question == "nameless":
            self._sign_in(self._name, claims=answer == "yes")
        elif answer == "yes":
            self._arrive(self._name)
        elif self.progress.read().called(name := self._brought[0].name):
            self._name = name
            self._ask("other", "Then you need a name of your own. Add an initial.")
        else:
            self._arrive(name)

    def controls(self, register: Register, learner: Learner) -> str:
        """The buttons, any open question, and what was said to the last press."""
        load = (
            f'<label class="button load">{icon("⤒")}Load my stars<input type="file" '
            f'data-upload="load" data-limit="{LARGEST_UPLOAD}"></label>'
        )
        files = button("Download my stars", "download", icon=icon("⤓")) + load
        return (
            f'<div class="stack">{notice(self._question)}</div><div class="bar spread">'
            f'<div class="bar">{self._answers() or self._who(register, learner)}</div>'
            f'<div class="bar">{files}</div></div><div class="stack">{self._remark}'
            f"{notice(self.progress.notice)}{wiping_html()}</div>"
        )

    def _recognise(self, record: Learner) -> None:
        """Only a record that is here already, or a name that is not, needs no question."""
        self._brought, register = [record], self.progress.read()
        kin = [each for each in register.learners if each.name and each.ids & record.ids]
        namesake = register.called(record.name)
        if not record.name and len(kin) == 1:
            self._arrive(kin[0].name)
        elif not record.name:
            self._name = self.progress.learner().name
            self._ask("whose", "This file has no name in it. Whose stars are they?")
        elif namesake in kin or not (other := next(iter(kin), namesake)):
            self._arrive(record.name)
        else:
            self._name, there, here = other.name, _known_as(record), _known_as(other)
            self._ask("same", f"The file has {there}, and this computer has {here}. Are both you?")

    def _arrive(self, name: str) -> None:
        current = self.progress.learner()
        if current.name or not current.has_work:
            return self._sign_in(name, claims=None)
        self._name, played = name, f"Somebody played here with no name, and won {_stars(current)}."
        self._ask("nameless", f"{played} Was that you, {name}?")

    def _sign_in(self, name: str, claims: bool | None) -> None:
        loaded = next(iter(self._brought), None)
        self.progress.sign_in(name, claims=claims, loaded=loaded)
        self._greet()
        if loaded:
            self._say(f"The file is loaded. You have {_stars(self.progress.learner())}.", "good")

    def _greet(self) -> None:
        self.on_ask("")
        self.nudge()
        if name := self.progress.learner().name:
            self.announce(f"Hello, {name}!")

    def _ask(self, what: str, question: str = "") -> None:
        self._asking, self._question, self._asked = what, question, self.progress.learner().id
        self.announce(question)

    def _is_overtaken(self) -> bool:
        """Whether a question about one learner would now be answered for another."""
        current = self.progress.learner()
        if self._asking == "nameless" and current.name:
            return True
        return self._asking in ("correction", "nameless") and current.id != self._asked

    def _say(self, words: str, mood: str) -> None:
        self._remark = notice(words, mood)
        self.announce(words)

    def _answers(self) -> str:
        if self._asking == "which":
            labels = {f"which:{at}": _known_as(each) for at, each in enumerate(self._brought)}
        elif self._asking == "same":
            labels = {"agree:same:yes": "Yes, both are me", "agree:same:no": "No, somebody else"}
        elif self._asking == "nameless":
            labels = {"agree:nameless:yes": "Yes, that was me", "agree:nameless:no": "No, not me"}
        else:
            return ""
        answers = "".join(button(words, act) for act, words in labels.items())
        return answers + button("Cancel", "ask:", focus=True)

    def _who(self, register: Register, learner: Learner) -> str:
        if self._asking in _BOXES or not learner.name:
            box = (
                '<input type="text" size="16" maxlength="100" autocomplete="off" data-field="name" '
                f'data-submit="name" value="{escape(self._name)}" data-focus>'
            )
            label = f'<label class="field" data-key="name {self._asking}">Your name {box}</label>'
            controls = label + button("That's me", "name", kind="primary")
            controls += button("Cancel", "ask:") * bool(self._asking)
        else:
            controls = button("Somebody new", "ask:new", focus=True)
            controls += button("Correct my name", "ask:correction")
        names = {each.id: each.name or "No name" for each in register.learners}
        menu = select("Who is learning?", "learner", names, learner.id)
        return menu * (len(names) > 1 and not self._asking) + controls


def _learners_in(data: bytes | None, file: str) -> list[Learner]:
    if data is None or len(data) > LARGEST_UPLOAD:
        limit = LARGEST_UPLOAD // 1_000_000
        raise FileError(f"{file} is too large for a file of stars: the limit is {limit} MB.")
    try:
        text = as_text(data, file)
    except FileError:
        raise FileError(f"{file} was not loaded: it is not a progress file.") from None
    try:
        learners = [each for each in stars.loads(text).learners if each.name or each.has_work]
    except FileError as error:
        raise FileError(f"{file} was not loaded: {error}") from None
    if not learners:
        raise FileError(f"{file} has no stars in it.")
    return learners


def _stars(learner: Learner) -> str:
    return "1 star" if learner.total == 1 else f"{learner.total} stars"


def _known_as(learner: Learner) -> str:
    return f"{learner.name or 'No name'} ({_stars(learner)})"
