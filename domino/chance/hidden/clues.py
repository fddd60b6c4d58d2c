"""The evidence in words: what a move gave away, and what to expect of a draw."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from domino.chance.distribution import amount
from domino.chance.hidden.evidence import never_dealt
from domino.chance.hidden.holders import Holders, fitting_in_boneyard
from domino.engine import View, half_name, tile_name
from domino.support import left_out, require
from domino.text import N_, _, either, figure, listed, percent

_CLUES = {
    "opens": N_("{player} opened with {tiles}, so nobody was dealt {earlier}."),
    "no-double": N_("{player} opened with {tiles}, so nobody was dealt a double."),
    "nor": N_("{player} opened with {tiles}, so nobody was dealt a double, nor {earlier}."),
    "lay": N_("{player} laid {tiles}. A tile laid gives away much less than a pass or a draw."),
    "pass": N_("{player} passed, and so holds no {numbers}."),
    "draw": N_(
        "{player} had to draw, and so held no {numbers}. The new tile is not bound by that."
    ),
    "draws": N_("{player} drew again, so only the newest tile in that hand can show {numbers}."),
    "drew": N_("{player} drew {tiles} and laid it. The rest of that hand has no {numbers}."),
}
_ASSUMES = N_(
    "This counts every shuffle that agrees with your hand, the opening, and each tile laid, "
    "draw and pass. It assumes nothing about which tiles a player prefers to lay."
)


def assumes(view: View) -> str:
    """What the odds count, and what they do not."""
    return " ".join([_(_ASSUMES), *left_out(view.rules)])


def any_of(numbers: Iterable[int], view: View) -> str:
    """`4`, or `4 or 6`."""
    return either(half_name(number, view.rules) for number in sorted(set(numbers)))


def gave_away(view: View, at: int = -1) -> str:
    """What a move told the whole table: the last one, or number `at` of the history."""
    require("odds", view.rules)
    if not view.history and view.by_opening_rule:
        player = view.names[view.turn]
        return _("{who} is to open, and so holds the earliest opener that was dealt.", who=player)
    if not view.history:
        return _("Nobody has moved, so every unseen tile is as likely as any other to be anywhere.")
    at %= len(view.history)
    step, rules = view.history[at], view.rules
    key, earlier = step.move.kind, never_dealt(view)
    if at and view.history[at - 1].move.kind == "draw":
        key = {"draw": "draws", "lay": "drew"}.get(key, key)
    elif not at and earlier:
        key = "opens"
        if not step.move.tiles[0].is_double:
            earlier = tuple(tile for tile in earlier if not tile.is_double)
            key = "nor" if earlier else "no-double"
    clue = _(
        _CLUES[key],
        player=view.names[step.seat],
        tiles=listed(tile_name(tile, rules) for tile in step.move.tiles),
        earlier=either(tile_name(tile, rules) for tile in earlier),
        numbers=any_of(step.numbers, view),
    )
    if at + 1 == len(view.history) and view.is_fish:
        fish = _("It is a fish, so nobody holds a {ends}.", ends=any_of(view.layout.numbers, view))
        return fish if key == "lay" else f"{clue} {fish}"
    return clue


def certainties(chances: Holders) -> str:
    """The hidden tiles that are sure to be in some player's hand."""
    view, found = chances.view, []
    for seat, player in enumerate(view.names):
        if sure := [tile_name(t, view.rules) for t, row in chances.items() if row.get(seat) == 1]:
            found.append(_("{player} must hold {tiles}.", player=player, tiles=listed(sure)))
    return " ".join(found)


class NextDraw(NamedTuple):
    """What a seat can expect when it draws until a tile fits or the boneyard is empty."""

    fits: Fraction  # the chance that the next tile fits
    draws: Fraction  # the mean number of tiles drawn
    in_vain: Fraction  # the chance that no tile of the boneyard fits

    def __str__(self) -> str:
        mean, chance = round(float(self.draws), 1), percent(self.fits, 0)
        draws = _("{mean} tiles", mean=figure(mean)) if mean % 1 else amount(int(mean), "tile")
        if self.fits == 1:
            return _("Every tile in the boneyard fits.")
        if not self.fits:
            words = N_("No tile in the boneyard can fit, so all of it will be drawn: {draws}.")
            return _(words, draws=draws)
        odds = f"{self.fits} ({chance})" if self.fits.denominator < 1000 else chance
        words = _("The next tile fits with chance {odds}. Expect to draw {n}.", odds=odds, n=draws)
        risk = _("The chance that none fits is {chance}.", chance=percent(self.in_vain, 0))
        return f"{words} {risk}" if self.in_vain >= 0.005 and self.draws > 1 else words


def next_draw(view: View) -> NextDraw:
    """The odds of a draw from a boneyard that is not empty, on all that the seat has seen."""
    size, fitting = view.boneyard_size, fitting_in_boneyard(view)
    in_vain = fitting.pop(0, Fraction(0))
    return NextDraw(
        sum((chance * fit / size for fit, chance in fitting.items()), Fraction(0)),
        # The tiles that fit cut the others into fit + 1 runs, of the same length on average.
        sum((chance * (size + 1) / (fit + 1) for fit, chance in fitting.items()), in_vain * size),
        in_vain,
    )
