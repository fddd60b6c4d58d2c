"""The coach's review of a finished round, with its turns to replay."""

from __future__ import annotations

from html import escape
from importlib import import_module
from typing import NamedTuple

from domino.engine.round import Round
from domino.engine.wording import move_name
from domino.strategy.coach.reviews import Review, Turn, review
from domino.widgets.panel.controls import button, notice
from domino.widgets.table.aids.aid import Aid

TURNS_SHOWN = 3


class _Request(NamedTuple):
    """The end of the round under review, and whose play."""

    game: Round
    seat: int


class Reviews(Aid):
    """Offered once the round is over. Each turn is judged on what the player knew then."""

    name = "review"
    _request: _Request | None = None
    _review: Review | None = None
    _plot = ""
    _replaying: Turn | None = None

    @property
    def is_current(self) -> bool:
        """Whether the round in sight is the deal that was reviewed."""
        return self._request is not None and self._request.game.setup == self.table.game.setup

    def on_open(self, seat: str) -> None:
        """Review a seat's play in the round that has just ended, or put its review away."""
        if int(seat) not in self._seats():
            return
        self.is_open, self._replaying = not self._shows(int(seat)), None
        if not self.is_open:
            return
        request = _Request(self.table.game, int(seat))
        self._request, self._review = request, None

        def work() -> Review:
            import_module("domino.drawing.reviews")  # Matplotlib is slow to load
            return review(request.game, request.seat)

        def done(found: Review) -> None:
            from domino.drawing.reviews import chances_plot

            if self._request is request:
                self._review, self._plot = found, chances_plot(found).html()
                self.table.announce(repr(found))

        self.table.later(work, done)

    def on_replay(self, number: str) -> None:
        """Go back to just before one of the moves, for the learner to choose again."""
        if self._review and self.is_current:
            self.on_back("")
            self.is_open, self._replaying = False, self._review.turns[int(number) - 1]
            self.table.go_to(len(self._replaying.position.history))
            self.table.on_uncover("")

    def on_back(self, _: str) -> None:
        """Return to the end of the round that was reviewed, from whatever was tried since."""
        if self._request and self.is_current:
            self.table.travel(self.table.sitting.back_at(self._request.game))
            self.is_open, self._replaying = True, None

    def buttons(self) -> str:
        """A button for each person who played."""
        names, shared = self.table.game.names, self.table.seats.is_shared
        return "".join(
            button(
                f"Review {names[seat]}" if shared else "Review my play",
                f"review.open:{seat}",
                pressed=self._shows(seat),
            )
            for seat in self._seats()
        )

    def beside(self) -> str:
        """During a replay: what was played before, and how the new choice compares."""
        turn, game = self._replaying, self.table.game
        if not (turn and self.is_current):
            return ""
        at, rules = len(turn.position.history), game.rules
        if game.history[:at] != turn.position.history:
            return ""
        before = f"{move_name(turn.step.move, rules)} ({turn.played.figure})"
        words, mood = f"Your move {turn.number} again. You played {before}. Choose anew.", "info"
        if game.history[at:]:
            option, best = turn.hint.option(game.history[at].move), turn.hint.options[0]
            now = f"{move_name(game.history[at].move, rules)} ({option.figure})"
            words = f"{now} falls short of the best move ({best.figure})."
            if option.is_close:
                words, mood = f"{now} is as good as any move that the coach finds.", "good"
            words += "" if option is turn.played else f" You had played {before}."
        again = button("Try again", f"review.replay:{turn.number}") if game.history[at:] else ""
        bar = f'<div class="bar">{again}{button("Back to the review", "review.back")}</div>'
        key, note = f"replay-{turn.number}", notice(words, mood, extra=bar)
        return f'<div class="coach-replay" data-key="{key}" data-reveal>{note}</div>'

    def below(self) -> str:
        """The plot, the turns that mattered, and folded away the other choices."""
        if not (self.is_open and self.is_current):
            return ""
        if not (found := self._review):
            return '<p class="card">The coach is going over your moves…</p>'
        shown = found.mattered[:TURNS_SHOWN]
        others = [t for t in found.turns if t not in shown and (t.stake or t.hint.options[1:])]
        rest = "".join(map(_row, others))
        if shown and rest:
            rest = f"<details><summary>Your other choices</summary>{rest}</details>"
        return (
            f'<div class="card coach-review" data-key="review" data-reveal><div class="stack">'
            f"<p><b>{'The turns that mattered' if shown else 'No turn made a clear difference'}"
            f"</b></p>{''.join(map(_row, shown))}{rest}"
            f'<p class="soft">'
            f"{escape(found.method)}</p></div><div>{self._plot}</div></div>"
        )

    def _seats(self) -> list[int]:
        """The people whose play can be reviewed now. Pictures have no odds."""
        table = self.table
        if not table.is_settled or table.game.rules.pictures:
            return []
        return sorted(filter(table.seats.is_person, {step.seat for step in table.game.history}))

    def _shows(self, seat: int) -> bool:
        return self.is_open and self._request == (self.table.game, seat)


def _row(turn: Turn) -> str:
    mood = "bad" if turn.is_slip else "good" if turn.stake else "info"
    replay = button(f"Replay your move {turn.number}", f"review.replay:{turn.number}")
    return notice(turn.comment, mood, extra=f"<div>{replay}</div>")
