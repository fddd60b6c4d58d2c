"""The pictures of the history lesson, which are SVG files in `images/history/`."""

import html
import re

from domino.challenges.syllabus import SHIPPED
from domino.drawing.picture import Still, draw
from domino.engine import Drawable
from domino.errors import DominoError
from domino.text import either, pgettext, quote

_FOLDER = SHIPPED.parent / "images" / "history"
CONTEXT = "in a picture"
WORDS = re.compile(r"(<(?:text|desc)\b[^>]*>)([^<]*[a-z][^<]*)")  # an opening tag, and its text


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
    image = WORDS.sub(_translated, (_FOLDER / f"{picture.name}.svg").read_text(encoding="utf-8"))
    description = image.partition("<desc>")[2].partition("</desc>")[0]
    return Still(image, " ".join(description.split()))


def _translated(found: re.Match[str]) -> str:
    english = " ".join(found[2].split())
    said = pgettext(CONTEXT, english)
    return found[0] if said == english else found[1] + html.escape(said, quote=False)
