"""Bots at the engine's table: who may sit down, and what is said when one goes wrong."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from random import Random

from domino.engine.moves import Move
from domino.engine.round import Round
from domino.engine.tiles import Tile
from domino.errors import DominoError, IllegalMove
from domino.strategy import bots
from domino.strategy.bots import Bot
from domino.text import quote


class BotError(DominoError):
    """A bot raised an error or played illegally. `game` is the position that it was given."""

    def __init__(self, name: str, fault: str, game: Round) -> None:
        view = game.view(game.turn)
        table = ", ".join(map(str, game.layout.placements))
        ends = ", ".join(f"{end} {number}" for end, number in game.ends.items())
        lines = [
            f"The bot {name} {fault}",
            f"It sat at {game.names[game.turn]} and held {view.hand}.",
            f"The table: {table}. The ends: {ends}." if table else "The table was empty.",
            f"Its legal moves: {', '.join(map(str, view.legal_moves))}.",
        ]
        super().__init__("\n".join(lines))
        self.name, self.game = name, game


def as_bot(bot: object) -> Bot:
    """A bot as it is, or one of ours by its name."""
    ours = {each.__name__: each for each in (*bots.TASTES, bots.expert)}
    if isinstance(bot, str):
        bot = ours.get(bot.strip().lower().replace(" ", "_").replace("-", "_"), bot)
    if not callable(bot):
        raise DominoError(
            f"{quote(bot)} is not a bot. Give a function of (view, rng), with no brackets after "
            f"its name, or one of {', '.join(f'bots.{name}' for name in ours)}."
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
            raise BotError(name, _raised(error), game) from error
        if not isinstance(move, Move | Tile | str):
            fault = f"returned {quote(move)}, not a move. Return one of view.legal_moves."
            raise BotError(name, fault, game)
        try:
            game = game.play(move)
        except IllegalMove as error:
            raise BotError(name, f"played {move}, which is illegal. {error}", game) from error
        except (ValueError, TypeError, AttributeError) as error:
            raise BotError(name, f"returned {quote(move)}. {error}", game) from error
    return game


def _raised(error: Exception) -> str:
    """An error in words, with the bot's own line, since a notebook will show no traceback."""
    said = f"raised {type(error).__name__}: {error}".rstrip(" :.")
    frames = traceback.extract_tb(error.__traceback__)[1:]
    if not frames:
        return f"{said}. A bot takes two arguments: (view, rng)."
    last = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    return f"{said}.\nLine {last.lineno}, in {last.name}: {last.line or '…'}"
