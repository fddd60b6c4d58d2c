"""The rules of the games. Standard library only; every value is immutable.

Read it in this order: tiles, moves, layout, rules, presets, judge, scoring, sheet, round, match.
The other packages take its common names from here.
"""

from domino.engine.display import Drawable, Plottable
from domino.engine.judge import Verdict
from domino.engine.layout import Layout, fits
from domino.engine.match import Match
from domino.engine.moves import DRAW, ENDS, PASS, Move, MoveLike, Placement, parse_moves, single
from domino.engine.pictures import THEMES, Picture
from domino.engine.presets import BLOCK, CLASSIC, KOZEL, MUGGINS, PICTURES, PRESETS, as_rules
from domino.engine.round import Round
from domino.engine.rules import FIELDS, OPTIONS, Rules, opening_order
from domino.engine.scoring import Count, Gain, Left, Result, hand_value, rounded
from domino.engine.setup import seat_names
from domino.engine.sheet import Sheet, Standing
from domino.engine.tiles import MOST_IN_A_GAME, MOST_PIPS, Hand, Tile, TilesLike, full_set, in_order
from domino.engine.view import Step, View
from domino.engine.wording import added, end_name, game_name, half_name, move_name, tile_name
