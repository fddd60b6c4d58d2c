"""The coach's review of a finished round, with its turns to replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from domino.engine import Round, move_name
from domino.text import _
from domino.widgets.table.aids.aid import Aid

if TYPE_CHECKING:
    from domino.strategy.coach.reviews import Review, Turn

TURNS_SHOWN = 3


class Reviews(Aid):
    """Offered once the round is over. Each turn is judged on what the player knew then."""

    name = "review"
    review: Review | None = None
    plot = Markup()
    _request: tuple[Round, int] | None = None  # the end of the round under review, and whose play
    _turn: Turn | None = None

    @property
    def is_current(self) -> bool:
        """Whether the round in sight is the deal that was reviewed."""
        return self._request is not None and self._request[0].setup == self.table.game.setup

    @property
    def seats(self) -> list[int]:
        """The people whose play can be reviewed now. Pictures have no odds."""
        table = self.table
        if not table.is_settled or table.game.rules.pictures:
            return []
        return sorted(filter(table.seats.is_person, {step.seat for step in table.game.history}))

    @property
    def replaying(self) -> Turn | None:
        """The turn that is being replayed, while the position in sight follows from it."""
        if not (self._turn and self.is_current):
            return None
        before = self._turn.position.history
        return self._turn if self.table.game.history[: len(before)] == before else None

    def shows(self, seat: int) -> bool:
        """Whether this seat's review is open."""
        return self.is_open and self._request == (self.table.game, seat)

    def on_open(self, seat: str) -> None:
        """Review a seat's play in the round that has just ended, or put its review away."""
        if int(seat) not in self.seats:
            return
        self.is_open, self._turn = not self.shows(int(seat)), None
        if not self.is_open:
            return
        request = self._request = self.table.game, int(seat)
        self.review = None

        def done(found: tuple[Review, Markup]) -> None:
            if self._request is request:
                self.review, self.plot = found
                self.table.announce(repr(self.review))

        if excuse := self.excuse("coach"):
            self.table.announce(excuse)
        else:
            self.table.later(lambda: _work_out(*request), done)

    def on_replay(self, number: str) -> None:
        """Go back to just before one of the moves, for the learner to choose again."""
        if self.review and self.is_current:
            self.on_back("")
            self.is_open, self._turn = False, self.review.turns[int(number) - 1]
            self.table.travel(self.table.sitting.stepped_to(len(self._turn.position.history)))
            self.table.on_uncover("")

    def on_back(self, _: str) -> None:
        """Return to the end of the round that was reviewed, from whatever was tried since."""
        if self._request and self.is_current:
            self.table.travel(self.table.sitting.back_at(self._request[0]))
            self.is_open, self._turn = True, None

    def choices(self, review: Review) -> tuple[tuple[Turn, ...], list[Turn]]:
        """The turns that mattered most, and the others on which there was a choice."""
        shown = review.mattered[:TURNS_SHOWN]
        others = [t for t in review.turns if t not in shown and (t.stake or t.hint.options[1:])]
        return shown, others

    def comparison(self, turn: Turn) -> tuple[str, str]:
        """During a replay: what was played before, how the new choice compares, and the mood."""
        rules, since = self.table.game.rules, self.table.game.history[len(turn.position.history) :]
        before = f"{move_name(turn.step.move, rules)} ({turn.played.figure})"
        if not since:
            gaps = {"number": turn.number, "move": before}
            return _("Your move {number} again. You played {move}. Choose anew.", **gaps), "info"
        option, best = turn.hint.option(since[0].move), turn.hint.options[0]
        now = f"{move_name(since[0].move, rules)} ({option.figure})"
        words = _("{move} falls short of the best move ({figure}).", move=now, figure=best.figure)
        if option.is_close:
            words = _("{move} is as good as any move that the coach finds.", move=now)
        earlier = "" if option is turn.played else _("You had played {move}.", move=before)
        return f"{words} {earlier}".strip(), "good" if option.is_close else "info"


def _work_out(game: Round, seat: int) -> tuple[Review, Markup]:
    from domino.drawing.reviews import chances_plot
    from domino.strategy.coach.reviews import review

    found = review(game, seat)
    return found, chances_plot(found).html()
