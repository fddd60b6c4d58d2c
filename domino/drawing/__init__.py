"""Where each tile lies, and pictures of things."""

from domino.drawing.geometry import Box, Spot, bounds
from domino.drawing.html import CONTROLS, Macros, render
from domino.drawing.picture import Still
from domino.drawing.scenes import PAD, STILL_NOTE, WIDTH, framed
