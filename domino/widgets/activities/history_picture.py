"""The pictures of the history lesson, which are SVG files in `images/history/`."""

from functools import partial

from domino.challenges.syllabus import SHIPPED
from domino.drawing import svg
from domino.drawing.picture import Still, draw
from domino.engine import Drawable
from domino.errors import DominoError
from domino.text import either, pgettext, quote

_FOLDER = SHIPPED.parent / "images" / "history"
CONTEXT = "in a picture"


class HistoryPicture(Drawable):
    """One of the course's own pictures, by the name of its file.

    >>> HistoryPicture("journey")
    <HistoryPicture: journey>
    """

    _drawn_by = "picture"

    def __init__(self, name: str) -> None:
        names = sorted(file.stem for file in _FOLDER.glob("*.svg"))
        if name not in names:
            gaps = {"name": quote(name), "names": either(map(quote, names))}
            raise DominoError("There is no picture {name}. Choose {names}.", **gaps)
        self.name = name

    def __repr__(self) -> str:
        return f"<HistoryPicture: {self.name}>"


@draw.register
def _still(picture: HistoryPicture) -> Still:
    """The file in the reader's language, with its own `<desc>` for a screen reader."""
    english = (_FOLDER / f"{picture.name}.svg").read_text(encoding="utf-8")
    image = svg.reworded(english, partial(pgettext, CONTEXT))
    description = image.partition("<desc>")[2].partition("</desc>")[0]
    return Still(image, " ".join(description.split()))
