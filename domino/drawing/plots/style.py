"""The look that every Matplotlib plot shares, and how a figure becomes a still picture."""

import io
import re
import textwrap
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, cast

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from domino.drawing.picture import Still
from domino.text import figure, percent

# Okabe and Ito's colours, which stay apart under every common kind of colour blindness.
BLUE, ORANGE, RED, SKY = "#0072b2", "#e69f00", "#d55e00", "#56b4e9"
INK, GREY, FAINT, PAPER = "#1f2428", "#5f6b76", "#dfe3e6", "#ffffff"

MARK = '<svg class="plot" '
"""How a plot's SVG begins. Its layout shifts between Matplotlib versions, so the lessons' tests
find it by this mark and compare its description, which carries the figures, in its place."""

_ONE_AT_A_TIME = threading.RLock()  # Matplotlib's style is shared by every thread
_LETTERS_AN_INCH = 9  # of a title
_FONTS = "'DejaVu Sans', Verdana, sans-serif"  # Verdana is as wide as the font that is measured
_STYLE: dict[str, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.formatter.useoffset": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.labelcolor": INK,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.family": "DejaVu Sans",
    "font.size": 11,
    "grid.color": FAINT,
    "legend.fontsize": 10,
    "legend.frameon": False,
    "lines.linewidth": 2,
    "svg.fonttype": "none",
    "svg.hashsalt": "domino",
    "text.color": INK,
    "text.parse_math": False,  # a $ in somebody's name is a $
    "xtick.color": INK,
    "ytick.color": INK,
}


@contextmanager
def plot(title: str, *, x: str, y: str, size: tuple[float, float] = (5.8, 3.5)) -> Iterator[Axes]:
    """Axes in the course's style, whatever the learner's own. The title should state the point.

    The plot is on white paper, so it reads the same in a dark theme. Finish with `still`, inside
    the `with`.
    """
    with _ONE_AT_A_TIME, style.context(["default", _STYLE]):
        paper = Figure(figsize=size, facecolor=PAPER, layout="constrained")
        lines = textwrap.fill(title, int(size[0] * _LETTERS_AN_INCH))
        paper.suptitle(lines, x=0.015, ha="left", fontsize=12, fontweight="bold")
        yield paper.add_subplot(xlabel=x, ylabel=y)


def still(axes: Axes, description: str) -> Still:
    """The finished plot. The description gives its figures to a reader who cannot see it."""
    text = io.StringIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser has the letters that we lack
        # Not `savefig`, which draws everything twice.
        canvas: Any = FigureCanvasSVG(cast(Figure, axes.figure))
        canvas.print_svg(text, metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))
    svg = MARK + text.getvalue().partition("<svg ")[2]
    svg = re.sub(r"(font(?:-family)?: [^'\";]*)'DejaVu Sans'", rf"\1{_FONTS}", svg)
    return Still(re.sub(r"\s*\n\s*", " ", svg).strip(), description)


def per_cent(axes: Axes, axis: Literal["x", "y"] = "y") -> None:
    """Label shares from 0 to 1 as percentages."""
    ruler = axes.xaxis if axis == "x" else axes.yaxis
    ruler.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    ruler.set_major_formatter(_share)


def _share(share: float, _: object) -> str:
    """A percentage with no more places than it needs."""
    places = next(n for n in range(7) if round(100 * share, n) == round(100 * share, 6))
    return percent(share, places, plain=True)


def whole_numbers(axes: Axes) -> None:
    """Label the x axis in whole numbers. Call it after making the axis logarithmic."""
    if axes.get_xscale() == "linear":
        axes.locator_params("x", nbins=11, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
    axes.xaxis.set_major_formatter(lambda number, _: figure(number, 0))
    axes.xaxis.set_minor_formatter("")
