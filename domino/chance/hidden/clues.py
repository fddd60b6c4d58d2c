"""The evidence in words: what a move gave away, and what to expect of a draw."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from domino.chance.hidden.evidence import never_dealt
from domino.chance.hidden.holders import Holders, fitting_in_boneyard
from domino.engine.view import View
from domino.engine.wording import half_name, tile_name
from domino.text import either, listed, percent

CLUES = {
    "nothing": "Nobody has moved, so every unseen tile is as likely as any other to be anywhere.",
    "to-open": "{player} is to open, and so holds the earliest opener that was dealt.",
    "opens": "{player} opened with {tiles}, so nobody was dealt {earlier}.",
    "opens/no-double": "{player} opened with {tiles}, so nobody was dealt a double.",
    "opens/others": "{player} opened with {tiles}, so nobody was dealt a double, nor {earlier}.",
    "lay": "{player} laid {tiles}. A tile laid gives away much less than a pass or a draw.",
    "pass": "{player} passed, and so holds no {numbers}.",
    "draw": "{player} had to draw, and so held no {numbers}. The new tile is not bound by that.",
    "draws": "{player} drew again, so only the newest tile in that hand can show {numbers}.",
    "drew": "{player} drew {tiles} and laid it. The rest of that hand has no {numbers}.",
    "sure": "{player} must hold {tiles}.",
    "fish": "It is a fish, so nobody holds a {numbers}.",
}
DRAWS = {
    "some": "The next tile fits with chance {chance}. Expect to draw {draws}.",
    "none": "No tile in the boneyard can fit, so all of it will be drawn: {draws}.",
    "all": "Every tile in the boneyard fits.",
    "risk": " The chance that none fits is {chance}.",
    "assumes": (
        "This counts every shuffle that agrees with your hand, the opening, and each tile laid, "
        "draw and pass. It assumes nothing about which tiles a player prefers to lay."
    ),
}


def any_of(numbers: Iterable[int], view: View) -> str:
    """`4`, or `4 or 6`."""
    return either(half_name(number, view.rules) for number in sorted(set(numbers)))


def gave_away(view: View, at: int = -1) -> str:
    """What a move told the whole table: the last one, or number `at` of the history."""
    if not view.history:
        key = "to-open" if view.by_opening_rule else "nothing"
        return CLUES[key].format(player=view.names[view.turn])
    at %= len(view.history)
    step, rules = view.history[at], view.rules
    key, earlier = step.move.kind, never_dealt(view)
    if at and view.history[at - 1].move.kind == "draw":
        key = {"draw": "draws", "lay": "drew"}.get(key, key)
    elif not at and earlier:
        key = "opens"
        if not step.move.tiles[0].is_double:
            earlier = tuple(tile for tile in earlier if not tile.is_double)
            key += "/others" if earlier else "/no-double"
    clue = CLUES[key].format(
        player=view.names[step.seat],
        tiles=listed(tile_name(tile, rules) for tile in step.move.tiles),
        earlier=either(tile_name(tile, rules) for tile in earlier),
        numbers=any_of(step.numbers, view),
    )
    if at + 1 == len(view.history) and view.is_over and all(view.hand_sizes):
        fish = CLUES["fish"].format(numbers=any_of(view.layout.numbers, view))
        return fish if key == "lay" else f"{clue} {fish}"
    return clue


def certainties(chances: Holders) -> str:
    """The hidden tiles that are sure to be in some player's hand."""
    view, found = chances.view, []
    for seat, player in enumerate(view.names):
        if sure := [tile_name(t, view.rules) for t, row in chances.items() if row.get(seat) == 1]:
            found.append(CLUES["sure"].format(player=player, tiles=listed(sure)))
    return " ".join(found)


class NextDraw(NamedTuple):
    """What a seat can expect when it draws until a tile fits or the boneyard is empty."""

    fits: Fraction  # the chance that the next tile fits
    draws: Fraction  # the mean number of tiles drawn
    in_vain: Fraction  # the chance that no tile of the boneyard fits

    def __str__(self) -> str:
        draws = f"{float(self.draws):.1f}".removesuffix(".0")
        text = DRAWS["some" if 0 < self.fits < 1 else "all" if self.fits else "none"].format(
            chance=f"{self.fits} ({percent(self.fits, 0)})"
            if self.fits.denominator < 1000
            else percent(self.fits, 0),
            draws=f"{draws} tile" + "s" * (draws != "1"),
        )
        if 0.005 <= self.in_vain < 1 and self.draws > 1:
            text += DRAWS["risk"].format(chance=percent(self.in_vain, 0))
        return text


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
