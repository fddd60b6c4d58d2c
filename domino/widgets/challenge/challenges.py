"""A lesson's challenges: a row of levels, each with its stars."""

import difflib

from domino.challenges.attempt import Attempt
from domino.challenges.model import Challenge, ChallengeFile
from domino.challenges.proof import prove
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS
from domino.drawing import Still
from domino.engine import wording
from domino.errors import DominoError, FileError
from domino.storage.files import PathLike
from domino.text import N_, _, quote, stopped
from domino.widgets.challenge import scene as challenge_scene
from domino.widgets.challenge.page import page
from domino.widgets.challenge.panel import ChallengePanel


class Challenges(ChallengePanel):
    """The challenges of a lesson, `Challenges("03-classic")`, or of a file of your own.

    With `ids`, just those. Otherwise all but the ones that the lesson shows as `try_it`.
    """

    DESK = (*ChallengePanel.DESK, "place", "flaw", "_attempts")

    def __init__(self, file: PathLike, *ids: str) -> None:
        self.file = read_challenges(file)
        self.levels = _chosen(self.file, ids)
        super().__init__()

    def start(self) -> None:
        """Open the learner's first unsolved level."""
        self._attempts: dict[int, Attempt] = {}
        self._open(next((at for at, stars in enumerate(self._stars()) if not stars), 0))

    def on_level(self, number: str) -> None:
        """Go to a level, counted from 0."""
        self._open(int(number))
        self.announce(f"{stopped(self.challenge.title)} {self.challenge.task}")

    def solved(self) -> None:
        """Played again, it starts with a clean slate."""
        self._attempts = {k: each for k, each in self._attempts.items() if not each.solved}
        self.announce(_("{won} of 3 stars.", won=self.attempt.stars))

    def render(self) -> str:
        """The row of levels, and the one that is open."""
        won, scene, count = self._stars(), self.challenge.scene, len(self.levels)
        game = wording.game_name(scene.rules) if scene.round else ""
        if game and scene.rules.teams and not (scene.rules.preset or scene.rules).teams:
            game = _("{game} in pairs", game=game)
        # Next is the first unsolved level after this one, going round.
        later = range(self.place + 1, count)
        unsolved = (at for at in (*later, *range(self.place)) if not won[at])
        ahead = next(unsolved, later[0] if later else None)
        return page(self, "challenges.html", won=won, game=game, ahead=ahead)

    def still(self) -> Still:
        """The first level, and the titles of the rest."""
        first, *rest = self.levels
        if not rest:
            return challenge_scene.still(first, _("Try it: {title}", title=first.title))
        heading = _("Challenge 1 of {n}: {title}", n=len(self.levels), title=first.title)
        more = _("Then: {titles}", titles=" · ".join(each.title for each in rest[:30]))
        return challenge_scene.still(first, heading, more)

    def __repr__(self) -> str:
        return f"<Challenges: {self.file.title}>"

    def _key(self, challenge: Challenge) -> str:
        return f"{self.file.name}/{challenge.id}"

    def _stars(self) -> list[int]:
        return [self.learner.stars(self._key(each)) for each in self.levels]

    def _open(self, place: int) -> None:
        challenge, self.place, self.flaw = self.levels[place], place, ""
        self.begin(self._attempts.setdefault(place, Attempt(challenge)), self._key(challenge))
        try:
            prove(challenge)
        except DominoError as error:
            flaw = N_("This challenge needs mending by its author ({file}, line {line}): {cause}")
            self.flaw = _(flaw, file=self.file.name, line=challenge.line, cause=error)


def _chosen(file: ChallengeFile, ids: tuple[str, ...]) -> list[Challenge]:
    known = {each.id: each for each in file.challenges}
    wanted = [
        str(id).strip().lower()
        for given in ids
        for id in (given if isinstance(given, list | tuple) else [given])
    ]
    if file.name in LESSONS and not known.keys() >= {*wanted}:
        # A lesson may be newer than its file of challenges, which is kept once it is changed.
        newest = read_challenges(LESSONS[file.name].challenges).challenges
        known = {each.id: each for each in newest} | known
    for id in (id for id in wanted if id not in known):
        close = ", ".join(difflib.get_close_matches(id, known, n=3, cutoff=0))
        gaps = {"file": file.name, "id": quote(id), "close": close}
        raise FileError("{file} has no challenge {id}. Nearest: {close}.", **gaps)
    closing = [each for each in file.challenges if not each.try_it]
    return [known[id] for id in wanted] or closing or list(file.challenges)
