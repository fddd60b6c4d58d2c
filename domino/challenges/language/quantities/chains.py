"""Quantities of lines and rings, made of the loose tiles or else of the whole set."""

from fractions import Fraction
from functools import reduce

from domino.challenges.language import Fact, Slip, joined, quantity
from domino.challenges.scene import Scene
from domino.chance import chains
from domino.engine import Hand, Tile
from domino.errors import DominoError
from domino.text import N_, _, listed, ngettext

HALVES = N_("Count the halves that show each number. Inside a line, halves touch in pairs.")


@quantity("chain", "The most that the tiles make: ring, line or neither.")
def chain(scene: Scene) -> Fact:
    graph = chains.graph(scene.loose)
    word = "ring" if graph.has_ring else "line" if graph.has_line else "neither"
    return Fact(word, chains.why(scene.loose))


@quantity("line[ without {tiles}]", "Whether one line can use all the tiles.")
@quantity("ring[ without {tiles}]", "Whether one ring can use all the tiles.", ring=True)
def makes(scene: Scene, without: Hand | None, ring: bool = False) -> Fact:
    tiles = reduce(Hand.without, without or (), scene.loose)
    graph = chains.graph(tiles)
    return Fact(graph.has_ring if ring else graph.has_line, chains.why(tiles))


@quantity("ring with {tiles}", "Whether the tiles make a ring once these are added.", ring=True)
@quantity("line with {tiles}", "Whether the tiles make a line once these are added.")
def makes_with(scene: Scene, more: Hand, ring: bool = False) -> Fact:
    return makes(Scene.without_round(scene.rules, Hand([*scene.loose, *more])), None, ring)


@quantity("line ends", "The two numbers that any line through the tiles must end in, as a tile.")
def line_ends(scene: Scene) -> Fact:
    graph, why = chains.graph(scene.loose), chains.why(scene.loose)
    if not graph.has_line or not graph.odd:
        raise DominoError(joined(_("the tiles fix no ends."), why))
    return Fact(Hand([Tile(*graph.odd)]), why, _(HALVES))


@quantity("odd numbers", "How many numbers show an odd number of times.")
def odd_numbers(scene: Scene) -> Fact:
    graph = chains.graph(scene.loose)
    halves = ", ".join(
        _("{half} shows twice", half=half)
        if times == 2
        else ngettext("{half} shows once", "{half} shows {n} times", times, half=half)
        for half, times in graph.halves.items()
    )
    odd = _("An odd number of times: {numbers}.", numbers=listed(graph.odd) or _("none"))
    return Fact(len(graph.odd), f"{halves}. {odd}", _(HALVES))


@quantity("groups", "Into how many groups that share no number the tiles fall.")
def groups(scene: Scene) -> Fact:
    found = [" ".join(map(str, group)) for group in chains.graph(scene.loose).groups]
    working = _("The groups: {groups}.", groups="; ".join(found))
    return Fact(len(found), working, _("Follow the tiles from number to number."))


@quantity("lines", "How many lines use all the tiles, a line's reverse counting as another.")
def lines(scene: Scene) -> Fact:
    count = chains.count_lines(scene.loose)
    return _both_ways(count, ngettext("There is {n} line.", "There are {n} lines.", count))


@quantity("rings", "How many rings use all the tiles, each direction counting as another.")
@quantity("rings without doubles", "The same with the doubles left out.", doubles=False)
def rings(scene: Scene, doubles: bool = True) -> Fact:
    count = chains.count_rings(scene.loose, doubles=doubles)
    return _both_ways(count, ngettext("There is {n} ring.", "There are {n} rings.", count))


def _both_ways(count: int, working: str) -> Fact:
    why = _("That is half. The other way round counts too.")
    method = _("Count the choices at each step, and count both directions.")
    return Fact(count, working, method, Slip(Fraction(count, 2), N_("reverses left out"), why))
