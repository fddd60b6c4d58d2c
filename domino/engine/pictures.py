"""The pictures that stand for the numbers in picture dominoes."""

import re
from dataclasses import dataclass

from domino.arguments import clean_text
from domino.errors import RulesError
from domino.text import N_, _, quote

_IMAGE = re.compile(r"data:image/png;base64,[A-Za-z0-9+/]+={0,2}")


@dataclass(frozen=True)
class Picture:
    """A label, by which files know it, and the art: an emoji, or a PNG image as a data address."""

    label: str
    art: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "label", clean_text(self.label, _("A picture's label")))
        if not self.is_image:
            object.__setattr__(self, "art", clean_text(self.art, _("A picture")))

    @property
    def name(self) -> str:
        """A theme's label in the reader's language, or any other as it was given."""
        return _(self.label) if self in _OURS else self.label

    @property
    def is_image(self) -> bool:
        """Whether the art is an image, not text."""
        return isinstance(self.art, str) and bool(_IMAGE.fullmatch(self.art))


def _theme(art: str, *labels: str) -> tuple[Picture, ...]:
    return tuple(map(Picture, labels, art.split()))


# fmt: off
THEMES = {
    N_("animals"): _theme(
        "🐟 🐱 🐶 🐸 🐷 🐘 🐞",
        N_("fish"), N_("cat"), N_("dog"), N_("frog"), N_("pig"), N_("elephant"), N_("ladybird"),
    ),
    N_("transport"): _theme(
        "🚀 🚗 🚌 🚂 🚲 ⛵ 🚜",
        N_("rocket"), N_("car"), N_("bus"), N_("train"), N_("bicycle"), N_("boat"), N_("tractor"),
    ),
    N_("fruit"): _theme(
        "🍐 🍎 🍌 🍇 🍊 🍉 🍍",
        N_("pear"), N_("apple"), N_("banana"), N_("grapes"), N_("orange"), N_("watermelon"),
        N_("pineapple"),
    ),
    N_("vegetables"): _theme(
        "🥔 🥕 🍅 🌽 🥦 🍆 🧄",
        N_("potato"), N_("carrot"), N_("tomato"), N_("corn"), N_("broccoli"), N_("aubergine"),
        N_("garlic"),
    ),
    N_("furniture"): _theme(
        "🚪 🪑 🛏️ 🛋️ 🪞 🗄️ 🛁",
        N_("door"), N_("chair"), N_("bed"), N_("sofa"), N_("mirror"), N_("cabinet"), N_("bath"),
    ),
}
# fmt: on
_OURS = {picture for pictures in THEMES.values() for picture in pictures}


def theme(name: str) -> tuple[Picture, ...]:
    """The seven pictures of a theme."""
    try:
        return THEMES[name.strip().lower()]
    except KeyError:
        themes = ", ".join(THEMES)
        raise RulesError(
            "There is no theme {name}. Choose from {themes}.", name=quote(name), themes=themes
        ) from None
