"""Quantities of events: one tile from a pile, and two draws with or without putting back."""

from collections.abc import Sequence
from fractions import Fraction

from domino.challenges.language import Fact, Range, Slip, joined, quantity, written
from domino.challenges.language.quantities.tiles import EACH_TWICE, of_kind, pile
from domino.challenges.scene import Scene
from domino.chance.two_draws import ROUTES, Pile, Route
from domino.errors import DominoError
from domino.text import N_, _, figure, ngettext

SHARE = N_("A probability is the ways that work, divided by all the ways.")
_BACK = N_("The same when the first tile is put back.")


def as_chance(value: Fraction, working: str, method: str, *slips: Slip) -> Fact:
    """A probability, with the slips that go with any."""
    why = _("That is the chance that it does not happen.")
    usual = [Slip(1 - value, N_("the opposite chance"), why)]
    if value < 1:
        why = _("That compares the ways that work with those that don't.")
        why = joined(why, _("Compare with all the ways."))
        usual.append(Slip(value / (1 - value), N_("odds given for a chance"), why))
    return Fact(value, working, method, *slips, *usual)


def of_ways(good: int, every: int, things: str, method: str = SHARE, *slips: Slip) -> Fact:
    """The probability of so many among some equally likely `things`."""
    if not every:
        raise DominoError("there is nothing to choose from.")
    value = Fraction(good, every)
    working = _("{good} of the {all}: {p}.", good=figure(good), all=things, p=written(value))
    return as_chance(value, working, _(method), *slips)


@quantity(
    "chance of a tile[ in {word}] with {text}", "That one tile taken from a pile is of a kind."
)
def one_tile(scene: Scene, name: str | None, kind: str) -> Fact:
    tiles = pile(name, scene)
    good = of_kind(tiles, kind, scene)
    more = Fraction(len(good) + sum(tile.is_double for tile in good), len(tiles) or 1)
    twice = Slip(more, N_("a double counted twice"), _(EACH_TWICE))
    return of_ways(
        len(good), len(tiles), ngettext("{n} tile", "{n} tiles", len(tiles)), SHARE, twice
    )


@quantity("chance of a tile without {text}", "That one of the loose tiles is not of a kind.")
def not_of_kind(scene: Scene, kind: str) -> Fact:
    good, size = len(of_kind(scene.loose, kind, scene)), len(scene.loose)
    value = 1 - Fraction(good, size)
    method = _("Find the probability that it does happen, and take that from 1.")
    why = _("That counts the tiles that you do not want. Take it from 1.")
    rest = Slip(1 - value, N_("the opposite chance"), why)
    return as_chance(value, f"1 − {good}/{size} = {written(value)}.", method, rest)


@quantity(
    "times in {n} draws of a tile with {text}",
    "How often to expect a kind of tile, when each tile drawn is put back.",
)
def times(scene: Scene, draws: int, kind: str) -> Fact:
    good, size = len(of_kind(scene.loose, kind, scene)), len(scene.loose)
    value = Fraction(good * draws, size)
    rest = Slip(draws - value, N_("the opposite chance"), _("That counts all the other draws."))
    method = _("Multiply the probability by the number of draws.")
    return Fact(value, f"{good}/{size} × {figure(draws)} = {written(value)}.", method, rest)


def _pile(scene: Scene, kind: str | None, back: bool) -> Pile:
    if len(scene.loose) < 2:
        raise DominoError("two draws need at least two tiles.")
    return Pile(len(of_kind(scene.loose, kind, scene)), len(scene.loose), back)


def _other_way(value: Fraction | int, back: bool) -> Slip:
    if back:
        why = _("That keeps the first tile out. Here it goes back in.")
        return Slip(value, N_("the first tile kept out"), why)
    why = _("That puts the first tile back. Here it stays out.")
    return Slip(value, N_("the first tile put back"), why)


@quantity("outcomes of two draws", "How many pairs can be drawn from the loose tiles, in order.")
@quantity("outcomes of two draws put back", _BACK, back=True)
def outcomes(scene: Scene, back: bool = False) -> Fact:
    tiles, other = _pile(scene, None, back), _pile(scene, None, not back)
    first, second = tiles.size, tiles.after(True).size
    method = _("Each first tile has a row of the grid. Count the squares that can happen.")
    added = Slip(first + second, N_("choices added"), joined(_("That adds the choices."), method))
    working = f"{first} × {second} = {tiles.outcomes}."
    return Fact(tiles.outcomes, working, method, _other_way(other.outcomes, back), added)


def _along(tiles: Pile, routes: Sequence[Route]) -> Fact:
    """The probability of taking any of some routes through the tree."""
    other = tiles._replace(put_back=not tiles.put_back)
    value, wrong = (Fraction(each.ways(routes), each.outcomes) for each in (tiles, other))
    terms = (" × ".join(f"{top}/{of}" for top, of in tiles.branches(each)) for each in routes)
    method = _("Multiply along the branches of the tree, or count the squares of the grid.")
    usual = [_other_way(wrong, tiles.put_back)]
    if len(routes) == 1:
        why = _("That adds the two probabilities. Along the branches, multiply.")
        added = sum(Fraction(*branch) for branch in tiles.branches(routes[0]))
        usual.append(Slip(added, N_("chances added"), why))
    for route in routes if len(routes) > 1 else ():
        why = _("That is only one of the ways. Find every way through the tree, and add them.")
        usual.append(Slip(Fraction(tiles.ways([route]), tiles.outcomes), N_("a way left out"), why))
    return as_chance(value, f"{' + '.join(terms) or 0} = {written(value)}.", method, *usual)


@quantity(
    "chance that two draws give {range} with {text}",
    "That so many of two tiles, drawn from the loose tiles, are of a kind.",
)
@quantity("chance that two draws put back give {range} with {text}", _BACK, back=True)
def two_draws(scene: Scene, wanted: Range, kind: str, back: bool = False) -> Fact:
    routes = [route for route in ROUTES if wanted.holds(sum(route))]
    return _along(_pile(scene, kind, back), routes)


@quantity(
    "chance that second draw has {text} if first did",
    "That the second tile is of a kind, once one of that kind has been drawn and kept out.",
)
def second_draw(scene: Scene, kind: str) -> Fact:
    tiles = _pile(scene, kind, back=False)
    if not tiles.good:
        raise DominoError("no tile is of that kind, so the first cannot be.")
    good, size = tiles.after(True).branch(True)
    method = N_("Count the tiles that are left, and those of them that work.")
    why = _("The tile that was drawn is gone from the top of the fraction and from the bottom.")
    half = (Fraction(good + 1, size), Fraction(good, size + 1))
    slips = [Slip(value, N_("the first tile half counted"), why) for value in half]
    back = _other_way(Fraction(*tiles.branch(True)), back=False)
    return of_ways(good, size, ngettext("{n} tile", "{n} tiles", size), method, back, *slips)
