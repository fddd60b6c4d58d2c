"""A table whose rules the learner can change without writing code."""

from __future__ import annotations

from collections.abc import Iterable

from domino.engine.match import Match
from domino.engine.rules import Rules
from domino.widgets.calls import Calls
from domino.widgets.session import Session
from domino.widgets.table import Table
from domino.widgets.table_aids import aids_for


class ChangingTable(Table):
    """A table that can begin again under other rules."""

    def begin(self, rules: Rules, seed: int, names: Iterable[str] | None = None) -> None:
        """Deal a new match. Nothing of the old one is left waiting."""
        self.session = Session(Match(rules, names=names), seed)
        self.calls = Calls(self.session, self.is_person, self.calls.auto)
        self.uncovered = None
        self.aids = aids_for(self, ())
        self.go_to(0)
