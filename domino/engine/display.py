"""The one place where an object asks `drawing` for its picture."""

from typing import Any, ClassVar


class Drawable:
    """Something that draws itself in a notebook."""

    __slots__ = ()
    _drawn_by: ClassVar[str] = "scenes"  # the module of `drawing` that registers its picture

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from domino.drawing.picture import bundle

        return bundle(self)


class Plottable(Drawable):
    """Something whose picture is a Matplotlib plot."""

    __slots__ = ()

    def plot(self, ax: Any = None) -> Any:
        """Draw on these Matplotlib axes, or else in a new figure, and return the axes."""
        from domino.drawing.picture import plotted

        return plotted(self, ax)
