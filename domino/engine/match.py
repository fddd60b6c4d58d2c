"""A match: its finished rounds, and the score sheet that they make."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass

from domino.engine import wording
from domino.engine.display import Drawable
from domino.engine.presets import as_rules
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.engine.setup import seat_names
from domino.engine.sheet import Sheet
from domino.errors import DominoError
from domino.text import listed, quote


@dataclass(frozen=True, init=False, repr=False)
class Match(Drawable):
    """A score sheet. Adding a round gives a new sheet and leaves this one as it is."""

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[Round, ...]
    sheet: Sheet

    def __init__(self, rules: Rules, *, names: Iterable[str] | None = None) -> None:
        rules = as_rules(rules)
        names = seat_names(names, rules.players)
        vars(self).update(rules=rules, names=names, rounds=(), sheet=Sheet.empty(rules))

    def add(self, game: Round) -> Match:
        """The sheet with one more finished round on it."""
        if not isinstance(game, Round):
            raise DominoError(
                "Only a finished round goes on the sheet, not {game}.", game=quote(game)
            )
        if self.is_over:
            raise DominoError("This match is over. Start a new one for more rounds.")
        if (result := game.result) is None:
            raise DominoError("This round is not finished, so it has no score for the sheet yet.")
        alike = game.rules == self.rules
        if not alike and game.rules.replace(target=None) != self.rules.replace(target=None):
            raise DominoError(
                "This round was played by other rules, {theirs}, than the match, {ours}.",
                theirs=game.rules,
                ours=self.rules,
            )
        unnamed = not self.rounds and self.names == seat_names(None, self.rules.players)
        if not unnamed and game.names != self.names and sorted(game.names) == sorted(self.names):
            raise DominoError(
                "The players sat in other seats in this round, {theirs}, than on the sheet, "
                "{ours}.",
                theirs=listed(game.names),
                ours=listed(self.names),
            )
        match = Match(self.rules, names=game.names if unnamed else self.names)
        sheet = self.sheet.after(game.scores, result.seat)
        vars(match).update(rounds=(*self.rounds, game), sheet=sheet)
        return match

    def deal(self, seed: int | None = None) -> Round:
        """The next round, freshly shuffled."""
        if self.is_over:
            raise DominoError("This match is over, so there is no next round to deal.")
        return Round.deal(self.rules, seed, first=self.sheet.opener, names=self.names)

    @property
    def totals(self) -> tuple[int, ...]:
        """Points by side."""
        return self.sheet.totals

    @property
    def is_over(self) -> bool:
        """Whether the match is decided."""
        return self.sheet.is_over

    @property
    def goat(self) -> int | None:
        """The side that lost a finished match in which points count against you."""
        return self.sheet.goat

    @property
    def winner(self) -> int | None:
        """The side that won a finished match."""
        return self.sheet.winner

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the match to a TOML file that `domino.load` reads."""
        from domino.storage.games import save

        save(self, path)

    def __repr__(self) -> str:
        return f"<Match: {wording.sheet(self)}>"
