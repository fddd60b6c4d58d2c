"""A lesson's challenges: a row of levels, each with its stars."""

from __future__ import annotations

import difflib
from html import escape

from domino.challenges.attempt import Attempt
from domino.challenges.model import Challenge, ChallengeFile
from domino.challenges.proof import prove
from domino.challenges.reader import read_challenges
from domino.drawing.picture import Still
from domino.errors import DominoError, FileError
from domino.storage.files import PathLike
from domino.text import quote
from domino.widgets.challenge import scene as challenge_scene
from domino.widgets.challenge.page import icon, learner_html, page, stars_html, wiping_html
from domino.widgets.challenge.panel import ChallengePanel
from domino.widgets.panel.controls import button, notice

__all__ = ["Challenges"]


class Challenges(ChallengePanel):
    """The challenges of a lesson, `Challenges("03-classic")`, or of a file of your own.

    With `ids`, just those. Otherwise all but the ones that the lesson shows as `try_it`.
    """

    DESK = (*ChallengePanel.DESK, "place", "flaw", "_attempts")

    def __init__(self, file: PathLike, *ids: str) -> None:
        self.book = read_challenges(file)
        self.levels = _chosen(self.book, ids)
        super().__init__()
        self.come_alive()

    def start(self) -> None:
        """Open the learner's first unsolved level."""
        self._attempts: dict[int, Attempt] = {}
        self._open(next((at for at, stars in enumerate(self._stars()) if not stars), 0))

    def on_level(self, number: str) -> None:
        """Go to a level, counted from 0."""
        self._open(int(number))
        self.announce(f"{self.challenge.title}. {self.challenge.task}")

    def solved(self) -> None:
        """Played again, it starts with a clean slate."""
        self._attempts = {k: each for k, each in self._attempts.items() if not each.solved}
        self.announce(f"{self.attempt.stars} of 3 stars.")

    def render(self) -> str:
        """The row of levels, and the one that is open."""
        stars = self._stars()
        head = (
            f'<div class="bar spread head"><div class="bar"><h3>{escape(self.challenge.title)}</h3>'
            f'<span class="soft">{escape(self._game())}</span></div>'
            f'<div class="bar">{learner_html(self)}{stars_html(stars[self.place])}</div></div>'
        )
        head = self._row(stars) * (len(stars) > 1) + head
        body = notice(self.flaw, "bad") or page(self, self._onward(stars))
        return f'<div class="stack challenge">{head}{body}</div>'

    def still(self) -> Still:
        """The first level, and the titles of the rest."""
        first, *rest = self.levels
        heading = f"Challenge 1 of {len(self.levels)}" if rest else "Try it"
        more = f"Then: {' · '.join(each.title for each in rest[:30])}" if rest else ""
        return challenge_scene.still(first, f"{heading}: {first.title}", more)

    def __repr__(self) -> str:
        return f"<Challenges: {self.book.title}>"

    def _key(self, challenge: Challenge) -> str:
        return f"{self.book.name}/{challenge.id}"

    def _stars(self) -> list[int]:
        return [self.learner.stars(self._key(each)) for each in self.levels]

    def _game(self) -> str:
        scene = self.challenge.scene
        return scene.rules.name + " in pairs" * scene.rules.teams if scene.round else ""

    def _open(self, place: int) -> None:
        challenge, self.place, self.flaw = self.levels[place], place, ""
        self.begin(self._attempts.setdefault(place, Attempt(challenge)), self._key(challenge))
        try:
            prove(challenge)
        except DominoError as error:
            where = f"{self.book.name}, line {challenge.line}"
            self.flaw = f"This challenge needs mending by its author ({where}): {error}"

    def _row(self, stars: list[int]) -> str:
        levels = "".join(
            button(
                str(at + 1),
                f"level:{at}",
                kind="level" + " earned" * bool(won),
                icon=f'<span aria-hidden="true">{stars_html(won)}</span>',
                name=f"Challenge {at + 1}, {each.title}: {won} of 3 stars",
                pressed=at == self.place,
            )
            for at, (each, won) in enumerate(zip(self.levels, stars, strict=True))
        )
        return f'<div class="bar levels" role="group" aria-label="Levels" data-group>{levels}</div>'

    def _onward(self, stars: list[int]) -> str:
        """Next is the first unsolved level after this one, going round."""
        order = [*range(self.place + 1, len(stars)), *range(self.place)]
        ahead = next((at for at in order if not stars[at]), None)
        is_finished = ahead is None
        if is_finished and self.place + 1 < len(stars):
            ahead = self.place + 1
        onward = ""
        if is_finished and len(stars) > 1:
            total = f"All {len(stars)} solved, with {sum(stars)} of {3 * len(stars)} stars!"
            onward = f'<p class="finished">{icon("🎉")} <b>{total}</b></p>{wiping_html()}'
        if ahead is not None:
            onward += button("Next", f"level:{ahead}", kind="primary", icon=icon("→"), focus=True)
        return onward + button("Again", f"level:{self.place}", icon=icon("↻"), focus=ahead is None)


def _chosen(book: ChallengeFile, ids: tuple[str, ...]) -> list[Challenge]:
    known = {each.id: each for each in book.challenges}
    wanted = [
        str(id).strip().lower()
        for given in ids
        for id in (given if isinstance(given, list | tuple) else [given])
    ]
    for id in (id for id in wanted if id not in known):
        close = difflib.get_close_matches(id, known, n=3, cutoff=0)
        raise FileError(f"{book.name} has no challenge {quote(id)}. Nearest: {', '.join(close)}.")
    closing = [each for each in book.challenges if not each.try_it]
    return [known[id] for id in wanted] or closing or list(book.challenges)
