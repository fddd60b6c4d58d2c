"""Muggins at the table: whose claim is due, who may call, and when the count is given away."""

from __future__ import annotations

from collections.abc import Callable

from domino.engine.round import Round
from domino.widgets.session import Session


class Calls:
    """Each fact is kept with the position that it is about, so stepping back loses none.

    People are asked for a claim after every tile, and may call after every tile that made no
    claim. Asking only when there were points would give the answer away.
    """

    def __init__(self, session: Session, is_person: Callable[[int], bool], auto: bool) -> None:
        self.session, self.is_person = session, is_person
        self.auto = auto  # whether claims are made for people, with the count always in sight
        self._claim_due: Round | None = None
        self._call_due: Round | None = None
        self._counted: Round | None = None

    @property
    def waiting(self) -> str:
        """What play is held for: a "claim", a "call", or nothing."""
        if not self.session.is_live:
            return ""
        game = self.session.game
        return "claim" if game is self._claim_due else "call" if game is self._call_due else ""

    @property
    def hides_count(self) -> bool:
        """Whether the count is kept back, for people to work out."""
        game = self.session.game
        if self.auto or game is self._counted or not self._is_open:
            return False
        return bool(self.waiting) or not game.is_over

    @property
    def people(self) -> list[int]:
        """The people who may call now, rightly or not: one for each side."""
        game = self.session.game
        if self.waiting == "claim" or not self._is_open or not (game.unclaimed or self.hides_count):
            return []
        return [seat for seat in self._rivals if self.is_person(seat)] if self._is_in_time else []

    @property
    def bot(self) -> int | None:
        """The bot that is about to call on a person. Bots leave each other's slips to people."""
        game = self.session.game
        if self.waiting or not (self._is_open and game.unclaimed):
            return None
        bots = (seat for seat in self._rivals if not self.is_person(seat))
        return next(bots, None) if self.is_person(game.history[-1].seat) else None

    def moved(self) -> None:
        """A move was made: wait for its claim or for a call, as need be."""
        game = self.session.game
        if self._is_open and self.is_person(game.history[-1].seat) and not self.auto:
            self._claim_due = game
        else:
            self._hold_for_a_call()

    def claim(self, points: int) -> None:
        """Claim points for the last move, or none. Only the right number scores."""
        session, self._claim_due = self.session, None
        step = session.game.history[-1]
        if points and points == step.points:
            session.amend(session.line[-2].play(step.move))
        if points or not any(map(self.is_person, self._rivals)):
            self._counted = session.game
        self._hold_for_a_call()

    def call(self, seat: int) -> bool:
        """Call "Muggins!", and say whether there were points to take."""
        takes = bool(self.session.game.unclaimed)
        if takes:
            self.session.amend(self.session.game.call_muggins(seat))
        self.go_on()
        return takes

    def go_on(self) -> None:
        """Nobody calls any more, so the count can be shown."""
        self._call_due, self._counted = None, self.session.game

    @property
    def _is_open(self) -> bool:
        """Whether the latest move laid a tile, and nobody has got points for it."""
        game = self.session.game
        if not (game.rules.claims and game.history and self.session.is_live):
            return False
        step = game.history[-1]
        return bool(step.move.placements) and step.points == game.unclaimed

    @property
    def _is_in_time(self) -> bool:
        """Whether play is held for a call, or rests with a person anyway."""
        game = self.session.game
        return self.waiting == "call" or (not game.is_over and self.is_person(game.turn))

    @property
    def _rivals(self) -> list[int]:
        """For each side but the last mover's, a person if it has one, and else a bot."""
        game = self.session.game
        sides = (s for s in range(game.rules.sides) if s != game.rules.side(game.history[-1].seat))
        return [max(game.rules.seats(side), key=self.is_person) for side in sides]

    def _hold_for_a_call(self) -> None:
        """No clock runs on a call: where play would go on by itself, it waits."""
        if not self._is_in_time:
            self._call_due = self.session.game
            if not self.people:
                self._call_due = None
