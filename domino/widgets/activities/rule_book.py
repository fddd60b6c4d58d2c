"""The page on which house rules are named and kept, replaced or forgotten."""

from collections.abc import Callable

from domino.drawing import render
from domino.drawing.option_words import summary, title
from domino.engine import Rules
from domino.storage import my_rules
from domino.text import _


class RuleBook:
    """Nothing that was kept is lost without a question."""

    def __init__(self, announce: Callable[[str], None]) -> None:
        self._announce = announce
        self.remark = "", "info"
        self.question = self.name = ""  # "replace" or "forget", and the rules that it is about

    def keep(self, name: str, rules: Rules) -> Rules | None:
        """The rules under their new name, unless a question comes first."""
        self.drop_question()
        if not name.strip():
            self._say(_("Type a name for these rules first."), "bad")
            return None
        try:
            return self._kept(my_rules.keep(name, rules))
        except my_rules.NameTaken as error:
            self.question, self.name = "replace", name
            self._say(" ".join([str(error), _("Replace them with these?")]))
            return None

    def replace(self, rules: Rules) -> Rules | None:
        """The same, once the learner has agreed to it."""
        if self.question != "replace":
            return None
        return self._kept(my_rules.keep(self.name, rules, replace=True))

    def ask_to_forget(self, rules: Rules) -> None:
        """Ask whether these kept rules should go."""
        self.question, self.name = "forget", rules.name
        self._say(_("Forget {game}? Saved games will still open.", game=rules.name))

    def forget(self) -> None:
        """Forget them, once the learner has agreed to it."""
        if self.question == "forget":
            my_rules.forget(self.name)
            self.question = ""
            self._say(_("{game} is forgotten.", game=self.name), "good")

    def drop_question(self) -> None:
        """Leave all as it is."""
        self.question, self.remark = "", ("", "info")

    def _kept(self, rules: Rules) -> Rules:
        self.question = ""
        where = _("Choose it in a table’s Options, the score keeper or the position editor.")
        self._say(" ".join([_("{game} is kept.", game=rules.name), where]), "good")
        return rules

    def _say(self, words: str, mood: str = "info") -> None:
        self.remark = words, mood
        self._announce(words)

    def html(self, rules: Rules, kept: dict[str, Rules]) -> str:
        """A box for the name of these rules, and all that are kept."""
        return render(
            "widgets/activities/rule_book.html",
            it=self,
            title=title(rules),
            name=rules.name if my_rules.id_of(rules.name) in kept else "",
            longest=my_rules.LONGEST_NAME,
            kept=kept,
            summary=summary,
            troubles=my_rules.troubles(),
        )
