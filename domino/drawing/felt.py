"""A drawing on a piece of felt that is cut to its shape."""

from domino.drawing import svg
from domino.drawing.geometry import Box
from domino.drawing.picture import Still

_WIDEST, _TALLEST, _LARGEST = 640, 480, 1.6  # px in a notebook, and the most that it is enlarged


def on_felt(body: str, box: Box, words: str) -> Still:
    """The part of a drawing that is in `box`, as large as suits a notebook."""
    scale = min(_LARGEST, _WIDEST / (box.width * svg.UNIT), _TALLEST / (box.height * svg.UNIT))
    x, y, width, height = (value * svg.UNIT * scale for value in box)
    felt = f'<rect width="{width:g}" height="{height:g}" rx="14" fill="{svg.FELT}"/>'
    return Still(svg.document(felt + svg.placed(body, -x, -y, scale), width, height, words), words)
