"""Endless practice: one question after another, with a run to keep up."""

from domino.challenges.attempt import Attempt
from domino.challenges.generators.practice import TOPICS, questions, read_topics
from domino.drawing import Still
from domino.engine import Rules, as_rules
from domino.errors import DominoError
from domino.text import _, translated
from domino.widgets.challenge import scene as challenge_scene
from domino.widgets.challenge.page import page
from domino.widgets.challenge.panel import ChallengePanel


class Practice(ChallengePanel):
    """Questions without end: `Practice("count", rules=TELEPHONE)`. A seed repeats them.

    The topics are opener, fits, count, hand, fish, rounding and settlement; by default, all of
    those. Points is for what a move scores, and written for thirteen to open and eggs.
    Two more belong to no game: bonds, for ages 5 to 7, and probability.
    """

    DESK = (*ChallengePanel.DESK, "topic", "count", "run", "best", "_questions")
    is_practice = True

    def __init__(
        self, *topics: str, rules: Rules | str | None = None, seed: int | None = None
    ) -> None:
        if Rules in map(type, topics):
            raise DominoError("Name the game with rules=…, as in Practice(rules=MUGGINS).")
        self.rules = None if rules is None else as_rules(rules)
        self.topics, self.seed = read_topics(topics, self.rules), seed
        self.offered = self.topics if topics or self.rules else list(TOPICS)  # in its menu
        super().__init__()

    def start(self) -> None:
        """The first question, and a tally of nothing."""
        self.topic = "all"
        self.count = self.run = self.best = 0  # solved; right first time in a row; the best run
        self._questions = questions(self.topics, rules=self.rules, seed=self.seed)
        first = next(self._questions)
        self.begin(Attempt(first), first.id)

    def on_next(self, _: str) -> None:
        """Go on to another question."""
        if not self.done and (self.attempt.wrong or self.attempt.hints or self.attempt.gave_up):
            self.run = 0
        challenge = next(self._questions)
        self.begin(Attempt(challenge), challenge.id)
        self.announce(challenge.task)

    def on_topic(self, topic: str) -> None:
        """Practise one of the topics, or all."""
        chosen = self.topics if topic == "all" else [topic]
        self._questions = questions(chosen, rules=self.rules, seed=self.seed)
        self.topic = topic
        self.on_next("")

    def solved(self) -> None:
        """Keep the run going, or end it."""
        self.count += 1
        self.run = self.run + 1 if self.attempt.stars == 3 else 0
        self.best = max(self.best, self.run)

    def render(self) -> str:
        """The tally, and the question."""
        ideas = {name: translated(TOPICS[name].idea) for name in self.offered}
        return page(self, "practice.html", ideas=ideas)

    def still(self) -> Still:
        """The first question; where that is left to chance, a sample that never varies."""
        first = next(questions(self.topics, rules=self.rules, seed=self.seed or 0))
        return challenge_scene.still(first, _("Practice"), _("A new question every time."))

    def __repr__(self) -> str:
        return f"<Practice: {', '.join(self.topics)}>"
