"""A match: its finished rounds, and the score sheet that they make."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass

from domino.engine import sheet_words
from domino.engine.display import Drawable
from domino.engine.presets import as_rules
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.engine.setup import TotalsLike, seat_names
from domino.engine.sheet import Sheet, Standing
from domino.errors import DominoError
from domino.text import _, listed, quote


@dataclass(frozen=True, init=False, repr=False)
class Match(Drawable):
    """A score sheet. Adding a round gives a new sheet and leaves this one as it is."""

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[Round, ...]
    sheets: tuple[Sheet, ...]  # before the first round, and after each

    def __init__(
        self, rules: Rules, *, names: Iterable[str] | None = None, totals: TotalsLike = None
    ) -> None:
        rules = as_rules(rules)
        names = seat_names(names, rules.players)
        sheet = Sheet.empty(rules, Standing.read(totals, rules))
        vars(self).update(rules=rules, names=names, rounds=(), sheets=(sheet,))

    @staticmethod
    def before(game: Round) -> Match:
        """A sheet with no round on it, that begins at the totals which this round began from."""
        return Match(game.rules, names=game.names, totals=game.setup.before)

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
        if not (alike or self.rules.exact):
            alike = game.rules.replace(target=None) == self.rules.replace(target=None)
        if not alike:
            raise DominoError(
                "This round was played by other rules, {theirs}, than the match, {ours}.",
                theirs=game.rules,
                ours=self.rules,
            )
        began = Sheet.empty(game.rules, game.setup.before).totals
        if self.rules.exact and began != self.totals:
            raise DominoError(
                "This round began from the totals {theirs}, and the sheet stands at {ours}. "
                "With an exact finish, that changes what a move scores.",
                theirs=listed(began),
                ours=listed(self.totals),
                in_code=_("Deal it with match.deal(), or give totals=match.totals."),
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
        sheet = self.sheet.settled(result, game.view(0).scores, game.setup.turn)
        vars(match).update(rounds=(*self.rounds, game), sheets=(*self.sheets, sheet))
        return match

    def deal(self, seed: int | None = None) -> Round:
        """The next round, freshly shuffled."""
        if self.is_over:
            raise DominoError("This match is over, so there is no next round to deal.")
        first, totals = self.sheet.opener, self.sheet.standing
        return Round.deal(self.rules, seed, first=first, names=self.names, totals=totals)

    @property
    def sheet(self) -> Sheet:
        """Where the match stands now."""
        return self.sheets[-1]

    @property
    def start(self) -> Standing:
        """What was brought forward to this sheet; usually nothing."""
        return self.sheets[0].standing

    @property
    def totals(self) -> tuple[int, ...]:
        """Points by side."""
        return self.sheet.totals

    @property
    def remembered(self) -> tuple[int, ...]:
        """By side, points that are lost but not yet written."""
        return self.sheet.remembered

    @property
    def eggs(self) -> int:
        """The pips of tied fish, which wait for the next loser."""
        return self.sheet.eggs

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
        return f"<Match: {sheet_words.sheet(self)}>"
