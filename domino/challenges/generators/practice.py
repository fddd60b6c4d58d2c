"""Endless practice: the kinds of question that a screen can mark, as challenges."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle
from typing import NamedTuple

from domino.arguments import seeded
from domino.challenges.generators import games
from domino.challenges.generators.question import Kind, Question, make
from domino.challenges.language import work_out
from domino.challenges.model import Challenge
from domino.engine import CLASSIC, KOZEL, MUGGINS, Rules, as_rules, game_name
from domino.errors import DominoError
from domino.text import N_, _, quote


class Topic(NamedTuple):
    """A kind of question, its usual game, and which games it `suits`. Progress keeps its `idea`."""

    kind: Kind
    idea: str
    rules: Rules
    suits: Callable[[Rules], object]
    show: str = "all"


_TOPICS = (
    Topic(games.opener, N_("Opening"), CLASSIC, lambda it: it.openers),
    Topic(games.fits, N_("Matching"), CLASSIC, lambda it: it.hand_size > 2, show="table"),
    Topic(games.count, N_("The count"), MUGGINS, lambda it: it.scorer, show="table"),
    Topic(games.hand, N_("What a hand is worth"), KOZEL, lambda it: not it.pictures),
    Topic(games.fish, N_("The fish"), CLASSIC, lambda it: True),
    Topic(games.rounding, N_("Rounding"), MUGGINS, lambda it: it.settlement == "winner"),
    Topic(games.settlement, N_("The end of a round"), MUGGINS, lambda it: it.settlement != "none"),
)
TOPICS = {topic.kind.__name__: topic for topic in _TOPICS}


def questions(
    topics: Iterable[str] = (), *, rules: Rules | str | None = None, seed: int | None = None
) -> Iterator[Challenge]:
    """Questions without end, taking the topics in turn; with none named, all that suit the game."""
    game, rng = None if rules is None else as_rules(rules), seeded(seed)
    chosen = [TOPICS[name] for name in read_topics(topics, game)]
    return (_challenge(make(topic.kind, rng, game or topic.rules)) for topic in cycle(chosen))


def read_topics(topics: Iterable[str], rules: Rules | None) -> list[str]:
    """The topics' names, once they are known to make sense in the game."""
    given = [topics] if isinstance(topics, str) else topics
    names = [str(name).strip().lower() for name in given]
    fit = [name for name, topic in TOPICS.items() if not rules or topic.suits(rules)]
    for name in names:
        if name not in TOPICS:
            unknown = N_("There is no practice in {topic}. Try {topics}.")
            raise DominoError(unknown, topic=quote(name), topics=", ".join(TOPICS))
        if rules and name not in fit:
            gaps = {"topic": quote(name), "game": game_name(rules), "topics": ", ".join(fit)}
            raise DominoError("{topic} plays no part in this {game}. Try {topics}.", **gaps)
    return names or fit


def _challenge(question: Question) -> Challenge:
    """A number to type depends on the game, so its task names it, as a worksheet's title does."""
    topic, scene, task = TOPICS[question.id], question.scene, question.task
    if question.pick_all:
        task = _("Which of these tiles fit? Choose every one that does.")
    return Challenge(
        id=question.id,
        title=_(topic.idea),
        idea=topic.idea,
        kind="choice" if question.choices else "number",
        task=task if question.choices else f"{game_name(scene.rules)}: {task}",
        scene=scene,
        show=topic.show,
        hints=tuple(filter(None, (question.hint, work_out(question.ask, scene).method))),
        ask=question.ask,
        answer=question.answer,
        choices=question.choices,
        pick_all=question.pick_all,
    )
