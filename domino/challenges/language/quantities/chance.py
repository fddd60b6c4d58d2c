"""Quantities of chance: a deal, the boneyard, and the hands that a seat cannot see."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb

from domino.arguments import whole_number
from domino.challenges.language import Fact, Range, Slip, joined, quantity, written
from domino.challenges.language.quantities.events import SHARE, as_chance, of_ways
from domino.challenges.language.quantities.tiles import of_kind
from domino.challenges.scene import Scene
from domino.chance import odds
from domino.chance.columns import OrMore
from domino.chance.distribution import Distribution
from domino.chance.hidden.holders import Place, holds_any
from domino.engine import Hand, Tile, fits
from domino.errors import DominoError
from domino.text import N_, _, figure, ngettext, quote

LAST_DRAW = N_("That leaves out the draw that fits.")
PUT_BACK = N_("The same when each miss is shuffled in again.")
_MEASURES: dict[str, Callable[[int, int], Distribution]] = {
    "double": odds.doubles,
    "pip": odds.pips,
    "number": odds.numbers,
    "different number": odds.numbers,
}


def _of_hands(good: int, every: int, method: str = SHARE) -> Fact:
    return of_ways(good, every, ngettext("{n} hand", "{n} hands", every), method)


def hand_size(scene: Scene, given: int | None) -> int:
    """The size that is given, or else the game's."""
    if scene.rules.redeal_at:
        line = 'options = { redeal_at = "none" }'
        raise DominoError("these odds leave out the new deal for doubles. Add {line}.", line=line)
    return whole_number(given or scene.rules.hand_size, _("A hand"), 1, len(scene.rules.tiles))


def _spread(scene: Scene, measure: str, size: int | None) -> Distribution:
    if (make := _MEASURES.get(measure.removesuffix("s"))) is None:
        advice = N_("{text} should be doubles, pips, numbers or tiles with a 6.")
        raise DominoError(advice, text=quote(measure))
    return make(hand_size(scene, size), scene.rules.highest)


def _hands(scene: Scene, wanted: Range, what: str, size: int | None) -> tuple[int, int]:
    """How many hands hold that much of something, and how many there are."""
    tiles, size = len(scene.rules.tiles), hand_size(scene, size)
    if kind := what.partition(" with ")[2]:
        good = len(of_kind(scene.rules.tiles, kind, scene))
        held = filter(wanted.holds, range(size + 1))
        return sum(comb(good, n) * comb(tiles - good, size - n) for n in held), comb(tiles, size)
    return int(_share(_spread(scene, what, size), wanted) * comb(tiles, size)), comb(tiles, size)


def _share(spread: Distribution, wanted: Range) -> Fraction:
    share = Fraction()
    for value, chance in spread.items():
        if isinstance(value, OrMore):
            value = value.least
            if len({wanted.holds(n) for n in range(value, value + 300)}) > 1:
                advice = N_("with misses put back, ask about fewer than {many} draws.")
                raise DominoError(advice, many=value)
        share += chance if wanted.holds(value) else 0
    return share


def _other_way(value: Fraction, back: bool) -> Slip:
    if back:
        return Slip(
            value, N_("misses kept out"), _("That keeps each miss out. Here it goes back in.")
        )
    return Slip(
        value, N_("misses put back"), _("That puts each miss back. Here the boneyard shrinks.")
    )


@quantity(
    "chance of {range} draw[s] with {n} fitting of {n}",
    "That so many tiles are drawn, up to and with the first that fits.",
)
@quantity("chance of {range} draw[s] with {n} fitting of {n} put back", PUT_BACK, back=True)
def draws(scene: Scene, wanted: Range, good: int, size: int, back: bool = False) -> Fact:
    spread = odds.draws(good, size, put_back=back)
    value, method = _share(spread, wanted), spread.question.method
    terms = [spread.question.working(n) for n in spread if isinstance(n, int) and wanted.holds(n)]
    short = 0 < len(terms) <= 3 and not (back and wanted.holds(size + 1))
    working = f"{' + '.join(terms)} = {written(value)}." if short else f"{method} {written(value)}."
    counts = [n for n in range(1, size + 2) if wanted.holds(n)]
    if counts == [1]:
        method = _(SHARE)
    elif counts[1:]:
        method = joined(method, _("Do that for each number of draws that counts, and add."))
    try:
        other = _share(odds.draws(good, size, put_back=not back), wanted)
    except DominoError:
        return as_chance(value, working, method)
    return as_chance(value, working, method, _other_way(other, back))


@quantity(
    "expected draws with {n} fitting of {n}",
    "The mean number of draws, up to and with the first that fits.",
)
@quantity("expected draws with {n} fitting of {n} put back", PUT_BACK, back=True)
def expected_draws(scene: Scene, good: int, size: int, back: bool = False) -> Fact:
    mean = odds.draws(good, size, put_back=back).mean
    other = _other_way(odds.draws(good, size, put_back=not back).mean, back)
    if back:
        method = _("What happens one time in n takes n tries, on average.")
        return Fact(mean, f"{size} ÷ {good} = {written(mean)}.", method, other)
    method = _("The fitting tiles cut the misses into equal runs. Draw one run, and then a fit.")
    last = Slip(mean - 1, N_("the last draw left out"), _(LAST_DRAW))
    return Fact(mean, f"{size - good}/{good + 1} + 1 = {written(mean)}.", method, other, last)


@quantity("chance of holding {tiles}[ in a hand of {n}]", "That a hand holds all these tiles.")
def holding(scene: Scene, tiles: Hand, size: int | None) -> Fact:
    every, size, named = len(scene.rules.tiles), hand_size(scene, size), len(set(tiles))
    good = comb(every - named, size - named) if named <= size else 0
    return _of_hands(good, comb(every, size))


@quantity(
    "chance of a reply to {tile}[ in a hand of {n}]",
    "That a hand dealt from the other tiles has one that fits an opening tile.",
)
def reply(scene: Scene, tile: Tile, size: int | None) -> Fact:
    every = comb(len(scene.rules.tiles) - 1, hand_size(scene, size))
    good = int(odds.reply([tile], hand_size(scene, size), scene.rules.highest) * every)
    return _of_hands(good, every, N_("Count the hands with no reply, and subtract."))


@quantity(
    "chance of {range} {text}[ in a hand of {n}]",
    "That a hand holds so many doubles, pips, numbers or tiles with a 6.",
)
def in_a_hand(scene: Scene, wanted: Range, what: str, size: int | None) -> Fact:
    return _of_hands(*_hands(scene, wanted, what, size))


@quantity(
    "hands[ of {n}] with {range} {text}",
    "How many hands hold so many doubles, pips, numbers or tiles with a 6.",
)
def hands_with(scene: Scene, size: int | None, wanted: Range, what: str) -> Fact:
    good, every = _hands(scene, wanted, what, size)
    rest = Slip(every - good, N_("the opposite chance"), _("That counts all the other hands."))
    working = ngettext("{x} of the {n} hand.", "{x} of the {n} hands.", every, x=figure(good))
    method = _("Choose the tiles that must be in the hand, then fill it from the rest.")
    return Fact(good, working, method, rest)


@quantity(
    "expected {text}[ in a hand of {n}]",
    "The mean doubles, pips, numbers or tiles with a 6 in a hand.",
)
def expected(scene: Scene, what: str, size: int | None) -> Fact:
    if kind := what.partition(" with ")[2]:
        good = len(of_kind(scene.rules.tiles, kind, scene))
        mean = Fraction(good * hand_size(scene, size), len(scene.rules.tiles))
    else:
        mean = _spread(scene, what, size).mean
    working = _("Averaged over every hand: {mean}.", mean=written(mean))
    return Fact(mean, working, _("Multiply each result by its chance, and add."))


@quantity(
    "likeliest holder of {tile}",
    "The player, or players, likeliest to hold a tile, on all that the learner has seen.",
)
def likeliest_holder(scene: Scene, tile: Tile) -> Fact:
    places = odds.holders(scene.view)[tile]
    seats = {seat: chance for seat, chance in places.items() if isinstance(seat, int)}
    best = frozenset(seat for seat, chance in seats.items() if 0 < chance == max(seats.values()))
    return Fact(best, ", ".join(f"{scene.names[s]} {p}" for s, p in seats.items()) + ".")


@quantity(
    "likeliest {text}[ in a hand of {n}]",
    "The commonest number of doubles, pips or numbers in a hand.",
)
def likeliest(scene: Scene, what: str, size: int | None) -> Fact:
    best, chance = max(_spread(scene, what, size).items(), key=lambda each: each[1])
    working = _("{value} has the chance {chance}.", value=best, chance=written(chance))
    return Fact(best, working, _("Find the tallest bar."))


@quantity(
    "greatest {text}[ in a hand of {n}]",
    "The most doubles, pips or numbers that a hand can hold.",
    most=True,
)
@quantity(
    "smallest {text}[ in a hand of {n}]",
    "The fewest doubles, pips or numbers that a hand can hold.",
)
def extreme(scene: Scene, what: str, size: int | None, most: bool = False) -> Fact:
    value = (max if most else min)(_spread(scene, what, size))
    working = N_("No hand holds more than {n}.") if most else N_("No hand holds fewer than {n}.")
    return Fact(value, _(working, n=value), _("Pick the hand yourself, tile by tile."))


@quantity("most draws with {n} fitting of {n}", "The most draws that it can take to find a fit.")
def most_draws(scene: Scene, good: int, size: int) -> Fact:
    most = max(odds.draws(good, size))
    last = Slip(most - 1, N_("the last draw left out"), _(LAST_DRAW))
    working = ngettext(
        "{n} miss, and then a fit: {draws}.",
        "{n} misses, and then a fit: {draws}.",
        most - 1,
        draws=most,
    )
    return Fact(most, working, _("Suppose that every miss comes first."), last)


@quantity("chance that {tile} opens", "That a tile opens the round.")
def opens(scene: Scene, tile: Tile) -> Fact:
    value = odds.opener(scene.rules).get(tile, Fraction())
    method = _("A tile opens if it is dealt, and no tile that comes before it is.")
    working = _("For {tile} that is {chance}.", tile=tile, chance=written(value))
    return as_chance(value, joined(method, working), method)


@quantity("chance that no double is dealt", "That nobody holds a double.")
def no_double(scene: Scene) -> Fact:
    return in_a_hand(scene, Range("0"), "doubles", scene.rules.players * scene.rules.hand_size)


@quantity(
    "chance that two tiles share a number",
    "That two tiles of the set, or of the loose tiles, match.",
)
def share_a_number(scene: Scene) -> Fact:
    pairs = list(combinations(scene.loose, 2))
    good = sum(fits(one, other) for one, other in pairs)
    return of_ways(good, len(pairs), ngettext("{n} pair", "{n} pairs", len(pairs)))


def _held(scene: Scene, tiles: Sequence[Tile], place: Place) -> tuple[Fraction, Fraction]:
    """How many of some unseen tiles to expect at a place: on the evidence, and without it."""
    view, found = scene.view, odds.holders(scene.view)
    if place == scene.you:
        fault = N_("{player} is the learner, whose hand is no secret.")
        raise DominoError(fault, player=scene.names[scene.you])
    size = view.hand_sizes[place] if isinstance(place, int) else view.boneyard_size
    weighed = sum((found[tile][place] for tile in tiles), Fraction())
    return weighed, Fraction(size * len(tiles), len(view.unseen))


def _on_evidence(value: Fraction, blind: Fraction) -> Fact:
    method = _("Keep only the deals that fit the opening, every pass and every draw.")
    slip = Slip(
        blind, N_("evidence ignored"), joined(_("That treats all unseen tiles alike."), method)
    )
    working = _("Among the deals that fit the play: {chance}.", chance=written(value))
    return as_chance(value, working, method, slip)


@quantity(
    "chance that boneyard holds {tile}",
    "That a tile is in the boneyard, on all that the learner has seen.",
)
def in_boneyard(scene: Scene, tile: Tile) -> Fact:
    return _on_evidence(*_held(scene, [tile], "boneyard"))


@quantity(
    "chance that {seat} holds {tile}",
    "That a player holds a tile, on all that the learner has seen.",
)
def held_by(scene: Scene, seat: int, tile: Tile) -> Fact:
    return _on_evidence(*_held(scene, [tile], seat))


@quantity(
    "chance that {seat} holds a tile with {text}",
    "That a player holds any tile of a kind, such as a fit, on all that the learner has seen.",
)
def holds_kind(scene: Scene, seat: int, kind: str) -> Fact:
    view = scene.view
    tiles, size, unseen = of_kind(view.unseen, kind, scene), view.hand_sizes[seat], len(view.unseen)
    blind = 1 - Fraction(comb(unseen - len(tiles), size), comb(unseen, size) or 1)
    return _on_evidence(holds_any(view, seat, tiles), blind)


@quantity(
    "chance that next tile fits", "That the next tile drawn fits, on all that the learner has seen."
)
def next_fits(scene: Scene) -> Fact:
    if not (size := len(scene.game.boneyard)):
        raise DominoError("the boneyard is empty.")
    weighed, blind = _held(scene, scene.fitting(scene.view.unseen), "boneyard")
    return _on_evidence(weighed / size, blind / size)


@quantity(
    "possible tiles of {seat}",
    "The unseen tiles that a player may hold, on the evidence; as a number, how many.",
)
def possible(scene: Scene, seat: int) -> Fact:
    unseen = scene.view.unseen
    tiles = Hand(tile for tile in unseen if _held(scene, [tile], seat)[0])
    working = ngettext(
        "Of the {n} unseen tile the play rules out {tiles}.",
        "Of the {n} unseen tiles the play rules out {tiles}.",
        len(unseen),
        tiles=scene.named(tile for tile in unseen if tile not in tiles) or _("none"),
    )
    strike = _("Strike out what the opening, passes and draws rule out.")
    method = joined(_("Start from the unseen tiles."), strike)
    why = joined(_("That is every unseen tile."), method)
    return Fact(tiles, working, method, Slip(len(unseen), N_("evidence ignored"), why))
