"""Endless practice: the kinds of question that a screen can mark, as challenges."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from domino.arguments import seeded
from domino.challenges.generators import bonds, games, matches, probability
from domino.challenges.generators.question import Kind, make
from domino.challenges.language import work_out
from domino.challenges.model import Challenge
from domino.drawing.sums import Sum
from domino.engine import CLASSIC, KOZEL, MUGGINS, Rules, as_rules, game_name
from domino.engine.presets import COURTYARD_KOZEL, FIVES_AND_THREES
from domino.errors import DominoError
from domino.text import N_, _, quote


class Topic(NamedTuple):
    """Kinds of question, any usual game, and which games it `suits`. Progress keeps its `idea`."""

    kinds: Sequence[Kind]
    idea: str
    rules: Rules | None = None
    suits: Callable[[Rules], object] = lambda it: False
    show: str = "all"
    is_later: bool = False  # its usual game comes late in the course, so it must be asked for


TOPICS = {
    "opener": Topic([games.opener], N_("Opening"), CLASSIC, lambda it: it.openers),
    "fits": Topic([games.fits], N_("Matching"), CLASSIC, lambda it: it.hand_size > 2, show="table"),
    "count": Topic([games.count], N_("The count"), MUGGINS, lambda it: it.scorer, show="table"),
    "points": Topic(
        [matches.points],
        N_("The points of a move"),
        FIVES_AND_THREES,
        lambda it: it.scorer,
        show="table",
        is_later=True,
    ),
    "hand": Topic(
        [games.hand],
        N_("What a hand is worth"),
        KOZEL,
        lambda it: it.fish_matters and not it.pictures,
    ),
    "fish": Topic([games.fish], N_("The fish"), CLASSIC, lambda it: it.fish_matters),
    "rounding": Topic(
        [games.rounding],
        N_("Rounding"),
        MUGGINS,
        lambda it: it.winner_collects and it.rounding != "none",
    ),
    "settlement": Topic(
        [games.settlement], N_("The end of a round"), MUGGINS, lambda it: it.settlement != "none"
    ),
    "written": Topic(
        [matches.entry],
        N_("What is written"),
        COURTYARD_KOZEL,
        lambda it: it.defers_losses,
        is_later=True,
    ),
    "bonds": Topic(bonds.KINDS, N_("Number bonds")),
    "probability": Topic(probability.KINDS, N_("Probability")),
}


def questions(
    topics: Iterable[str] = (), *, rules: Rules | str | None = None, seed: int | None = None
) -> Iterator[Challenge]:
    """Questions without end, taking the topics in turn; with none named, those of the game."""
    game, rng = None if rules is None else as_rules(rules), seeded(seed)
    turns = [(name, cycle(TOPICS[name].kinds)) for name in read_topics(topics, game)]
    return (_challenge(name, next(kinds), rng, game) for name, kinds in cycle(turns))


def read_topics(topics: Iterable[str], rules: Rules | None) -> list[str]:
    """The topics' names, once they are known to make sense in the game."""
    given = [topics] if isinstance(topics, str) else topics
    names = [str(name).strip().lower() for name in given]
    usual = [name for name, topic in TOPICS.items() if topic.rules and not topic.is_later]
    fit = [name for name, topic in TOPICS.items() if topic.suits(rules)] if rules else usual
    for name in names:
        if name not in TOPICS:
            unknown = N_("There is no practice in {topic}. Try {topics}.")
            raise DominoError(unknown, topic=quote(name), topics=", ".join(TOPICS))
        if rules and name not in fit:
            gaps = {"topic": quote(name), "game": game_name(rules), "topics": ", ".join(fit)}
            raise DominoError("{topic} plays no part in this {game}. Try {topics}.", **gaps)
    return names or fit


def _challenge(name: str, kind: Kind, rng: Random, game: Rules | None) -> Challenge:
    """A number to type may depend on the game. Then its task names it, as a sheet's title does."""
    topic = TOPICS[name]
    question = make(kind, rng, game or topic.rules) if topic.rules else make(kind, rng)
    scene, task = question.scene, question.task
    if topic.rules and not question.choices:
        task = _("{game}: {task}", game=game_name(scene.rules), task=task)
    if question.pick_all:
        task = _("Which of these tiles fit? Choose every one that does.")
    method = "" if question.choices and not topic.rules else work_out(question.ask, scene).method
    hints = (question.hint, method) if topic.rules else (method, question.hint)
    return Challenge(
        id=name,
        title=_(topic.idea),
        idea=topic.idea,
        kind="choice" if question.choices else "number",
        task=task,
        scene=scene,
        show=topic.show,
        hints=tuple(filter(None, hints)),
        ask=question.ask,
        answer=question.answer,
        choices=question.choices,
        pick_all=question.pick_all,
        picture=Sum.read(question.picture) if question.picture else None,
    )
