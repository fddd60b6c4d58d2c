"""Still pictures, in the one form that a notebook shows whether it is trusted or not."""

import base64
from functools import singledispatch
from importlib import import_module
from typing import Any, NamedTuple

from markupsafe import Markup

from domino.drawing.html import render
from domino.engine import Drawable, Plottable


class Still(NamedTuple):
    """A whole SVG document or the bytes of a PNG, and what it shows in words."""

    image: str | bytes
    description: str
    caption: tuple[str, ...] = ()  # lines to go under it as text, which a phone does not shrink

    def html(self) -> Markup:
        """An `<img>` with the picture inside it. Inline SVG is blank in an untrusted notebook."""
        image = self.image
        kind, data = ("svg+xml", image.encode()) if isinstance(image, str) else ("png", image)
        source = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
        return render("drawing/picture.html", still=self, source=source)


@singledispatch
def draw(thing: object, **how: Any) -> Still:
    """Modules of this package register how each `Drawable` is drawn."""
    raise TypeError(f"Nothing draws a {type(thing).__name__}.")


def picture(thing: Drawable, **how: Any) -> Still:
    """The picture of something that draws itself."""
    import_module(f"domino.drawing.{thing._drawn_by}")
    return draw(thing, **how)


def plotted(thing: Plottable, axes: Any) -> Any:
    """A plot on somebody's own axes."""
    import_module(f"domino.drawing.{thing._drawn_by}")
    return import_module("domino.drawing.plots.style").on_axes(thing, axes)


def bundle(thing: Drawable) -> dict[str, Any]:
    """What a notebook shows for something that draws itself."""
    return {"text/html": str(picture(thing).html()), "text/plain": repr(thing)}
