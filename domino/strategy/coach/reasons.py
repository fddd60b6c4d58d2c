"""Facts about a move that a seat can check from its own view. None of them is an estimate."""

from collections.abc import Iterator
from dataclasses import replace

from domino.chance.hidden.holders import holds_any
from domino.engine import (
    Hand,
    Layout,
    Move,
    Sheet,
    Tile,
    View,
    fits,
    half_name,
    hand_value,
    single,
)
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
    gain, rules = view.gain(move, layout), view.rules
    scores = [_("It scores {points} at once.", points=gain.points)] if gain.points else []
    if gain.wins:
        return (_("It makes exactly {target}, which wins the match.", target=rules.target), *scores)
    if gain.is_too_much:
        scores = [_("Its points would pass {target}, so it scores nothing.", target=rules.target)]
    if not kept:
        if not view.goes_out(move):
            return (_("It empties your hand, and your partner plays on."), *scores)
        if not rules.fish_matters:
            return (_("It empties your hand, which ends the round."), *scores)
        return (_("It empties your hand, which wins the round."), *scores)
    if not view.can_draw and not any(fits(tile, layout.numbers) for tile in (*kept, *view.unseen)):
        return (*scores, _("It makes a fish: no tile is left that could be laid."))
    others, own = _for_the_others(view, layout), _for_the_hand(view, move, layout, kept)
    return (*scores, *_for_the_goat(view, move, kept), *others, *own)


def _for_the_goat(view: View, move: Move, kept: Hand) -> Iterator[str]:
    """Whether a loss with the tiles that are kept would end the match, if the move decides that."""
    rules = view.rules

    def makes_the_goat(move: Move) -> bool:
        hand = Hand(tile for tile in view.hand if tile not in move.tiles)
        losses = [hand_value(hand, rules) * (seat == view.seat) for seat in range(rules.sides)]
        sheet = Sheet.empty(rules, view.before).after(losses, (view.seat + 1) % rules.players)
        return sheet.goat == view.seat

    is_known = rules.has_penalties and rules.target and not rules.teams  # a partner's is hidden
    if is_known and len({*map(makes_the_goat, view.legal_moves)}) > 1:
        goat = N_("Losing with the {value} that you keep would make you the Goat.")
        safe = N_("Losing with the {value} that you keep would not make you the Goat.")
        yield _(goat if makes_the_goat(move) else safe, value=hand_value(kept, rules))


def _for_the_others(view: View, layout: Layout) -> Iterator[str]:
    """Whether the next player and the partner could answer, from the exact chances."""
    rules, numbers = view.rules, sorted(set(layout.numbers))
    seats = ((view.seat + step) % rules.players for step in range(1, rules.players))
    following = next(seat for seat in seats if view.hand_sizes[seat])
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
        then = replace(view, seat=following, layout=layout)
        chance = holds_any(view, following, [t for t in fitting if _scores(then, t)])
        gaps["chance"] = percent(chance, 0)
        if chance:
            yield _(
                "The chance that {player} holds a tile that would score next is {chance}.", **gaps
            )
        else:
            yield _("No single tile that {player} may hold would score next.", **gaps)
    for partner in rules.seats(rules.side(view.seat)):
        is_playing = partner != view.seat and view.hand_sizes[partner]
        if is_playing and not holds_any(view, partner, fitting):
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


def _scores(view: View, tile: Tile) -> bool:
    """Whether a seat would score with a tile on some end."""
    return any(view.gain(single(tile, end)).points for end in view.layout.ends_for(tile))


def _for_the_hand(view: View, move: Move, layout: Layout, kept: Hand) -> Iterator[str]:
    """What the move does to the seat's own hand."""
    rules, unseen = view.rules, view.unseen
    held = [n for n in sorted(set(layout.numbers)) if any(fits(tile, [n]) for tile in kept)]
    if mine := [half_name(n, rules) for n in held if not any(fits(tile, [n]) for tile in unseen)]:
        yield _("You hold every {number} that is left.", number=listed(mine))
    if not held:
        yield _("You keep no tile that fits these ends.")
    if (points := hand_value(kept, rules)) > kept.pips:
        yield _(
            "It leaves you the lone {tile}, which counts {points}.", tile=kept[0], points=points
        )
    tile, *others = move.tiles
    pips_count = rules.fish_matters and (rules.blocked_by != "tiles" or rules.settlement != "none")
    if tile.is_double and not others:
        yield _("It gets rid of a double, which fits only one number.")
    elif pips_count and not others and all(tile.pips > each.pips for each in kept):
        pips = ngettext("{n} pip", "{n} pips", tile.pips)
        yield _("It gets rid of your heaviest tile, {pips}.", pips=pips)
