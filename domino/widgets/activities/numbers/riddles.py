"""The questions of each number game. They grow with `level`, which is 0, 1 or 2."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from domino.challenges.language import joined
from domino.drawing.sums import FEWEST, MOST, Sum
from domino.engine import Tile, full_set
from domino.text import N_, _


class Riddle(NamedTuple):
    """A question in words and as a picture, and the numbers or tiles to press."""

    prompt: str
    sum: Sum
    answers: tuple[str, ...]

    @property
    def right(self) -> list[str]:
        """All the answers that are to be found."""
        return [each for each in self.answers if self.sum.is_right(each, self.answers)]

    def reply(self, answer: str) -> str:
        """What is said to an answer, right or wrong."""
        is_right = answer in self.right
        if self.sum.compares:
            (other,) = (Tile(each).pips for each in self.answers if each != answer)
            pips = Tile(answer).pips
            words = N_("{pips} is more than {other}.")
            if pips < other:
                words = N_("{pips} is fewer than {other}.")
            found = _(words, pips=pips, other=other)
            return joined(_("Yes!"), found) if is_right else joined(found, _("Try the other tile."))
        tried = self.sum.filled(answer)
        (one, other), made = tried.parts, sum(tried.parts)
        found = _("{one} and {other} make {total}.", one=one, other=other, total=made)
        if is_right:
            return joined(_("Yes!"), found)
        if not self.sum.total:
            counted = ", ".join(map(str, range(1, made + 1)))
            return _("Not {n}. Let's count: {numbers}. Try again!", n=answer, numbers=counted)
        advice = N_("We need {total}. Try more dots.")
        if made > tried.total:
            advice = N_("We need just {total}. Try fewer dots.")
        return joined(found, _(advice, total=tried.total))


def _tiles(least: int, most: int) -> list[Tile]:
    return [tile for tile in full_set() if least <= tile.pips <= most]


def _lying(tile: Tile, chance: Random) -> str:
    return "{}-{}".format(*chance.sample(tile, 2))


def _jumbled(tiles: list[Tile], chance: Random) -> tuple[str, ...]:
    return tuple(_lying(tile, chance) for tile in chance.sample(tiles, len(tiles)))


def _numbers_round(number: int, least: int, most: int, chance: Random) -> tuple[str, ...]:
    """Four numbers in a row, with this one anywhere among them."""
    first = chance.randint(max(least, number - 3), min(number, most - 3))
    return tuple(map(str, range(first, first + 4)))


def glance(chance: Random, level: int, _number: int) -> Riddle:
    """How many dots has a tile?"""
    tile = chance.choice(_tiles(*[(2, 5), (4, 8), (6, 12)][level]))
    picture = Sum.read(f"{_lying(tile, chance)} = ?")
    return Riddle(_("How many dots?"), picture, _numbers_round(tile.pips, 1, 12, chance))


def hidden(chance: Random, level: int, _number: int) -> Riddle:
    """The total and one half are in sight. What is the other half?"""
    tiles = _tiles(*[(2, 5), (5, 8), (7, 12)][level])
    seen, unseen = chance.sample(chance.choice([t for t in tiles if level or t.low]), 2)
    total = seen + unseen
    words = N_("There are {total} dots in all. You can see {seen}. How many are hiding?")
    picture = Sum.read(f"{seen}-? = {total}")
    return Riddle(_(words, total=total, seen=seen), picture, _numbers_round(unseen, 0, 6, chance))


def make(chance: Random, level: int, number: int) -> Riddle:
    """Every tile of the set with some total, which is 7 at first."""
    total = chance.randint(*[(3, 6), (4, 8), (6, 10)][level]) if number else 7
    near = [tile for tile in _tiles(total - 2, total + 2) if tile.pips != total]
    tiles = _tiles(total, total)
    tiles += chance.sample(near, 6 - len(tiles))
    prompt = _("Find every tile that makes {total}.", total=total)
    return Riddle(prompt, Sum.read(f"?-? = {total}"), _jumbled(tiles, chance))


def ten(chance: Random, level: int, _number: int) -> Riddle:
    """Which tile makes ten with this one?"""
    given = chance.choice(_tiles(*[(6, 9), (4, 9), (2, 10)][level]))
    sizes = map(int, _numbers_round(10 - given.pips, 0, 10, chance))
    tiles = [chance.choice([t for t in _tiles(n, n) if t != given]) for n in sizes]
    prompt = _("Here we have {pips}. Which tile do we need to make 10?", pips=given.pips)
    return Riddle(prompt, Sum.read(f"{_lying(given, chance)} + ?-? = 10"), _jumbled(tiles, chance))


def more(chance: Random, level: int, number: int) -> Riddle:
    """Which of two tiles has more dots, or fewer? The first three ask for more."""
    tiles, apart = _tiles(1, [7, 10, 12][level]), [(3, 4, 5), (2, 3), (1, 2)][level]
    pair = chance.choice([[a, b] for a in tiles for b in tiles if a.pips - b.pips in apart])
    wants_more = chance.random() < 0.5 if level else number < 3
    prompt = _("Which tile has more dots?") if wants_more else _("Which tile has fewer dots?")
    return Riddle(prompt, Sum.read(MOST if wants_more else FEWEST), _jumbled(pair, chance))


class Trail(NamedTuple):
    """A game: who hops along, to what, and what is asked on the way."""

    animal: str
    prize: str
    ask: Callable[[Random, int, int], Riddle]  # given the level, and how many were asked before


GAMES = {
    "glance": Trail("🐰", "🥕", glance),
    "hidden": Trail("🐶", "🍖", hidden),
    "make": Trail("🐝", "🌻", make),
    "ten": Trail("🐒", "🍌", ten),
    "more": Trail("🐻", "🍯", more),
}
