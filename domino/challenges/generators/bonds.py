"""Number bonds for a screen: a picture with a gap, and three cards to press."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from domino.challenges.generators.question import SET, Question, need
from domino.challenges.model import Choice
from domino.challenges.scene import Scene
from domino.engine import CLASSIC, Hand, Tile
from domino.text import N_, _

_COMPARE = {  # by picture: the quantity, the task, and why a tile is right or wrong
    "most": (
        "heaviest tile",
        N_("Which tile has the most dots?"),
        N_("{n} is the most."),
        N_("That one makes {n}. Another has more."),
    ),
    "fewest": (
        "lightest tile",
        N_("Which tile has the fewest dots?"),
        N_("{n} is the fewest."),
        N_("That one makes {n}. Another has fewer."),
    ),
}


def _pressed(
    task: str, hint: str, picture: str, ask: str, tiles: Sequence[Tile], cards: Sequence[Choice]
) -> Question:
    scene = replace(Scene.without_round(CLASSIC, Hand(tiles)), young=True)
    (right,) = (card for card in cards if card.right)
    question = Question(task, right.text, right.why, choices=tuple(cards))
    return replace(question, scene=scene, ask=ask, hint=hint, picture=picture)


def _near(rng: Random, right: int, most: int) -> range:
    """Three numbers in a row, any of which may be the right one."""
    first = right - rng.randrange(3)
    need(1 <= first <= most - 2)
    return range(first, first + 3)


def _tile(rng: Random, pips: int, *unlike: Tile) -> Tile:
    return rng.choice(need([tile for tile in SET if tile.pips == pips and tile not in unlike]))


def _card(text: object, one: int, other: int, total: int) -> Choice:
    """A card that makes two numbers into a sum, which should be the total."""
    made = _("{one} and {other} make {sum}.", one=one, other=other, sum=one + other)
    way = N_("We need more, to make {n}.") if one + other < total else N_("That is more than {n}.")
    is_right = one + other == total
    return Choice(str(text), made if is_right else f"{made} {_(way, n=total)}", is_right)


def total(rng: Random) -> Question:
    """The dots of a tile."""
    tile = _tile(rng, rng.randint(3, 10))
    few, many = (
        N_("There are more than {n}. Count again."),
        N_("There are fewer than {n}. Count again."),
    )
    cards = [
        _card(n, *tile, n)
        if n == tile.pips
        else Choice(str(n), _(few if n < tile.pips else many, n=n))
        for n in _near(rng, tile.pips, 12)
    ]
    task, hint = _("How many dots are on this tile?"), _("Touch each dot, and count out loud.")
    return _pressed(task, hint, f"{tile} = ?", "pips", [tile], cards)


def hidden(rng: Random) -> Question:
    """The half that makes up a total."""
    given, wanted = rng.randint(1, 6), rng.randint(1, 6)
    need((whole := given + wanted) <= 10)
    cards = [_card(n, given, n, whole) for n in _near(rng, wanted, 6)]
    task = _("This tile makes {total}. How many dots are hidden?", total=whole)
    hint = _("Start at {held}, and count on to {total}.", held=given, total=whole)
    picture, ask = f"{given}-? = {whole}", f"pips to make {whole}"
    return _pressed(task, hint, picture, ask, [Tile(given, 0)], cards)


def making(rng: Random) -> Question:
    """The tile that makes a number."""
    whole = rng.randint(4, 10)
    tiles = rng.sample([_tile(rng, n) for n in _near(rng, whole, 12)], 3)
    cards = [_card(tile, *tile, whole) for tile in tiles]
    task, hint = _("Which tile makes {total}?", total=whole), _("Count both halves of each tile.")
    return _pressed(task, hint, f"?-? = {whole}", f"tiles in set with {whole} pips", [], cards)


def ten(rng: Random) -> Question:
    """The tile that makes ten with another."""
    held = _tile(rng, rng.randint(2, 9))
    tiles = rng.sample([_tile(rng, n, held) for n in _near(rng, 10 - held.pips, 12)], 3)
    cards = [_card(tile, held.pips, tile.pips, 10) for tile in tiles]
    task = _("Which tile makes 10 with this one?")
    hint = _("Start at {held}, and count on to {total}.", held=held.pips, total=10)
    return _pressed(task, hint, f"{held} + ?-? = 10", "tiles to make 10", [held], cards)


def more_or_fewer(rng: Random) -> Question:
    """The tile with the most dots, or the fewest."""
    picture, totals = rng.choice(list(_COMPARE)), rng.sample(range(2, 11), 3)
    ask, task, right, wrong = _COMPARE[picture]
    best, tiles = max(totals) if picture == "most" else min(totals), [_tile(rng, n) for n in totals]
    cards = [
        Choice(str(tile), _(right if n == best else wrong, n=n), n == best)
        for tile, n in zip(tiles, totals, strict=True)
    ]
    return _pressed(_(task), _("Count both halves of each tile."), picture, ask, tiles, cards)


KINDS = (total, hidden, making, ten, more_or_fewer)
