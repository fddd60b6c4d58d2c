"""Quantities of lines and rings, made of the loose tiles or else of the whole set."""

from __future__ import annotations

from fractions import Fraction

from domino.challenges.language.facts import Fact, Slip, quantity, slips
from domino.challenges.language.quantities.tiles import pile
from domino.challenges.scene import Scene
from domino.chance import chains
from domino.engine.tiles import Hand, Tile
from domino.errors import DominoError
from domino.text import N_, listed

HALVES = "Count the halves that show each number. Inside a line, halves touch in pairs."


@quantity("chain", N_("The most that the tiles make: ring, line or neither."))
def chain(scene: Scene) -> Fact:
    tiles = pile(None, scene)
    graph = chains.graph(tiles)
    word = "ring" if graph.has_ring else "line" if graph.has_line else "neither"
    return Fact(word, chains.why(tiles))


@quantity("line[ without {tiles}]", N_("Whether one line can use all the tiles."))
def line(scene: Scene, without: Hand | None) -> Fact:
    tiles = _less(scene, without)
    return Fact(chains.graph(tiles).has_line, chains.why(tiles))


@quantity("ring[ without {tiles}]", N_("Whether one ring can use all the tiles."))
def ring(scene: Scene, without: Hand | None) -> Fact:
    tiles = _less(scene, without)
    return Fact(chains.graph(tiles).has_ring, chains.why(tiles))


@quantity("ring with {tiles}", N_("Whether the tiles make a ring once these are added."))
def ring_with(scene: Scene, more: Hand) -> Fact:
    tiles = Hand([*pile(None, scene), *more])
    return Fact(chains.graph(tiles).has_ring, chains.why(tiles))


@quantity("line with {tiles}", N_("Whether the tiles make a line once these are added."))
def line_with(scene: Scene, more: Hand) -> Fact:
    tiles = Hand([*pile(None, scene), *more])
    return Fact(chains.graph(tiles).has_line, chains.why(tiles))


@quantity(
    "line ends", N_("The two numbers that any line through the tiles must end in, as a tile.")
)
def line_ends(scene: Scene) -> Fact:
    tiles = pile(None, scene)
    graph = chains.graph(tiles)
    if not graph.has_line or not graph.odd:
        raise DominoError(f"the tiles fix no ends. {chains.why(tiles)}")
    return Fact(Hand([Tile(*graph.odd)]), chains.why(tiles), HALVES)


@quantity("odd numbers", N_("How many numbers show an odd number of times."))
def odd_numbers(scene: Scene) -> Fact:
    graph = chains.graph(pile(None, scene))
    times = {1: "once", 2: "twice"}
    halves = (f"{n} shows {times.get(k, f'{k} times')}" for n, k in graph.halves.items())
    working = f"{', '.join(halves)}. An odd number of times: {listed(graph.odd) or 'none'}."
    return Fact(len(graph.odd), working, HALVES)


@quantity("groups", N_("Into how many groups that share no number the tiles fall."))
def groups(scene: Scene) -> Fact:
    found = chains.graph(pile(None, scene)).groups
    working = "; ".join(" ".join(map(str, group)) for group in found)
    return Fact(len(found), f"The groups: {working}.", "Follow the tiles from number to number.")


@quantity("lines", N_("How many lines use all the tiles, a line's reverse counting as another."))
def lines(scene: Scene) -> Fact:
    return _both_ways(chains.count_lines(pile(None, scene)), "lines")


@quantity("rings", N_("How many rings use all the tiles, each direction counting as another."))
def rings(scene: Scene) -> Fact:
    return _both_ways(chains.count_rings(pile(None, scene)), "rings")


@quantity("rings without doubles", N_("The same with the doubles left out."))
def plain_rings(scene: Scene) -> Fact:
    return _both_ways(chains.count_rings(pile(None, scene), doubles=False), "rings")


def _both_ways(count: int, what: str) -> Fact:
    why = "That is half. The other way round counts too."
    half = Slip(Fraction(count, 2), "reverses left out", why)
    method = "Count the choices at each step, and count both directions."
    return Fact(count, f"There are {count:,} {what}.", method, slips(count, half))


def _less(scene: Scene, without: Hand | None) -> Hand:
    tiles = pile(None, scene)
    for tile in without or ():
        if tile not in tiles:
            raise DominoError(f"{tile} is not among the tiles.")
        tiles = tiles.without(tile)
    return tiles
