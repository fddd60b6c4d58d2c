"""The score sheet of a game that is played with real tiles."""

from domino.widgets.keeper.keeper import ScoreKeeper as ScoreKeeper
