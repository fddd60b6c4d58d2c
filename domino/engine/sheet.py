"""The score sheet as numbers alone. Matches, simulated or real, are all written with `after`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import add
from typing import NamedTuple

from domino.arguments import whole_number
from domino.engine.rules import Rules
from domino.engine.scoring import Result
from domino.errors import RulesError
from domino.text import _, ngettext, quote


class Standing(NamedTuple):
    """What a round brings with it from the sheet. A match's first round brings nothing."""

    totals: tuple[int, ...] = ()
    remembered: tuple[int, ...] = ()
    eggs: int = 0

    @staticmethod
    def read(given: Standing | Iterable[int] | None, rules: Rules) -> Standing:
        """A standing, or just totals, once it is known that a match could go on from there."""
        if given is None or (isinstance(given, Standing) and given == Standing()):
            return Standing()
        totals, remembered, eggs = given if isinstance(given, Standing) else (given, (), 0)
        sheet = Sheet.empty(rules)._replace(
            totals=_by_side(totals, _("A total"), rules),
            remembered=_by_side(remembered or (0,) * rules.sides, _("What is remembered"), rules),
            eggs=whole_number(eggs, _("The eggs"), 0),
        )
        if sheet.eggs and not rules.eggs:
            raise RulesError("This game has no eggs, so none can be waiting.")
        for total, held in zip(sheet.totals, sheet.remembered, strict=True):
            if held and not rules.remembers:
                raise RulesError("Nothing is remembered in this game.")
            if held and total:
                raise RulesError("A side that has written something has nothing remembered.")
            whole_number(held, _("What is remembered"), 0, max(0, rules.open_at - 1))
        if any(sheet.totals) and not rules.has_points:
            raise RulesError("This game has no points, so it has no totals.")
        if rules.target and (sheet.is_over or (rules.exact and max(sheet.totals) >= rules.target)):
            raise RulesError(
                "With a total of {total}, a match to {target} is over already.",
                total=max(sheet.totals),
                target=rules.target,
            )
        return sheet.standing


def _by_side(figures: object, what: str, rules: Rules) -> tuple[int, ...]:
    each = [*figures] if isinstance(figures, Iterable) else []
    if len(each) != rules.sides or isinstance(figures, str | dict | set):
        raise RulesError(
            ngettext(
                "There is {n} side, so give {n} number, not {given}.",
                "There are {n} sides, so give {n} numbers, not {given}.",
                rules.sides,
                given=quote(figures),
            )
        )
    return tuple(whole_number(figure, what, 0) for figure in each)


class Sheet(NamedTuple):
    """Where a match stands between rounds.

    >>> from domino import KOZEL
    >>> sheet = Sheet.empty(KOZEL).after((0, 95), won_by=0).after((0, 6), won_by=0)
    >>> sheet.totals, sheet.is_over, sheet.goat
    ((0, 101), True, 1)
    """

    rules: Rules
    totals: tuple[int, ...]  # points written, by side
    remembered: tuple[int, ...]  # lost, but too few to open with
    eggs: int = 0  # waiting for the next loser
    played: int = 0
    # Of the last round: its points by side, who won it, and who laid its first and last tiles.
    scores: tuple[int, ...] = ()
    won_by: int | None = None
    opened_by: int | None = None
    last_by: int | None = None

    @staticmethod
    def empty(rules: Rules, before: Standing = Standing()) -> Sheet:  # noqa: B008 (a tuple)
        """A sheet with no round on it, and with whatever is brought forward."""
        zeros = (0,) * rules.sides
        return Sheet(rules, before.totals or zeros, before.remembered or zeros, before.eggs)

    @property
    def standing(self) -> Standing:
        """What the next round brings with it."""
        is_blank = not (any(self.totals) or any(self.remembered) or self.eggs)
        return Standing() if is_blank else Standing(self.totals, self.remembered, self.eggs)

    def after(
        self,
        scores: Sequence[int],
        won_by: int | None,
        eggs: int = 0,
        opened_by: int | None = None,
        last_by: int | None = None,
    ) -> Sheet:
        """The sheet with one more round on it: its points by side, and the seat that won it."""
        rules, remembered, written = self.rules, self.remembered, scores
        if rules.defers_losses:
            entries = [self._entry(side, loss, won_by) for side, loss in enumerate(scores)]
            written, remembered = zip(*entries, strict=True)
            eggs += self.eggs if won_by is None else 0
        totals, last = tuple(map(add, self.totals, written)), (won_by, opened_by, last_by)
        return Sheet(rules, totals, remembered, eggs, self.played + 1, tuple(scores), *last)

    def _entry(self, side: int, loss: int, won_by: int | None) -> tuple[int, int]:
        """What a side writes, and what is remembered for it after that."""
        rules = self.rules
        if won_by is not None and rules.side(won_by) == side:
            return 0, 0
        loss += self.remembered[side] + (0 if won_by is None else self.eggs)
        if self.totals[side] or loss >= rules.open_at:
            return loss, 0
        return 0, loss if rules.remember else 0

    def settled(self, result: Result, in_play: Sequence[int], opened_by: int | None) -> Sheet:
        """The same, from how the round ended and what each side scored in play."""
        scores = tuple(map(add, in_play, result.points))
        return self.after(scores, result.seat, result.eggs, opened_by, result.last)

    @property
    def opener(self) -> int | None:
        """The seat that opens the next round with any tile; none leaves it to the opening rule."""
        way = self.rules.next_opener
        if way == "rotate" and self.opened_by is not None:
            return (self.opened_by + 1) % self.rules.players
        return self.won_by if way == "winner" else self.last_by if way == "last-tile" else None

    @property
    def is_over(self) -> bool:
        """Whether one side leads at or past the target; with no target, after one round."""
        if self.rules.target is None:
            return self.played > 0
        top = max(self.totals)
        return top >= self.rules.target and self._alone(top) is not None

    @property
    def goat(self) -> int | None:
        """The side that lost a finished match in which points count against you."""
        if self.rules.has_penalties and self.is_over and any(self.totals):
            return self._alone(max(self.totals))
        return None

    @property
    def winner(self) -> int | None:
        """The side that won a finished match; where points are penalties, the lowest total."""
        if not self.is_over:
            return None
        if self.rules.target is None and not self.rules.scorer:
            return None if self.won_by is None else self.rules.side(self.won_by)
        return self._alone((min if self.rules.has_penalties else max)(self.totals))

    def _alone(self, total: int) -> int | None:
        """The side with this total, unless it is shared."""
        return self.totals.index(total) if self.totals.count(total) == 1 else None
