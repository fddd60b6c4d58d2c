"""The usual slips in scoring, each worked through to the number that it leads to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from domino.challenges.language.facts import Slip
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.engine.scoring import Result, hand_value, rounded
from domino.engine.tiles import Hand, Tile
from domino.text import N_, _, either

# By id. Progress files store the ids, so reword only the labels.
LABELS = {
    "a double counted once": N_("a double counted once"),
    "a covered house still counted": N_("a covered house still counted"),
    "an empty arm counted": N_("an empty arm counted"),
    "the house dropped too soon": N_("the house dropped too soon"),
    "a lone tile counted twice": N_("a lone tile counted twice"),
    "whole end tiles counted": N_("whole end tiles counted"),
    "every tile counted": N_("every tile counted"),
    "an end left out": N_("an end left out"),
    "the lone 0-0 taken as 0": N_("the lone 0-0 taken as 0"),
    "0-0 overvalued": N_("0-0 overvalued"),
    "a hand left out": N_("a hand left out"),
    "tiles counted, not pips": N_("tiles counted, not pips"),
    "a tile left out": N_("a tile left out"),
    "not rounded": N_("not rounded"),
    "rounded the wrong way": N_("rounded the wrong way"),
    "points to the wrong side": N_("points to the wrong side"),
    "rounded for no reason": N_("rounded for no reason"),
    "each hand rounded before summing": N_("each hand rounded before summing"),
    "own pips added": N_("own pips added"),
    "a call missed": N_("a call missed"),
    "a count that does not score": N_("a count that does not score"),
    "the count rounded": N_("the count rounded"),
    "the settlement left out": N_("the settlement left out"),
    "points in play left out": N_("points in play left out"),
    "the sheet left out": N_("the sheet left out"),
    "copies left out": N_("copies left out"),
    "doubles left out": N_("doubles left out"),
    "a double counted twice": N_("a double counted twice"),
    "flips counted": N_("flips counted"),
    "blanks left out": N_("blanks left out"),
    "the dealt tiles given": N_("the dealt tiles given"),
    "the wrong hand size": N_("the wrong hand size"),
    "order counted": N_("order counted"),
    "the opposite chance": N_("the opposite chance"),
    "odds given for a chance": N_("odds given for a chance"),
    "misses kept out": N_("misses kept out"),
    "misses put back": N_("misses put back"),
    "the last draw left out": N_("the last draw left out"),
    "evidence ignored": N_("evidence ignored"),
    "reverses left out": N_("reverses left out"),
    "no square root": N_("no square root"),
    "one error for the margin": N_("one error for the margin"),
    "error taken to shrink in step": N_("error taken to shrink in step"),
}

ROUNDING = {
    "nearest": "Round to the nearest five: 22 makes 20, and 23 makes 25.",
    "up": "Round up to the next five: 21 makes 25, and 20 stays 20.",
    "muggins": "From 1 to 9, round up to 5 or 10. From ten on, go to the nearest five.",
}

SETTLING = {
    "none": "In this game nobody adds points for the tiles that are left.",
    "losers": "Only a side that loses adds points: its own hands, each valued on its own.",
    "winner": "Only the winner adds points: all the losers' pips, rounded.",
}
TIED = {
    "losers": "A side that ties for fewest in a fish adds nothing.",
    "winner": "A tied fish has no winner, so nobody adds anything.",
}
LONE = "A hand that is 0-0 and nothing else does not count its pips: it has a value of its own."
ONCE = "That counts the tile at both ends. A lone tile counts its pips just once."

# The slips that make a move look as if it scored.
TEMPTING = ("a double counted once", "a covered house still counted", "the house dropped too soon")


def slip_label(id: str) -> str:
    """A slip as a teacher reads it. Any other id, such as a broken rule's, stays as it is."""
    return _(LABELS[id]) if id in LABELS else id


def in_counting(game: Round) -> Iterator[Slip]:
    """How a count goes wrong."""
    count, layout = game.count, game.layout
    total, terms = count.total, count.terms
    doubles = [term for term in terms if len(term.pips) == 2]
    for missed in [doubles, *([term] for term in doubles)]:
        tiles = " and of ".join(str(layout.laid[term.at].tile) for term in missed)
        yield Slip(
            total - sum(term.pips[0] for term in missed),
            "a double counted once",
            f"That counts only one half of {tiles}. "
            "A double at an end lies crosswise: both halves count.",
        )
    if layout.house is not None and layout.house not in layout.tips:
        house = layout.laid[layout.house].tile
        yield Slip(
            total + house.pips,
            "a covered house still counted",
            f"That still counts the house, {house}. With both its sides covered it counts nothing.",
        )
        if None in layout.tips:
            yield Slip(
                total + house.high,
                "an empty arm counted",
                f"That counts a {house.high} of the house. An arm with no tile counts nothing.",
            )
    for term in doubles:
        if term.is_house and len(layout.laid) > 1:
            yield Slip(
                total - term.value,
                "the house dropped too soon",
                "That leaves out the house. It counts both halves until both sides are covered.",
            )
    if len(layout.laid) == 1 and doubles:
        yield Slip(2 * total, "a lone tile counted twice", ONCE)
    tips = {term.at for term in terms}
    yield Slip(
        sum(layout.laid[at].tile.pips for at in tips),
        "whole end tiles counted",
        "That adds both halves of the end tiles. Unless it is a double, only the open half counts.",
    )
    yield Slip(
        sum(each.tile.pips for each in layout.laid),
        "every tile counted",
        "That is every pip on the table. Only the open ends count.",
    )
    for term in terms if len(terms) > 1 else ():
        ends = either(each.end for each in terms if each.value == term.value)
        yield Slip(
            total - term.value,
            "an end left out",
            f"That is the count without the {ends} end. Every end with a tile on it counts.",
        )


def in_valuing(hands: Sequence[Hand], rules: Rules, *, plain: bool = False) -> Iterator[Slip]:
    """How the sum of some hands goes wrong. `plain` pips know no lone 0-0."""
    total = sum(hand.pips if plain else hand_value(hand, rules) for hand in hands)
    tiles = [tile for hand in hands for tile in hand]
    if rules.lone_blank and Tile(0, 0) in tiles:
        if not plain and (Tile(0, 0),) in hands:
            yield Slip(
                total - rules.lone_blank,
                "the lone 0-0 taken as 0",
                f"That takes 0-0 as 0. A hand that is 0-0 and nothing else is {rules.lone_blank}.",
            )
        else:
            when = "in the settlement, and only " if plain else ""
            yield Slip(
                total + rules.lone_blank,
                "0-0 overvalued",
                f"0-0 is worth {rules.lone_blank} only {when}as a hand's one tile. Here it is 0.",
            )
    doubles = [tile for tile in tiles if tile.is_double and tile.pips]
    for missed in [doubles, *([tile] for tile in doubles)]:
        yield Slip(
            total - sum(tile.high for tile in missed),
            "a double counted once",
            f"That counts only one half of {' and of '.join(map(str, missed))}. "
            "Both halves of every tile count.",
        )
    for hand in hands if len(hands) > 1 else ():
        yield Slip(
            total - (hand.pips if plain else hand_value(hand, rules)),
            "a hand left out",
            f"That leaves out the hand {hand}. Here the hands are added together.",
        )
    why = f"That is how many tiles there are, not {'their pips' if plain else 'their worth'}."
    yield Slip(len(tiles), "tiles counted, not pips", why)
    for tile in tiles if len(tiles) > 1 else ():
        alike = either(each for each in tiles if each.pips == tile.pips)
        yield Slip(total - tile.pips, "a tile left out", f"That is the sum without {alike}.")


def in_rounding(pips: int, rounding: str) -> Iterator[Slip]:
    """How rounding goes wrong."""
    rule = ROUNDING[rounding]
    if pips % 5:
        yield Slip(pips, "not rounded", f"{pips} is the plain sum, and it must be rounded. {rule}")
        for way, value in (("down", pips // 5 * 5), ("up", pips // 5 * 5 + 5)):
            yield Slip(value, "rounded the wrong way", f"That rounds {pips} {way}. {rule}")


def in_settling(result: Result, side: int) -> Iterator[Slip]:
    """How a side's settlement goes wrong."""
    rules = result.rules
    award = next((award for award in result.awards if award.side == side), None)
    own = [result.hands[seat] for seat in rules.seats(side)]
    if award is None:
        why = SETTLING[rules.settlement]
        if rules.settlement != "none" and result.winner is None:
            why = TIED[rules.settlement]
        elif rules.settlement != "none":
            why = f"{why} This side {'won' if side == result.winner else 'lost'}."
        others = sum(hand.pips for hand in result.hands) - sum(hand.pips for hand in own)
        for value in (sum(hand_value(hand, rules) for hand in own), others, *result.points):
            yield Slip(value, "points to the wrong side", why)
        yield Slip(rounded(others, rules.rounding), "points to the wrong side", why)
        return
    hands, pips = [result.hands[seat] for seat in award.seats], sum(award.values)
    if rules.settlement == "losers":
        yield from in_valuing(hands, rules)
        yield Slip(0, "points to the wrong side", "A side that loses adds the pips that it holds.")
        why = "Nothing is rounded in this game: the pips are added as they are."
        yield Slip(rounded(pips, "nearest"), "rounded for no reason", why)
        return
    if len(hands) > 1:
        yield Slip(
            sum(rounded(value, rules.rounding) for value in award.values),
            "each hand rounded before summing",
            "That rounds each hand on its own. Add the hands first, then round once.",
        )
    yield from in_rounding(pips, rules.rounding)
    everything = rounded(pips + sum(hand.pips for hand in own), rules.rounding)
    yield Slip(everything, "own pips added", "That adds the winning side's own pips as well.")
    for slip in in_valuing(hands, rules):
        if slip.name == "a hand left out":
            yield slip._replace(value=rounded(int(slip.value), rules.rounding))
