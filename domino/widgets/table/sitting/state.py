"""A sitting at the table: the game in play, those left behind, and the position in sight."""

from __future__ import annotations

from dataclasses import dataclass, replace

from domino.engine import Match, Round
from domino.widgets.table.sitting.branch import Branch, Line, Seats

GAMES_KEPT = 30


@dataclass(frozen=True)
class Sitting:
    """All that a table knows. Each method gives the sitting that follows, and loses no game."""

    branch: Branch
    left: tuple[Branch, ...] = ()  # the games that were left behind, the latest last
    sight: tuple[int, int] | None = None  # a round's number and its moves; None is the latest

    @property
    def number(self) -> int:
        """The round in sight, counted from 0."""
        return self.sight[0] if self.sight else len(self.branch.lines) - 1

    @property
    def line(self) -> Line:
        """The positions of the round in sight."""
        return self.branch.lines[self.number]

    @property
    def at(self) -> int:
        """How many of its moves are in sight."""
        return self.sight[1] if self.sight else len(self.line) - 1

    @property
    def game(self) -> Round:
        """The position in sight."""
        return self.line[self.at]

    @property
    def is_live(self) -> bool:
        """Whether the position in sight is the latest."""
        return self.sight is None

    @property
    def is_begun(self) -> bool:
        """Whether a person has played in any of its games."""
        return any(each.is_begun for each in (self.branch, *self.left))

    @property
    def is_settled(self) -> bool:
        """Whether the round in sight is over, with no claim or call still to come."""
        return self.branch.is_settled if self.is_live else self.game.is_over

    @property
    def sheet(self) -> Match:
        """The score sheet, up to the position in sight."""
        return self.branch.sheet_before(self.number + self.is_settled)

    # Looking.

    def stepped_to(self, at: int) -> Sitting:
        """Looking at the position after so many moves of this round."""
        return self._looking_at(self.number, max(0, min(at, len(self.line) - 1)))

    def at_round(self, number: int) -> Sitting:
        """Looking at the last position of a round."""
        number = max(0, min(number, len(self.branch.lines) - 1))
        return self._looking_at(number, len(self.branch.lines[number]) - 1)

    def _looking_at(self, number: int, at: int) -> Sitting:
        lines = self.branch.lines
        is_latest = (number, at) == (len(lines) - 1, len(lines[-1]) - 1)
        return replace(self, sight=None if is_latest else (number, at))

    # Playing.

    def going_on(self, branch: Branch) -> Sitting:
        """With the game in play a step further."""
        return Sitting(branch, self.left)

    def branched(self) -> Sitting:
        """With the position in sight as the latest. The rest of the game is left behind."""
        if self.is_live:
            return self
        lines = (*self.branch.lines[: self.number], self.line[: self.at + 1])
        return self.leaving_for(Branch(lines, self.branch.seats))

    def moved(self, game: Round) -> Sitting:
        """After a move from the position in sight."""
        here = self.branched()
        return here.going_on(here.branch.moved(game))

    def dealt(self, seed: int) -> Sitting:
        """At the next round, or at a new match when this one is over."""
        branch, sheet = self.branch, self.branch.sheet
        if sheet.is_over:
            return self.restarted(seed)
        lines = (*branch.lines, (sheet.deal(seed),))
        return self.going_on(Branch(lines, branch.seats, is_begun=True))

    def dealt_anew(self, seed: int) -> Sitting:
        """With another deal in place of the latest round."""
        branch = self.branch
        game = branch.sheet_before(-1).deal(seed)
        lines = (*branch.lines[:-1], (game,))
        return self.leaving_for(Branch(lines, branch.seats, is_begun=branch.is_begun))

    def restarted(self, seed: int) -> Sitting:
        """At a new match. One that is given up half-way is left behind."""
        deal = Match(self.game.rules, names=self.game.names).deal(seed)
        fresh = Branch(((deal,),), self.branch.seats)
        return self.going_on(fresh) if self.branch.sheet.is_over else self.leaving_for(fresh)

    def seated(self, seats: Seats) -> Sitting:
        """With other seats in every branch of this match, so that none shows a hand to a rival."""
        deal = self.branch.lines[0][0].setup
        branch, *left = (
            replace(each, seats=seats) if each.lines[0][0].setup == deal else each
            for each in (self.branch, *self.left)
        )
        return Sitting(branch, tuple(left), self.sight)

    # Changing games.

    def leaving_for(self, branch: Branch) -> Sitting:
        """At another game, with this one left behind."""
        return _within_limit(branch, [*self.left, self.branch])

    def joined(self, other: Sitting) -> Sitting:
        """At another sitting's game, with all the rest of both left behind."""
        return _within_limit(other.branch, [*self.left, *other.left, self.branch])

    def replaced_by(self, other: Sitting) -> Sitting:
        """Joined with another, less the deal here if nobody has played in it."""
        if self.branch.is_begun:
            return self.joined(other)
        return _within_limit(other.branch, [*self.left, *other.left])

    def at_last_played(self) -> Sitting:
        """At the latest game that a person has played in."""
        played = (each for each in (self.branch, *reversed(self.left)) if each.is_begun)
        return self.returned(next(played, self.branch))

    def at_longest(self) -> Sitting:
        """At the unfinished game with the most moves, if that has more than the one in play."""
        rivals = (each for each in self.left if each.is_begun and not each.sheet.is_over)
        return self.returned(max([self.branch, *rivals], key=lambda each: each.length))

    def returned(self, to: Branch | None = None) -> Sitting:
        """Back at the game last left, or at another. The one in sight waits its turn too."""
        to = to or (self.left[-1] if self.left else self.branch)
        if to is self.branch:
            return self
        return Sitting(to, (self.branch, *(each for each in self.left if each is not to)))

    def back_at(self, end: Round) -> Sitting:
        """Looking at this very end of a round, in the game that holds it."""
        for branch in (self.branch, *reversed(self.left)):
            for number, game in enumerate(branch.rounds):
                if game is end:  # a replay may reach an equal end, with no later rounds
                    return self.returned(branch).at_round(number)
        return self


def _within_limit(branch: Branch, games: list[Branch]) -> Sitting:
    """A sitting with each game once. Past the limit, the one with least of its own goes."""
    left = [each for at, each in enumerate(games) if each not in (branch, *games[at + 1 :])]
    if len(left) > GAMES_KEPT:
        beyond = {(id(a), id(b)): a.moves_beyond(b) for a in left for b in (branch, *left)}

        def own_moves(one: Branch) -> int:
            others = (other for other in (branch, *left) if other is not one)
            return bool(one.waiting) + min(beyond[id(one), id(other)] for other in others)

        while len(left) > GAMES_KEPT:
            left.remove(min(left[:-1], key=own_moves))
    return Sitting(branch, tuple(left))
