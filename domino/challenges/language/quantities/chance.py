"""Quantities of chance: a deal, the boneyard, and the hands that a seat cannot see."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import combinations
from math import comb

from domino.arguments import whole_number
from domino.challenges.language.facts import Fact, Slip, quantity, slips
from domino.challenges.language.numbers import written
from domino.challenges.language.phrases import Range
from domino.challenges.language.quantities.rounds import fitting
from domino.challenges.language.quantities.tiles import ONE_TILE, of_kind, pile
from domino.challenges.scene import Scene
from domino.chance import odds
from domino.chance.distribution import Distribution, OrMore
from domino.chance.hidden.holders import Place, holds_any
from domino.engine.tiles import Hand, Tile
from domino.errors import DominoError
from domino.text import N_, quote

SHARE = "A chance is the ways that work, divided by all the ways."
_MEASURES: dict[str, Callable[[int, int], Distribution]] = {
    "double": odds.doubles,
    "pip": odds.pips,
    "number": odds.numbers,
    "different number": odds.numbers,
}


def _chance(value: Fraction, working: str, method: str = SHARE, *more: Slip) -> Fact:
    usual = [Slip(1 - value, "the opposite chance", "That is the chance that it does not happen.")]
    if value < 1:
        why = "That compares the ways that work with those that don't. Compare with all the ways."
        usual.append(Slip(value / (1 - value), "odds given for a chance", why))
    return Fact(value, working, method, slips(value, more, usual))


def _ways(good: int, every: int, what: str, method: str = SHARE, *more: Slip) -> Fact:
    if not every:
        raise DominoError(f"there are no {what} to choose from.")
    value = Fraction(good, every)
    return _chance(value, f"{good:,} of the {every:,} {what}: {written(value)}.", method, *more)


def _size(scene: Scene, given: int | None) -> int:
    return whole_number(given or scene.rules.hand_size, "A hand", 1, len(scene.rules.tiles))


def _measured(scene: Scene, measure: str, size: int | None) -> Distribution:
    if (make := _MEASURES.get(measure.removesuffix("s"))) is None:
        raise DominoError(f"{quote(measure)} should be doubles, pips, numbers or tiles with a 6.")
    return make(_size(scene, size), scene.rules.highest)


def _hands(scene: Scene, wanted: Range, what: str, size: int | None) -> tuple[int, int]:
    """How many hands hold that much of something, and how many there are."""
    tiles, size = len(scene.rules.tiles), _size(scene, size)
    if " with " in what:
        good = len(of_kind(scene.rules.tiles, what.partition(" with ")[2], scene))
        held = (n for n in range(size + 1) if wanted.holds(n))
        return sum(comb(good, n) * comb(tiles - good, size - n) for n in held), comb(tiles, size)
    share = _share(_measured(scene, what, size), wanted)
    return int(share * comb(tiles, size)), comb(tiles, size)


def _share(spread: Distribution, wanted: Range) -> Fraction:
    share = Fraction()
    for value, chance in spread.items():
        if isinstance(value, OrMore):
            tail = {wanted.holds(n) for n in range(value.least, value.least + 300)}
            if len(tail) > 1:
                raise DominoError(
                    f"with misses put back, ask about fewer than {value.least} draws."
                )
            value = value.least
        share += chance if wanted.holds(value) else 0
    return share


@quantity(
    "chance of {range} draw[s] with {n} fitting of {n}",
    N_("That so many tiles are drawn, up to and with the first that fits."),
)
def draws_kept(scene: Scene, wanted: Range, good: int, size: int, back: bool = False) -> Fact:
    spread = odds.draws(good, size, put_back=back)
    value, method = _share(spread, wanted), spread.question.method
    terms = [spread.question.working(n) for n in spread if isinstance(n, int) and wanted.holds(n)]
    short = 0 < len(terms) <= 3 and not (back and wanted.holds(size + 1))
    working = f"{' + '.join(terms)} = {written(value)}." if short else f"{method} {written(value)}."
    counts = [n for n in range(1, size + 2) if wanted.holds(n)]
    if counts == [1]:
        method = SHARE
    elif counts[1:]:
        method += " Do that for each number of draws that counts, and add."
    try:
        other = [_put_back_slip(_share(odds.draws(good, size, put_back=not back), wanted), back)]
    except DominoError:
        other = []
    return _chance(value, working, method, *other)


@quantity(
    "chance of {range} draw[s] with {n} fitting of {n} put back",
    N_("The same when each miss is shuffled in again."),
)
def draws_put_back(scene: Scene, wanted: Range, good: int, size: int) -> Fact:
    return draws_kept(scene, wanted, good, size, True)


def _put_back_slip(value: Fraction, back: bool) -> Slip:
    if back:
        return Slip(value, "misses kept out", "That keeps each miss out. Here it goes back in.")
    return Slip(value, "misses put back", "That puts each miss back. Here the boneyard shrinks.")


@quantity(
    "expected draws with {n} fitting of {n}",
    N_("The mean number of draws, up to and with the first that fits."),
)
def expected_draws(scene: Scene, good: int, size: int) -> Fact:
    mean, misses = odds.draws(good, size).mean, size - good
    method = "The fitting tiles cut the misses into equal runs. Draw one run, and then a fit."
    found = slips(
        mean,
        _put_back_slip(Fraction(size, good), False),
        Slip(mean - 1, "the last draw left out", "That leaves out the draw that fits."),
    )
    return Fact(mean, f"{misses}/{good + 1} + 1 = {written(mean)}.", method, found)


@quantity(
    "expected draws with {n} fitting of {n} put back",
    N_("The same when each miss is shuffled in again."),
)
def expected_draws_put_back(scene: Scene, good: int, size: int) -> Fact:
    mean = odds.draws(good, size, put_back=True).mean
    found = slips(mean, _put_back_slip(odds.draws(good, size).mean, True))
    method = "What happens one time in n takes n tries, on average."
    return Fact(mean, f"{size} ÷ {good} = {written(mean)}.", method, found)


@quantity(
    "chance of a tile[ in {word}] with {text}", N_("That one tile taken from a pile is of a kind.")
)
def one_tile(scene: Scene, name: str | None, kind: str) -> Fact:
    tiles = pile(name, scene)
    good = of_kind(tiles, kind, scene)
    more = Fraction(len(good) + sum(tile.is_double for tile in good), len(tiles) or 1)
    twice = Slip(more, "a double counted twice", f"That counts each double twice. {ONE_TILE}")
    return _ways(len(good), len(tiles), "tiles", SHARE, twice)


@quantity("chance of holding {tiles}[ in a hand of {n}]", N_("That a hand holds all these tiles."))
def holding(scene: Scene, tiles: Hand, size: int | None) -> Fact:
    every, size, named = len(scene.rules.tiles), _size(scene, size), len(set(tiles))
    good = comb(every - named, size - named) if named <= size else 0
    return _ways(good, comb(every, size), "hands")


@quantity(
    "chance of a reply to {tile}[ in a hand of {n}]",
    N_("That a hand dealt from the other tiles has one that fits an opening tile."),
)
def reply(scene: Scene, tile: Tile, size: int | None) -> Fact:
    value = odds.reply([tile], _size(scene, size), scene.rules.highest)
    every = comb(len(scene.rules.tiles) - 1, _size(scene, size))
    return _ways(int(value * every), every, "hands", "Count the hands with no reply, and subtract.")


@quantity(
    "chance of {range} {text}[ in a hand of {n}]",
    N_("That a hand holds so many doubles, pips, numbers or tiles with a 6."),
)
def in_a_hand(scene: Scene, wanted: Range, what: str, size: int | None) -> Fact:
    return _ways(*_hands(scene, wanted, what, size), "hands")


@quantity(
    "hands[ of {n}] with {range} {text}",
    N_("How many hands hold so many doubles, pips, numbers or tiles with a 6."),
)
def hands_with(scene: Scene, size: int | None, wanted: Range, what: str) -> Fact:
    good, every = _hands(scene, wanted, what, size)
    rest = Slip(every - good, "the opposite chance", "That counts all the other hands.")
    method = "Choose the tiles that must be in the hand, then fill it from the rest."
    return Fact(good, f"{good:,} of the {every:,} hands.", method, slips(good, rest))


@quantity(
    "expected {text}[ in a hand of {n}]",
    N_("The mean doubles, pips, numbers or tiles with a 6 in a hand."),
)
def expected(scene: Scene, what: str, size: int | None) -> Fact:
    if " with " in what:
        good = len(of_kind(scene.rules.tiles, what.partition(" with ")[2], scene))
        mean = Fraction(good * _size(scene, size), len(scene.rules.tiles))
    else:
        mean = _measured(scene, what, size).mean
    method = "Multiply each result by its chance, and add."
    return Fact(mean, f"Averaged over every hand: {written(mean)}.", method)


@quantity(
    "likeliest holder of {tile}",
    N_("The player, or players, likeliest to hold a tile, on all that the learner has seen."),
)
def likeliest_holder(scene: Scene, tile: Tile) -> Fact:
    places = odds.holders(scene.game.view(scene.you))[tile]
    seats = {seat: chance for seat, chance in places.items() if isinstance(seat, int)}
    best = frozenset(seat for seat, chance in seats.items() if 0 < chance == max(seats.values()))
    return Fact(best, ", ".join(f"{scene.names[s]} {p}" for s, p in seats.items()) + ".")


@quantity(
    "likeliest {text}[ in a hand of {n}]",
    N_("The commonest number of doubles, pips or numbers in a hand."),
)
def likeliest(scene: Scene, what: str, size: int | None) -> Fact:
    spread = _measured(scene, what, size)
    best = max(spread, key=spread.__getitem__)
    return Fact(best, f"{best} has the chance {written(spread[best])}.", "Find the tallest bar.")


@quantity(
    "greatest {text}[ in a hand of {n}]",
    N_("The most doubles, pips or numbers that a hand can hold."),
)
def greatest(scene: Scene, what: str, size: int | None) -> Fact:
    most = max(_measured(scene, what, size))
    return Fact(most, f"No hand holds more than {most}.", "Pick the hand yourself, tile by tile.")


@quantity(
    "smallest {text}[ in a hand of {n}]",
    N_("The fewest doubles, pips or numbers that a hand can hold."),
)
def smallest(scene: Scene, what: str, size: int | None) -> Fact:
    least = min(_measured(scene, what, size))
    return Fact(
        least, f"No hand holds fewer than {least}.", "Pick the hand yourself, tile by tile."
    )


@quantity(
    "most draws with {n} fitting of {n}", N_("The most draws that it can take to find a fit.")
)
def most_draws(scene: Scene, good: int, size: int) -> Fact:
    most = max(odds.draws(good, size))
    last = Slip(most - 1, "the last draw left out", "That leaves out the draw that fits.")
    working = f"{most - 1} misses, and then a fit: {most}."
    return Fact(most, working, "Suppose that every miss comes first.", slips(most, last))


@quantity("chance that {tile} opens", N_("That a tile opens the round."))
def opens(scene: Scene, tile: Tile) -> Fact:
    spread = odds.opener(scene.rules)
    value = spread[tile] if tile in spread else Fraction()
    method = "A tile opens if it is dealt, and no tile that comes before it is."
    return _chance(value, f"{method} For {tile} that is {written(value)}.", method)


@quantity("chance that no double is dealt", N_("That nobody holds a double."))
def no_double(scene: Scene) -> Fact:
    return in_a_hand(scene, Range("0"), "doubles", scene.rules.players * scene.rules.hand_size)


@quantity(
    "chance that two tiles share a number",
    N_("That two tiles of the set, or of the loose tiles, match."),
)
def share_a_number(scene: Scene) -> Fact:
    pairs = list(combinations(pile(None, scene), 2))
    return _ways(sum(bool(set(a) & set(b)) for a, b in pairs), len(pairs), "pairs")


def _held(scene: Scene, tiles: Iterable[Tile], place: Place) -> tuple[Fraction, Fraction]:
    """How many of some unseen tiles to expect at a place: on the evidence, and without it."""
    view = scene.game.view(scene.you)
    found, tiles = odds.holders(view), list(tiles)
    if place == scene.you:
        raise DominoError(f"{scene.names[scene.you]} is the learner, whose hand is no secret.")
    size = view.hand_sizes[place] if isinstance(place, int) else view.boneyard_size
    weighed = sum((found[tile][place] for tile in tiles), Fraction())
    return weighed, Fraction(size * len(tiles), len(view.unseen))


def _on_evidence(value: Fraction, blind: Fraction) -> Fact:
    method = "Keep only the deals that fit the opening, every pass and every draw."
    slip = Slip(blind, "evidence ignored", f"That treats all unseen tiles alike. {method}")
    return _chance(value, f"Among the deals that fit the play: {written(value)}.", method, slip)


@quantity(
    "chance that boneyard holds {tile}",
    N_("That a tile is in the boneyard, on all that the learner has seen."),
)
def in_boneyard(scene: Scene, tile: Tile) -> Fact:
    return _on_evidence(*_held(scene, [tile], "boneyard"))


@quantity(
    "chance that {seat} holds {tile}",
    N_("That a player holds a tile, on all that the learner has seen."),
)
def held_by(scene: Scene, seat: int, tile: Tile) -> Fact:
    return _on_evidence(*_held(scene, [tile], seat))


@quantity(
    "chance that {seat} holds a tile with {text}",
    N_("That a player holds any tile of a kind, such as a fit, on all that the learner has seen."),
)
def holds_kind(scene: Scene, seat: int, kind: str) -> Fact:
    view = scene.game.view(scene.you)
    tiles, size, unseen = of_kind(view.unseen, kind, scene), view.hand_sizes[seat], len(view.unseen)
    blind = 1 - Fraction(comb(unseen - len(tiles), size), comb(unseen, size) or 1)
    return _on_evidence(holds_any(view, seat, tiles), blind)


@quantity(
    "chance that next tile fits",
    N_("That the next tile drawn fits, on all that the learner has seen."),
)
def next_fits(scene: Scene) -> Fact:
    game = scene.game
    if not game.boneyard:
        raise DominoError("the boneyard is empty.")
    weighed, blind = _held(scene, fitting(game, game.view(scene.you).unseen), "boneyard")
    return _on_evidence(weighed / len(game.boneyard), blind / len(game.boneyard))


@quantity(
    "possible tiles of {seat}",
    N_("The unseen tiles that a player may hold, on the evidence; as a number, how many."),
)
def possible(scene: Scene, seat: int) -> Fact:
    unseen = scene.game.view(scene.you).unseen
    tiles = Hand(tile for tile in unseen if _held(scene, [tile], seat)[0])
    out = scene.named(Hand(tile for tile in unseen if tile not in tiles)) or "none"
    method = "Start from the unseen tiles. Strike out what the opening, passes and draws rule out."
    slip = Slip(len(unseen), "evidence ignored", f"That is every unseen tile. {method}")
    working = f"Of the {len(unseen)} unseen tiles the play rules out {out}."
    return Fact(tiles, working, method, slips(len(tiles), slip))
