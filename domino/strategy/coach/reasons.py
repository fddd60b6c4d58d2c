"""Facts about a move that a seat can check from its own view. None of them is an estimate."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce

from domino.chance.hidden.clues import any_of
from domino.chance.hidden.evidence import showing
from domino.chance.hidden.holders import holds_any
from domino.engine.layout import Layout
from domino.engine.moves import Move
from domino.engine.scoring import Count, hand_value
from domino.engine.tiles import Hand, Tile
from domino.engine.view import View
from domino.engine.wording import half_name
from domino.text import listed, percent

REASONS = {
    "draw": "Nothing in your hand fits.",
    "pass": "Nothing in your hand fits, and there is nothing to draw.",
    "out": "It empties your hand, which wins the round.",
    "scores": "It scores {points} at once.",
    "fish": "It makes a fish: no tile is left that could be laid.",
    "blocks": "{player} {lacked} on {numbers}, and this leaves {ends}.",
    "blocks/deduced": "This leaves {ends}, and {player} cannot be holding a {numbers}.",
    "blocks/partner": "Careful: this leaves {ends}, and your partner {player} has no {numbers}.",
    "replies": "It leaves {ends}; the chance that {player} holds a tile to fit is {chance}.",
    "replies/sure": "It leaves {ends}, and {player} is sure to hold a tile that fits.",
    "scores-back": "The chance that {player} holds a tile that would score next is {chance}.",
    "no-score-back": "No single tile that {player} may hold would score next.",
    "only-you": "You hold every {numbers} that is left.",
    "stuck": "You keep no tile that fits these ends.",
    "lone-blank": "It leaves you the lone 0-0, which counts {points}.",
    "double": "It gets rid of a double, which fits only one number.",
    "heaviest": "It gets rid of your heaviest tile, {points} pips.",
}
LACKED = {"pass": "passed", "draw": "had to draw"}
ENDS = {"both": "{numbers} at both ends", "every": "{numbers} at every end"}


def layout_after(view: View, move: Move) -> Layout:
    """The table once a legal move is made."""
    return reduce(
        lambda layout, each: layout.lay(*each, branches=view.rules.house),
        move.placements,
        view.layout,
    )


def reasons(view: View, move: Move) -> tuple[str, ...]:
    """What is certain about a legal move, for it or against it, the weightiest first."""
    if not move.placements:
        return (REASONS[move.kind],)
    layout, kept = layout_after(view, move), Hand(t for t in view.hand if t not in move.tiles)
    points = Count.of(layout, view.rules).points
    scores = [REASONS["scores"].format(points=points)] if points else []
    if not kept:
        return (REASONS["out"], *scores)
    if not view.can_draw and not showing(layout.numbers, (*kept, *view.unseen)):
        return (*scores, REASONS["fish"])
    return (*scores, *_for_the_others(view, layout), *_for_the_hand(view, move, layout, kept))


def _for_the_others(view: View, layout: Layout) -> Iterator[str]:
    """Whether the next player and the partner could answer, from the exact chances."""
    rules, numbers = view.rules, sorted(set(layout.numbers))
    following, fitting = (view.seat + 1) % rules.players, showing(numbers, view.unseen)
    names = [half_name(number, rules) for number in numbers]
    ends = listed(names)
    if len(numbers) == 1:
        ends = ENDS["both" if len(layout.numbers) == 2 else "every"].format(numbers=ends)
    words = {"player": view.names[following], "ends": ends, "numbers": any_of(numbers, view)}
    if reply := holds_any(view, following, fitting):
        yield REASONS["replies" if reply < 1 else "replies/sure"].format(
            chance=percent(reply, 0), **words
        )
    elif lacked := _seen_to_lack(view, following, numbers):
        words["numbers"] = listed(f"{name}s" for name in names)
        yield REASONS["blocks"].format(lacked=lacked, **words)
    else:
        yield REASONS["blocks/deduced"].format(**words)
    if rules.fives and reply:
        chance = holds_any(view, following, _scoring(view, layout, fitting))
        key = "scores-back" if chance else "no-score-back"
        yield REASONS[key].format(chance=percent(chance, 0), **words)
    for partner in rules.seats(rules.side(view.seat)):
        if partner != view.seat and not holds_any(view, partner, fitting):
            yield REASONS["blocks/partner"].format(
                player=view.names[partner], ends=ends, numbers=any_of(numbers, view)
            )


def _seen_to_lack(view: View, seat: int, numbers: Iterable[int]) -> str:
    """How a seat showed that it had none of these numbers; nothing if it did not show them all."""
    stuck = [step for step in view.history if step.seat == seat and not step.move.placements]
    kinds = [{step.move.kind for step in stuck if number in step.numbers} for number in numbers]
    if not all(kinds):
        return ""
    for kind, words in LACKED.items():
        if all(kind in shown for shown in kinds):
            return words
    return " or ".join(LACKED.values())


def _scoring(view: View, layout: Layout, tiles: Iterable[Tile]) -> set[Tile]:
    """The tiles that would score on some end."""
    return {
        tile
        for tile in tiles
        for end, number in layout.ends.items()
        if number in tile
        and Count.of(layout.lay(tile, end, branches=view.rules.house), view.rules).points
    }


def _for_the_hand(view: View, move: Move, layout: Layout, kept: Hand) -> Iterator[str]:
    """What the move does to the seat's own hand."""
    rules, numbers = view.rules, sorted(set(layout.numbers))
    if mine := [n for n in numbers if showing([n], kept) and not showing([n], view.unseen)]:
        yield REASONS["only-you"].format(numbers=listed(half_name(n, rules) for n in mine))
    if not showing(numbers, kept):
        yield REASONS["stuck"]
    if hand_value(kept, rules) > kept.pips:
        yield REASONS["lone-blank"].format(points=hand_value(kept, rules))
    tile, *others = move.tiles
    pips_count = rules.blocked_by == "pips" or rules.settlement != "none"
    if tile.is_double and not others:
        yield REASONS["double"]
    elif pips_count and not others and all(tile.pips > each.pips for each in kept):
        yield REASONS["heaviest"].format(points=tile.pips)
