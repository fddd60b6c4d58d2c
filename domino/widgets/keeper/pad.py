"""A match as it was entered, and the rows of the sheet that follow from it.

Only the entries are kept. Every row is worked out afresh, so a correction reaches all later ones.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations
from operator import add
from typing import Any, NamedTuple

from domino.engine import Gain, Result, Rules, Sheet, sheet_words, wording
from domino.text import _
from domino.widgets.keeper.ending import UNSEEN, PairsResult, Reckoning, RoundEnd, one_name


class Scored(NamedTuple):
    """What a move's count was worth to a side."""

    side: int
    points: int


class PadRound(NamedTuple):
    """The entries of one round."""

    plays: tuple[Scored, ...] = ()
    end: RoundEnd | None = None
    opened_by: int | None = None  # if somebody has said


class PadRow(NamedTuple):
    """A round on the sheet."""

    before: Sheet
    after: Sheet
    words: tuple[str, ...] = ()  # the arithmetic
    gains: tuple[Gain, ...] = ()  # of the plays that count
    result: Result | None = None  # none while it is played
    late: int = 0  # how many of its entries come after the end of the match
    counts: bool = True  # whether the round began before that
    is_unclear: bool = False  # whether it matters if the last points came with going out

    @property
    def ends_the_match(self) -> bool:
        """With no points there is no match to end, and the rounds that are won are tallied."""
        return bool(self.result) and self.after.is_over and self.after.rules.has_points


@dataclass(frozen=True)
class ScorePad:
    """A match's entries. The `draft` is an ending that is being entered, with its round."""

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[PadRound, ...] = ()
    draft: tuple[int, RoundEnd] | None = None

    @property
    def now(self) -> int:
        """The round that is being played, which may have no entry yet."""
        return len(self.rounds) - bool(self.rounds and not self.rounds[-1].end)

    def round(self, at: int) -> PadRound:
        """A round's entries."""
        return self.rounds[at] if at < len(self.rounds) else PadRound()

    def changed(self, at: int, **changes: Any) -> ScorePad:
        """The pad with something changed in a round."""
        return self.spliced(at, 1, self.round(at)._replace(**changes))

    def spliced(self, at: int, removed: int, *added: PadRound) -> ScorePad:
        """The pad with some rounds in the place of others, and no draft."""
        rounds = [*self.rounds[:at], *added, *self.rounds[at + removed :]]
        while rounds and rounds[-1] == PadRound():
            rounds.pop()
        return replace(self, rounds=tuple(rounds), draft=None)

    @cached_property
    def rows(self) -> list[PadRow]:
        """A row for each round."""
        rows, sheet, is_over = [], Sheet.empty(self.rules), False
        for each in self.rounds:
            late = PadRow(sheet, sheet, late=len(each.plays) + bool(each.end), counts=False)
            rows.append(row := late if is_over else self._row(sheet, each))
            sheet, is_over = row.after, is_over or row.ends_the_match
        return rows

    @property
    def sheet(self) -> Sheet:
        """The sheet after the last round that is finished."""
        finished = [row.after for row in self.rows if row.result]
        return finished[-1] if finished else Sheet.empty(self.rules)

    @property
    def is_over(self) -> bool:
        """Whether the match is decided."""
        return any(row.ends_the_match for row in self.rows)

    @property
    def totals(self) -> tuple[int, ...]:
        """By side, the points with those of the round in play; with no points, the rounds won."""
        if self.rules.has_points:
            return (self.rows[-1].after if self.rows else self.sheet).totals
        winners = [row.result.winner for row in self.rows if row.result]
        return tuple(map(winners.count, range(self.rules.sides)))

    def opener(self, before: Sheet) -> int | None:
        """The seat that opens the round after a sheet, if that can be told."""
        is_free = not before.played and not self.rules.openers
        return 0 if is_free else before.opener

    def hangs_on(self, fact: str) -> bool:
        """Whether these rules choose the next opener by a sheet's `opened_by`, or its `last_by`."""
        known: dict[str, Any] = {fact: 0}
        return Sheet.empty(self.rules)._replace(**known).opener is not None

    def _row(self, before: Sheet, entries: PadRound) -> PadRow:
        end, plays = entries.end, entries.plays
        could_join = bool(
            end
            and end.out is not None
            and self.rules.out_bonus
            and plays
            and plays[-1].side == self.rules.side(end.out)
        )
        row = self._worked(before, entries, could_join and bool(end and end.with_points))
        if could_join and end and end.with_points is None:
            other = self._worked(before, entries, True)
            return row._replace(is_unclear=other.after.totals != row.after.totals)
        return row

    def _worked(self, before: Sheet, entries: PadRound, is_joined: bool) -> PadRow:
        """A row. If it `is_joined`, the last points in play and going out were one move."""
        rules, names, end = self.rules, self.names, entries.end
        out = end.out if end else None
        moves = [(side, Gain(points)) for side, points in entries.plays]
        if out is not None and rules.out_bonus:
            counted = moves.pop()[1].counted if is_joined else 0
            moves.append((rules.side(out), Gain(counted, rules.out_bonus)))
        in_play, gains, words = [0] * rules.sides, list[Gain](), list[str]()
        for side, gain in moves:
            if rules.exact and rules.target:
                gain = gain._replace(room=rules.target - before.totals[side] - in_play[side])
            in_play[side] += gain.points
            gains.append(gain)
            words = wording.gain(gain, rules)
            if gain.wins:
                break
        if gains and gains[-1].wins:
            late = 0 if gains[-1].bonus else len(entries.plays) - len(gains) + bool(end)
            result = self._reached(side)
        elif end:
            late, result = 0, Reckoning(rules, names, end).result()
            words = words if gains and gains[-1].bonus else []
        else:
            after = before._replace(totals=tuple(map(add, before.totals, in_play)))
            if gains and gains[-1].points:
                player = one_name(side, rules, names)
                words = [_("{player} scores {points}.", player=player, points=gains[-1].points)]
            return PadRow(before, after, tuple(words), tuple(gains))
        opened_by = self.opener(before) if entries.opened_by is None else entries.opened_by
        after = before.settled(result, in_play, opened_by)
        if end and isinstance(result, PairsResult) and not result.reached:  # it knows no seats
            won_by, last_by = (after.won_by, end.last) if out is None else (out, out)
            after = after._replace(won_by=won_by, last_by=last_by)
        words += [*wording.result(result), *sheet_words.written(before, after, names)]
        return PadRow(before, after, tuple(words), tuple(gains), result, late)

    def _reached(self, side: int) -> Result:
        left = (UNSEEN,) * self.rules.sides
        if self.rules.teams:
            return PairsResult.of(self.rules, self.names, left, side, True)
        return Result(self.rules, self.names, left, side, True)


@cache
def scoring_counts(rules: Rules) -> dict[int, list[int]]:
    """The points that one move can make, each with the counts that make it."""
    if not rules.scorer:
        return {}
    ends, halves = 4 if rules.house else 2, range(rules.highest + 1)
    counts = {
        2 * sum(doubles) + others
        for crosswise in range(ends + 1)
        for doubles in combinations(halves, crosswise)
        for others in range((ends - crosswise) * rules.highest + 1)
    }
    found: dict[int, list[int]] = {}
    for count in sorted(counts):
        found.setdefault(rules.scorer.points(count), []).append(count)
    return {points: found[points] for points in sorted(found) if points}
