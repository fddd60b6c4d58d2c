"""Things to press and sort in the lessons on the tiles, history, pictures and house rules."""

from domino.widgets.activities.claims import EvidenceOrLegend
from domino.widgets.activities.comparison import Comparison
from domino.widgets.activities.dice import TwoDice
from domino.widgets.activities.house_rules import HouseRules
from domino.widgets.activities.missing_tile import MissingTile
from domino.widgets.activities.own_pictures import OwnPictures
from domino.widgets.activities.pictures import PictureGame
from domino.widgets.activities.pip_count import PipCount
from domino.widgets.activities.pip_sort import PipSort
from domino.widgets.activities.side_by_side import SideBySide
from domino.widgets.activities.timeline import Timeline
from domino.widgets.activities.triangle import Triangle

__all__ = [
    "Comparison",
    "EvidenceOrLegend",
    "HouseRules",
    "MissingTile",
    "OwnPictures",
    "PictureGame",
    "PipCount",
    "PipSort",
    "SideBySide",
    "Timeline",
    "Triangle",
    "TwoDice",
]
