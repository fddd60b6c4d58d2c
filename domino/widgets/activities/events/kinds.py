"""Events are kinds of tile, written as a challenge writes them. Probabilities have their words."""

from fractions import Fraction

from domino.arguments import clean_text
from domino.challenges.language.phrases import plain
from domino.challenges.language.quantities.tiles import of_kind
from domino.challenges.scene import Scene
from domino.drawing import Spot, svg
from domino.engine import CLASSIC, Hand, Tile
from domino.text import N_, _, translated

DOUBLE = "equal halves"
WORDS = (N_("Impossible"), N_("Unlikely"), N_("Even chance"), N_("Likely"), N_("Certain"))
_NAMES = {
    DOUBLE: N_("a double"),
    "different halves": N_("no double"),
    "a 6": N_("a 6"),
    "a 0": N_("a blank"),
    "no 0": N_("no blank"),
    "odd pips": N_("an odd total"),
    "even pips": N_("an even total"),
    "6 pips": N_("6 pips"),
    "13 pips": N_("13 pips"),
    "more than 2 pips": N_("over 2 pips"),
    "more than 6 pips": N_("over 6 pips"),
    "more than 9 pips": N_("over 9 pips"),
    "equal halves or a 6": N_("a double or a 6"),
}
_LIT = svg.Paint(svg.GOLD, "#b98a12", svg.BLACK.body)


def name(kind: str) -> str:
    """What an event is called. Any but ours is called as its author wrote it."""
    return translated(_NAMES.get(plain(kind), kind))


def opposite(event: str) -> str:
    """The name of the event that happens whenever the one with this name does not."""
    return _("not {event}", event=event)


def outcomes(kind: str, tiles: Hand) -> Hand:
    """Those of the tiles that make an event happen."""
    return of_kind(
        tiles, plain(clean_text(kind, _("An event"))), Scene.without_round(CLASSIC, tiles)
    )


def place(chance: Fraction) -> int:
    """Which of the `WORDS` a probability has."""
    return (chance > 0) + (2 * chance >= 1) + (2 * chance > 1) + (chance == 1)


def shown(tile: Tile, spot: Spot, is_lit: bool) -> str:
    """A tile for a still picture."""
    return svg.tile(tile, spot, paint=_LIT if is_lit else None)
