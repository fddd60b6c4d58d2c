"""Things to press and sort in the lessons on the tiles, history, pictures and house rules."""

from domino.widgets.activity_claims import EvidenceOrLegend
from domino.widgets.activity_comparison import Comparison
from domino.widgets.activity_dice import TwoDice
from domino.widgets.activity_house_rules import HouseRules
from domino.widgets.activity_missing_tile import MissingTile
from domino.widgets.activity_own_pictures import OwnPictures
from domino.widgets.activity_pictures import PictureGame
from domino.widgets.activity_pip_count import PipCount
from domino.widgets.activity_pip_sort import PipSort
from domino.widgets.activity_side_by_side import SideBySide
from domino.widgets.activity_timeline import Timeline
from domino.widgets.activity_triangle import Triangle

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
