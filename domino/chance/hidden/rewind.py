"""From where the tiles might be now, back to a deal that leads there by the same moves."""

from collections.abc import Sequence

from domino.chance.hidden.evidence import never_dealt
from domino.engine import Hand, Layout, Round, Tile, View, fits, in_order
from domino.engine.setup import Setup

_DEALT = -1  # the moment of the deal; a later one is a place in the history


def rewound(view: View, hands: Sequence[Hand], boneyard: Hand) -> Round:
    """The round that a view would be of, if these were the hands. They must fit the view."""
    hands = [view.hand if seat == view.seat else hand for seat, hand in enumerate(hands)]
    came = [_arrivals(view, seat, hand) for seat, hand in enumerate(hands)]
    dealt = tuple(in_order(tile for tile in each if each[tile] == _DEALT) for each in came)
    drawn = sorted((at, tile) for each in came for tile, at in each.items() if at != _DEALT)
    played = sum(len(step.move.placements) for step in view.history)
    table = Layout().after(view.layout.placements[: len(view.layout.laid) - played], view.rules)
    first = None if view.by_opening_rule else opener(view)
    stack = Hand([*(tile for _at, tile in drawn), *boneyard])
    setup = Setup(view.rules, view.names, dealt, stack, table, first, view.before)
    held = tuple(
        Hand(sorted(hand, key=lambda tile: (each[tile], tile)))
        for hand, each in zip(hands, came, strict=True)
    )
    return Round(setup, held, boneyard, view.layout, view.turn, view.history, view.is_over)


def opener(view: View) -> int:
    """The seat that made the round's first move, or is to make it."""
    return view.history[0].seat if view.history else view.turn


def _arrivals(view: View, seat: int, hand: Hand) -> dict[Tile, int]:
    """A moment at which each of a player's tiles could have come to them.

    A tile came before it was laid, and not before a pass or a draw that it would have spared.
    Each moment takes, of the tiles that could come then, the one that is needed soonest.
    """
    steps = [(at, step) for at, step in enumerate(view.history) if step.seat == seat]
    needed = {tile: at for at, step in steps for tile in step.move.tiles}
    needed |= dict.fromkeys(hand, len(view.history))
    earliest = dict.fromkeys(needed, _DEALT) | dict.fromkeys(never_dealt(view), 0)
    draws = [at for at, step in steps if step.move.kind == "draw"]
    for at, step in steps:
        if not step.move.placements:
            earliest |= {t: at for t in needed if at < needed[t] and fits(t, step.numbers)}
    came: dict[Tile, int] = {}
    for at in [_DEALT] * (len(needed) - len(draws)) + draws:
        came[next(tile for tile in needed if tile not in came and earliest[tile] <= at)] = at
    return came
