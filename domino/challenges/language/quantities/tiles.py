"""Quantities of the set, of some loose tiles, and of the rules themselves."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from fractions import Fraction

from domino.challenges.language.facts import Fact, Slip, quantity, slips, typed_options
from domino.challenges.language.numbers import written
from domino.challenges.language.phrases import RANGE, Range
from domino.challenges.scene import Scene
from domino.engine import wording
from domino.engine.rules import FIELDS
from domino.engine.tiles import Hand, Tile, full_set
from domino.errors import DominoError, RulesError
from domino.text import N_, listed, quote

# The 21 throws of two dice; the Chinese set has these 11 of them twice.
THROWS = Hand(tile for tile in full_set(6) if tile.low)
CHINESE_TWICE = Hand("6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1 5-1")
ONE_TILE = "A double is just one tile."


def tile_test(text: str | None, scene: Scene) -> Callable[[Tile], bool]:
    """A kind of tile: `a 6`, `a 6 or a 3`, `no 0`, `7 pips`, `equal halves`, `a fit`."""
    if text is None:
        return lambda tile: True
    if found := re.fullmatch(rf"({RANGE}) pips?", text):
        return lambda tile: Range(found[1]).holds(tile.pips)
    for joint, combine in ((" and ", all), (" or ", any)):
        if len(parts := re.split(f"{joint}(?!more|less|fewer)", text)) > 1:
            tests = [tile_test(part, scene) for part in parts]
            return lambda tile: combine(test(tile) for test in tests)
    if half := re.fullmatch(r"(an? |no )?(\d)", text):
        return lambda tile: (int(half[2]) in tile) != (half[1] == "no ")
    if text in ("equal halves", "different halves"):
        return lambda tile: tile.is_double == (text == "equal halves")
    if text in ("a fit", "no fit"):
        return lambda tile: bool(set(tile) & set(scene.game.layout.numbers)) == (text == "a fit")
    raise DominoError(
        f"{quote(text)} is not a kind of tile. Write a 6, no 6, 7 pips, at least 9 pips, "
        "equal halves, different halves or a fit, joined by and or or."
    )


def of_kind(tiles: Hand, kind: str | None, scene: Scene) -> Hand:
    """Those of the tiles that are of a kind."""
    test = tile_test(kind, scene)
    return Hand(tile for tile in tiles if test(tile))


def pile(name: str | None, scene: Scene) -> Hand:
    """Some tiles by name: the `set`, the `unseen`, the `table`, or by default the loose tiles."""
    piles: dict[str | None, Callable[[], Hand]] = {
        None: lambda: scene.tiles or scene.rules.tiles,
        "tiles": lambda: scene.tiles or scene.rules.tiles,
        "set": lambda: scene.rules.tiles,
        "throws": lambda: THROWS,
        "chinese": lambda: Hand([*THROWS, *CHINESE_TWICE]),
        "unseen": lambda: scene.game.view(scene.you).unseen,
        "table": lambda: Hand(each.tile for each in scene.game.layout.laid),
        "boneyard": lambda: scene.game.boneyard,
        "hand": lambda: scene.game.hands[scene.you],
    }
    if name not in piles:
        raise DominoError(f"{quote(name)} is no pile. Try {', '.join(filter(None, piles))}.")
    return piles[name]()


def _listed(tiles: Hand, scene: Scene) -> str:
    many = f"{len(tiles)} {'tile' if len(tiles) == 1 else 'tiles'}"
    return f"{scene.named(tiles)}: {many}." if 0 < len(tiles) <= 14 else f"There are {many}."


@quantity(
    "tiles[ in {word}][ with {text}]", N_("The tiles of a kind in a pile; as a number, how many.")
)
def tiles_with(scene: Scene, name: str | None, kind: str | None) -> Fact:
    tiles = of_kind(pile(name, scene), kind, scene)
    doubles = sum(tile.is_double for tile in tiles)
    many, different = len(tiles), len(set(tiles))
    if different < many:
        method = "Count the different tiles, then add one for each further copy."
        once = Slip(different, "copies left out", f"That is one of each. {method}")
        return Fact(tiles, _listed(tiles, scene), method, slips(many, once))
    each, all_ = ("the double", "the double") if doubles == 1 else ("each double", "the doubles")
    flipped = "That counts tiles both ways round. A tile turned round is the same tile."
    found = slips(
        many,
        Slip(many - doubles, "doubles left out", f"That leaves out {all_}."),
        Slip(many + doubles, "a double counted twice", f"That counts {each} twice. {ONE_TILE}"),
        Slip(2 * many - doubles, "flips counted", flipped),
    )
    return Fact(tiles, _listed(tiles, scene), "List them in order, and count each once.", found)


@quantity("doubles[ in {word}]", N_("The doubles in a pile; as a number, how many."))
def doubles(scene: Scene, name: str | None) -> Fact:
    tiles = Hand(tile for tile in pile(name, scene) if tile.is_double)
    blank = Slip(len(tiles) - (Tile(0, 0) in tiles), "blanks left out", "0-0 is a double too.")
    method = "A double has two halves alike."
    return Fact(tiles, _listed(tiles, scene), method, slips(len(tiles), blank))


@quantity("pips in {word}[ with {text}]", N_("All the pips of a pile."))
def pips_in(scene: Scene, name: str, kind: str | None) -> Fact:
    tiles = of_kind(pile(name, scene), kind, scene)
    halves = [half for tile in tiles for half in tile]
    terms = " + ".join(f"{halves.count(n)} × {n}" for n in sorted(set(halves)))
    method = "Count the halves that show each number, multiply, and add."
    return Fact(tiles.pips, f"Halves times pips: {terms} = {tiles.pips}.", method)


@quantity("mean pips[ in {word}]", N_("The pips of an average tile."))
def mean_pips(scene: Scene, name: str | None) -> Fact:
    tiles = pile(name, scene)
    mean = Fraction(tiles.pips, len(tiles) or 1)
    working = f"{tiles.pips} pips ÷ {len(tiles)} tiles = {written(mean)}."
    return Fact(mean, working, "Share all the pips among all the tiles.")


@quantity("halves showing {n}[ in {word}]", N_("How many halves show a number."))
def halves(scene: Scene, number: int, name: str | None) -> Fact:
    tiles = Hand(tile for tile in pile(name, scene) if number in tile)
    total = sum(tile.count(number) for tile in tiles)
    once = Slip(
        len(tiles), "a double counted once", "That counts tiles. The double has two halves."
    )
    working = f"{scene.named(tiles) or 'No tiles'}: {total} halves."
    return Fact(total, working, "Count halves, not tiles.", slips(total, once))


@quantity("different numbers[ in {word}]", N_("How many different numbers show."))
def different_numbers(scene: Scene, name: str | None) -> Fact:
    shown = sorted({half for tile in pile(name, scene) for half in tile})
    blank = Slip(len(shown) - (0 in shown), "blanks left out", "The blank is a number too: 0.")
    working = f"{listed(wording.half_name(n, scene.rules) for n in shown)}: {len(shown)}."
    return Fact(len(shown), working, "Count each number once.", slips(len(shown), blank))


@quantity(
    "missing tile[s]",
    N_("The tiles of the set that are not among the loose tiles, or not on the table."),
)
def missing(scene: Scene) -> Fact:
    shown = scene.tiles or pile("table", scene)
    tiles = Hand(tile for tile in scene.rules.tiles if tile not in shown)
    return Fact(tiles, f"Missing: {_listed(tiles, scene)}", "Go through the set in order.")


@quantity("heaviest tile[ in {word}]", N_("The tile, or tiles, with the most pips."))
def heaviest(scene: Scene, name: str | None) -> Fact:
    return _extreme(scene, pile(name, scene), max, "most")


@quantity("lightest tile[ in {word}]", N_("The tile, or tiles, with the fewest pips."))
def lightest(scene: Scene, name: str | None) -> Fact:
    return _extreme(scene, pile(name, scene), min, "fewest")


def _extreme(scene: Scene, tiles: Hand, pick: Callable[..., int], word: str) -> Fact:
    pips = pick((tile.pips for tile in tiles), default=0)
    found = Hand(tile for tile in tiles if tile.pips == pips)
    return Fact(found, f"The {word} pips, {pips}: {scene.named(found)}.")


@quantity(
    "commonest pips[ in {word}]",
    N_("The number of pips that the most tiles have; of equals, the lowest."),
)
def commonest_pips(scene: Scene, name: str | None) -> Fact:
    sums = sorted(tile.pips for tile in pile(name, scene))
    best = max(sums, key=sums.count, default=0)
    return Fact(best, f"{sums.count(best)} tiles have {best} pips.", "Sort the tiles by pips.")


@quantity("same tile as {tile}", N_("That tile, either way round."))
def same_tile(scene: Scene, tile: Tile) -> Fact:
    return Fact(Hand([tile]), "A tile turned round is the same tile.")


@quantity("rule {word}", N_("A field of the rules, such as hand_size, target or draw."))
def rule(scene: Scene, name: str) -> Fact:
    if name not in FIELDS or name in ("pictures", "usual_hands", "name"):
        raise DominoError(f"there is no rule {quote(name)}.")
    value = getattr(scene.rules, name)
    fact = Fact("none" if value is None else value, "")
    words = f"In this game of {scene.rules.name}, {name.replace('_', ' ')}: {fact.said(scene)}."
    return Fact(fact.value, words, "Think of the game's rules, and of how many are playing.")


@quantity("boneyard size", N_("How many tiles are left over after the deal."))
def boneyard_size(scene: Scene) -> Fact:
    rules = scene.rules
    whole, dealt = len(rules.tiles), rules.players * rules.hand_size
    found = slips(
        whole - dealt,
        Slip(dealt, "the dealt tiles given", "That is how many are dealt. How many are left?"),
        Slip(whole - rules.hand_size, "a hand left out", "That deals only one hand."),
        (
            Slip(
                whole - rules.players * n, "the wrong hand size", f"The hands are not of {n} here."
            )
            for n in (5, 7)
        ),
    )
    working = f"{whole} − {rules.players} × {rules.hand_size} = {whole - dealt}."
    return Fact(whole - dealt, working, "Take all the hands from the whole set.", found)


@quantity(
    "playable with {text}",
    N_("Whether the game can be played with some options, as in players=3 teams=true."),
)
def playable(scene: Scene, text: str) -> Fact:
    options = typed_options(text)
    if not options or options.keys() - set(FIELDS):
        raise DominoError(f"{quote(text)} should be options, as in players=3 teams=true.")
    try:
        scene.rules.replace(**options)
    except RulesError as error:
        return Fact(False, str(error))
    return Fact(True, "Those rules can be played.")


@quantity("{n} choose {n}", N_("The ways to choose some things from many, in no order."))
def choose(scene: Scene, many: int, some: int) -> Fact:
    if not some <= many <= 100:
        raise DominoError("choose from at most 100 things, and no more than there are.")
    ways, ordered = math.comb(many, some), math.perm(many, some)
    slip = Slip(ordered, "order counted", "That counts each choice once for every order of it.")
    working = f"{ordered:,} ways in order ÷ {math.factorial(some):,} orders of each = {ways:,}."
    method = "Count the ways in order, then divide by the orders of one choice."
    return Fact(ways, working, method, slips(ways, slip))
