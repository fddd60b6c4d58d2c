"""A match: the score sheet of finished rounds."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass

from domino.engine import wording
from domino.engine.display import Drawable
from domino.engine.errors import DominoError
from domino.engine.names import seat_names
from domino.engine.round import Round
from domino.engine.rules import Rules, as_rules
from domino.engine.tiles import quote


@dataclass(frozen=True, init=False, repr=False)
class Match(Drawable):
    """A score sheet. Adding a round gives a new sheet and leaves this one as it is."""

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[Round, ...]
    totals: tuple[int, ...]  # points by side

    def __init__(self, rules: Rules, *, names: Iterable[str] | None = None) -> None:
        rules = as_rules(rules)
        vars(self).update(
            rules=rules,
            names=seat_names(names, rules.players),
            rounds=(),
            totals=(0,) * rules.sides,
        )

    def add(self, game: Round) -> Match:
        """The sheet with one more finished round on it."""
        if not isinstance(game, Round):
            raise DominoError(f"Only a finished round goes on the sheet, not {quote(game)}.")
        if self.is_over:
            raise DominoError("This match is over. Start a new one for more rounds.")
        if not game.is_over:
            raise DominoError("This round is not finished, so it has no score for the sheet yet.")
        alike = game.rules == self.rules
        if not alike and game.rules.replace(target=None) != self.rules.replace(target=None):
            raise DominoError(
                f"This round was played by other rules, {game.rules}, than the match, {self.rules}."
            )
        unnamed = not self.rounds and self.names == seat_names(None, self.rules.players)
        if not unnamed and game.names != self.names and sorted(game.names) == sorted(self.names):
            raise DominoError(
                f"The players sat in other seats in this round, {wording.listed(game.names)}, "
                f"than on the sheet, {wording.listed(self.names)}."
            )
        sheet = Match(self.rules, names=game.names if unnamed else self.names)
        totals = tuple(map(sum, zip(self.totals, game.scores, strict=True)))
        vars(sheet).update(rounds=(*self.rounds, game), totals=totals)
        return sheet

    def deal(self, seed: int | None = None) -> Round:
        """The next round, freshly shuffled."""
        if self.is_over:
            raise DominoError("This match is over, so there is no next round to deal.")
        last = self.rounds[-1].result if self.rounds else None
        first = last.seat if last and self.rules.winner_opens else None
        return Round.deal(self.rules, seed, first=first, names=self.names)

    @property
    def is_over(self) -> bool:
        """Whether one side leads at or past the target; with no target, after one round."""
        if self.rules.target is None:
            return bool(self.rounds)
        return max(self.totals) >= self.rules.target and self._alone(max(self.totals)) is not None

    @property
    def goat(self) -> int | None:
        """The side that lost a finished match in which points count against you."""
        if self.is_over and self.rules.settlement == "losers" and any(self.totals):
            return self._alone(max(self.totals))
        return None

    @property
    def winner(self) -> int | None:
        """The side that won a finished match; where points are penalties, the lowest total."""
        if not self.is_over:
            return None
        if self.rules.target is None and not self.rules.fives:
            result = self.rounds[-1].result
            return result.winner if result else None
        return self._alone((min if self.rules.settlement == "losers" else max)(self.totals))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the match to a TOML file that `domino.load` reads."""
        from domino.engine.saved import save

        save(self, path)

    def _alone(self, total: int) -> int | None:
        """The side with this total, unless it is shared."""
        return self.totals.index(total) if self.totals.count(total) == 1 else None

    def __repr__(self) -> str:
        return f"<Match: {wording.sheet(self)}>"
