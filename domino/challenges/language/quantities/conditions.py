"""Quantities with a condition: only the hands, or the rounds, that agree with what is known."""

from fractions import Fraction
from math import comb

from domino.challenges.language import Fact, Range, Slip, joined, quantity, written
from domino.challenges.language.quantities.chance import hand_size
from domino.challenges.language.quantities.events import of_ways
from domino.challenges.scene import Scene
from domino.chance.deals import Dealing
from domino.engine import Tile
from domino.errors import DominoError
from domino.text import N_, _, listed, ngettext, percent

ROUNDS = 20_000
_METHOD = N_("Keep only the hands that meet the condition. Then count among those.")


def _among(scene: Scene, wanted: Range, size: int, kept: dict[int, int]) -> Fact:
    """`kept` has, by the number of doubles, how many hands meet the condition."""
    every = _by_doubles(scene, size)
    good, total = sum(n for held, n in kept.items() if wanted.holds(held)), sum(kept.values())
    blind = Fraction(sum(n for held, n in every.items() if wanted.holds(held)), sum(every.values()))
    ignored = Slip(
        blind, N_("the condition ignored"), joined(_("That is among all hands."), _(_METHOD))
    )
    why = _("That divides by all the hands. Divide by those that meet the condition.")
    both = Slip(Fraction(good, sum(every.values())), N_("divided by all the hands"), why)
    things = ngettext("{n} hand that is left", "{n} hands that are left", total)
    return of_ways(good, total, things, _METHOD, ignored, both)


def _by_doubles(scene: Scene, size: int, *held: Tile) -> dict[int, int]:
    """Of the hands with these tiles, how many have each number of doubles."""
    deal = Dealing(size - len(held), scene.rules.highest, held)
    doubles, sure = (sum(tile.is_double for tile in tiles) for tiles in (deal.tiles, held))
    others = len(deal.tiles) - doubles
    return {sure + n: comb(doubles, n) * comb(others, deal.size - n) for n in range(deal.size + 1)}


@quantity(
    "given {tile}, chance of {range} double[s][ in a hand of {n}]",
    "That a hand holds so many doubles, among the hands that hold a tile.",
)
def given_a_tile(scene: Scene, tile: Tile, wanted: Range, size: int | None) -> Fact:
    size = hand_size(scene, size)
    return _among(scene, wanted, size, _by_doubles(scene, size, tile))


@quantity(
    "given {range} double[s], chance of {range} double[s][ in a hand of {n}]",
    "That a hand holds so many doubles, among the hands that hold so many.",
)
def given_doubles(scene: Scene, known: Range, wanted: Range, size: int | None) -> Fact:
    size = hand_size(scene, size)
    kept = {held: n for held, n in _by_doubles(scene, size).items() if known.holds(held)}
    return _among(scene, wanted, size, kept)


@quantity(
    "simulated wins given {range} double[s]",
    "A's share of wins among the random rounds in which A is dealt so many. Use with `within`.",
)
def wins_given(scene: Scene, known: Range) -> Fact:
    from domino.strategy.simulator import simulate

    played = simulate(scene.rules, ROUNDS)
    won = played.winner == 0
    kept = won[[known.holds(held) for held in played.doubles[:, 0].tolist()]]
    why = _("That is among all the rounds. Keep only those with that many doubles.")
    ignored = Slip(float(won.mean()), N_("the condition ignored"), why)
    if not len(kept):
        raise DominoError("no simulated round had that many doubles.")
    value = float(kept.mean())
    working = ngettext(
        "In {n} such round: {x}.", "In {n} such rounds: {x}.", len(kept), x=percent(value)
    )
    method = _("Simulate many rounds, and group the rows by the doubles dealt.")
    return Fact(value, working, method, ignored)


@quantity(
    "simulated mean {word}",
    "The mean draws, passes or tiles laid in random rounds with seed 1. Use with `within`.",
)
def simulated_mean(scene: Scene, what: str) -> Fact:
    from domino.strategy.simulator import simulate

    if what not in (names := ("draws", "passes", "laid")):
        raise DominoError("the simulated means are {words}.", words=listed(names))
    value = float(getattr(simulate(scene.rules, ROUNDS), what).mean())
    working = ngettext(
        "In {n} random round: {x}.", "In {n} random rounds: {x}.", ROUNDS, x=written(value)
    )
    return Fact(value, working, _("Simulate many rounds, and take the mean of that column."))
