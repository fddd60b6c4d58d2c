"""Still pictures, in the one form that a notebook shows whether it is trusted or not."""

from __future__ import annotations

import base64
from functools import singledispatch
from html import escape
from importlib import import_module
from typing import Any, NamedTuple

from domino.engine.display import Drawable


class Still(NamedTuple):
    """A whole SVG document or the bytes of a PNG, and what it shows in words."""

    image: str | bytes
    description: str
    caption: tuple[str, ...] = ()  # lines to go under it as text, which a phone does not shrink

    def html(self) -> str:
        """An `<img>` with the picture inside it. Inline SVG is blank in an untrusted notebook."""
        image = self.image
        kind, data = ("svg+xml", image.encode()) if isinstance(image, str) else ("png", image)
        source = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
        tag = f'<img alt="{escape(self.description)}" style="max-width: 100%" src="{source}">'
        lines = "<br>".join(map(escape, self.caption))
        return f'{tag}<p style="max-width: 720px">{lines}</p>' if lines else tag


@singledispatch
def draw(thing: object) -> Still:
    """Modules of this package register how each `Drawable` is drawn."""
    raise TypeError(f"Nothing draws a {type(thing).__name__}.")


def picture(thing: Drawable) -> Still:
    """The picture of something that draws itself."""
    import_module(f"domino.drawing.{thing._drawn_by}")
    return draw(thing)


def bundle(thing: Drawable) -> dict[str, Any]:
    """What a notebook shows for something that draws itself."""
    return {"text/html": picture(thing).html(), "text/plain": repr(thing)}
