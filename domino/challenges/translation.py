"""A lesson's challenges in the reader's language. Ids, positions and notation stay as written."""

import re
from collections.abc import Callable
from dataclasses import replace

from domino.challenges.model import Challenge, Choice
from domino.challenges.syllabus import LESSONS
from domino.locale.catalogues import catalogue
from domino.text import language


def translate(challenge: Challenge, file_id: str) -> Challenge:
    """A teacher's own file, and a sentence that somebody has changed, stay in their own words."""
    if file_id not in LESSONS:
        return challenge
    return _reworded(challenge, catalogue(language().code, file_id).gettext)


def messages(challenge: Challenge) -> list[str]:
    """All in a challenge that a translator is given."""
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    _reworded(challenge, note)
    return found


def _reworded(challenge: Challenge, translated: Callable[[str], str]) -> Challenge:
    def say(text: str) -> str:
        return translated(text) if re.search(r"[A-Za-z]{2}|\d[.,]\d", text) else text

    def choice(old: Choice) -> Choice:
        text = say(old.text)
        means = old.means or ("" if text == old.text else old.text)
        return replace(old, text=text, why=say(old.why), means=means)

    scene, names = challenge.scene, tuple(map(say, challenge.scene.names))
    seats = dict(zip(scene.names, "ABCD", strict=False))
    said = replace(
        challenge,
        title=say(challenge.title),
        task=say(challenge.task),
        choices=tuple(map(choice, challenge.choices)),
        hints=tuple(map(say, challenge.hints)),
        slips=tuple((wrong, say(why)) for wrong, why in challenge.slips),
        solution=say(challenge.solution),
        after=say(challenge.after),
        source=say(challenge.source),
    )
    if names == scene.names:
        return said
    choices = tuple(replace(it, means=seats.get(it.means, it.means)) for it in said.choices)
    game = scene.round and replace(scene.round, setup=replace(scene.round.setup, names=names))
    return replace(said, scene=replace(scene, names=names, round=game), choices=choices)
