"""The usual slips. Those in scoring are each worked through to the number that they lead to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domino.challenges.language.numbers import Number
from domino.challenges.language.phrases import joined
from domino.engine import Hand, Result, Round, Rules, Tile, hand_value, rounded, wording
from domino.text import N_, _, either, listed

ROUNDING = {
    "nearest": N_("Round to the nearest five: 22 makes 20, and 23 makes 25."),
    "up": N_("Round up to the next five: 21 makes 25, and 20 stays 20."),
    "muggins": N_("From 1 to 9, round up to 5 or 10. From ten on, go to the nearest five."),
}
SETTLING = {
    "none": N_("In this game nobody adds points for the tiles that are left."),
    "losers": N_("Only a side that loses adds points: its own hands, each valued on its own."),
    "winner": N_("Only the winner adds points: all the losers' pips, rounded."),
}
TIED = {
    "losers": N_("A side that ties for fewest in a fish adds nothing."),
    "winner": N_("A tied fish has no winner, so nobody adds anything."),
}

# The slips that make a move look as if it scored.
TEMPTING = ("a double counted once", "a covered house still counted", "the house dropped too soon")


class Slip(NamedTuple):
    """The `value` that a usual mistake leads to, the mistake's `id`, and what to say of it.

    Progress files store the id, so it never changes. Its label is what a catalogue makes of it.
    """

    value: Number
    id: str
    why: str


def _halved(total: int, doubles: Sequence[Tile], rule: str) -> Iterator[Slip]:
    """A sum with only one half of all the doubles, or of any one of them."""
    for missed in [doubles, *([tile] for tile in doubles)]:
        why = N_("That counts only one half of {tiles}.")
        if missed[1:]:
            why = N_("That counts only one half of each of {tiles}.")
        why = joined(_(why, tiles=listed(missed)), rule)
        yield Slip(total - sum(tile.high for tile in missed), N_("a double counted once"), why)


def in_counting(game: Round) -> Iterator[Slip]:
    """How a count goes wrong."""
    total, terms, layout = game.count.total, game.count.terms, game.layout
    doubles = [layout.laid[term.at].tile for term in terms if len(term.pips) == 2]
    yield from _halved(total, doubles, _("A double at an end lies crosswise: both halves count."))
    house = None if layout.house is None else layout.laid[layout.house].tile
    if house and layout.house not in layout.tips:
        why = _("That still counts the house, {house}.", house=house)
        why = joined(why, _("With both its flanks covered it counts nothing."))
        yield Slip(total + house.pips, N_("a covered house still counted"), why)
        if None in layout.tips:
            why = _("That counts a {half} of the house.", half=house.high)
            why = joined(why, _("An arm with no tile counts nothing."))
            yield Slip(total + house.high, N_("an empty arm counted"), why)
    elif house and len(layout.laid) > 1:
        why = _("That leaves out the house. It counts both halves until both flanks are covered.")
        yield Slip(total - house.pips, N_("the house dropped too soon"), why)
    if len(layout.laid) == 1 and doubles:
        why = _("That counts the tile at both ends. A lone tile counts its pips just once.")
        yield Slip(2 * total, N_("a lone tile counted twice"), why)
    whole = sum(layout.laid[at].tile.pips for at in {term.at for term in terms})
    rule = _("Unless it is a double, only the open half counts.")
    why = joined(_("That adds both halves of the end tiles."), rule)
    yield Slip(whole, N_("whole end tiles counted"), why)
    why = _("That is every pip on the table. Only the open ends count.")
    yield Slip(sum(each.tile.pips for each in layout.laid), N_("every tile counted"), why)
    rule = _("Every end with a tile on it counts.")
    for term in terms if len(terms) > 1 else ():
        ends = either(wording.end_name(each.end) for each in terms if each.value == term.value)
        why = joined(_("That is the count without the {end} end.", end=ends), rule)
        yield Slip(total - term.value, N_("an end left out"), why)


def in_valuing(hands: Sequence[Hand], rules: Rules, *, plain: bool = False) -> Iterator[Slip]:
    """How the sum of some hands goes wrong. `plain` pips know no lone 0-0."""
    values = [hand.pips if plain else hand_value(hand, rules) for hand in hands]
    total, tiles, lone = sum(values), [tile for hand in hands for tile in hand], rules.lone_blank
    if lone and not plain and (Tile(0, 0),) in hands:
        why = _("That takes 0-0 as 0. A hand that is 0-0 and nothing else is {n}.", n=lone)
        yield Slip(total - lone, N_("the lone 0-0 taken as 0"), why)
    elif lone and Tile(0, 0) in tiles:
        why = N_("0-0 is worth {n} only as a hand's one tile.")
        if plain:
            why = N_("0-0 is worth {n} only in the settlement, and only as a hand's one tile.")
        yield Slip(total + lone, N_("0-0 overvalued"), joined(_(why, n=lone), _("Here it is 0.")))
    doubles = [tile for tile in tiles if tile.is_double and tile.pips]
    yield from _halved(total, doubles, _("Both halves of every tile count."))
    for hand, value in zip(hands, values, strict=True) if len(hands) > 1 else ():
        why = _("That leaves out the hand {hand}. Here the hands are added together.", hand=hand)
        yield Slip(total - value, N_("a hand left out"), why)
    why = _("That is how many tiles there are, not their worth.")
    if plain:
        why = _("That is how many tiles there are, not their pips.")
    yield Slip(len(tiles), N_("tiles counted, not pips"), why)
    for tile in tiles if len(tiles) > 1 else ():
        alike = either(each for each in tiles if each.pips == tile.pips)
        why = _("That is the sum without {tile}.", tile=alike)
        yield Slip(total - tile.pips, N_("a tile left out"), why)


def in_rounding(pips: int, rounding: str) -> Iterator[Slip]:
    """How rounding goes wrong."""
    rule, up = _(ROUNDING[rounding]), rounded(pips, "up")
    if pips != up:
        why = _("{pips} is the plain sum, and it must be rounded.", pips=pips)
        yield Slip(pips, N_("not rounded"), joined(why, rule))
        for value, why in ((up - 5, N_("That rounds {n} down.")), (up, N_("That rounds {n} up."))):
            yield Slip(value, N_("rounded the wrong way"), joined(_(why, n=pips), rule))


def in_settling(result: Result, side: int) -> Iterator[Slip]:
    """How a side's settlement goes wrong."""
    rules = result.rules
    award = next((award for award in result.awards if award.side == side), None)
    own = [result.hands[seat] for seat in rules.seats(side)]
    if award is None:
        why = _(SETTLING[rules.settlement])
        if rules.settlement != "none":
            fate = _("This side won.") if side == result.winner else _("This side lost.")
            why = _(TIED[rules.settlement]) if result.winner is None else joined(why, fate)
        others = sum(hand.pips for hand in result.hands) - sum(hand.pips for hand in own)
        worth = sum(hand_value(hand, rules) for hand in own)
        for value in (worth, others, *result.points, rounded(others, rules.rounding)):
            yield Slip(value, N_("points to the wrong side"), why)
        return
    hands, pips = [result.hands[seat] for seat in award.seats], sum(award.values)
    if rules.has_penalties:
        yield from in_valuing(hands, rules)
        why = _("A side that loses adds the pips that it holds.")
        yield Slip(0, N_("points to the wrong side"), why)
        why = _("Nothing is rounded in this game: the pips are added as they are.")
        yield Slip(rounded(pips, "nearest"), N_("rounded for no reason"), why)
        return
    apart = sum(rounded(value, rules.rounding) for value in award.values)
    why = _("That rounds each hand on its own. Add the hands first, then round once.")
    yield Slip(apart, N_("each hand rounded before summing"), why)
    yield from in_rounding(pips, rules.rounding)
    everything = rounded(pips + sum(hand.pips for hand in own), rules.rounding)
    yield Slip(
        everything, N_("own pips added"), _("That adds the winning side's own pips as well.")
    )
    for slip in in_valuing(hands, rules):
        if slip.id == "a hand left out":
            yield slip._replace(value=rounded(int(slip.value), rules.rounding))
