"""The top of the map: who is learning, and their stars as a file to take away or bring back."""

from collections.abc import Callable

from domino.arguments import clean_text
from domino.challenges.progress import stars
from domino.challenges.progress.file import TAKEN, progress
from domino.challenges.progress.stars import Learner
from domino.errors import DominoError, FileError
from domino.storage.fields import within
from domino.text import N_, _, ngettext
from domino.widgets.panel.panel import Panel

LARGEST_UPLOAD = 5_000_000  # bytes; Jupyter drops a much larger message in silence
_ANSWERS = {
    "same": {"yes": N_("Yes, both are me"), "no": N_("No, somebody else")},
    "nameless": {"yes": N_("Yes, that was me"), "no": N_("No, not me")},
}


class Reception(Panel):
    """Nothing is changed until every question about a name or a file has been answered."""

    def __init__(self) -> None:
        super().__init__()
        self.progress = progress()
        self.question = self.name = ""
        # "which", or one of _ANSWERS; or "new", "correction", "whose" or "other", for a name.
        self.asking = ""
        self._asked = ""  # the id of whoever was learning when the question was put
        self._brought: list[Learner] = []  # the records of a file that is being loaded

    def handler(self, verb: str) -> Callable[[str], None]:
        """A refusal is shown under the controls, and stays there when the map looks again."""
        method = super().handler(verb)

        def handle(value: str) -> None:
            self.remark = ("", "")
            try:
                if verb in ("name", "which", "agree") and self._is_overtaken():
                    self.on_ask("")
                    raise DominoError("Somebody else has just signed in. Please begin again.")
                method(value)
            except DominoError as error:
                self.say(str(error), "bad")

        return method if verb in ("look", "tick") else handle

    def on_look(self, _: str) -> None:
        """The map is in sight again: show the stars that were won in other notebooks."""

    def on_ask(self, what: str) -> None:
        """Ask for a "new" learner's name or for a "correction", or stop asking."""
        self._brought, self.name = [], self.progress.learner().name * (what == "correction")
        self._ask(what)

    def on_name(self, value: str) -> None:
        """Take the name in the box."""
        if not self.fields.get("name", "").strip():
            raise DominoError("Type your name in the box first.")
        name = clean_text(self.fields["name"], _("A name"))
        if self.asking == "other" and self.progress.read().called(name):
            raise DominoError(TAKEN, name=name)
        if self.asking == "correction":
            self.progress.rename(name)
            self._greet()
        else:
            self._arrive(name)

    def on_learner(self, id: str) -> None:
        """Change to another learner who has used this computer."""
        self.progress.switch(id)
        self._greet()

    def on_download(self, value: str) -> None:
        """Hand the learner their own stars as a file."""
        name, text = self.progress.hand_in()
        self.download(name, text)
        where = _("Look for {file} in your downloads. Keep it, or hand it in.", file=name)
        unnamed = "" if self.progress.learner().name else _("It has no name in it yet.")
        self.say(f"{where} {unnamed}".strip(), "good")

    def on_load(self, file: str) -> None:
        """Read a file of stars."""
        self.on_ask("")
        self._brought = _learners_in(self.upload, stars.printable(file))
        if len(self._brought) > 1:
            self._ask("which", _("This file holds several learners. Which one are you?"))
        else:
            self._recognise(self._brought[0])

    def on_which(self, place: str) -> None:
        """Load one of the learners in a file."""
        if self.asking == "which":
            self._recognise(self._brought[int(place)])

    def on_agree(self, value: str) -> None:
        """Answer a question, as in "same:yes". A press meant for an earlier one does nothing."""
        question, answer = value.split(":")
        if question != self.asking:
            return
        if question == "nameless":
            self._sign_in(self.name, claims=answer == "yes")
        elif answer == "yes":
            self._arrive(self.name)
        elif self.progress.read().called(name := self._brought[0].name):
            self.name = name
            self._ask("other", _("Then you need a name of your own. Add an initial."))
        else:
            self._arrive(name)

    @property
    def answers(self) -> dict[str, str]:
        """The words of each button that answers the open question, by its action."""
        if self.asking == "which":
            return {f"which:{at}": _known_as(each) for at, each in enumerate(self._brought)}
        offered = _ANSWERS.get(self.asking, {})
        return {f"agree:{self.asking}:{id}": _(words) for id, words in offered.items()}

    def _recognise(self, record: Learner) -> None:
        """Only a record that is here already, or a name that is not, needs no question."""
        self._brought, register = [record], self.progress.read()
        kin = [each for each in register.learners if each.name and each.ids & record.ids]
        namesake = register.called(record.name)
        if not record.name and len(kin) == 1:
            self._arrive(kin[0].name)
        elif not record.name:
            self.name = self.progress.learner().name
            self._ask("whose", _("This file has no name in it. Whose stars are they?"))
        elif namesake in kin or not (other := next(iter(kin), namesake)):
            self._arrive(record.name)
        else:
            both = N_("The file has {there}, and this computer has {here}. Are both you?")
            self.name = other.name
            self._ask("same", _(both, there=_known_as(record), here=_known_as(other)))

    def _arrive(self, name: str) -> None:
        current = self.progress.learner()
        if current.name or not current.works:
            return self._sign_in(name, claims=None)
        played = N_("Somebody played here with no name, and won {stars}. Was that you, {name}?")
        self.name = name
        self._ask("nameless", _(played, stars=_stars(current), name=name))

    def _sign_in(self, name: str, claims: bool | None) -> None:
        loaded = next(iter(self._brought), None)
        self.progress.sign_in(name, claims=claims, loaded=loaded)
        self._greet()
        if loaded:
            won = _stars(self.progress.learner())
            self.say(_("The file is loaded. You have {stars}.", stars=won), "good")

    def _greet(self) -> None:
        self.on_ask("")
        self.nudge()
        if name := self.progress.learner().name:
            self.announce(_("Hello, {name}!", name=name))

    def _ask(self, what: str, question: str = "") -> None:
        self.asking, self.question, self._asked = what, question, self.progress.learner().id
        self.announce(question)

    def _is_overtaken(self) -> bool:
        """Whether a question about one learner would now be answered for another."""
        current = self.progress.learner()
        if self.asking == "nameless" and current.name:
            return True
        return self.asking in ("correction", "nameless") and current.id != self._asked


def _learners_in(data: bytes | None, file: str) -> list[Learner]:
    if data is None or len(data) > LARGEST_UPLOAD:
        large = N_("{file} is too large for a file of stars: the limit is {most} MB.")
        raise FileError(large, file=file, most=LARGEST_UPLOAD // 1_000_000)
    with within(_("{file} was not loaded", file=file)):
        learners = [each for each in stars.loads(data).learners if each.name or each.works]
    if not learners:
        raise FileError("{file} has no stars in it.", file=file)
    return learners


def _stars(learner: Learner) -> str:
    return ngettext("{n} star", "{n} stars", learner.total)


def _known_as(learner: Learner) -> str:
    name = learner.name or _("No name")
    return f"{name} ({_stars(learner)})"
