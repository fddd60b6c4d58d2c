"""Facts about a move that a seat can check from its own view. None of them is an estimate."""

from collections.abc import Iterator

from domino.chance.hidden.holders import holds_any
from domino.engine import Count, Hand, Layout, Move, Tile, View, fits, half_name, hand_value
from domino.text import N_, _, either, listed, ngettext, percent


def reasons(view: View, move: Move) -> tuple[str, ...]:
    """What is certain about a legal move, for it or against it, the weightiest first."""
    if move.kind == "draw":
        return (_("Nothing in your hand fits."),)
    if move.kind == "pass":
        return (_("Nothing in your hand fits, and there is nothing to draw."),)
    layout, kept = (
        view.layout.after(move.placements, view.rules),
        Hand(t for t in view.hand if t not in move.tiles),
    )
    points = Count.of(layout, view.rules).points
    scores = [_("It scores {points} at once.", points=points)] if points else []
    if not kept:
        return (_("It empties your hand, which wins the round."), *scores)
    if not view.can_draw and not any(fits(tile, layout.numbers) for tile in (*kept, *view.unseen)):
        return (*scores, _("It makes a fish: no tile is left that could be laid."))
    return (*scores, *_for_the_others(view, layout), *_for_the_hand(view, move, layout, kept))


def _for_the_others(view: View, layout: Layout) -> Iterator[str]:
    """Whether the next player and the partner could answer, from the exact chances."""
    rules, numbers = view.rules, sorted(set(layout.numbers))
    following = (view.seat + 1) % rules.players
    fitting = [tile for tile in view.unseen if fits(tile, numbers)]
    names = [half_name(number, rules) for number in numbers]
    ends = listed(names)
    if len(numbers) == 1 and len(layout.numbers) == 2:
        ends = _("{number} at both ends", number=ends)
    elif len(numbers) == 1:
        ends = _("{number} at every end", number=ends)
    reply = holds_any(view, following, fitting)
    gaps = {"player": view.names[following], "ends": ends, "number": either(names)}
    gaps |= {"suits": listed(_("{number}s", number=n) for n in names), "chance": percent(reply, 0)}
    if reply == 1:
        yield _("It leaves {ends}, and {player} is sure to hold a tile that fits.", **gaps)
    elif reply:
        yield _(
            "It leaves {ends}; the chance that {player} holds a tile to fit is {chance}.", **gaps
        )
    else:
        yield _(_why_blocked(view, following, numbers), **gaps)
    if rules.scorer and reply:
        chance = holds_any(view, following, [t for t in fitting if _scores(view, layout, t)])
        gaps["chance"] = percent(chance, 0)
        if chance:
            yield _(
                "The chance that {player} holds a tile that would score next is {chance}.", **gaps
            )
        else:
            yield _("No single tile that {player} may hold would score next.", **gaps)
    for partner in rules.seats(rules.side(view.seat)):
        if partner != view.seat and not holds_any(view, partner, fitting):
            gaps["player"] = view.names[partner]
            yield _(
                "Careful: this leaves {ends}, and your partner {player} has no {number}.", **gaps
            )


def _why_blocked(view: View, seat: int, numbers: list[int]) -> str:
    """The sentence for how we know that a seat has none of these numbers."""
    stuck = [step for step in view.history if step.seat == seat and not step.move.placements]
    kinds = [{step.move.kind for step in stuck if number in step.numbers} for number in numbers]
    if all("pass" in shown for shown in kinds):
        return N_("{player} passed on {suits}, and this leaves {ends}.")
    if all("draw" in shown for shown in kinds):
        return N_("{player} had to draw on {suits}, and this leaves {ends}.")
    if all(kinds):
        return N_("{player} passed or had to draw on {suits}, and this leaves {ends}.")
    return N_("This leaves {ends}, and {player} cannot be holding a {number}.")


def _scores(view: View, layout: Layout, tile: Tile) -> bool:
    """Whether a tile would score on some end."""
    after = (layout.lay(tile, end, branches=view.rules.house) for end in layout.ends_for(tile))
    return any(Count.of(each, view.rules).points for each in after)


def _for_the_hand(view: View, move: Move, layout: Layout, kept: Hand) -> Iterator[str]:
    """What the move does to the seat's own hand."""
    rules, unseen = view.rules, view.unseen
    held = [n for n in sorted(set(layout.numbers)) if any(fits(tile, [n]) for tile in kept)]
    if mine := [half_name(n, rules) for n in held if not any(fits(tile, [n]) for tile in unseen)]:
        yield _("You hold every {number} that is left.", number=listed(mine))
    if not held:
        yield _("You keep no tile that fits these ends.")
    if (points := hand_value(kept, rules)) > kept.pips:
        yield _("It leaves you the lone 0-0, which counts {points}.", points=points)
    tile, *others = move.tiles
    pips_count = rules.blocked_by == "pips" or rules.settlement != "none"
    if tile.is_double and not others:
        yield _("It gets rid of a double, which fits only one number.")
    elif pips_count and not others and all(tile.pips > each.pips for each in kept):
        pips = ngettext("{n} pip", "{n} pips", tile.pips)
        yield _("It gets rid of your heaviest tile, {pips}.", pips=pips)
