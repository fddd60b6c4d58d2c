"""Things to press and sort in the lessons."""

from domino.widgets.activities.claims import EvidenceOrLegend as EvidenceOrLegend
from domino.widgets.activities.comparison import Comparison as Comparison
from domino.widgets.activities.dice import TwoDice as TwoDice
from domino.widgets.activities.events import ChanceScale as ChanceScale
from domino.widgets.activities.events import Event as Event
from domino.widgets.activities.events import LongRun as LongRun
from domino.widgets.activities.events import TwoDraws as TwoDraws
from domino.widgets.activities.events import TwoPlaces as TwoPlaces
from domino.widgets.activities.guess import Guess as Guess
from domino.widgets.activities.history_picture import HistoryPicture as HistoryPicture
from domino.widgets.activities.house_rules import HouseRules as HouseRules
from domino.widgets.activities.missing_tile import MissingTile as MissingTile
from domino.widgets.activities.numbers import NumberGame as NumberGame
from domino.widgets.activities.own_pictures import OwnPictures as OwnPictures
from domino.widgets.activities.pictures import PictureGame as PictureGame
from domino.widgets.activities.pip_count import PipCount as PipCount
from domino.widgets.activities.side_by_side import SideBySide as SideBySide
from domino.widgets.activities.sorting import PipSort as PipSort
from domino.widgets.activities.sorting import Triangle as Triangle
from domino.widgets.activities.timeline import Timeline as Timeline
