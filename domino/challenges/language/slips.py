"""The usual slips. Those in scoring are each worked through to the number that they lead to."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from domino.challenges.language.numbers import Number
from domino.challenges.language.phrases import joined
from domino.engine import Gain, Hand, Result, Round, Rules, Tile, hand_value, rounded, wording
from domino.text import N_, _, either, listed

ROUNDING = {
    "nearest": N_("Round to the nearest five: 22 makes 20, and 23 makes 25."),
    "up": N_("Round up to the next five: 21 makes 25, and 20 stays 20."),
    "muggins": N_("From 1 to 9, round up to 5 or 10. From ten on, go to the nearest five."),
    "none": N_("Nothing is rounded in this game: the pips are added as they are."),
}
_SETTLING = {
    "none": N_("In this game nobody adds points for the tiles that are left."),
    "losers": N_("Only a side that loses adds points: its own hands, each valued on its own."),
    "winner": N_("Only the winner adds points: all the losers' pips, rounded."),
    "winner-all": N_("Only the winning side adds points: every pip left, its own too, rounded."),
}
_UNROUNDED = {
    "winner": N_("Only the winning side adds points: all the losers' pips."),
    "winner-all": N_("Only the winning side adds points: every pip left, its own too."),
}
EGGS = N_("After a tied fish nobody writes. Both sides' hands wait as eggs for the next loser.")

# The slips that make a move look as if it scored.
TEMPTING = ("a double counted once", "a covered house still counted", "the house dropped too soon")


class Slip(NamedTuple):
    """The `value` that a usual mistake leads to, the mistake's `id`, and what to say of it.

    Progress files store the id, so it never changes. Its label is what a catalogue makes of it.
    """

    value: Number
    id: str
    why: str


def settling(rules: Rules) -> str:
    """Who adds what when a round ends."""
    is_plain = rules.winner_collects and rules.rounding == "none"
    return _((_UNROUNDED if is_plain else _SETTLING)[rules.settlement])


def lone_hands(hands: Iterable[Hand], rules: Rules) -> list[Tile]:
    """The tiles that are a whole hand, and so are not worth their pips."""
    return [hand[0] for hand in hands if hand_value(hand, rules) != hand.pips]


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


def in_scoring(game: Round, gain: Gain) -> Iterator[Slip]:
    """How the points of the move just made go wrong, once its count is right."""
    rules, total, made = game.rules, game.count.total, gain.counted + gain.bonus
    if gain.is_too_much:
        why = _("A move that would pass {target} scores nothing at all.", target=rules.target)
        yield Slip(made, N_("the target passed"), why)
    if gain.bonus:
        why = _("That leaves out going out, which adds {bonus}.", bonus=gain.bonus)
        yield Slip(gain.counted, N_("the point for going out left out"), why)
    elif rules.out_bonus and game.history and not game.hands[game.history[-1].seat]:
        why = _("A pair gets nothing for going out until both partners are out.")
        yield Slip(made + rules.out_bonus, N_("the point for going out too soon"), why)
    if gain.is_too_much and gain.room:
        why = _("That stops at {target}. A move scores in full or not at all.", target=rules.target)
        yield Slip(gain.room, N_("the target passed"), why)
    if rules.fives_and_threes and gain.counted:
        why = _("That is the count. The points are how many threes or fives go into it.")
        yield Slip(total, N_("the count taken as the points"), why)
        for each in (3, 5) if total % 15 == 0 else ():
            why = _("{total} is made of threes and of fives, and both score.", total=total)
            yield Slip(total // each + gain.bonus, N_("only threes or only fives"), why)


def _in_lone_tiles(hands: Sequence[Hand], rules: Rules, total: int, plain: bool) -> Iterator[Slip]:
    """A lone 0-0 or 6-6 taken for its pips, or one in company taken as lone."""
    ids = {
        Tile(0, 0): (N_("the lone 0-0 taken as 0"), N_("0-0 overvalued")),
        Tile(6, 6): (N_("the lone 6-6 taken as 12"), N_("6-6 overvalued")),
    }
    for tile, (under, over) in ids.items():
        gaps = {"tile": tile, "pips": tile.pips, "n": (lone := hand_value(Hand([tile]), rules))}
        if not plain and (tile,) in hands:
            why = N_("That takes {tile} as {pips}. A hand that is {tile} and nothing else is {n}.")
            yield Slip(total - lone + tile.pips, under, _(why, **gaps))
        elif any(tile in hand for hand in hands):
            why = N_("{tile} is worth {n} only as a hand's one tile.")
            if plain:
                why = N_(
                    "{tile} is worth {n} only in the settlement, and only as a hand's one tile."
                )
            why = joined(_(why, **gaps), _("Here it is {pips}.", pips=tile.pips))
            yield Slip(total + lone - tile.pips, over, why)


def in_valuing(hands: Sequence[Hand], rules: Rules, *, plain: bool = False) -> Iterator[Slip]:
    """How the sum of some hands goes wrong. `plain` pips know no lone 0-0 or 6-6."""
    values = [hand.pips if plain else hand_value(hand, rules) for hand in hands]
    total, tiles = sum(values), [tile for hand in hands for tile in hand]
    yield from _in_lone_tiles(hands, rules, total, plain)
    by_pips = [tile for tile in tiles if plain or tile not in lone_hands(hands, rules)]
    doubles = [tile for tile in by_pips if tile.is_double and tile.pips]
    yield from _halved(total, doubles, _("Both halves of every tile count."))
    for hand, value in zip(hands, values, strict=True) if len(hands) > 1 else ():
        why = _("That leaves out the hand {hand}. Here the hands are added together.", hand=hand)
        yield Slip(total - value, N_("a hand left out"), why)
    why = _("That is how many tiles there are, not their worth.")
    if plain:
        why = _("That is how many tiles there are, not their pips.")
    yield Slip(len(tiles), N_("tiles counted, not pips"), why)
    for tile in by_pips if len(tiles) > 1 else ():
        alike = either(each for each in by_pips if each.pips == tile.pips)
        why = _("That is the sum without {tile}.", tile=alike)
        yield Slip(total - tile.pips, N_("a tile left out"), why)


def in_rounding(pips: int, rounding: str) -> Iterator[Slip]:
    """How rounding goes wrong."""
    rule, up = _(ROUNDING[rounding]), rounded(pips, "up")
    if rounding == "none":
        yield Slip(rounded(pips, "nearest"), N_("rounded for no reason"), rule)
    elif pips != up:
        why = _("{pips} is the plain sum, and it must be rounded.", pips=pips)
        yield Slip(pips, N_("not rounded"), joined(why, rule))
        for value, why in ((up - 5, N_("That rounds {n} down.")), (up, N_("That rounds {n} up."))):
            yield Slip(value, N_("rounded the wrong way"), joined(_(why, n=pips), rule))


def in_settling(result: Result, side: int) -> Iterator[Slip]:
    """How a side's settlement goes wrong."""
    rules = result.rules
    award = next((award for award in result.awards if award.side == side), None)
    own = [result.hands[seat] for seat in rules.seats(side)]
    worth = sum(hand_value(hand, rules) for hand in own)
    if award is None:
        others = sum(hand.pips for hand in result.hands) - sum(hand.pips for hand in own)
        for value in (worth, others, *result.points, rounded(others, rules.rounding), result.eggs):
            yield Slip(value, N_("points to the wrong side"), _why_nothing(result, side))
        return
    hands, pips = [result.hands[seat] for seat in award.seats], sum(award.values)
    if rules.has_penalties:
        yield from in_valuing(hands, rules)
        why = _("A side that loses adds the pips that it holds.")
        yield Slip(0, N_("points to the wrong side"), why)
        yield from in_rounding(pips, "none")
        return
    way = rules.rounding
    apart = sum(rounded(value, way) for value in award.values)
    why = _("That rounds each hand on its own. Add the hands first, then round once.")
    yield Slip(apart, N_("each hand rounded before summing"), why)
    if rules.settlement == "winner-all":
        why = _("That leaves out the winning side's own pips. Here every pip left counts.")
        mixed_up = Slip(rounded(pips - worth, way), N_("own pips left out"), why)
    else:
        why = _("That adds the winning side's own pips as well.")
        mixed_up = Slip(rounded(pips + worth, way), N_("own pips added"), why)
    if way == "none":
        yield from (mixed_up, *in_valuing(hands, rules), *in_rounding(pips, way))
        return
    yield from (*in_rounding(pips, way), mixed_up)
    lone = _in_lone_tiles(hands, rules, pips, plain=False)
    for slip in (*lone, *(s for s in in_valuing(hands, rules) if s.id == "a hand left out")):
        yield slip._replace(value=rounded(int(slip.value), way))


def _why_nothing(result: Result, side: int) -> str:
    rules = result.rules
    if rules.settlement == "none":
        return settling(rules)
    if result.winner is not None:
        fate = _("This side won.") if side == result.winner else _("This side lost.")
        return joined(settling(rules), fate)
    if rules.winner_collects:
        return _("A tied fish has no winner, so nobody adds anything.")
    return _(EGGS) if rules.eggs else _("A side that ties for fewest in a fish adds nothing.")
