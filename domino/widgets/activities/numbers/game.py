"""A number game: press the answer, and an animal hops towards its prize."""

from domino.arguments import seeded
from domino.drawing import Still, render, sums, svg
from domino.errors import DominoError
from domino.text import _, either, ngettext, quote
from domino.widgets.activities.activity import poster
from domino.widgets.activities.numbers.riddles import GAMES, Riddle
from domino.widgets.panel.panel import Panel

HOPS, LEVELS = 5, 3  # questions to a prize; each prize brings the next level
GLANCE = 2.0  # seconds


class NumberGame(Panel):
    """Endless questions that need no reading: `glance`, `hidden`, `make`, `ten` or `more`."""

    riddle: Riddle
    tried: list[str]  # the answers that were pressed, the latest last

    def __init__(self, game: str = "glance", *, seed: int | None = None) -> None:
        if not isinstance(game, str) or game not in GAMES:
            gaps = {"game": quote(game), "games": either(map(quote, GAMES))}
            raise DominoError("There is no number game {game}. Choose {games}.", **gaps)
        self.game, self.trail, self.chance = game, GAMES[game], seeded(seed)
        self._lately: list[sums.Sum | tuple[str, ...]] = []
        super().__init__()
        self.act("again")

    def on_again(self, _value: str) -> None:
        """Go back to the smallest numbers, for the next child."""
        self.solved = 0
        self._ask()

    def on_next(self, _value: str) -> None:
        """Go on from a question that is solved."""
        if self.is_solved:
            self._ask()

    def on_pick(self, answer: str) -> None:
        """Try an answer. A wrong one costs nothing."""
        if self.is_solved or answer not in self.riddle.answers:
            return
        self.tried = [*(each for each in self.tried if each != answer), answer]
        self.is_glancing = self.is_covered = False
        words = [self.riddle.reply(answer)]
        if self.is_solved:
            self.solved += 1
            words += [] if self.solved % HOPS else [_("You won a prize!")]
        elif answer in self.found:
            left = len(self.riddle.right) - len(self.found)
            words.append(ngettext("Find {n} more.", "Find {n} more.", left))
        self.say(" ".join(words), "good" if answer in self.found else "info")

    def on_peek(self, _value: str) -> None:
        """Look again, for as long as it takes."""
        self.is_glancing = self.is_covered = False

    def pause(self) -> float | None:
        """A glance is short."""
        return GLANCE if self.is_glancing else None

    def on_tick(self, _value: str) -> None:
        """Turn the tile face down."""
        if self.is_glancing:
            self.is_glancing, self.is_covered = False, True

    @property
    def found(self) -> list[str]:
        """The right answers that have been pressed."""
        return [each for each in self.tried if each in self.riddle.right]

    @property
    def is_solved(self) -> bool:
        """Whether they all have."""
        return len(self.found) == len(self.riddle.right)

    def _ask(self) -> None:
        level = min(self.solved // HOPS, LEVELS - 1)
        for _try in range(20):
            self.riddle = self.trail.ask(self.chance, level, self.solved)
            gist = self.riddle.answers if self.riddle.sum.compares else self.riddle.sum
            if gist not in self._lately[-HOPS + 1 :]:
                break
        self._lately = [*self._lately[-HOPS:], gist]
        self.tried = []
        # The first tile stays in sight, since nobody may be looking yet.
        self.is_glancing, self.is_covered = self.game == "glance" and self.solved > 0, False
        self.say(self.riddle.prompt)
        self.announce(" ".join(map(sums.said, self.riddle.sum.terms)))

    def render(self) -> str:
        """The trail, the picture, dots to count, the answers, and the words."""
        prizes, hop = divmod(self.solved, HOPS)
        has_won = self.is_solved and not hop
        return render(
            "widgets/activities/numbers/game.html",
            it=self,
            sums=sums,
            hops=HOPS,
            hop=HOPS if has_won else hop,
            prizes=prizes,
            last=self.tried[-1] if self.tried else "",
        )

    def still(self) -> Still:
        """A first question."""
        riddle = self.trail.ask(seeded(1), 0, 0)
        body = _sized(riddle.sum.picture(), 0, 0, 660, 110)
        width = 660 / len(riddle.answers)
        for at, answer in enumerate(riddle.answers):
            body += _sized(sums.card(answer), at * width + 8, 130, width - 16, 90)
        words = _("The choices: {choices}.", choices=", ".join(map(sums.said, riddle.answers)))
        return poster(riddle.prompt, body, (660, 225), words)

    def __repr__(self) -> str:
        return f"<NumberGame: {self.game}>"


def _sized(drawing: str, x: float, y: float, width: float, height: float) -> str:
    """A whole `<svg>`, fitted into a box of another."""
    return svg.placed(
        str(drawing).replace(" ", f' width="{width:g}" height="{height:g}" ', 1), x, y
    )
