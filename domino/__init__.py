"""Learn dominoes: the games as small immutable values that explain and draw themselves.

>>> game = Round.from_hands(MUGGINS, ["1-1 6-4", "3-1 5-5"]).play("1-1")
>>> print(game.check("5-5 left"))
5-5 has no 1, and the left end shows 1. Your 3-1 would fit.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from domino.engine import Hand, Match, Move, Round, Rules, Tile, View, full_set
from domino.engine.presets import (
    ALL_FIVES,
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
)
from domino.errors import DominoError, FileError, IllegalMove, NotationError, RulesError
from domino.language import obey_environment as _obey_environment
from domino.language import set_language
from domino.storage.games import load

if TYPE_CHECKING:
    from domino.chance import chains as chains
    from domino.chance import odds as odds
    from domino.drawing.cards import rules_card as rules_card
    from domino.drawing.own_pictures import pictures as pictures
    from domino.strategy import bots as bots
    from domino.strategy import coach as coach
    from domino.strategy import stats as stats
    from domino.strategy.simulator import simulate as simulate
    from domino.strategy.tournaments import tournament as tournament
    from domino.widgets import activities as activities
    from domino.widgets import explore as explore
    from domino.widgets.challenge.challenges import Challenges as Challenges
    from domino.widgets.challenge.course_map import CourseMap as CourseMap
    from domino.widgets.challenge.practice import Practice as Practice
    from domino.widgets.editor import PositionEditor as PositionEditor
    from domino.widgets.keeper import ScoreKeeper as ScoreKeeper
    from domino.widgets.mat import Mat as Mat
    from domino.widgets.table.table import Table as Table

# Loaded on first use, so that `import domino` needs no NumPy, Matplotlib or widgets.
# Each is a module, or after the colon a name in one.
_LATER = {
    "Challenges": "domino.widgets.challenge.challenges:Challenges",
    "CourseMap": "domino.widgets.challenge.course_map:CourseMap",
    "Mat": "domino.widgets.mat:Mat",
    "PositionEditor": "domino.widgets.editor:PositionEditor",
    "Practice": "domino.widgets.challenge.practice:Practice",
    "ScoreKeeper": "domino.widgets.keeper:ScoreKeeper",
    "Table": "domino.widgets.table.table:Table",
    "activities": "domino.widgets.activities",
    "bots": "domino.strategy.bots",
    "chains": "domino.chance.chains",
    "coach": "domino.strategy.coach",
    "explore": "domino.widgets.explore",
    "odds": "domino.chance.odds",
    "pictures": "domino.drawing.own_pictures:pictures",
    "rules_card": "domino.drawing.cards:rules_card",
    "simulate": "domino.strategy.simulator:simulate",
    "stats": "domino.strategy.stats",
    "tournament": "domino.strategy.tournaments:tournament",
}

__all__ = [
    "ALL_FIVES",
    "BLOCK",
    "CLASSIC",
    "COURTYARD_KOZEL",
    "FIVES_AND_THREES",
    "KOZEL",
    "MUGGINS",
    "PARTNERSHIP",
    "TELEPHONE",
    "DominoError",
    "FileError",
    "Hand",
    "IllegalMove",
    "Match",
    "Move",
    "NotationError",
    "Round",
    "Rules",
    "RulesError",
    "Tile",
    "View",
    "full_set",
    "load",
    "set_language",
]

_obey_environment()


def __getattr__(name: str) -> Any:
    if name not in _LATER:
        raise AttributeError(f"module 'domino' has no attribute {name!r}")
    module, _, inside = _LATER[name].partition(":")
    found = import_module(module)
    globals()[name] = getattr(found, inside) if inside else found
    return globals()[name]


def __dir__() -> list[str]:
    return sorted([*__all__, *_LATER])
