"""Who the learner plays against."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from domino.engine import wording
from domino.engine.moves import Move
from domino.engine.view import View
from domino.errors import DominoError
from domino.strategy import bots
from domino.text import quote


class Level(NamedTuple):
    """A kind of opponent, and how often it forgets to claim its points in Muggins."""

    label: str
    bot: str | None
    forgetfulness: float


LEVELS = {
    "easy": Level("Easy bot", "random", 0.4),
    "medium": Level("Medium bot", "doubles_first", 0.25),
    "hard": Level("Hard bot", "expert", 0.1),
    "people": Level("People at this screen", None, 0),
}


class Opponents:
    """One of the `LEVELS`, or a learner's own bot."""

    def __init__(self, choice: str | bots.Bot, own: bots.Bot | None = None) -> None:
        self.own = choice if callable(choice) else own
        self.choice = "own" if callable(choice) else str(choice).strip().lower()
        if self.choice not in self.menu:
            raise DominoError(f"opponents is {', '.join(LEVELS)} or a bot, not {quote(choice)}.")
        level = LEVELS.get(self.choice)
        self.forgetfulness = level.forgetfulness if level else 0
        self.bot: bots.Bot | None = self.own
        if level:
            self.bot = getattr(bots, level.bot) if level.bot else None

    @property
    def menu(self) -> dict[str, str]:
        """The choices on offer, and their labels."""
        own = {"own": getattr(self.own, "__name__", "Your bot")} if self.own else {}
        return {name: level.label for name, level in LEVELS.items()} | own

    def choose(self, view: View, chance: Random) -> Move | DominoError:
        """The bot's move, or what went wrong with it."""
        assert self.bot is not None
        try:
            verdict = view.check(self.bot(view, chance))
            if verdict.legal:
                return verdict.move
            fault = f"it tried {verdict.move}. {wording.fault(verdict)}"
        except Exception as error:  # a learner's bot can fail in any way
            fault = f"{type(error).__name__}: {error}"
        return DominoError(
            f"The bot {self.menu[self.choice]} could not move for {view.names[view.seat]}: {fault} "
            "Mend it and run the cell again, or choose another opponent."
        )
