"""How many of some tiles one player holds, on all that a seat has seen."""

import random
from collections.abc import Iterable
from math import gcd

from domino.arguments import whole_number
from domino.chance.distribution import Distribution, OddsQuestion, Trial
from domino.chance.hidden.evidence import as_view, showing
from domino.chance.hidden.holders import sample_deals, ways_to_hold
from domino.engine import Hand, Tile, TilesLike, View
from domino.engine.wording import half_name, no_such_tile, tile_name
from domino.errors import DominoError
from domino.support import left_out
from domino.text import N_, _, either, figure, listed, ngettext, quote

_NAMED = 4  # the most tiles that a title lists


def holding(view: View, seat: int | str, tiles: TilesLike | int) -> Distribution:
    """How many of these tiles a player, by seat or name, holds. A number means all its tiles.

    >>> from domino import CLASSIC, Round
    >>> view = Round.from_hands(CLASSIC, ["6-6 6-5", "3-1"], "6-4 2-2", first=0).view(0)
    >>> holding(view, "B", 6)  # five of the 26 unseen tiles have a 6
    {0: 21/26, 1: 5/26}
    """
    view = as_view(view)
    at, (wanted, title) = _seat(view, seat), _wanted(view, tiles)
    if at == view.seat:
        counts = {len(wanted & set(view.hand)): 1}
    else:
        counts = dict(enumerate(ways_to_hold(view, at, wanted)))
    factor = gcd(*counts.values())
    ways = {held: count // factor for held, count in counts.items()}

    def trial(rng: random.Random) -> Trial:
        hand = sample_deals(view, seed=rng.getrandbits(64))[0].hands[at]
        return Trial(len(wanted & set(hand)), hand)

    how = N_("Every shuffle that fits what {player} has seen is as likely as any other.")
    question = OddsQuestion(
        subject=_("Tiles"),
        title=_("{tiles} in {player}'s hand", tiles=title, player=view.names[at]),
        noun="tile",
        method=" ".join([_(how, player=view.names[view.seat]), *left_out(view.rules)]),
        working=lambda held: _(
            "{some} in every {all}", some=figure(ways[held]), all=figure(sum(ways.values()))
        ),
        trial=trial,
    )
    return Distribution(ways, question)


def _seat(view: View, seat: int | str) -> int:
    if not isinstance(seat, str):
        return view.rules.seat(seat)
    if view.names.count(seat) != 1:
        words = N_("Name one player, {names}, or give a seat's number, not {seat}.")
        raise DominoError(words, names=either(map(quote, view.names)), seat=quote(seat))
    return view.names.index(seat)


def _wanted(view: View, tiles: TilesLike | int) -> tuple[set[Tile], str]:
    """The tiles, and what to call them."""
    rules = view.rules
    if not isinstance(tiles, Iterable):
        number = whole_number(tiles, _("A number on a tile"), 0, rules.highest)
        title = _("Tiles with a {number}", number=half_name(number, rules))
        return set(showing([number], rules.tiles)), title
    wanted = set(Hand(tiles))
    if strangers := wanted.difference(rules.tiles):
        raise DominoError("{why}", why=no_such_tile(max(strangers), rules))
    if 0 < len(wanted) <= _NAMED:
        names = listed(tile_name(tile, rules) for tile in sorted(wanted, reverse=True))
        return wanted, _("Tiles among {tiles}", tiles=names)
    return wanted, ngettext("Tiles among the {n} named", "Tiles among the {n} named", len(wanted))
