"""Bots at the engine's table: who may sit down, and what is said when one goes wrong."""

import traceback
from collections.abc import Sequence
from random import Random

from domino.engine import Round, end_name
from domino.engine.moves import MoveLike
from domino.errors import DominoError, IllegalMove
from domino.strategy.bots import SIMPLE, Bot, expert
from domino.text import N_, _, quote


class BotError(DominoError):
    """A bot raised an error or played illegally. `game` is the position that it was given."""

    def __init__(self, name: str, fault: str, game: Round) -> None:
        view, ends = game.view(game.turn), game.ends.items()
        table = _(
            "The table: {tiles}. The ends: {ends}.",
            tiles=", ".join(map(str, game.layout.placements)),
            ends=", ".join(f"{end_name(end)} {number}" for end, number in ends),
        )
        lines = [
            fault,
            _("It sat at {seat} and held {hand}.", seat=game.names[game.turn], hand=view.hand),
            table if ends else _("The table was empty."),
            _("Its legal moves: {moves}.", moves=", ".join(map(str, view.legal_moves))),
        ]
        super().__init__("\n".join(lines))
        self.name, self.game = name, game


def as_bot(bot: object) -> Bot:
    """A bot as it is, or one of ours by its name."""
    ours = {each.__name__: each for each in (*SIMPLE, expert)}
    if isinstance(bot, str):
        bot = ours.get(bot.strip().lower().replace(" ", "_").replace("-", "_"), bot)
    if not callable(bot):
        raise DominoError(
            "{bot} is not a bot. Give a function of (view, rng), with no brackets after "
            "its name, or one of {bots}.",
            bot=quote(bot),
            bots=", ".join(f"bots.{name}" for name in ours),
        )
    return bot


def name_of(bot: Bot) -> str:
    """What to call a bot."""
    name = str(getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__))
    return "unnamed" if name == "<lambda>" else name


def play_out(game: Round, players: Sequence[Bot], names: Sequence[str], rng: Random) -> Round:
    """The round played to its end by a bot a seat. Each sees only its own view."""
    while not game.is_over:
        name = names[game.turn]
        try:
            move: object = players[game.turn](game.view(game.turn), rng)
        except Exception as error:
            raise BotError(name, _raised(name, error), game) from error
        if not isinstance(move, MoveLike):
            fault = N_("The bot {bot} returned {move}, not a move. Return one of view.legal_moves.")
            raise BotError(name, _(fault, bot=name, move=quote(move)), game)
        try:
            game = game.play(move)
        except IllegalMove as error:
            fault = _("The bot {bot} played {move}, which is illegal.", bot=name, move=move)
            raise BotError(name, f"{fault} {error}", game) from error
        except (ValueError, TypeError, AttributeError) as error:
            fault = _("The bot {bot} returned {move}.", bot=name, move=quote(move))
            raise BotError(name, f"{fault} {error}", game) from error
    return game


def _raised(name: str, error: Exception) -> str:
    """An error in words, with the bot's own line, since a notebook will show no traceback."""
    raised = f"{type(error).__name__}: {error}".rstrip(" :.")
    said = _("The bot {bot} raised {error}.", bot=name, error=raised)
    if not (frames := traceback.extract_tb(error.__traceback__)[1:]):
        return " ".join([said, _("A bot takes two arguments: (view, rng).")])
    last = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    where = _("Line {n}, in {name}: {code}", n=last.lineno, name=last.name, code=last.line or "…")
    return f"{said}\n{where}"
