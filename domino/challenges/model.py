"""A challenge, as data: a position, a goal or a question, hints, and what to say after."""

from dataclasses import dataclass, field
from functools import cached_property

from domino.challenges.language import Fact, work_out
from domino.challenges.language.goals import Goal
from domino.challenges.record import Entry
from domino.challenges.scene import Scene
from domino.challenges.search import Search
from domino.drawing.sums import Sum
from domino.engine import Hand
from domino.errors import DominoError
from domino.text import N_

KINDS = ("move", "plan", "number", "choice", "spot")
SHOWS = ("everything", "all", "mine", "table", "nothing")
OTHER = N_("Other")  # an idea's id is its English name, as files and stars hold it


@dataclass(frozen=True)
class Choice:
    """One answer on offer, and its reason. It `means` a value or a move, or is `true_if` so.

    `means` is its id. Only an author's own `text`, which is never translated, may stand for that.
    """

    text: str
    why: str
    right: bool = False
    means: str = ""
    true_if: str = ""

    @property
    def tiles(self) -> Hand:
        """The tiles to draw in place of the text, if that is all it is."""
        try:
            return Hand("" if "/" in self.text else self.text)
        except DominoError:
            return Hand()


@dataclass(frozen=True, kw_only=True)
class Challenge:
    """One level. Which fields matter depends on its `kind`."""

    id: str
    kind: str
    title: str
    idea: str
    task: str
    scene: Scene
    show: str = "all"  # which hands lie face up
    try_it: bool = False  # shown in the lesson's text, and so not again in the closing row
    hints: tuple[str, ...] = ()
    after: str = ""
    solution: str = ""
    slips: tuple[tuple[str, str], ...] = ()  # the author's own reasons, by wrong answer or move

    goal: tuple[str, ...] = ()
    turns: int = 1
    replies: str = "best"
    arrows: bool = False

    ask: str = ""
    answer: str = ""
    within: str = ""
    choices: tuple[Choice, ...] = ()
    pick_all: bool = False
    picture: Sum | None = None  # the question with no words, drawn in place of the loose tiles
    source: str = ""

    record: tuple[Entry, ...] = ()
    line: int = field(default=0, compare=False)  # where it begins in its file

    @cached_property
    def search(self) -> Search:
        """The search for its goal."""
        return Search(self.scene, Goal.read(self.goal, self.scene), self.turns, self.replies)

    @cached_property
    def fact(self) -> Fact | None:
        """The quantity that it asks for, worked out."""
        return work_out(self.ask, self.scene) if self.ask else None

    @property
    def is_stated(self) -> bool:
        """Whether its answer rests on the author's word alone, as in history."""
        provable = self.ask or self.goal or self.record or self.picture
        return not provable and not (self.choices and all(each.true_if for each in self.choices))


@dataclass(frozen=True)
class ChallengeFile:
    """The challenges of one file. Stars are kept under its `name` and each challenge's id."""

    name: str
    title: str
    challenges: tuple[Challenge, ...]
