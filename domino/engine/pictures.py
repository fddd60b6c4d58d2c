"""The pictures that stand for the numbers in picture dominoes."""

import re
from dataclasses import dataclass

from domino.engine.errors import RulesError
from domino.engine.names import clean_text
from domino.engine.tiles import quote

_IMAGE = re.compile(r"data:image/png;base64,[A-Za-z0-9+/]+={0,2}")


@dataclass(frozen=True)
class Picture:
    """A word for the sentences, and the art: an emoji, or a PNG image as a data address."""

    label: str
    art: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "label", clean_text(self.label, "A picture's label"))
        if not self.is_image:
            object.__setattr__(self, "art", clean_text(self.art, "A picture"))

    @property
    def is_image(self) -> bool:
        """Whether the art is an image, not text."""
        return isinstance(self.art, str) and bool(_IMAGE.fullmatch(self.art))


def _theme(text: str) -> tuple[Picture, ...]:
    return tuple(Picture(*entry.split()) for entry in text.split(","))


THEMES = {
    "animals": _theme("fish 🐟, cat 🐱, dog 🐶, frog 🐸, pig 🐷, elephant 🐘, ladybird 🐞"),
    "transport": _theme("rocket 🚀, car 🚗, bus 🚌, train 🚂, bicycle 🚲, boat ⛵, tractor 🚜"),
    "fruit": _theme(
        "pear 🍐, apple 🍎, banana 🍌, grapes 🍇, orange 🍊, watermelon 🍉, pineapple 🍍"
    ),
    "vegetables": _theme(
        "potato 🥔, carrot 🥕, tomato 🍅, corn 🌽, broccoli 🥦, aubergine 🍆, garlic 🧄"
    ),
    "furniture": _theme("door 🚪, chair 🪑, bed 🛏️, sofa 🛋️, mirror 🪞, cabinet 🗄️, bath 🛁"),
}


def theme(name: str) -> tuple[Picture, ...]:
    """The seven pictures of a theme."""
    try:
        return THEMES[name.strip().lower()]
    except KeyError:
        themes = ", ".join(THEMES)
        raise RulesError(f"There is no theme {quote(name)}. Choose from {themes}.") from None
