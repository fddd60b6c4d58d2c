"""Who the learner plays against."""

from random import Random
from typing import NamedTuple

from domino.engine import Move, View, wording
from domino.errors import DominoError
from domino.strategy import bots
from domino.text import N_, _, quote


class OpponentKind(NamedTuple):
    """A choice on the menu, and how often its bot forgets to claim its points in Muggins."""

    label: str
    bot: bots.Bot | None = None
    forgetfulness: float = 0


KINDS = {
    "easy": OpponentKind(N_("Easy bot"), bots.random, 0.4),
    "medium": OpponentKind(N_("Medium bot"), bots.doubles_first, 0.25),
    "hard": OpponentKind(N_("Hard bot"), bots.expert, 0.1),
    "people": OpponentKind(N_("People at this screen")),
    "own": OpponentKind(N_("Your bot")),
}


class Opponents:
    """One of the `KINDS`, and the learner's own bot if they gave one."""

    def __init__(self, choice: str | bots.Bot, own: bots.Bot | None = None) -> None:
        self.own = choice if callable(choice) else own
        self.choice = "own" if callable(choice) else str(choice).strip().lower()
        self.menu = {id: _(kind.label) for id, kind in KINDS.items() if id != "own"}
        if self.own:
            self.menu["own"] = getattr(self.own, "__name__", _(KINDS["own"].label))
        if self.choice not in self.menu:
            gaps = {"kinds": ", ".join(self.menu), "given": quote(choice)}
            raise DominoError("opponents is {kinds} or a bot, not {given}.", **gaps)
        self.kind = KINDS[self.choice]

    def choose(self, view: View, chance: Random) -> Move | DominoError:
        """The bot's move, or what went wrong with it."""
        bot = self.kind.bot or self.own
        assert bot is not None
        gaps = {"bot": self.menu[self.choice], "player": view.names[view.seat]}
        try:
            verdict = view.check(bot(view, chance))
            if verdict.legal:
                return verdict.move
            gaps |= {"move": wording.move_name(verdict.move, view.rules)}
            fault = _("The bot {bot} could not move for {player}: it tried {move}.", **gaps)
            cause = wording.fault(verdict)
        except Exception as error:  # a learner's bot can fail in any way
            fault = _("The bot {bot} could not move for {player}:", **gaps)
            cause = f"{type(error).__name__}: {error}"
        cure = _("Mend it and run the cell again, or choose another opponent.")
        return DominoError(f"{fault} {cause} {cure}")
