"""Kinds of question for ages 5 to 7. A tile is “5 and 3” here: 5-3 would read as a sum."""

from collections.abc import Sequence
from random import Random

from domino.challenges.generators.question import SET, Question, Span, chosen, drawn, need, written
from domino.drawing import diagrams, figures
from domino.engine import Tile, wording
from domino.text import N_, _, listed, ngettext

_COMPARE = {
    max: N_("Circle the tile with more dots."),
    min: N_("Circle the tile with fewer dots."),
}


def _named(*tiles: tuple[int, int]) -> str:
    return "; ".join(_("{one} and {other}", one=one, other=other) for one, other in tiles)


def _sums(*tiles: Sequence[int]) -> str:
    return f"{'; '.join(map(wording.added, tiles))}."


def _standing(tiles: Sequence[Tile], gap: float = 0.6) -> figures.Part:
    return figures.hand(tiles, gap=gap)._replace(words=_named(*tiles))


def _lying(tiles: Sequence[tuple[int, int]], gap: float = 0.5) -> figures.Part:
    return figures.lying(tiles, gap=gap)._replace(words=_named(*tiles))


def _making(total: int) -> list[Tile]:
    return [tile for tile in SET if tile.pips == total]


def pips(rng: Random, most: int = 12) -> Question:
    """The pips of one tile."""
    tile = rng.choice(SET[1:])
    need(tile.pips <= most)
    return written(_("How many pips?"), {"": tile.pips}, _sums(tile), _lying([tile]))


def how_many(rng: Random, totals: Span) -> Question:
    """The pips of one tile, for a child who cannot yet write the number."""
    tile = rng.choice(_making(rng.randint(*totals)))
    first = max(1, tile.pips - rng.randrange(5))
    numerals = [str(first + step) for step in range(5)]
    task = _("How many dots?")
    return chosen(task, numerals, tile.pips - first, _sums(tile), _lying([tile]))


def all_pips(rng: Random, totals: Span) -> Question:
    """The pips of two tiles."""
    tiles = rng.sample(SET[1:], 2)
    need(totals[0] <= sum(each := [tile.pips for tile in tiles]) <= totals[1])
    task = _("How many dots in all?")
    return written(task, {"": sum(each)}, _sums(*tiles, each), _lying(tiles))


def one_sum(rng: Random) -> Question:
    """A tile as a sum, with the signs given."""
    tile = rng.choice(_making(rng.randint(3, 6)))
    task, figure = _("Write the sum for this tile."), (_lying([tile]),)
    return Question(task, str(tile.pips), _sums(tile), figure, ("", "+", "="))


def two_sums(rng: Random) -> Question:
    """A tile's pips, with the tile both ways round."""
    tile = rng.choice(SET)
    need(not tile.is_double)
    both = [(tile.high, tile.low), (tile.low, tile.high)]
    task = _("One tile, turned round. Write a sum for each.")
    working = f"{listed(map(wording.added, both))}."
    return Question(task, str(tile.pips), working, (_lying(both, gap=1),), ("", ""))


def most_pips(rng: Random) -> Question:
    """The heaviest of four tiles."""
    tiles = rng.sample(SET, 4)
    *_rest, second, best = sorted(tiles, key=sum)
    need(second.pips < best.pips)
    task = _("Circle the tile with the most pips.")
    return drawn(task, _named(best), _sums(*tiles), _standing(tiles))


def compare(rng: Random, more: bool, apart: Span) -> Question:
    """Which of two tiles has more pips, or fewer."""
    tiles, pick = rng.sample(SET[1:], 2), max if more else min
    need(apart[0] <= abs(tiles[0].pips - tiles[1].pips) <= apart[1])
    right = _named(pick(tiles, key=sum))
    return drawn(_(_COMPARE[pick]), right, _sums(*tiles), _standing(tiles, gap=1.5))


def how_many_more(rng: Random) -> Question:
    """The difference between two tiles."""
    tiles = rng.sample(SET[1:], 2)
    few, many = sorted(tile.pips for tile in tiles)
    need(2 <= many - few <= 6)
    task = _("Circle the tile with more dots. How many more?")
    working = _sums(*tiles, [few, many - few])
    return written(task, {"": many - few}, working, _standing(tiles, gap=1.5))


def fill_in(rng: Random, most: int = 10) -> Question:
    """The half that makes up a total."""
    halves = given, wanted = rng.randint(1, 6), rng.randint(1, 6)
    need(given + wanted <= most)
    task = _("Draw pips to make {total} in all.", total=given + wanted)
    return drawn(task, wanted, _sums(halves), figures.to_draw(given)).on_tiles(Tile(*halves))


def hidden_half(rng: Random, totals: Span, whole: int = 0) -> Question:
    """The same with the total in the picture, and perhaps some `whole` tiles beside it."""
    tiles = last, *others = rng.sample(SET[1:], whole + 1)
    given, wanted = rng.sample(last, 2)
    total = sum(tile.pips for tile in tiles)
    need(given and wanted and totals[0] <= total <= totals[1])
    row = [*(_lying([tile]) for tile in others), figures.to_draw(given)]
    task = _("Draw the hidden half. There are {total} dots in all.", total=total)
    working = _sums([*(tile.pips for tile in others), given, wanted])
    figure = figures.beside(*row, figures.sign(f"= {total}"))
    return drawn(task, wanted, working, figure).on_tiles(*tiles)


def riddle(rng: Random) -> Question:
    """A tile from the sum and the difference of its halves."""
    tile = rng.choice(_making(total := rng.randint(5, 11)))
    need((more := tile.high - tile.low) and tile.low)
    task = N_("My halves make {total}. One has {more} more than the other. Draw me.")
    task = _(task, total=total, more=more)
    return drawn(task, _named(tile), _sums(tile, [tile.low, more]), figures.to_draw()).on_tiles(
        tile
    )


def makes(rng: Random, totals: Span, size: int) -> Question:
    """The tiles that make a number, among others that come near it."""
    total = rng.randint(*totals)
    tiles = rng.sample([tile for tile in SET[1:] if abs(tile.pips - total) <= 2], size)
    need(2 <= len(right := [tile for tile in tiles if tile.pips == total]) <= 3)
    task = _("Circle every tile that makes {total}.", total=total)
    figure = figures.sign(str(total))._replace(ends_row=True), _standing(tiles)
    return drawn(task, _named(*right), _sums(*right), *figure).on("make", total)


def split(rng: Random, totals: Span = (3, 10)) -> Question:
    """Two ways to make a number."""
    each = ngettext("{n} pip", "{n} pips", total := rng.randint(*totals))
    task = _("Draw two different tiles with {pips} each.", pips=each)
    working = _("Any two of these. A tile turned round is the same tile.")
    return drawn(task, _named(*_making(total)), working, figures.to_draw(tiles=2)).on("make", total)


def every_way(rng: Random) -> Question:
    """All the ways to make a number."""
    tiles = _making(total := rng.randint(4, 8))
    task = _("Draw every tile that makes {total}. You may not need all four.", total=total)
    room = figures.to_draw(tiles=2)._replace(ends_row=True)
    return drawn(task, _named(*tiles), _sums(*tiles), room, room).on("make", total)


def ten_frame(rng: Random) -> Question:
    """What a number lacks of ten, with a place for each."""
    have = rng.randint(5, 9)
    task = _("Draw more to make 10. How many more?")
    question = written(task, {"": 10 - have}, _sums([have, 10 - have]), diagrams.ten_frame(have))
    return question.on("ten", have)


def ten_pairs(rng: Random, size: int) -> Question:
    """Two rows of tiles, to be joined in pairs that make ten."""
    totals = [rng.choice([small, 10 - small]) for small in rng.sample(range(1, 6), size)]
    top, partners = ([rng.choice(_making(abs(n - ten))) for n in totals] for ten in (0, 10))
    below = rng.sample(partners, size)
    need(below != partners and len({*top, *below}) == 2 * size)
    task = _("Join each top tile to one below, to make 10.")
    answer = "; ".join(f"{n} + {10 - n}" for n in totals)
    rows = _lying(top), figures.sign("10", height=1.2), _lying(below)
    figure = (row._replace(ends_row=True) for row in rows)
    return drawn(task, answer, _("Each sum begins with a top tile, from the left."), *figure)


def missing(rng: Random, told: bool = True) -> Question:
    """The one tile that a number's family lacks. If not `told`, the pupil finds the number too."""
    number = rng.randint(1, 6)
    *shown, gone = rng.sample([tile for tile in SET if number in tile], 7)
    task = _("Seven tiles have a {number}. Draw the one that is missing.", number=number)
    task = task if told else _("Seven tiles have something the same. Draw the one that is missing.")
    seen, lost = listed(sorted(tile.other(number) for tile in shown)), gone.other(number)
    working = _("The other halves show {numbers}, but no {number}.", numbers=seen, number=lost)
    figure = _standing(shown, gap=0.25), figures.to_draw(number if told else None)
    return drawn(task, _named(gone), working, *figure)
