"""What the public history says about the tiles that a seat cannot see.

Think of a shuffle as filling slots: one for each tile dealt or drawn, and one for each tile left
over. A pass or a draw bars some tiles from the slots that the player has at that moment, and not
from those that come later. A set of tiles is a bit mask, in the order of `rules.tiles`.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from domino.engine import Round, Tile, View, fits
from domino.errors import DominoError
from domino.text import _, quote


class Slots(NamedTuple):
    """One player's hidden tiles, in batches that came into the hand at different times.

    Nobody saw which batch a laid tile came from, so the batches' sizes are not known for sure:
    `sizes` has each possibility, and the number of ways that the laid tiles lead to it.
    """

    seat: int
    barred: tuple[int, ...]  # for each batch, the tiles that cannot be in it
    sizes: tuple[tuple[tuple[int, ...], int], ...]


class Evidence(NamedTuple):
    """All that bears on where the unseen tiles are."""

    unseen: tuple[int, ...]
    hands: tuple[Slots, ...]
    spare: int  # how many unseen tiles are in nobody's hand
    held: tuple[int, ...]  # unless this is empty, at least one of these tiles is in a hand
    holder: int | None  # who has the first of those that is in a hand, if that is known


def as_view(view: object) -> View:
    """A view, once it is known to be one."""
    if isinstance(view, View):
        return view
    if isinstance(view, Round):
        raise DominoError(
            "Give what one seat knows, such as game.view(0): a whole round shows every hand."
        )
    words = _("Give what one seat knows, such as game.view(0), not {value}.", value=quote(view))
    raise DominoError(words)


def position(tile: Tile) -> int:
    """Where a tile stands in `rules.tiles`, whatever the size of the set."""
    return tile.high * (tile.high + 1) // 2 + tile.low


def mask(tiles: Iterable[Tile]) -> int:
    """Some tiles as a bit mask."""
    return sum(1 << position(tile) for tile in tiles)


def showing(numbers: Container[int], tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """The tiles that fit an end with any of these numbers."""
    return tuple(tile for tile in tiles if fits(tile, numbers))


def never_dealt(view: View) -> tuple[Tile, ...]:
    """The tiles that would have opened before the one that did, or that this seat is to lay."""
    if not view.by_opening_rule:
        return ()
    opener = view.layout.laid[0].tile if view.layout.laid else view.opener
    return view.rules.openers[: view.rules.openers.index(opener)] if opener else ()


def read_evidence(view: View) -> Evidence:
    """Go through the history for what it shows."""
    unseen, rules = view.unseen, view.rules
    others = [seat for seat in range(rules.players) if seat != view.seat]
    held: Sequence[Tile] = ()
    holder = None
    if not view.layout.laid:
        if view.by_opening_rule and view.turn != view.seat:
            # Whose turn it is says who has the earliest opener, though not which it is.
            held, holder = rules.openers[: min(map(rules.openers.index, view.hand))], view.turn
    elif not (view.is_over or view.can_draw or showing(view.layout.numbers, view.hand)):
        held = showing(view.layout.numbers, unseen)  # or else it would be a fish
    return Evidence(
        tuple(map(position, unseen)),
        tuple(_follow(view, seat, mask(unseen)) for seat in others),
        len(unseen) - sum(view.hand_sizes[seat] for seat in others),
        tuple(map(position, held)),
        holder,
    )


def _follow(view: View, seat: int, unseen: int) -> Slots:
    """Follow one player's hand from the deal until now."""
    steps = [step for step in view.history if step.seat == seat]
    laid = [tile for step in steps for tile in step.move.tiles]
    dealt = view.hand_sizes[seat] + len(laid) - sum(step.move.kind == "draw" for step in steps)
    hand = Slots(seat, (mask(never_dealt(view)),), (((dealt,), 1),))
    in_doubt = unseen | mask(laid)
    for step in steps:
        for tile in step.move.tiles:
            hand, in_doubt = _lay(hand, tile), in_doubt ^ mask([tile])
        if not step.move.placements:
            hand = _lack(hand, mask(showing(step.numbers, view.rules.tiles)))
        if step.move.kind == "draw":
            hand = Slots(seat, (*hand.barred, 0), tuple(((*s, 1), n) for s, n in hand.sizes))
        hand = _tidy(hand, in_doubt)
    if view.is_fish:
        hand = _lack(hand, mask(showing(view.layout.numbers, view.rules.tiles)))
    return _tidy(hand, unseen)


def _lack(hand: Slots, tiles: int) -> Slots:
    """The player is seen to hold none of these tiles."""
    return hand._replace(barred=tuple(barred | tiles for barred in hand.barred))


def _lay(hand: Slots, tile: Tile) -> Slots:
    """The tile leaves any slot that it could have been in."""
    after: Counter[tuple[int, ...]] = Counter()
    for at, barred in enumerate(hand.barred):
        if not barred & mask([tile]):
            for sizes, ways in hand.sizes:
                if sizes[at]:
                    after[*sizes[:at], sizes[at] - 1, *sizes[at + 1 :]] += ways * sizes[at]
    return hand._replace(sizes=tuple(after.items()))


def _tidy(hand: Slots, in_doubt: int) -> Slots:
    """Drop the batches that are surely empty, and join those that bar the same tiles."""
    batches: dict[int, list[int]] = {}
    for at, barred in enumerate(hand.barred):
        if any(sizes[at] for sizes, _ in hand.sizes):
            batches.setdefault(barred & in_doubt, []).append(at)
    if len(batches) == len(hand.barred):
        return hand._replace(barred=tuple(batches))
    joined: Counter[tuple[int, ...]] = Counter()
    for sizes, ways in hand.sizes:
        joined[tuple(sum(sizes[at] for at in batch) for batch in batches.values())] += ways
    return Slots(hand.seat, tuple(batches), tuple(joined.items()))
