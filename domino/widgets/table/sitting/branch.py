"""One way that a match has gone: its positions, who sits where, and any open claim."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Literal, NamedTuple

from domino.engine import Match, Round, Sheet

Line = tuple[Round, ...]  # the positions of one round, in order


class Seats(NamedTuple):
    """Who plays, and what they are shown."""

    opponents: str = "easy"  # a choice from the menu of `Opponents`
    learner: int = 0
    open_hands: bool = False
    auto_claim: bool = False  # whether claims are made for people, with the count always in sight

    @property
    def is_shared(self) -> bool:
        """Whether people play every seat, at one screen."""
        return self.opponents == "people"

    def is_person(self, seat: int) -> bool:
        """Whether a person plays a seat."""
        return self.is_shared or seat == self.learner

    def fitted(self, game: Round) -> Seats:
        """These seats at another game, which may have fewer."""
        return self if self.learner < game.rules.players else self._replace(learner=0)


def blank(game: Round | Match, names: Iterable[str] | None = None) -> Match:
    """The sheet as it was when a round or a match began, perhaps with other names."""
    totals = game.start if isinstance(game, Match) else game.setup.before
    return Match(game.rules, names=game.names if names is None else names, totals=totals)


@dataclass(frozen=True)
class Branch:
    """A match up to its latest position.

    In Muggins, people are asked for a claim after every tile, and may call after every tile that
    made no claim. Asking only when there were points would give the answer away.
    """

    lines: tuple[Line, ...] = field(compare=False)  # `rounds` says as much, and compares faster
    seats: Seats
    waiting: Literal["", "claim", "call"] = ""  # what play is held for
    is_counted: bool = False  # whether the latest move's count has been given away
    is_begun: bool = False  # whether a person has played in it, so that it is worth keeping
    rounds: tuple[Round, ...] = field(init=False)  # each as far as it has gone

    def __post_init__(self) -> None:
        object.__setattr__(self, "rounds", tuple(line[-1] for line in self.lines))

    @staticmethod
    def of(rounds: tuple[Round, ...], like: Match, seats: Seats) -> Branch:
        """These rounds, with the names, target and totals of a match that has none on it yet."""
        lines: list[Line] = []
        for game in rounds:
            like = like.add(lines[-1][-1]) if lines else like
            before = like.sheet.standing
            setup = replace(game.setup, rules=like.rules, names=like.names, before=before)
            lines.append(tuple(replace(game, setup=setup).positions()))
        return Branch(tuple(lines), seats.fitted(rounds[0]))

    @property
    def latest(self) -> Round:
        """The position that play has reached."""
        return self.lines[-1][-1]

    @property
    def is_held(self) -> bool:
        """Whether a claim or a call is still to come."""
        return bool(self.waiting) or self.calling_bot is not None

    @property
    def is_settled(self) -> bool:
        """Whether the latest round is over, with no claim or call still to come."""
        return self.latest.is_over and not self.is_held

    def sheet_before(self, number: int) -> Match:
        """The score sheet as it stood when a round was dealt."""
        return reduce(Match.add, self.rounds[:number], Match.before(self.rounds[0]))

    @property
    def sheet(self) -> Match:
        """Every settled round."""
        return self.sheet_before(len(self.lines) - (not self.is_settled))

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """Before the first round and after each, without a settlement that is not yet shown."""
        sheets = self.sheet.sheets
        if self.is_settled:
            return sheets
        return (*sheets, sheets[-1].after(self.latest.view(0).scores, None))

    @property
    def length(self) -> int:
        """How many positions it has, in all its rounds."""
        return sum(map(len, self.lines))

    def moves_beyond(self, other: Branch) -> int:
        """How many of this branch's positions the other one lacks."""
        shared = 0
        for mine, theirs in zip(self.rounds, other.rounds, strict=False):
            if mine.setup == theirs.setup:
                steps = zip(mine.history, theirs.history, strict=False)
                same = [*(one == two for one, two in steps), False]
                shared += 1 + same.index(False)
        return self.length - shared

    # Moves, claims and calls. Each gives the branch that follows.

    def moved(self, game: Round) -> Branch:
        """After a move: waiting for its claim or for a call, as need be."""
        by_person = self.seats.is_person(game.history[-1].seat)
        lines = (*self.lines[:-1], (*self.lines[-1], game))
        after = Branch(lines, self.seats, is_begun=self.is_begun or by_person)
        if after.is_open and by_person and not self.seats.auto_claim:
            return replace(after, waiting="claim")
        return after._held_for_a_call()

    def claimed(self, points: int) -> Branch:
        """After a claim for the last move, or none. Only the right number scores."""
        step, after = self.latest.history[-1], self
        if points and points == step.points:
            after = self._amended(self.lines[-1][-2].play(step.move))
        is_counted = bool(points) or not any(map(self.seats.is_person, self._rivals))
        return replace(after, waiting="", is_counted=is_counted)._held_for_a_call()

    def called(self, seat: int) -> Branch:
        """After a call of "Muggins!", which takes the points if there are any."""
        game = self.latest
        after = self._amended(game.call_muggins(seat)) if game.unclaimed else self
        return replace(after.gone_on(), is_begun=self.is_begun or self.seats.is_person(seat))

    def gone_on(self) -> Branch:
        """Nobody calls any more, so the count can be shown."""
        return replace(self, waiting="", is_counted=True)

    @property
    def hides_count(self) -> bool:
        """Whether the count is kept back, for people to work out."""
        if self.seats.auto_claim or self.is_counted or not self.is_open:
            return False
        return bool(self.waiting) or not self.latest.is_over

    @property
    def callers(self) -> list[int]:
        """The people who may call now, rightly or not: one for each side."""
        if self.waiting == "claim" or not (self.is_open and self._is_in_time):
            return []
        is_worth_it = self.latest.unclaimed or self.hides_count
        return [seat for seat in self._rivals if is_worth_it and self.seats.is_person(seat)]

    @property
    def calling_bot(self) -> int | None:
        """The bot that is about to call on a person. Bots leave each other's slips to people."""
        game, is_person = self.latest, self.seats.is_person
        if self.waiting or not (game.unclaimed and is_person(game.history[-1].seat)):
            return None
        return next((seat for seat in self._rivals if not is_person(seat)), None)

    @property
    def is_open(self) -> bool:
        """Whether the latest move laid a tile, and nobody has got points for it."""
        game = self.latest
        if not (game.rules.claims and game.history):
            return False
        step = game.history[-1]
        return bool(step.move.placements) and step.points == game.unclaimed

    @property
    def _is_in_time(self) -> bool:
        """Whether play is held for a call, or rests with a person anyway."""
        game = self.latest
        return self.waiting == "call" or (not game.is_over and self.seats.is_person(game.turn))

    @property
    def _rivals(self) -> list[int]:
        """For each side but the last mover's, a person if it has one, and else a bot."""
        rules = self.latest.rules
        sides = (s for s in range(rules.sides) if s != rules.side(self.latest.history[-1].seat))
        return [max(rules.seats(side), key=self.seats.is_person) for side in sides]

    def _held_for_a_call(self) -> Branch:
        """No clock runs on a call: where play would go on by itself, it waits."""
        held = replace(self, waiting="call")
        return held if held.callers and not self._is_in_time else self

    def _amended(self, game: Round) -> Branch:
        return replace(self, lines=(*self.lines[:-1], (*self.lines[-1][:-1], game)))
