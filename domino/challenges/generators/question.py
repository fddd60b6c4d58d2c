"""A question, for a screen or for paper, and how to get one of a kind."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeAlias, TypeVar

from markupsafe import Markup

from domino.challenges.language import Fact, work_out
from domino.challenges.model import Choice
from domino.challenges.scene import Scene
from domino.drawing.figures import Part, arranged
from domino.engine import CLASSIC, Hand, Rules, Tile, full_set
from domino.errors import DominoError
from domino.text import _, quote

MOST_TRIES = 2000
SET = full_set()
T = TypeVar("T")
Span: TypeAlias = tuple[int, int]  # the least and the most


@dataclass(frozen=True)
class Question:
    """What a learner is asked, and what the key says."""

    task: str
    answer: str
    working: str
    figure: tuple[Part, ...] = ()
    blanks: tuple[str, ...] = ()  # labelled lines to write on
    choices: tuple[Choice, ...] = ()
    pick_all: bool = False  # the choices are tiles of the figure, and several may be right
    tally: tuple[str, ...] = ()  # for an experiment: what is counted, then each result
    tip: str = ""  # a first step, printed under the task
    id: str = ""
    gist: Hashable = None  # two questions with one gist are the same, however they are put

    # A screen marks the answer by the quantity to `ask` of the scene.
    scene: Scene = field(default=Scene.without_round(CLASSIC, Hand()), compare=False)
    ask: str = ""
    hint: str = ""
    picture: str = ""  # a sum with a gap, for a child who cannot read

    def on(self, *gist: Hashable) -> "Question":
        """The question with what it comes down to, where that is not the tiles that it shows."""
        return replace(self, gist=gist)

    def on_tiles(self, *tiles: Tile) -> "Question":
        """The question as one on these tiles: the same as any that shows just them."""
        return replace(self, gist=frozenset([frozenset(tiles)]))

    @property
    def drawing(self) -> Markup:
        """Its figure, as large as a question's box allows."""
        return arranged(self.figure)[0]

    @property
    def is_wide(self) -> bool:
        """Whether it takes the room of two on a page."""
        return bool(self.tally)


Kind: TypeAlias = Callable[..., Question]
"""Makes a question from a source of chance and any settings, if it gets what it `need`s."""


class _NoGood(Exception):
    """What chance gave would not make a good question."""


def need(wanted: T | None) -> T:
    """Go on with this if it is true. If not, `make` will try again."""
    if not wanted:
        raise _NoGood
    return wanted


def make(kind: Kind, rng: Random, *settings: object) -> Question:
    """The first good question of a kind. Its id is the name of the kind that wrote it.

    Unless the kind says otherwise, its gist is the tiles shown, in any order, or else its task.
    """
    for _try in range(MOST_TRIES):
        with suppress(_NoGood):
            question = kind(rng, *settings)
            shown = frozenset(part.tiles for part in question.figure if part.tiles)
            gist = question.gist or shown or question.task
            return replace(question, id=question.id or kind.__name__, gist=gist)
    name = quote(kind.__name__)
    raise DominoError("These rules hardly ever lead to a question on {topic}.", topic=name)


def about(phrase: str, tiles: Iterable[Tile] = (), rules: Rules = CLASSIC) -> Fact:
    """A quantity of the set, or of some loose tiles."""
    return work_out(phrase, Scene.without_round(rules, Hand(tiles)))


def drawn(task: str, answer: object, working: str, *figure: Part) -> Question:
    """A question that is answered on its figure, by circling or drawing."""
    return Question(task, str(answer), working, figure)


def written(task: str, answer: object, working: str, *figure: Part) -> Question:
    """A question with a line to write on; or, for a mapping of answers, a line for each label."""
    answers = answer if isinstance(answer, Mapping) else {_("Answer"): answer}
    return Question(task, "; ".join(map(str, answers.values())), working, figure, tuple(answers))


def chosen(task: str, words: Sequence[str], right: int, working: str, *figure: Part) -> Question:
    """A question with words to choose from, of which number `right` is the answer."""
    choices = tuple(Choice(word, working, at == right) for at, word in enumerate(words))
    return Question(task, words[right], working, figure, choices=choices)
