"""The look that every Matplotlib plot shares, and how a figure becomes a still picture."""

import io
import re
import textwrap
import threading
import warnings
from functools import singledispatch
from typing import Any, Literal

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, ScalarFormatter

from domino.drawing.picture import Still, draw
from domino.engine import Plottable
from domino.errors import DominoError
from domino.text import N_, figure, language, percent, quote

# Okabe and Ito's colours, which stay apart under every common kind of colour blindness.
BLUE, ORANGE, RED, SKY = "#0072b2", "#e69f00", "#d55e00", "#56b4e9"
INK, GREY, FAINT, PAPER = "#1f2428", "#5f6b76", "#dfe3e6", "#ffffff"

MARK = '<svg class="plot" '
"""How a plot's SVG begins. Its layout shifts between Matplotlib versions, so the lessons' tests
find it by this mark and compare its description, which carries the figures, in its place."""

_ONE_AT_A_TIME = threading.RLock()  # Matplotlib's style is shared by every thread
_SIZE = 5.8, 3.5  # inches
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
    "xtick.color": INK,
    "ytick.color": INK,
}


class Page(Figure):
    """A figure that we made, and so may size."""

    is_still = False  # whether it is to be a still picture, with a layout that we settle


class _Figures(ScalarFormatter):
    """Matplotlib's own numbers along an axis, with the reader's decimal mark."""

    def __call__(self, x: float, pos: int | None = None) -> str:
        return language().figures(super().__call__(x, pos))


@singledispatch
def paint(thing: object, axes: Axes, **how: Any) -> str:
    """Draw a plot, and give its figures in words for a reader who cannot see it.

    Modules of this package register how each `Plottable` is painted. Each begins with `label`.
    """
    raise TypeError(f"Nothing plots a {type(thing).__name__}.")


@draw.register
def still(thing: Plottable, **how: Any) -> Still:
    """A plot in the course's style, whatever the learner's own, on paper that is always white."""
    text = io.StringIO()
    with _ONE_AT_A_TIME, style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser has the letters that we lack
        page = Page(facecolor=PAPER, layout="constrained")
        page.is_still = True
        description = paint(thing, page.add_subplot(), **how)
        canvas: Any = FigureCanvasSVG(page)  # not `savefig`, which draws everything twice
        canvas.print_svg(text, metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))
    svg = MARK + text.getvalue().partition("<svg ")[2]
    svg = re.sub(r"(font(?:-family)?: [^'\";]*)'DejaVu Sans'", rf"\1{_FONTS}", svg)
    return Still(re.sub(r"\s*\n\s*", " ", svg).strip(), description)


def on_axes(thing: Plottable, axes: Axes | None) -> Axes:
    """A plot in the learner's own style, which leaves the rest of their figure alone."""
    if axes is not None and not isinstance(axes, Axes):
        words = N_("ax takes one of Matplotlib's axes, as from fig, ax = plt.subplots(), not {ax}.")
        raise DominoError(words, ax=quote(axes))
    with _ONE_AT_A_TIME:
        if axes is None:
            from matplotlib import pyplot  # only its figures show in a notebook

            axes = pyplot.figure(FigureClass=Page, layout="constrained").add_subplot()
        paint(thing, axes)
    return axes


def label(axes: Axes, title: str, *, x: str, y: str, size: tuple[float, float] = _SIZE) -> None:
    """Name a plot and its axes. The title should state the point."""
    if isinstance(axes.figure, Page):
        axes.figure.set_size_inches(size)
    if is_still(axes):
        lines = textwrap.fill(title, int(size[0] * _LETTERS_AN_INCH))
        axes.figure.suptitle(literal(lines), x=0.015, ha="left", fontsize=12, fontweight="bold")
    else:
        room = max(20, int(inches(axes) * _LETTERS_AN_INCH * 1.2))
        axes.set_title(literal(textwrap.fill(title, room)))
        x = "\n".join(textwrap.fill(line, room + room // 5) for line in x.splitlines())
    axes.set(xlabel=literal(x), ylabel=literal(y))
    for ruler in (axes.xaxis, axes.yaxis):
        if type(ruler.get_major_formatter()) is ScalarFormatter:
            ruler.set_major_formatter(_Figures())


def is_still(axes: Axes) -> bool:
    """Whether the whole figure is ours to lay out."""
    return isinstance(axes.figure, Page) and axes.figure.is_still


def inches(axes: Axes) -> float:
    """How wide the axes are."""
    return float(axes.bbox.width / axes.figure.dpi)


def literal(words: str) -> str:
    """Words that Matplotlib will not take for a formula: a $ in somebody's name is a $."""
    return words.replace("$", r"\$")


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
