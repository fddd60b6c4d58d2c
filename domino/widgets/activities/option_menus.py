"""The controls for the options: their groups, their values, and what mends a refusal."""

import re
from typing import Any

from domino.drawing.option_words import LABELS, idle, menu, options_of
from domino.engine import Rules, full_set
from domino.errors import RulesError
from domino.text import N_, _

GROUPS = {
    "deal": (N_("The deal"), ("players", "teams", "hand_size", "highest", "redeal_at")),
    "round": (N_("The round"), ("opening", "next_opener", "draw", "blocked_by")),
    "score": (N_("The score"), ("target", "settlement", "rounding", "lone_blank", "lone_six")),
    "sheet": (N_("The sheet"), ("open_at", "remember", "eggs")),
}
_MOST_CURES = 3


class OptionMenus:
    """What the controls show, which may be unplayable, and the last playable `rules` they made."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.usual = rules, rules.preset or rules
        self.options, self._first = options_of(rules), options_of(rules)
        self.refusal = self._culprit = ""

    def values(self, option: str) -> dict[Any, str]:
        """An option's menu, with any unusual value that it came with; none if it is typed."""
        more = [options_of(self.usual)[option], self._first[option], self.options[option]]
        if option == "opening":
            more = [*map(str, full_set(self.options["highest"])), *more]
        return {value: words for each in more for value, words in menu(option, each).items()}

    def is_changed(self, option: str) -> bool:
        """Whether an option differs from the usual game's."""
        return bool(self.options[option] != options_of(self.usual)[option])

    def choose(self, option: str, typed: str) -> None:
        """Set an option. An unplayable value stays, to be mended."""
        if values := self.values(option):
            known = {str(each): each for each in values}
            self.options[option] = known.get(typed, self.options[option])
        else:  # text that is no number is left for `Rules` to refuse
            is_number = re.fullmatch(r"\s*-?\d{1,9}\s*", typed)
            self.options[option] = int(typed) if is_number else typed.strip() or None
        try:
            self.rules, self.refusal, self._culprit = self.rules.replace(**self.options), "", ""
        except RulesError as error:
            self._culprit = self._culprit or option
            self.refusal = _("These rules cannot be played. {reason}", reason=error)

    def mend(self, option: str, typed: str) -> None:
        """Take one of the `cures`. A game that rounded nothing goes on rounding nothing."""
        was_idle = idle("rounding", self.rules) and not self.is_changed("rounding")
        self.choose(option, typed)
        if was_idle and not idle("rounding", self.rules):
            self.choose("rounding", "none")

    @property
    def cures(self) -> tuple[str, dict[Any, str]]:
        """After a refusal, another option that would mend it, and its nearest values that do."""
        for option in (each for each in self.options if self.refusal and each != self._culprit):
            values = [*(words := self.values(option))]
            if works := [at for at, value in enumerate(values) if self._works(option, value)]:
                here = values.index(getattr(self.rules, option))
                nearest = sorted(works, key=lambda at: abs(at - here))[:_MOST_CURES]
                return option, {values[at]: words[values[at]] for at in sorted(nearest)}
        return self._culprit, {}

    def _works(self, option: str, value: object) -> bool:
        try:
            return bool(self.rules.replace(**self.options | {option: value}))
        except RulesError:
            return False

    @property
    def upshot(self) -> tuple[str, str]:
        """What to say under the menus, and in what mood."""
        if self.refusal:
            advice = _("Change “{option}”.", option=_(LABELS[self.cures[0]]))
            return f"{self.refusal} {advice}", "bad"
        changed = [*filter(self.is_changed, self.options)]
        useless = [
            _("“{option}” has {effect}.", option=_(LABELS[name]), effect=effect)
            for name in changed
            if (effect := idle(name, self.rules))
        ]
        if useless or not changed:
            return " ".join(useless[:2]) or _("These are the usual rules. Change one!"), "info"
        return _("These rules work. Press Compare to see what they change, or Play."), "good"
